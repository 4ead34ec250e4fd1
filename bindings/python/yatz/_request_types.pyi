# Generated from data/protocol.schema.json by scripts/generate.py. Do not edit.
# flake8: noqa

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from typing_extensions import NotRequired


class Opponents(TypedDict):
    sheet: NotRequired[Mapping[str, Any] | str]
    """The points in each filled box; an absent or null box is open. `extra-yahtzees` counts those earned, and `spare-rolls` is the stock as the turn starts. The text that `--sheet` takes will do too."""
    open: str | Sequence[str]
    """The only boxes that are still open."""
    upper: NotRequired[int]
    """With `open`, the total of the face boxes."""
    score: NotRequired[int | None]
    """With `open`, the score so far. Without it, values are the points still to come."""


class AdviseRequest(TypedDict):
    sheet: NotRequired[Mapping[str, Any] | str | None]
    """The points in each filled box; an absent or null box is open. `extra-yahtzees` counts those earned, and `spare-rolls` is the stock as the turn starts. The text that `--sheet` takes will do too."""
    open: NotRequired[str | Sequence[str] | None]
    """The only boxes that are still open."""
    upper: NotRequired[int | None]
    """With `open`, the total of the face boxes."""
    score: NotRequired[int | None]
    """With `open`, the score so far. Without it, values are the points still to come."""
    dice: NotRequired[Any]
    """The dice on the table, as `"11666"` or `[1, 1, 6, 6, 6]`. Without them, the answer is for before the first roll."""
    roll: NotRequired[int | None]
    """Which roll of the turn gave the dice; by default the first."""
    rolls_left: NotRequired[int | None]
    """In place of `roll`, the rerolls still allowed, with any stock included."""
    rules: NotRequired[str | Mapping[str, Any] | None]
    """A built-in game's name or a ruleset, never a path. It overrides a record's own. The default is the program's `--rules`."""
    announced: NotRequired[str | None]
    """The box declared this turn."""
    all_thrown: NotRequired[bool | None]
    """Whether this later roll threw every die."""
    id: NotRequired[Any]
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    method: NotRequired[str | None]
    """The method, where no route or call names it; by default `advise`."""
    lang: NotRequired[str | None]
    """The language of messages and labels, such as `en` or `fr`."""
    quick: NotRequired[bool | None]
    """Never wait for a long solve: take what is solved already, a small endgame, or else an estimate."""
    exact: NotRequired[bool | None]
    """Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked."""
    labels: NotRequired[bool | None]
    """Word errors and slips for a screen, without flags, paths or ids."""
    target: NotRequired[int | None]
    """Play for a final score of at least this."""
    opponents: NotRequired[Sequence[int | Mapping[str, Any] | str | Opponents] | None]
    """Play to win against these, in their order of play. Each is a final score, a sheet, or an outline of one. An empty list is the same as none."""
    move: NotRequired[str | None]
    """A move to judge and apply, such as `keep 66` or `score chance`; or `best`."""
    strength: NotRequired[Literal['easy', 'medium', 'strong', 'perfect'] | float | None]
    """In place of `move`, the move of a computer of this strength."""
    seed: NotRequired[int | None]
    """The same seed gives the same answer. Without one, a fresh one is drawn."""
    top: NotRequired[int | None]
    """List only this many moves."""
    explain: NotRequired[bool | None]
    """Add the `explanation`."""


class StatsRequest(TypedDict):
    id: NotRequired[Any]
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    method: NotRequired[str | None]
    """The method, where no route or call names it; by default `advise`."""
    lang: NotRequired[str | None]
    """The language of messages and labels, such as `en` or `fr`."""
    quick: NotRequired[bool | None]
    """Never wait for a long solve: take what is solved already, a small endgame, or else an estimate."""
    exact: NotRequired[bool | None]
    """Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked."""
    labels: NotRequired[bool | None]
    """Word errors and slips for a screen, without flags, paths or ids."""
    rules: NotRequired[str | Mapping[str, Any] | None]
    """A built-in game's name or a ruleset, never a path. It overrides a record's own. The default is the program's `--rules`."""
    sheet: NotRequired[Mapping[str, Any] | str | None]
    """The points in each filled box; an absent or null box is open. `extra-yahtzees` counts those earned, and `spare-rolls` is the stock as the turn starts. The text that `--sheet` takes will do too."""
    open: NotRequired[str | Sequence[str] | None]
    """The only boxes that are still open."""
    upper: NotRequired[int | None]
    """With `open`, the total of the face boxes."""
    score: NotRequired[int | None]
    """With `open`, the score so far. Without it, values are the points still to come."""
    html: NotRequired[bool | None]
    """Add the answer as a page."""
    strategy: NotRequired[
        Literal['easy', 'medium', 'strong', 'perfect']
        | float
        | Literal['card']
        | Mapping[str, Any]
        | None
    ]
    """Who plays: a computer of some strength, the game's own `card`, or a card as `guide` gives it. The default is best play."""
    at_least: NotRequired[int | Sequence[int] | None]
    """Also give the chance of at least this final score, or of each in a list."""


class SimulateRequest(TypedDict):
    id: NotRequired[Any]
    """Any JSON value that the request gives is sent back in the answer. Numbers pass through 64 bits."""
    method: NotRequired[str | None]
    """The method, where no route or call names it; by default `advise`."""
    lang: NotRequired[str | None]
    """The language of messages and labels, such as `en` or `fr`."""
    quick: NotRequired[bool | None]
    """Never wait for a long solve: take what is solved already, a small endgame, or else an estimate."""
    exact: NotRequired[bool | None]
    """Take the long solve that makes the answer exact, if there is one: a whole target table, or a game too large to solve unasked."""
    labels: NotRequired[bool | None]
    """Word errors and slips for a screen, without flags, paths or ids."""
    rules: NotRequired[str | Mapping[str, Any] | None]
    """A built-in game's name or a ruleset, never a path. It overrides a record's own. The default is the program's `--rules`."""
    sheet: NotRequired[Mapping[str, Any] | str | None]
    """The points in each filled box; an absent or null box is open. `extra-yahtzees` counts those earned, and `spare-rolls` is the stock as the turn starts. The text that `--sheet` takes will do too."""
    open: NotRequired[str | Sequence[str] | None]
    """The only boxes that are still open."""
    upper: NotRequired[int | None]
    """With `open`, the total of the face boxes."""
    score: NotRequired[int | None]
    """With `open`, the score so far. Without it, values are the points still to come."""
    html: NotRequired[bool | None]
    """Add the answer as a page."""
    strategy: NotRequired[
        Literal['easy', 'medium', 'strong', 'perfect']
        | float
        | Literal['card']
        | Mapping[str, Any]
        | None
    ]
    """Who plays: a computer of some strength, the game's own `card`, or a card as `guide` gives it. The default is best play."""
    games: NotRequired[int | None]
    """How many games to play; by default 10,000."""
    seed: NotRequired[int | None]
    """The same seed gives the same answer. Without one, a fresh one is drawn."""
    target: NotRequired[int | None]
    """Play for a final score of at least this."""
    duel: NotRequired[bool | None]
    """Play to win against a player who goes for the best average."""
    scores: NotRequired[bool | None]
    """List each game's score, for up to ten million games."""
