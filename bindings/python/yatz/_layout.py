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
    Dice show 1 to `faces`; but with an `odd_die`, the last one shows from its first number to its second.
    `extra_columns` is how many columns count their own extra Yahtzees.
    """

    rules: str
    dice: int
    boxes: tuple[str, ...]
    first_score: int
    first_announcement: int
    actions: int
    faces: int = 6
    odd_die: tuple[int, int] | None = None
    extra_columns: int = 1

    def ranges(self) -> tuple[list[int], list[int]]:
        """The lowest number on each die, and the highest."""
        low, high = self.odd_die or (1, self.faces)
        return [1] * (self.dice - 1) + [low], [self.faces] * (self.dice - 1) + [high]

    def move(self, action: SupportsIndex, dice: ArrayLike) -> str:
        """The name of an action on these dice, such as "keep 66". It need not be legal."""
        number = index_within(action, self.actions, "action")
        if number >= self.first_announcement:
            return f"announce {self.boxes[number - self.first_announcement]}"
        if number >= self.first_score:
            return f"score {self.boxes[number - self.first_score]}"
        faces = rows_of(dice, (self.dice,), "dice")
        low, high = self.ranges()
        if faces.ndim != 1 or not np.all((faces >= low) & (faces <= high)):
            odd = f", but the last from {low[-1]} to {high[-1]}" if self.odd_die else ""
            raise InputError(f"One roll is needed: {self.dice} numbers from 1 to {self.faces}{odd}.",
                             "bad-dice", "dice")
        kept = [str(face) for die, face in enumerate(faces.tolist()) if number >> die & 1]
        last = f"+{kept.pop()}" if self.odd_die and number >> (self.dice - 1) else ""
        return f"keep {''.join(sorted(kept)) + last or 'none'}"
