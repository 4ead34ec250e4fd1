"""Asks an installed wheel for advice, and plays a perfect step of its Gymnasium environment."""
from importlib.metadata import version

import gymnasium

import yatz
import yatz.gym

env = gymnasium.make("yatz/Game-v0")
observation, _ = env.reset(seed=1)
info = env.step(yatz.best_moves(**observation).actions[0])[-1]
assert not info["illegal"] and info["regret"] < 1e-4
print(f"yatz {version('yatz')}: {yatz.advise('11666').moves[0].move}")
