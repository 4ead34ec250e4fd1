"""Checks numbers and arrays, so that nothing is rounded or wrapped on its way to the native module."""
import operator
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import InputError

_INT32 = np.iinfo(np.int32)


def index_within(value: SupportsIndex, count: int, field: str) -> int:
    try:
        if 0 <= (number := operator.index(value)) < count:
            return number
    except TypeError:
        raise InputError(f"One whole number from 0 to {count - 1} is needed, not a value of type "
                         f"{type(value).__name__}.", "bad-value", field) from None
    raise InputError(f"{value!r} is not from 0 to {count - 1}.", "bad-value", field)


def rows_of(value: ArrayLike, row: tuple[int, ...], field: str) -> NDArray[np.int32]:
    """One row of this shape, or an array of them."""
    try:
        array = np.asarray(value)
    except (TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"It is not an array: {error}", "bad-value", field) from None
    if array.shape == (0,):
        # An empty list has neither a type nor a width.
        return np.empty((0, *row), np.int32)
    if array.size > 0 and array.dtype.kind not in ("iub" if field == "all_thrown" else "iu"):
        found = "None" if value is None else f"the type {array.dtype}"
        raise InputError(f"Integers are needed, not {found}.", "bad-value", field)
    if field == "announced" and array.shape[1:] == (1,):
        # A vector of Gymnasium environments gives it as a column.
        array = array[:, 0]
    if row not in (array.shape, array.shape[1:]):
        wanted = f"(n, {row[0]}), or ({row[0]},)" if row else "(n,), or one number"
        raise InputError(f"Its shape is {array.shape}. It must be {wanted} for all positions.", "bad-value", field)
    # NumPy would hand over whatever lies under the mask.
    if type(value) is not np.ndarray and np.ma.is_masked(value):
        raise InputError("It has masked entries. Fill them first.", "bad-value", field)
    if array.size > 0 and not np.can_cast(array.dtype, np.int32):
        for extreme in int(array.min()), int(array.max()):
            if not _INT32.min <= extreme <= _INT32.max:
                raise InputError(f"{extreme} is far out of range.", "bad-value", field)
    return array.astype(np.int32, copy=False)
