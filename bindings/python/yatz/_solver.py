"""The solver, and every question that it takes."""
import functools
import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from . import _native
from ._answer_types import Advice, Review
from ._answers import Simulation, Statistics
from ._arrays import BestMoves, Values, advise_all
from ._layout import Layout
from ._progress import Watcher, watcher_for
from ._requests import Dice, Record, Rules, encode, encode_fields, read_record
from .errors import InputError

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._request_types import AdviseRequest, SimulateRequest, StatsRequest


def _read_layout(session: _native.Session, rules: str) -> Layout:
    return Layout(*session.layout(rules))


class Solver:
    """Options, and the tables solved so far. Threads may share one. A pickled one carries only its options.

    `rules` is the game of a call that names none: a built-in name, or a ruleset. `threads` caps those of one call.
    `cache` is where solved tables are kept: the usual folder, a given one, or with False only memory.
    Endgames of up to `endgame_states` states are solved exactly in games too large to solve whole. With `exact`,
    every call takes the long solve that makes its answer exact, if there is one.
    Long work shows its progress in a terminal or a notebook. `progress` turns that on or off, or is a function to
    call with the work's name, the share done and an estimate of the seconds left.
    """

    def __init__(self, rules: Rules = "yahtzee", *, threads: int | None = None, lang: str = "en",
                 cache: bool | str | os.PathLike[str] = True, endgame_states: int | None = None,
                 exact: bool = False, progress: bool | Watcher | None = None) -> None:
        folder = os.fspath(cache) if isinstance(cache, os.PathLike) else None if cache is True else cache
        options = dict(rules=rules, threads=threads, lang=lang, cache=folder, endgame_states=endgame_states,
                       exact=exact)
        self._open(encode_fields(options, "options"), progress)

    def _open(self, options: str, progress: bool | Watcher | None = None) -> None:
        self._watcher = watcher_for(progress)
        self._options = options
        self._session = _native.Session(options)
        self._layout = functools.lru_cache(64)(functools.partial(_read_layout, self._session))

    def __getstate__(self) -> str:
        return self._options

    def __setstate__(self, options: str) -> None:
        self._open(options)

    def call(self, method: str, request: Mapping[str, Any] | None = None) -> Any:
        """Any method of the service. The answer is a dict, or a list where the method gives one."""
        if not isinstance(method, str) or not method.isascii():
            raise InputError(f"{method!r} is not the name of a method.", "unknown-method", "method")
        if not isinstance(request, (Mapping, type(None))):
            raise InputError(f"A dict is needed, not a {type(request).__name__}.", "bad-value", "request")
        return json.loads(self._session.call(method, encode_fields(request or {}, "request"), self._watcher))

    def cancel(self) -> None:
        """Makes this solver's calls on other threads raise `Cancelled`. Later calls are not affected."""
        self._session.cancel()

    def advise(self, dice: Dice | None = None, /, **fields: "Unpack[AdviseRequest]") -> Advice:
        """Ranks every legal move or, without dice, values the sheet.

        `move` (a name, or "best") or a computer's `strength` also judges and applies a move.
        """
        return Advice.read(self.call("advise", {"dice": dice, **fields}))

    def analyze(self, record: Record, *, strict: bool = False, rules: Rules | None = None,
                read_as: list[str] | None = None) -> list[Review]:
        """A review of each game in a record, which is its text, its bytes, its `Path` or its JSON form."""
        answer = self.call("analyze", dict(record=read_record(record), strict=strict, rules=rules, read_as=read_as))
        return [Review.read(game) for game in answer.get("games", [answer])]

    def stats(self, **fields: "Unpack[StatsRequest]") -> Statistics:
        """The distribution of the final score, under best play or another `strategy`."""
        return Statistics.read(self.call("stats", fields))

    def simulate(self, games: int | None = None, /, **fields: "Unpack[SimulateRequest]") -> Simulation:
        """Plays games with real rolls. A seed gives the same result on any number of threads."""
        return Simulation.read(self.call("simulate", {"games": games, **fields}))

    def layout(self, rules: Rules | None = None) -> Layout:
        """How the array calls number a game's boxes and moves."""
        return self._layout(encode(rules, "rules"))

    def best_moves(self, sheets: ArrayLike, dice: ArrayLike, *, rolls_left: ArrayLike | None = None,
                   announced: ArrayLike | None = None, all_thrown: ArrayLike | None = None,
                   extra_yahtzees: ArrayLike | None = None, spare_rolls: ArrayLike | None = None,
                   upper: ArrayLike | None = None, score: ArrayLike | None = None,
                   rules: Rules | None = None) -> BestMoves:
        """The best action in each of n positions.

        `sheets` is (n, boxes), and holds points, OPEN or FILLED. `dice` is (n, dice), and the others are (n,).
        An argument without its first axis is shared by all positions. `announced` is a box's index, or -1.
        """
        game = encode(rules, "rules")
        return advise_all(self._session, self._watcher, game, self._layout(game), dict(sheets=sheets, dice=dice), dict(
            rolls_left=rolls_left, announced=announced, all_thrown=all_thrown, extra_yahtzees=extra_yahtzees,
            spare_rolls=spare_rolls, upper=upper, score=score))[0]

    def move_values(self, sheets: ArrayLike, dice: ArrayLike, *, rolls_left: ArrayLike | None = None,
                    announced: ArrayLike | None = None, all_thrown: ArrayLike | None = None,
                    extra_yahtzees: ArrayLike | None = None, spare_rolls: ArrayLike | None = None,
                    upper: ArrayLike | None = None, score: ArrayLike | None = None,
                    rules: Rules | None = None) -> Values:
        """As `best_moves`, but the expected final score of every action: (n, actions), and -inf where illegal."""
        game = encode(rules, "rules")
        needed = dict(sheets=sheets, dice=dice)
        best, by_action = advise_all(self._session, self._watcher, game, self._layout(game), needed, dict(
            rolls_left=rolls_left, announced=announced, all_thrown=all_thrown, extra_yahtzees=extra_yahtzees,
            spare_rolls=spare_rolls, upper=upper, score=score), every_action=True)
        return Values(by_action, best.exact)

    def sheet_values(self, sheets: ArrayLike, *, extra_yahtzees: ArrayLike | None = None,
                     spare_rolls: ArrayLike | None = None, upper: ArrayLike | None = None,
                     score: ArrayLike | None = None, rules: Rules | None = None) -> Values:
        """The expected final score of each sheet before its turn's first roll. Arguments are as in `best_moves`."""
        game = encode(rules, "rules")
        best, _ = advise_all(self._session, self._watcher, game, self._layout(game), dict(sheets=sheets), dict(
            extra_yahtzees=extra_yahtzees, spare_rolls=spare_rolls, upper=upper, score=score))
        return Values(best.values, best.exact)


class _DefaultSolver(Solver):
    def __reduce__(self) -> str:
        # Pickled by name, so that a pool's worker keeps its tables from one task to the next.
        return "DEFAULT"


DEFAULT: Solver = _DefaultSolver()
