"""Scores a simple bot against best play, and plots both distributions. Usage: score_a_bot.py [GAMES] [IMAGE]

It needs gymnasium and matplotlib.
"""
import sys
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

import yatz
from yatz.gym import GameEnv

games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
image = sys.argv[2] if len(sys.argv) > 2 else "scores.png"
env = GameEnv("yahtzee")


def bot(observation: dict[str, Any]) -> int:
    """Keeps the commonest face while it can, and then takes the most points."""
    dice = observation["dice"]
    commonest = 6 - np.bincount(dice, minlength=7)[::-1].argmax()
    keep = sum(1 << die for die, face in enumerate(dice) if face == commonest)
    if env.action_masks()[keep]:
        return keep
    sheet = {box: points for box, points in zip(env.layout.boxes, observation["sheets"]) if points != yatz.OPEN}
    points = {move.box: move.points for move in yatz.advise(dice, sheet=sheet, rolls_left=0).moves}
    return env.layout.first_score + int(np.argmax([points.get(box, -1) or 0 for box in env.layout.boxes]))


scores, regret = [], 0.0
for game in range(games):
    observation, info = env.reset(seed=game)
    finished = False
    while not finished:
        observation, _, finished, _, info = env.step(bot(observation))
        regret += info["regret"]
    scores.append(info["score"])

best = yatz.stats()
print(f"Best play averages {best.mean:.1f}, and the bot {np.mean(scores):.1f}.")
# Regrets leave out the luck of the dice, so they measure a bot in fewer games than its scores do.
print(f"Its decisions gave up {regret / games:.1f} points a game.")

bins = list(range(0, 510, 10))
plt.hist(scores, bins, density=True, alpha=0.6, label=f"The bot, {games} games")
plt.hist(best.scores, bins, weights=best.probabilities, density=True, alpha=0.6, label="Best play, exact")
plt.xlabel("Final score")
plt.legend()
plt.savefig(image)
