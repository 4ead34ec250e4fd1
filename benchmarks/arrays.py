#!/usr/bin/env python3
"""Prints the seconds that the installed Python package takes, on one thread, for positions given as requests."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import yatz


def main(file: str) -> None:
    requests = [json.loads(line) for line in Path(file).read_text().splitlines()]
    solver = yatz.Solver(rules=requests[0]["rules"], threads=1)
    boxes = solver.layout().boxes
    sheets = np.array([[request["sheet"].get(box, yatz.OPEN) for box in boxes] for request in requests])
    dice = np.array([[int(die) for die in request["dice"]] for request in requests])
    rolls_left = np.array([request["rolls_left"] for request in requests])
    solver.best_moves(sheets[:1], dice[:1])
    start = time.perf_counter()
    solver.best_moves(sheets, dice, rolls_left=rolls_left)
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
