"""Questions about many positions at once."""
from collections.abc import Mapping
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._checks import rows_of
from ._layout import Layout
from ._progress import Watcher
from .errors import InputError

# In a row of `sheets`: an open box, and a filled one whose points are not known.
OPEN: Final = -1
FILLED: Final = -2


class BestMoves(NamedTuple):
    """For each position: the best action, the expected final score, and whether that is exact."""

    actions: NDArray[np.int32]
    values: NDArray[np.float64]
    exact: NDArray[np.bool_]


class Values(NamedTuple):
    """Expected final scores, and for each position whether they are exact."""

    values: NDArray[np.float64]
    exact: NDArray[np.bool_]


def _positions(layout: Layout, needed: Mapping[str, ArrayLike],
               optional: Mapping[str, ArrayLike | None]) -> dict[str, NDArray[np.int32]]:
    """The arguments as contiguous arrays, each with a row for every position."""
    widths = {"sheets": (len(layout.boxes),), "dice": (layout.dice,)}
    if layout.extra_columns > 1:
        widths["extra_yahtzees"] = (layout.extra_columns,)
    fields = {**needed, **{name: value for name, value in optional.items() if value is not None}}
    arrays = {name: rows_of(value, widths.get(name, ()), name) for name, value in fields.items()}
    counts = {name: len(array) for name, array in arrays.items() if array.shape != widths.get(name, ())}
    first, count = next(iter(counts.items()), ("", 1))
    for name, array in arrays.items():
        if name not in counts:
            arrays[name] = array[np.newaxis].repeat(count, axis=0)
        elif len(array) != count:
            raise InputError(f"It has {len(array)} rows, but {first} has {count}.", "bad-value", name)
        elif not (array.flags.c_contiguous and array.flags.aligned):
            arrays[name] = array.copy()
    return arrays


def advise_all(session: _native.Session, watcher: Watcher, rules: str, layout: Layout,
               needed: Mapping[str, ArrayLike], optional: Mapping[str, ArrayLike | None],
               every_action: bool = False) -> tuple[BestMoves, NDArray[np.float64]]:
    """The best moves and, if asked for, the value of every action."""
    positions = _positions(layout, needed, optional)
    count = len(positions["sheets"])
    best = BestMoves(np.empty(count, np.int32), np.empty(count, np.float64), np.empty(count, np.bool_))
    by_action = np.empty((count if every_action else 0, layout.actions), np.float64)
    try:
        session.advise_all(rules, positions, *best, by_action, watcher)
    except InputError as error:
        if error.field == "sheet":
            error.field = "sheets"
        raise
    # An illegal action comes as NaN, which argmax would choose.
    np.fmax(by_action, -np.inf, out=by_action)
    return best, by_action
