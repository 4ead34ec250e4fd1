"""Seeded positions, cut from games that yatz plays."""

import contextlib
import csv
import json
import random
import subprocess
from collections.abc import Callable, Iterator
from typing import Any

Sheet = dict[str, int]
Request = dict[str, Any]
Ask = Callable[[Request], Any]


def answers(yatz: str, requests: list[Request], *flags: str) -> list[Any]:
    text = "".join(json.dumps(request) + "\n" for request in requests)
    output = subprocess.check_output([yatz, "batch", *flags], input=text, text=True)
    return [json.loads(line) for line in output.splitlines()]


def loss_of(guess: Any, exact_moves: list[Any]) -> float:
    """What the best move of an estimated answer really loses."""
    return float(next(move["loss"] for move in exact_moves if move["move"] == guess["moves"][0]["move"]))


def played_sheets(yatz: str, rules: str, games: int) -> list[Sheet]:
    command = [yatz, "simulate", "--rules", rules, "--games", str(games), "--seed", "1", "--csv", "/dev/stdout"]
    rows = csv.DictReader(subprocess.check_output(command, text=True).splitlines()[: games + 1])
    totals = {"game", "upper_bonus", "extra_yahtzee_bonus", "score"}
    return [{box: int(points) for box, points in row.items() if box not in totals} for row in rows]


@contextlib.contextmanager
def batch(yatz: str, *flags: str) -> Iterator[Ask]:
    with subprocess.Popen([yatz, "batch", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def ask(request: Request) -> Any:
            assert run.stdin and run.stdout
            print(json.dumps({**request, "top": 1}), file=run.stdin, flush=True)
            return json.loads(run.stdout.readline())

        yield ask


def play_turn(ask: Ask, sheet: Sheet, choose: Callable[[Request], str], dice: random.Random) -> tuple[Sheet, bool]:
    """The sheet after a turn of five dice, and whether it is full."""
    kept: list[int] = []
    turn: Request = {}
    while True:
        thrown = kept + dice.choices(range(1, 7), k=5 - len(kept))
        request = {"sheet": sheet, "dice": thrown, **turn}
        answer = ask({**request, "move": choose(request)})
        after, made = answer["after"], answer["judged"]
        if "points" in made:
            return after["sheet"], after["finished"]
        turn = {name: after[name] for name in ("rolls_left", "announced") if name in after}
        kept = made.get("keep", thrown)


def game_in_order(yatz: str, rules: str, dice: random.Random) -> list[Sheet]:
    """The sheet before each turn of a game played for the average."""
    sheets: list[Sheet] = [{}]
    with batch(yatz, "--rules", rules, "--endgame-states", "2000") as ask:
        while True:
            sheet, finished = play_turn(ask, sheets[-1], lambda _: "best", dice)
            if finished:
                return sheets
            sheets.append(sheet)


def with_open(sheet: Sheet, boxes: int, dice: random.Random) -> Sheet:
    return {box: sheet[box] for box in dice.sample(list(sheet), len(sheet) - boxes)}


def roll(dice: random.Random) -> dict[str, Any]:
    return {"dice": "".join(dice.choices("123456", k=5)), "rolls_left": dice.randrange(3)}


def requests(yatz: str, games: list[str], count: int) -> str:
    """Unrelated positions at every stage, one request a line."""
    dice = random.Random(1)
    sheets = {rules: played_sheets(yatz, rules, 2000) for rules in games}
    lines = []
    for number in range(count):
        rules = dice.choice(games)
        full = dice.choice(sheets[rules])
        sheet = with_open(full, dice.randint(1, len(full)), dice)
        lines.append(json.dumps({"id": number, "rules": rules, "sheet": sheet, **roll(dice)}) + "\n")
    return "".join(lines)
