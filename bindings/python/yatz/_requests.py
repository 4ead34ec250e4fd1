"""Python values as the service's JSON."""
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from .errors import InputError

Rules: TypeAlias = str | Mapping[str, Any]
Dice: TypeAlias = str | Sequence[int] | NDArray[np.integer[Any]]
Record: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any]

# Avoids reading a huge file whole. It is well above the service's limit, so the service reports the error.
_MOST_BYTES = 64 << 20


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, (bytes, bytearray)):
        return list(value)
    raise TypeError(f"a value of type {type(value).__name__} is not allowed")


_ENCODER = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=_plain)


def encode(value: object, field: str) -> str:
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"It can't be written as JSON: {error}.", "bad-json", field) from None


def encode_fields(fields: Mapping[str, object], whole: str) -> str:
    """As `encode`, but a failure names the field that caused it."""
    try:
        return encode(fields, whole)
    except InputError as error:
        refusal = error
    for name, value in fields.items():
        encode(value, str(name))
    raise refusal


def read_record(record: Record) -> object:
    if isinstance(record, str) and os.path.isfile(record):
        raise InputError(f"A string is the record's own text. To read the file, pass Path({record!r}).",
                         "bad-record", "record")
    if isinstance(record, os.PathLike):
        try:
            with Path(record).open("rb") as file:
                record = file.read(_MOST_BYTES)
        except (OSError, ValueError) as error:
            raise InputError(f"It can't be read: {error}.", "cannot-read", "record") from error
    return _native.decode(record) if isinstance(record, bytes) else record
