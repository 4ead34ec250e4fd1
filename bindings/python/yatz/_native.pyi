"""The compiled module. Its calls release the GIL, and raise the exceptions of `errors`."""
import numpy as np
from numpy.typing import NDArray

from ._progress import Watcher

VERSION: str


def ruleset(text: str, /) -> str:
    """The JSON of the whole game that a ruleset's text describes."""


def decode(contents: bytes, /) -> str:
    """A file's text, whichever encoding it has."""


class Session:
    """`options`, `request` and `rules` are JSON text. Rules of `null` are the session's own."""

    def __init__(self, options: str, /) -> None:
        ...

    def call(self, method: str, request: str, watcher: Watcher, /) -> str:
        ...

    def layout(self, rules: str, /) -> tuple[
        str, int, tuple[str, ...], int, int, int, int, tuple[int, int] | None, int]:
        """The fields of `Layout`, in order."""

    def advise_all(self, rules: str, positions: dict[str, NDArray[np.int32]], best: NDArray[np.int32],
                   values: NDArray[np.float64], exact: NDArray[np.bool_], by_action: NDArray[np.float64],
                   watcher: Watcher, /) -> None:
        """Fills the last four, of which `by_action` may be empty. Every array is C-contiguous."""

    def cancel(self) -> None:
        ...
