# Generated from data/protocol.schema.json by scripts/generate.py. Do not edit.
# flake8: noqa

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ._answer import Answer


@dataclass(repr=False, frozen=True, kw_only=True)
class RankedMove(Answer):
    move: str
    """Its name, such as `keep 344`, `keep none`, `score chance` or `announce announced.yams`."""
    value: float
    """The expected final score after it; or a probability, where the question is about one."""
    loss: float
    """The best move's value less this one's."""
    keep: tuple[int, ...] | None = None
    """The plain dice that are kept."""
    keep_odd: int | None = None
    """What the odd die shows, if it is kept."""
    box: str | None = None
    """The box that it scores or announces."""
    points: int | None = None
    """The points that it writes there, if it scores."""
    phrase: str | None = None
    """With `labels`, its words for a list or a sentence, such as "keep 6 6 6"."""
    instruction: str | None = None
    """Beside `phrase`, the move as an order, such as "Keep 6 6 6 and roll two.\""""
    expected: float | None = None
    """With `target` or `opponents`, the expected score under best-average play."""
    repeats: bool | None = None
    """With `labels`, in `advise`: present if it is the same as an earlier move, but for an identical column."""
    as_good: bool | None = None
    """With `labels`, in `advise`: whether it is as good as the best move."""
    probability: float | None = None
    """In `odds`, the chance of making the box after it."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Bonus(Answer):
    bonus: Literal['upper', 'extra-yahtzee', 'product', 'awards']
    """The rule that paid."""
    points: int
    """What it paid."""


@dataclass(repr=False, frozen=True, kw_only=True)
class After(Answer):
    sheet: dict[str, int] | None = None
    """After a score, the new sheet."""
    open: list[str] | None = None
    """The open boxes, if the request needed them."""
    upper: int | None = None
    """The total of the face boxes, if the request needed it."""
    score: int | None = None
    """The new total; null with `to_come`."""
    bonuses: list[Bonus] | None = None
    """What the score earned besides its box."""
    finished: bool = False
    """Whether the sheet is now full."""
    rolls_left: int | None = None
    """After a keep or an announcement, the rerolls that will remain."""
    announced: str | None = None
    """The box declared this turn."""
    all_thrown: bool = False
    """Present after `keep none`, in a game where that matters."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Ending(Answer):
    box: str
    """A box."""
    probability: float
    """The chance of ending there."""
    points: float
    """The mean points written there."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Explanation(Answer):
    move: str
    """The move."""
    now: float
    """The mean points of this turn."""
    later: float
    """The mean points of the turns after it."""
    endings: list[Ending]
    """Where the turn ends."""
    upper_bonus: float | None = None
    """The chance of the upper bonus."""
    sampled_games: int | None = None
    """Present if that chance is an estimate, from so many games."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Term(Answer):
    name: str
    """A kind, and after a colon its box if it has one."""
    points: float
    """What it adds in favour of the best move."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Reason(Answer):
    text: str
    """One or two sentences, which name the largest term."""
    kind: str
    """The kind of the largest term in favour of the best move; or `risk`, `tie` or `forced`."""
    terms: list[Term]
    """They add up to the gap in points between the two moves, and the largest in size comes first."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Advice(Answer):
    score: int
    """The sheet's total so far."""
    value: float
    """The expected final score under best play; with `target` or `opponents`, a probability."""
    exact: bool
    """True if values are within 0.002 points, or 0.0002 in probability. False for an estimate."""
    moves: list[RankedMove]
    """Every legal move, best first. Of equal values, scoring comes first, then announcing, then keeping; then the order of the sheet or the dice."""
    id: Any | None = None
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    to_come: bool = False
    """Present if `open` came without `score`. Values are then the points still to come."""
    total: int | None = None
    """In a game with awards, what the boxes add up to."""
    provisional: bool = False
    """Present if the request was `quick`, and asking without that may do better."""
    can_be_exact: bool = False
    """Present if the answer is an estimate, and asking with `exact` would make it exact."""
    basis: Literal['learned', 'columns'] | None = None
    """Present if expected scores are estimates: from trained weights, its own or a near sheet's, or from the columns' own values."""
    assumed_spare_rolls: int | None = None
    """The stock that was assumed, if the sheet gave none."""
    expected: float | None = None
    """With `target` or `opponents`, the expected score under best-average play."""
    judged: RankedMove | None = None
    after: After | None = None
    reason: Reason | None = None
    """With `explain`, why the first of the two moves explained is the better."""
    explanation: list[Explanation] | None = None
    """With `explain`, how the best move and one other tend to end."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Reason1(Answer):
    text: str
    """One or two sentences, which name the largest term."""
    kind: str
    """The kind of the largest term in favour of the best move; or `risk`, `tie` or `forced`."""
    terms: list[Term]
    """They add up to the gap in points between the two moves, and the largest in size comes first."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Decision(Answer):
    turn: int
    """Which of the player's own turns it is, from 1."""
    move: str
    """The move that was made."""
    best: str
    """The best move."""
    loss: float
    """The expected points that were given up."""
    request: dict[str, Any]
    """The request that asks `advise` about this position."""
    roll: int | None
    """Which roll of the turn gave the dice; null for final dice."""
    dice: str
    """The dice on the table."""
    grade: Literal['fine', 'slight', 'mistake', 'blunder', 'gamble']
    """How good the move was."""
    exact: bool
    """True if values are within 0.002 points, or 0.0002 in probability. False for an estimate."""
    line: int
    """The line of the file."""
    kind: (
        Literal[
            'kept-too-many',
            'kept-too-few',
            'kept-others',
            'stopped-early',
            'rolled-on',
            'wrong-box',
            'wrong-cross',
            'announcement',
        ]
        | None
    ) = None
    """The broad kind of a wrong move."""
    chance: float | None = None
    """With several players, the mover's chance of winning after the move."""
    chance_lost: float | None = None
    """With several players, the mover's best chance of winning less that one."""
    reason: Reason1 | None = None
    """For a wrong move, why the best is better."""
    decided: bool = False
    """Present if the move gave up points, but is graded `fine` since the game was already decided."""
    chance_gained: float | None = None
    """For a gamble, what it added to the chance of winning."""
    helped: bool = False
    """Present if the move was made with advice."""


