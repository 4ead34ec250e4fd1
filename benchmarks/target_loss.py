#!/usr/bin/env python3
"""How good the estimate of chances is, against exact answers.

Usage: target_loss.py FOLDER [GAME...]. The exact answers take a quarter of an hour and 6 GB, and are kept in FOLDER.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import positions
from positions import Sheet, answers

YATZ = "build/yatz"
ONE_COLUMN = ["yahtzee", "kniffel", "yams"]
GAMES = [*ONE_COLUMN, "yams-4-columns"]
SHEETS = 48
ROLLS = 12
# Targets, as shares of the points still to come above their mean.
STRETCHES = [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]


def estimated_sheet(rules: str, dice: random.Random) -> Sheet:
    """From a game played for the average: one with 9 to 12 boxes open, or 11 to 15 of several columns."""
    return positions.game_in_order(YATZ, rules, dice)[-dice.randint(*((9, 12) if rules in ONE_COLUMN else (11, 15)))]


def cases_of(rules: str, folder: Path) -> list[dict[str, Any]]:
    exactly = ["--endgame-states", "40000000"]
    if rules in ONE_COLUMN:
        table = str(folder / f"{rules}.yatz")
        subprocess.run([YATZ, "solve", "--targets", "--rules", rules, "--output", table], check=True)
        exactly = ["--rules", rules, "--table", table]
    dice = random.Random(1)
    cases: list[dict[str, Any]] = []
    while len(cases) < SHEETS * len(STRETCHES) * ROLLS:
        position = {"rules": rules, "sheet": estimated_sheet(rules, dice)}
        [plain] = answers(YATZ, [position])
        to_come = plain["value"] - plain["score"]
        requests = [{**position, "target": round(plain["value"] + stretch * to_come), **positions.roll(dice)}
                    for stretch in STRETCHES for _ in range(ROLLS)]
        # One thread, so that the first request solves the endgame for them all.
        exact = answers(YATZ, requests, *exactly, "--threads", "1")
        cases += [{"request": one, "moves": truth["moves"]} for one, truth in zip(requests, exact) if truth["exact"]]
    return cases


def report(name: str, cases: list[dict[str, Any]]) -> None:
    start = time.perf_counter()
    guesses = answers(YATZ, [case["request"] for case in cases], "--threads", "1")
    seconds = (time.perf_counter() - start) * len(STRETCHES) * ROLLS / len(cases)
    lost, ignoring, errors = 0.0, 0.0, []
    for case, guess in zip(cases, guesses):
        moves = case["moves"]
        lost += positions.loss_of(guess, moves)
        ignoring += max(moves, key=lambda move: move["expected"])["loss"]
        errors.append(100 * abs(guess["value"] - moves[0]["value"]))
    print(f"{name}: loses {lost / ignoring:.2f} of what ignoring the target does ({ignoring / len(cases):.3%}); off by "
          f"{statistics.mean(errors):.2f} points, and at most {max(errors):.1f}; {seconds:.2f} s a sheet", flush=True)


def main(folder: str, *games: str) -> None:
    Path(folder).mkdir(exist_ok=True)
    for rules in games or GAMES:
        kept = Path(folder) / f"{rules}.json"
        if not kept.exists():
            kept.write_text(json.dumps(cases_of(rules, Path(folder))))
        report(rules, json.loads(kept.read_text()))


if __name__ == "__main__":
    main(*sys.argv[1:])
