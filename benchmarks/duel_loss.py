#!/usr/bin/env python3
"""How much winning chance the estimate's moves lose against exact answers.

Usage: duel_loss.py                 on endgames
       duel_loss.py RULES TABLE     over whole games of five dice, against the table of `solve --duel`
"""

import random
import statistics
import sys

import positions
from positions import Request, Sheet, answers

YATZ = "build/yatz"
GAMES = 300


def close_endgames(rules: str, count: int) -> list[Request]:
    """Two or three turns each, with scores within 30 points."""
    dice = random.Random(1)
    sheets = positions.played_sheets(YATZ, rules, 2000)
    requests: list[Request] = []
    while len(requests) < count:
        turns = dice.randint(2, 3)
        own, other = (positions.with_open(dice.choice(sheets), turns, dice) for _ in range(2))
        if abs(sum(own.values()) - sum(other.values())) <= 30:
            requests.append({"rules": rules, "sheet": own, "opponents": [other], **positions.roll(dice)})
    return requests


def report_endgames(rules: str) -> None:
    requests = close_endgames(rules, 1000)
    losses = []
    for exact, guess in zip(answers(YATZ, requests), answers(YATZ, requests, "--endgame-states", "0")):
        # What the rules settle is exact with endgames off too.
        assert exact["exact"] and (not guess["exact"] or guess["value"] in (0, 1))
        losses.append(positions.loss_of(guess, exact["moves"]))
    print(f"{rules}: a decision loses {statistics.mean(losses):.4%} on average, and at most {max(losses):.2%}")


def report_games(rules: str, table: str) -> None:
    """A player's losses add up to what they give away against a perfect opponent, with little luck in the sum."""
    dice = random.Random(1)
    with positions.batch(YATZ, "--rules", rules, "--table", table) as perfect, \
            positions.batch(YATZ, "--rules", rules) as usual:
        for name, to_win in ("Playing to win without the table", True), ("Playing for the average", False):
            losses = [0.0] * GAMES
            for game in range(GAMES):
                sheets: list[Sheet] = [{}, {}]

                def tested(request: Request) -> str:
                    against = {**request, "opponents": [sheets[1 - game % 2]]}
                    move: str = usual(against if to_win else request)["moves"][0]["move"]
                    losses[game] += perfect({**against, "move": move})["judged"]["loss"]
                    return move

                def opposing(request: Request) -> str:
                    return str(perfect({**request, "opponents": [sheets[game % 2]]})["moves"][0]["move"])

                finished = False
                while not finished:
                    for seat in 0, 1:
                        choose = tested if seat == game % 2 else opposing
                        sheets[seat], finished = positions.play_turn(usual, sheets[seat], choose, dice)
            error = statistics.stdev(losses) / GAMES**0.5
            print(f"{rules}: {name} loses {statistics.mean(losses):.3%} ± {error:.3%} of the games", flush=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        report_games(*sys.argv[1:])
    else:
        report_endgames("yahtzee-free-joker")
        report_endgames("yams")