@dataclass(repr=False, frozen=True, kw_only=True)
class TurnReview(Answer):
    expected: float
    """The expected final score afterwards. For a player it is `start + luck - error + unseen`."""
    luck: float
    """What the rolls added to it."""
    error: float
    """What the decisions took from it."""
    unseen: float
    """What can't be split into the two, since the rolls are not recorded."""
    turn: int
    """Which of the player's own turns it is, from 1."""
    line: int
    """The line of the file."""
    box: str | None = None
    """The box that it filled, once it is over."""
    points: int | None = None
    """The points that it wrote."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Boxes(Answer):
    points: int | None
    """Its points; null if it is open."""
    mean: float
    """Its mean under best play."""


@dataclass(repr=False, frozen=True, kw_only=True)
class PlayerReview(Answer):
    name: str
    """The player's name."""
    score: int
    """The sheet's total; or with awards, their sum."""
    start: float
    """The expected final score before the first turn."""
    finished: bool
    """Whether the sheet is full."""
    decisions: list[Decision]
    """The decisions, in the order played."""
    turns: list[TurnReview]
    """The turns, in the order played."""
    expected: float | None = None
    """The expected final score afterwards. For a player it is `start + luck - error + unseen`."""
    luck: float | None = None
    """What the rolls added to it."""
    error: float | None = None
    """What the decisions took from it."""
    unseen: float | None = None
    """What can't be split into the two, since the rolls are not recorded."""
    total: int | None = None
    """In a game with awards, what the boxes add up to."""
    percentile: float | None = None
    """For a full sheet, the percentage of best-play games from the same start that end lower, ties counting half."""
    chance_start: float | None = None
    """With several players, the chance of winning before the first turn."""
    chance_luck: float | None = None
    """What everyone's rolls added to that chance."""
    chance_error: float | None = None
    """What the player's own decisions took from it."""
    chance_others: float | None = None
    """What the other players' decisions added to it."""
    chance_unseen: float | None = None
    """What the record or an estimate does not account for."""
    chance_end: float | None = None
    """The chance at the end: `chance_start + chance_luck - chance_error + chance_others + chance_unseen`."""
    final_assumed: bool = False
    """Present if single rolls were taken as final dice."""
    sheet: dict[str, int] | None = None
    """The points in each filled box, with any `extra-yahtzees` and `spare-rolls`."""
    boxes: dict[str, Boxes] | None = None
    """For a scorecard, each box by name."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Reading(Answer):
    read_as: Literal[
        'zeros',
        'player',
        'aside',
        'points',
        'counts',
        'balance',
        'boxes-down',
        'boxes-across',
        'turn-table',
        'rounds',
        'names-across',
        'names-down',
        'notes',
    ]
    """What to add to the request's `read_as`."""
    text: str
    """What that does."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Slip(Answer):
    line: int
    """The line of the file."""
    player: str
    """Whose turn it is about."""
    text: str
    """That line as it was typed."""
    message: str
    """What does not fit."""


@dataclass(repr=False, frozen=True, kw_only=True)
class TurningPoint(Answer):
    player: str
    """Whose turn it was."""
    turn: int
    """Which of the player's own turns it is, from 1."""
    before: float
    """Their chance of winning before it."""
    after: float
    """Their chance after it."""
    cause: Literal['luck', 'error']
    """Whether it was a roll or a decision."""


