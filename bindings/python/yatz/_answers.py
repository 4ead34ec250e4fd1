"""The answers that have attributes in a form that JSON lacks."""
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from . import _answer_types


class Statistics(_answer_types.Statistics):
    """The final score is `scores[i]` with the chance `probabilities[i]`. `quantiles` are by percent."""

    @cached_property
    def quantiles(self) -> dict[int, int]:
        return {int(percent): score for percent, score in self.raw["quantiles"].items()}

    @cached_property
    def scores(self) -> NDArray[np.int64]:
        return np.array([score for score, _ in self.distribution], np.int64)

    @cached_property
    def probabilities(self) -> NDArray[np.float64]:
        return np.array([chance for _, chance in self.distribution], np.float64)


class Simulation(_answer_types.Simulation):
    """`scores` has each game's score, and is empty unless that was asked for."""

    @cached_property
    def scores(self) -> NDArray[np.int32]:
        return np.array(self.raw.get("scores", []), np.int32)
