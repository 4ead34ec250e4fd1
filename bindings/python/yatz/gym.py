"""Any of the games as a Gymnasium environment. Importing this registers it as "yatz/Game-v0"."""
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ._arrays import OPEN
from ._checks import index_within
from ._layout import Layout
from ._requests import Rules
from ._solver import DEFAULT, Solver
from .errors import InputError

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError("yatz.gym needs Gymnasium: pip install gymnasium", name=missing.name) from missing

__all__ = ["GameEnv"]

_Observation = dict[str, Any]
_Info = dict[str, Any]


def _observation_space(game: dict[str, Any], layout: Layout) -> spaces.Dict:
    """For a game as the service describes it. A key is there only if the game has a use for it."""
    boxes = layout.boxes
    low, high = layout.ranges()
    most = {cell["name"]: max(box["possible"]) for box in game["boxes"] for cell in box["cells"]}
    saves = game["ruleset"].get("spare_rolls", {}).get("save", False)
    stock = (game["spare"] or 0) + saves * game["turns"] * (max(game["rolls"], game["last_turn_rolls"]) - 1)
    parts: dict[str, spaces.Space[Any]] = {
        "sheets": spaces.Box(OPEN, np.array([most[box] for box in boxes], np.int32), dtype=np.int32),
        "dice": spaces.Box(np.array(low, np.int32), np.array(high, np.int32), dtype=np.int32),
        "rolls_left": spaces.Discrete(max(game["rolls"], game["last_turn_rolls"]) + stock),
    }
    if layout.extra_columns > 1:
        parts["extra_yahtzees"] = spaces.Box(0, game["turns"], (layout.extra_columns,), np.int32)
    elif game["has_extra"]:
        parts["extra_yahtzees"] = spaces.Discrete(game["turns"])
    if game["spare"] is not None:
        parts["spare_rolls"] = spaces.Discrete(stock + 1)
    if game["announceable"]:
        # -1 is no box, and Stable-Baselines3 takes a Discrete only if it starts at 0.
        parts["announced"] = spaces.Box(-1, len(boxes) - 1, (1,), np.int32)
    if any(column["all_thrown"] for column in game["columns"]):
        parts["all_thrown"] = spaces.Discrete(2)
    return spaces.Dict(parts)


