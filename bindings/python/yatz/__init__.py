"""A solver and advisor for Yahtzee, Yam's and their relatives.

The functions here are the methods of one `Solver`, which has the default options and uses every core.
"""
from . import _native
from ._answer_types import Advice, After, BoxStatistics, Decision, PlayerReview, Review
from ._answer_types import RankedMove as Move
from ._answers import Simulation, Statistics
from ._arrays import FILLED, OPEN, BestMoves, Values
from ._layout import Layout
from ._requests import read_rules
from ._solver import DEFAULT as _DEFAULT
from ._solver import Solver
from .errors import Cancelled, Error, InputError

__version__: str = _native.VERSION
__all__ = [
    "Solver", "call", "advise", "analyze", "stats", "simulate", "layout", "best_moves", "move_values", "sheet_values",
    "Advice", "After", "Move", "Review", "PlayerReview", "Decision", "Statistics", "BoxStatistics", "Simulation",
    "read_rules", "Layout", "BestMoves", "Values", "OPEN", "FILLED", "Error", "InputError", "Cancelled",
]

call = _DEFAULT.call
advise = _DEFAULT.advise
analyze = _DEFAULT.analyze
stats = _DEFAULT.stats
simulate = _DEFAULT.simulate
layout = _DEFAULT.layout
best_moves = _DEFAULT.best_moves
move_values = _DEFAULT.move_values
sheet_values = _DEFAULT.sheet_values
