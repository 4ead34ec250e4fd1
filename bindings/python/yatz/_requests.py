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


def _refuse_rules_file(rules: object) -> None:
    # A request may come from a stranger, so nothing in it opens a file.
    if isinstance(rules, os.PathLike) or (isinstance(rules, str) and rules.endswith(".json")):
        raise InputError(f"To use the rules in a file, pass yatz.read_rules({os.fspath(rules)!r}).",
                         "unknown-rules", "rules")


def encode(value: object, field: str) -> str:
    if field == "rules":
        _refuse_rules_file(value)
    try:
        return _ENCODER.encode(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"It can't be written as JSON: {error}.", "bad-json", field) from None


def encode_fields(fields: Mapping[str, object], whole: str) -> str:
    """As `encode`, but a failure names the field that caused it."""
    _refuse_rules_file(fields.get("rules"))
    try:
        return encode(fields, whole)
    except InputError as error:
        refusal = error
    for name, value in fields.items():
        encode(value, str(name))
    raise refusal


def _read_file(path: str | os.PathLike[str], field: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(_MOST_BYTES)
    except (OSError, ValueError) as error:
        raise InputError(f"It can't be read: {error}.", "cannot-read", field) from error


def read_rules(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The ruleset in a file, to pass as `rules`."""
    rules: dict[str, Any] = json.loads(_native.ruleset(_native.decode(_read_file(path, "rules"))))
    return rules


def read_record(record: Record) -> object:
    if isinstance(record, str) and os.path.isfile(record):
        raise InputError(f"A string is the record's own text. To read the file, pass Path({record!r}).",
                         "bad-record", "record")
    if isinstance(record, os.PathLike):
        record = _read_file(record, "record")
    return _native.decode(record) if isinstance(record, bytes) else record
