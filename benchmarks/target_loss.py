#!/usr/bin/env python3
"""How good the estimate of chances is, on targets that are just too large to solve unasked.

Usage: target_loss.py FOLDER [GAME...]. The exact answers take half an hour and 6 GB, and are kept in FOLDER.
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
from positions import Request, Sheet, answers

YATZ = "build/yatz"
ONE_COLUMN = ["yams", "yams-1985"]
GAMES = [*ONE_COLUMN, "yams-4-columns", "triple-yahtzee"]
SHEETS = 24
ROLLS = 12
# Targets, as shares of the points still to come above their mean.
STRETCHES = [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]


def estimated_sheet(rules: str, dice: random.Random) -> Sheet:
    """From a game played for the average: one with 9 to 12 boxes open, or of several columns the last estimated."""
    sheets = positions.game_in_order(YATZ, rules, dice)
    for sheet in reversed(sheets[:1 - dice.randint(9, 12)] if rules in ONE_COLUMN else sheets):
        [plain] = answers(YATZ, [{"rules": rules, "sheet": sheet, "quick": True}])
        if not answers(YATZ, [{"rules": rules, "sheet": sheet, "target": round(plain["value"])}])[0]["exact"]:
            return sheet
    raise ValueError(f"every target of {rules} is exact")


def cases_of(rules: str, folder: Path) -> list[dict[str, Any]]:
    exactly = ["--endgame-states", "100000000"]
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


def report(name: str, cases: list[dict[str, Any]], extra: Request) -> None:
    start = time.perf_counter()
    guesses = answers(YATZ, [{**case["request"], **extra} for case in cases], "--threads", "1")
    seconds = (time.perf_counter() - start) / SHEETS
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
        cases = json.loads(kept.read_text())
        report(rules, cases, {})
        report("  instant", cases, {"quick": True})


if __name__ == "__main__":
    main(*sys.argv[1:])
