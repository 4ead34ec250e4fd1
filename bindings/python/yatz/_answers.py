"""The service's answers, as typed objects. Where there is a `raw`, it is the answer whole, as `call` gives it."""
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Move:
    """`move` is its name, such as "keep 344". It has `keep`, or `box`, and with that `points` if it scores."""

    move: str
    value: float
    loss: float
    keep: tuple[int, ...] | None
    box: str | None
    points: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class After:
    """Where a move leads. A score gives the next `sheet`; any other move gives `rolls_left` for the next dice."""

    sheet: dict[str, int] | None
    open: list[str] | None
    upper: int | None
    score: int | None
    finished: bool
    rolls_left: int | None
    announced: str | None
    all_thrown: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    """`value` is the expected final score or, with a target or opponents, a probability. The best move is first.

    With `to_come`, the score so far was not given, and values are the points still to come.
    """

    score: int
    value: float
    exact: bool
    to_come: bool
    moves: list[Move]
    judged: Move | None
    after: After | None
    raw: Json = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """`roll` is None for final dice. `advise(**request)` asks the question again."""

    turn: int
    roll: int | None
    dice: str
    move: str
    best: str
    loss: float
    exact: bool
    request: Json = field(repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview:
    """Always, `expected == start + luck - error + unseen`."""

    name: str
    score: int
    start: float
    expected: float
    luck: float
    error: float
    unseen: float
    finished: bool
    decisions: list[Decision] = field(repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """One game. `slips` describe what in the record doesn't fit the rules."""

    rules: str
    exact: bool
    players: list[PlayerReview]
    slips: list[str]
    raw: Json = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoxStatistics:
    """A box's mean points, and the chance that it ends at 0."""

    mean: float
    zero: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    """The final score is `scores[i]` with the chance `probabilities[i]`. `quantiles` are by percent."""

    exact: bool
    mean: float
    sd: float
    median: int
    quantiles: dict[int, int]
    upper_bonus: float | None
    boxes: dict[str, BoxStatistics] = field(repr=False)
    scores: NDArray[np.int64] = field(repr=False, compare=False)
    probabilities: NDArray[np.float64] = field(repr=False, compare=False)
    raw: Json = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Simulation:
    """`rate` is the share of games that reached the target, or won the duel. `scores` is empty unless asked for."""

    seed: int
    games: int
    mean: float
    sd: float
    stderr: float
    rate: float | None
    rate_stderr: float | None
    scores: NDArray[np.int32] = field(repr=False, compare=False)
    raw: Json = field(repr=False, compare=False)


def _move(json: Json) -> Move:
    return Move(move=json["move"], value=float(json["value"]), loss=float(json["loss"]),
                keep=tuple(json["keep"]) if "keep" in json else None, box=json.get("box"), points=json.get("points"))


def _after(json: Json) -> After:
    return After(sheet=json.get("sheet"), open=json.get("open"), upper=json.get("upper"), score=json.get("score"),
                 finished=json.get("finished", False), rolls_left=json.get("rolls_left"),
                 announced=json.get("announced"), all_thrown=json.get("all_thrown", False))


def read_advice(json: Json) -> Advice:
    return Advice(score=json["score"], value=float(json["value"]), exact=json["exact"],
                  to_come=json.get("to_come", False),
                  moves=[_move(move) for move in json.get("moves", [])],
                  judged=_move(json["judged"]) if "judged" in json else None,
                  after=_after(json["after"]) if "after" in json else None, raw=json)


def _decision(json: Json) -> Decision:
    return Decision(turn=json["turn"], roll=json["roll"], dice=json["dice"], move=json["move"], best=json["best"],
                    loss=float(json["loss"]), exact=json["exact"], request=json["request"])


def _player(json: Json) -> PlayerReview:
    return PlayerReview(name=json["name"], score=json["score"], start=float(json["start"]),
                        expected=float(json["expected"]), luck=float(json["luck"]), error=float(json["error"]),
                        unseen=float(json["unseen"]), finished=json["finished"],
                        decisions=[_decision(decision) for decision in json["decisions"]])


def read_reviews(json: Json) -> list[Review]:
    return [Review(rules=game["rules"], exact=game["exact"], players=[_player(player) for player in game["players"]],
                   slips=[slip["message"] for slip in game["slips"]], raw=game)
            for game in json.get("games", [json])]


def read_statistics(json: Json) -> Statistics:
    return Statistics(
        exact=json["exact"], mean=float(json["mean"]), sd=float(json["sd"]), median=json["median"],
        quantiles={int(percent): score for percent, score in json["quantiles"].items()},
        upper_bonus=json.get("upper_bonus"),
        boxes={name: BoxStatistics(mean=box["mean"], zero=box["zero"]) for name, box in json["boxes"].items()},
        scores=np.array([score for score, _ in json["distribution"]], np.int64),
        probabilities=np.array([chance for _, chance in json["distribution"]], np.float64), raw=json)


def read_simulation(json: Json) -> Simulation:
    return Simulation(seed=json["seed"], games=json["games"], mean=json["mean"], sd=json["sd"], stderr=json["stderr"],
                      rate=json.get("rate"), rate_stderr=json.get("rate_stderr"),
                      scores=np.array(json.get("scores", []), np.int32), raw=json)