@dataclass(repr=False, frozen=True, kw_only=True)
class WinningItem(Answer):
    turns: int
    """How many turns had been played."""
    chances: list[float]
    """Each player's chance."""
    exact: bool
    """True if values are within 0.002 points, or 0.0002 in probability. False for an estimate."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Review(Answer):
    rules: str
    """The name of the game."""
    start: float
    """The first player's `start`."""
    exact: bool
    """Whether no expected score is an estimate."""
    players: list[PlayerReview]
    """The players, in the order of play."""
    slips: list[Slip]
    """What can't have happened as written."""
    skipped: list[str]
    """A sentence for each line or column that was left out."""
    reading: list[str]
    """Sentences on how the file was read."""
    fits: list[str]
    """Where there are slips under a game that was named, the built-in games under which there would be none."""
    id: Any | None = None
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    file: str | None = None
    """The game's file, where `yatz analyze` read several."""
    title: str | None = None
    """What the file calls this game, among several."""
    date: str | None = None
    """The day of the game, such as `2026-12-31`."""
    noise: float | None = None
    """For estimates, the loss that can't be told from none."""
    sampled_games: int | None = None
    """Present if percentiles and box means are estimates, from so many games."""
    scorecard: bool = False
    """Present for a paper scorecard."""
    readings: list[Reading] | None = None
    """Present if blank boxes could be counted as zeros."""
    winners: list[str] | None = None
    """With several players, the names of those who won."""
    played_best: list[str] | None = None
    """With several players, the names of those who played best."""
    turning_points: list[TurningPoint] | None = None
    """With several players, up to three rolls or decisions that moved a chance most, the largest first."""
    winning: list[WinningItem] | None = None
    """With several players, their chances of winning through the game."""


@dataclass(repr=False, frozen=True, kw_only=True)
class BoxLoss(Answer):
    box: str
    """A box; or `bonuses`, for all that no box holds."""
    loss: float
    """The mean points lost there."""


@dataclass(repr=False, frozen=True, kw_only=True)
class BoxStatistics(Answer):
    mean: float
    """Its mean points."""
    zero: float
    """The chance that it ends at 0."""


@dataclass(repr=False, frozen=True, kw_only=True)
class ExtraYahtzees(Answer):
    mean: float
    """Their mean number."""
    chance: float
    """The chance of any."""
    points: float
    """Their mean points."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Tails(Answer):
    cut_below: float
    """Tails with less than this chance were cut while counting."""
    dropped: float
    """The chance that they held in all."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Statistics(Answer):
    rules: str
    """The name of the game."""
    mean: float
    """The mean final score."""
    sd: float
    """The standard deviation of the final score."""
    exact: bool
    """True if values are within 0.002 points, or 0.0002 in probability. False for an estimate."""
    median: int
    """The median final score."""
    upper_bonus: float | None
    """The chance of the upper bonus; null if the upper total was not given."""
    boxes: dict[str, BoxStatistics]
    """Each box by name."""
    distribution: list[list[float]]
    """Pairs of a final score and its probability."""
    id: Any | None = None
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    html: str | None = None
    """The answer as a page."""
    title: str | None = None
    """With `labels`, that page's heading."""
    body: str | None = None
    """With `labels`, its markup below the heading, to be shown inside another page."""
    to_come: bool = False
    """Present if `open` came without `score`. Values are then the points still to come."""
    optimum: float | None = None
    """With a `strategy`, the mean under best play."""
    loss: float | None = None
    """With a `strategy`, what it loses against that."""
    losses: list[BoxLoss] | None = None
    """With a `strategy`, where it loses."""
    losses_exact: bool | None = None
    """Whether `losses` are exact."""
    games: int | None = None
    """Present if the figures are sampled, from so many games."""
    upper_bonus_by_column: dict[str, float] | None = None
    """That chance in each of several columns."""
    at_least: dict[str, float] | None = None
    """The chance of at least each score that was asked about."""
    extra_yahtzees: ExtraYahtzees | None = None
    """Present in a game that has them."""
    tails: Tails | None = None
    """What a counted distribution leaves out."""


@dataclass(repr=False, frozen=True, kw_only=True)
class Simulation(Answer):
    rules: str
    """The name of the game."""
    mean: float
    """The mean final score."""
    sd: float
    """The standard deviation of the final score."""
    seed: int
    """The seed that plays these games again."""
    games: int
    """How many games were played."""
    stderr: float
    """The standard error of the mean."""
    id: Any | None = None
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    html: str | None = None
    """The answer as a page."""
    title: str | None = None
    """With `labels`, that page's heading."""
    body: str | None = None
    """With `labels`, its markup below the heading, to be shown inside another page."""
    to_come: bool = False
    """Present if `open` came without `score`. Values are then the points still to come."""
    optimum: float | None = None
    """With a `strategy`, the mean under best play."""
    loss: float | None = None
    """With a `strategy`, what it loses against that."""
    losses: list[BoxLoss] | None = None
    """With a `strategy`, where it loses."""
    losses_exact: bool | None = None
    """Whether `losses` are exact."""
    rate: float | None = None
    """The share of games that reached the `target`, or won the `duel`."""
    rate_stderr: float | None = None
    """The standard error of that share."""
