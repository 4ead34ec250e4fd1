#!/usr/bin/env python3
"""How much winning chance the estimate's moves lose, on two-player endgames that are solved exactly."""

import json
import random
import statistics
import subprocess
import sys
from typing import Any

import positions


def answers(yatz: str, requests: list[dict[str, Any]], *flags: str) -> list[Any]:
    text = "".join(json.dumps(request) + "\n" for request in requests)
    output = subprocess.check_output([yatz, "batch", *flags], input=text, text=True)
    return [json.loads(line) for line in output.splitlines()]


def close_endgames(yatz: str, rules: str, count: int) -> list[dict[str, Any]]:
    """Two or three turns each, with scores within 30 points."""
    dice = random.Random(1)
    sheets = positions.played_sheets(yatz, rules, 2000)
    requests: list[dict[str, Any]] = []
    while len(requests) < count:
        turns = dice.randint(2, 3)
        own, other = (positions.with_open(dice.choice(sheets), turns, dice) for _ in range(2))
        if abs(sum(own.values()) - sum(other.values())) <= 30:
            requests.append({"rules": rules, "sheet": own, "opponents": [other], **positions.roll(dice)})
    return requests


def main() -> None:
    yatz = sys.argv[1] if len(sys.argv) > 1 else "build/yatz"
    for rules in ["yahtzee-free-joker", "yams"]:
        requests = close_endgames(yatz, rules, 1000)
        losses = []
        for exact, guess in zip(answers(yatz, requests), answers(yatz, requests, "--endgame-states", "0")):
            assert exact["exact"] and not guess["exact"]
            losses.append(next(move["loss"] for move in exact["moves"] if move["move"] == guess["moves"][0]["move"]))
        print(f"{rules}: a decision loses {statistics.mean(losses):.4%} on average, and at most {max(losses):.2%}")


if __name__ == "__main__":
    main()
