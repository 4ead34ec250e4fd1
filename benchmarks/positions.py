"""Seeded positions, cut from games that yatz plays."""

import csv
import json
import random
import subprocess
from typing import Any

Sheet = dict[str, int]


def played_sheets(yatz: str, rules: str, games: int) -> list[Sheet]:
    command = [yatz, "simulate", "--rules", rules, "--games", str(games), "--seed", "1", "--csv", "/dev/stdout"]
    rows = csv.DictReader(subprocess.check_output(command, text=True).splitlines()[: games + 1])
    totals = {"game", "upper_bonus", "extra_yahtzee_bonus", "score"}
    return [{box: int(points) for box, points in row.items() if box not in totals} for row in rows]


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
