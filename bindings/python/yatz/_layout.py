"""How a game's boxes and moves are numbered."""
from dataclasses import dataclass
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike

from ._checks import index_within, rows_of
from .errors import InputError


@dataclass(frozen=True, slots=True)
class Layout:
    """The numbering that the array calls and the environment share.

    A sheet's row has an entry for each of `boxes`. An action below `first_score` keeps die i if its bit i is set.
    `first_score + i` scores box i, and `first_announcement + i` announces it. `actions` counts them all.
    """

    rules: str
    dice: int
    boxes: tuple[str, ...]
    first_score: int
    first_announcement: int
    actions: int

    def move(self, action: SupportsIndex, dice: ArrayLike) -> str:
        """The name of an action on these dice, such as "keep 66". It need not be legal."""
        number = index_within(action, self.actions, "action")
        if number >= self.first_announcement:
            return f"announce {self.boxes[number - self.first_announcement]}"
        if number >= self.first_score:
            return f"score {self.boxes[number - self.first_score]}"
        faces = rows_of(dice, (self.dice,), "dice")
        if faces.ndim != 1 or not np.all((faces >= 1) & (faces <= 6)):
            raise InputError(f"One roll is needed: {self.dice} numbers from 1 to 6.", "bad-dice", "dice")
        kept = sorted(face for die, face in enumerate(faces.tolist()) if number >> die & 1)
        return f"keep {''.join(map(str, kept)) or 'none'}"