class GameEnv(gymnasium.Env[_Observation, SupportsIndex]):
    """One player's game. The reward is the change in the score, and actions are numbered as `layout` says.

    An observation's keys are arguments of `best_moves`. `info` has `action_mask`, `regrets` (the expected points
    that each action gives up, or inf), `exact` and `score`. After a step it also has that action's `regret`, and
    `illegal`. An illegal action changes nothing.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, rules: Rules | None = None, *, solver: Solver | None = None,
                 render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise InputError(f"{render_mode!r} is neither 'ansi' nor None.", "bad-value", "render_mode")
        if not isinstance(solver, (Solver, type(None))):
            raise InputError(f"A Solver is needed, not a {type(solver).__name__}.", "bad-value", "solver")
        self.render_mode = render_mode
        self._solver = solver or DEFAULT
        self._rules = rules
        self.layout = self._solver.layout(rules)
        self._game = self._solver.call("describe", {"rules": rules})
        self.observation_space = self._space = _observation_space(self._game, self.layout)
        self.action_space = spaces.Discrete(self.layout.actions)
        self._dice: list[int] = []

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[_Observation, _Info]:
        if options:
            raise InputError("The environment has no options.", "unknown-field", "options")
        super().reset(seed=seed)
        self._score = self._solver.advise(rules=self._rules).score or 0 if self._game["awards"] else 0
        self._finished = False
        self._start_turn({} if self._game["spare"] is None else {"spare-rolls": self._game["spare"]})
        return self._observe(), self._judge()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        self._require_game()
        if self._finished:
            raise InputError("The game is over. Call reset.", "game-over", "action")
        number = index_within(action, self.layout.actions, "action")
        regret, before = float(self._regrets[number]), self._score
        illegal = regret == np.inf
        if not illegal:
            self._play(self.layout.move(number, self._dice))
        info = self._judge() | {"regret": regret, "illegal": illegal}
        return self._observe(), float(self._score - before), self._finished, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, under the name that libraries for masked policies look for."""
        self._require_game()
        return np.isfinite(self._regrets)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        self._require_game()
        lines = [f"{box}: {self._sheet.get(box, '-')}" for box in self.layout.boxes] + [f"score: {self._score}"]
        if not self._finished:
            lines += [f"dice: {' '.join(map(str, self._dice))}", f"rolls left: {self._rolls_left}"]
            lines += [f"announced: {self._announced}"] if self._announced else []
        return "\n".join(lines)

    def _require_game(self) -> None:
        if not self._dice:
            raise gymnasium.error.ResetNeeded("Call reset first.")

    def _roll(self, kept: tuple[int, ...], kept_odd: int | None = None) -> None:
        odd = self.layout.odd_die
        missing = self.layout.dice - len(kept) - bool(odd)
        self._dice = sorted([*kept, *self.np_random.integers(1, self.layout.faces + 1, missing).tolist()])
        if odd:
            self._dice.append(int(self.np_random.integers(*odd, endpoint=True)) if kept_odd is None else kept_odd)

    def _start_turn(self, sheet: dict[str, int]) -> None:
        is_last = sum(box not in sheet for box in self.layout.boxes) == 1
        self._sheet = sheet
        stock = sheet.get("spare-rolls", 0)
        spare = min(stock, self._game["ruleset"].get("spare_rolls", {}).get("per_turn", stock))
        self._rolls_left: int = self._game["last_turn_rolls" if is_last else "rolls"] - 1 + spare
        self._announced: str | None = None
        self._all_thrown = False
        self._roll(())

    def _play(self, move: str) -> None:
        advice = self._solver.advise(self._dice, sheet=self._sheet, rolls_left=self._rolls_left, move=move, top=1,
                                     announced=self._announced, all_thrown=self._all_thrown, rules=self._rules)
        after = advice.after
        assert after and advice.judged
        if after.rolls_left is not None:
            self._rolls_left, self._announced, self._all_thrown = after.rolls_left, after.announced, after.all_thrown
            if advice.judged.keep is not None:
                self._roll(advice.judged.keep, advice.judged.keep_odd)
            return
        assert after.sheet is not None and after.score is not None
        self._score, self._finished = after.score, after.finished
        if after.finished:
            self._sheet, self._rolls_left, self._announced, self._all_thrown = after.sheet, 0, None, False
        else:
            self._start_turn(after.sheet)

    def _observe(self) -> _Observation:
        numbers = {"rolls_left": self._rolls_left, "all_thrown": self._all_thrown,
                   "extra_yahtzees": self._sheet.get("extra-yahtzees", 0),
                   "spare_rolls": self._sheet.get("spare-rolls", 0)}
        seen: _Observation = {
            "sheets": np.array([self._sheet.get(box, OPEN) for box in self.layout.boxes], np.int32),
            "dice": np.array(self._dice, np.int32),
            **{name: np.int64(number) for name, number in numbers.items() if name in self._space.spaces}}
        if "announced" in self._space.spaces:
            box = self.layout.boxes.index(self._announced) if self._announced else -1
            seen["announced"] = np.array([box], np.int32)
        if self.layout.extra_columns > 1:
            extras = [self._sheet.get(f"{column['id']}.extra-yahtzees", 0) for column in self._game["columns"]]
            seen["extra_yahtzees"] = np.array(extras, np.int32)
        return seen

    def _judge(self) -> _Info:
        """Works out the regrets of the position, and returns its `info`."""
        self._regrets: NDArray[np.float64] = np.full(self.layout.actions, np.inf)
        exact = True
        if not self._finished:
            [values], [exact] = self._solver.move_values(**self._observe(), rules=self._rules)
            self._regrets = values.max() - values
        # As int8, which is what a space's `sample` takes.
        return {"action_mask": self.action_masks().astype(np.int8), "regrets": self._regrets.copy(),
                "exact": bool(exact), "score": self._score}


class _MaskWrapper(gymnasium.Wrapper[_Observation, SupportsIndex, _Observation, SupportsIndex],
                   gymnasium.utils.RecordConstructorArgs):
    """Goes around the wrappers that `gymnasium.make` adds, since they hide the environment's own methods."""

    def __init__(self, env: gymnasium.Env[_Observation, SupportsIndex]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def action_masks(self) -> NDArray[np.bool_]:
        masks: NDArray[np.bool_] = self.env.get_wrapper_attr("action_masks")()
        return masks


# No legal game comes near the limit. It ends the episode of a policy that repeats an illegal action.
gymnasium.register("yatz/Game-v0", "yatz.gym:GameEnv", max_episode_steps=2000,
                   additional_wrappers=(_MaskWrapper.wrapper_spec(),))
