"""The Gymnasium environment."""
import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import yatz
from yatz.gym import GameEnv

SMALL = {"name": "small", "dice": 3, "rolls": 3, "boxes": [{"id": "ones", "face": 1}, {"id": "sixes", "face": 6}]}
GAMES = [
    "yahtzee", "crag", "yamb", "kniffel-extreme", "triple-yahtzee",
    SMALL | {"faces": 8, "awards": [{"box": "sixes", "total": 12, "points": 2}]},
    SMALL | {"spare_rolls": {"start": 2, "save": True}},
    SMALL | {"columns": [{"id": "dry", "kind": "dry", "all_thrown": True}, {"id": "said", "kind": "announced"}]},
]


def play(env, seed, choose):
    """Each step's observation and info, and then the last ones. Rewards add up to the score."""
    observation, info = env.reset(seed=seed)
    steps, total, finished = [(observation, info)], 0, False
    while not finished:
        observation, reward, finished, truncated, info = env.step(choose(info))
        total += reward
        assert observation in env.observation_space and total == info["score"] and not (truncated or info["illegal"])
        steps.append((observation, info))
    return steps


@pytest.mark.parametrize("rules", GAMES)
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make("yatz/Game-v0", rules=rules).unwrapped)


@pytest.mark.parametrize("rules", GAMES)
def test_its_spaces_suit_stable_baselines(rules):
    env = GameEnv(rules)
    for space in env.action_space, *env.observation_space.values():
        assert space.start == 0 if isinstance(space, gymnasium.spaces.Discrete) else len(space.shape) == 1


@pytest.mark.parametrize("options", [{}, {"max_episode_steps": 50}, {"render_mode": "ansi"}])
def test_what_make_returns_has_action_masks(options):
    made = gymnasium.make("yatz/Game-v0", **options)
    for env in made, gymnasium.make(made.spec):
        env.reset(seed=1)
        *_, info = env.step(env.unwrapped.layout.first_score)
        np.testing.assert_equal(env.action_masks(), info["action_mask"])
        assert not env.action_masks()[env.unwrapped.layout.first_score]


@pytest.mark.parametrize("rules", GAMES)
def test_masks_and_regrets_are_those_of_the_service(rules):
    env = GameEnv(rules)
    env.action_space.seed(1)
    steps = play(env, 1, lambda info: env.action_space.sample(info["action_mask"]))
    for (observation, info), (_, following) in zip(steps, steps[1:]):
        sheet = {box: points for box, points in zip(env.layout.boxes, observation["sheets"]) if points != yatz.OPEN}
        sheet |= {key.replace("_", "-"): observation[key] for key in {"extra_yahtzees", "spare_rolls"} & {*observation}}
        if env.layout.extra_columns > 1:
            extras = zip(["single", "double", "triple"], sheet.pop("extra-yahtzees"), strict=True)
            sheet |= {f"{column}.extra-yahtzees": count for column, count in extras}
        [announced] = observation.get("announced", [-1])
        advice = yatz.advise(observation["dice"], sheet=sheet, rolls_left=observation["rolls_left"], rules=rules,
                             announced=env.layout.boxes[announced] if announced >= 0 else None,
                             all_thrown=bool(observation.get("all_thrown")))
        regrets = {env.layout.move(action, observation["dice"]): info["regrets"][action]
                   for action in np.flatnonzero(info["action_mask"])}
        assert regrets == pytest.approx({move.move: move.loss for move in advice.moves}, abs=0.002)
        assert info["exact"] == advice.exact and following["regret"] in info["regrets"]
    assert not steps[-1][1]["action_mask"].any() and yatz.OPEN not in steps[-1][0]["sheets"]


@pytest.mark.parametrize("rules", GAMES[5:])
def test_score_and_regret_add_up_to_best_play(rules):
    env = GameEnv(rules)
    env.action_space.seed(1)
    games = [play(env, seed, lambda info: env.action_space.sample(info["action_mask"])) for seed in range(300)]
    totals = [steps[-1][1]["score"] + sum(info["regret"] for _, info in steps[1:]) for steps in games]
    assert np.mean(totals) == pytest.approx(yatz.advise(rules=rules).value, abs=4 * np.std(totals) / 300**0.5)


def test_a_seed_repeats_a_game():
    first, again, other = (play(GameEnv(), seed, lambda info: info["regrets"].argmin()) for seed in (1, 1, 2))
    np.testing.assert_equal(first, again)
    assert first[-1][0]["sheets"].tolist() != other[-1][0]["sheets"].tolist()
    assert sum(info["regret"] for _, info in first[1:]) == 0


@pytest.mark.parametrize("rules", ["yahtzee", GAMES[-1]])
def test_a_vector_of_observations_is_a_question_for_best_moves(rules):
    envs = gymnasium.make_vec("yatz/Game-v0", 4, rules=rules)
    observations, _ = envs.reset(seed=1)
    # Too few steps for a game to end.
    for _ in range(12 if rules == "yahtzee" else 4):
        observations, _, _, _, info = envs.step(yatz.best_moves(**observations, rules=rules).actions)
        assert info["regret"] == pytest.approx([0] * 4, abs=1e-4)


def test_misuse():
    env = GameEnv(render_mode="ansi")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    before, _ = env.reset(seed=1)
    after, reward, finished, _, info = env.step(0b11111)
    np.testing.assert_equal((after, reward, finished, info["illegal"]), (before, 0, False, True))
    assert "rolls left: 2" in env.render()
    for action in -1, 45, 1.0, "keep 1":
        with pytest.raises(yatz.InputError, match="0 to 44"):
            env.step(action)
    play(env, 1, lambda info: info["regrets"].argmin())
    with pytest.raises(yatz.InputError, match="over"):
        env.step(0)


def test_best_moves_plays_a_vector_of_games_through_their_ends():
    games = gymnasium.make_vec("yatz/Game-v0", 2)
    observation, _ = games.reset(seed=1)
    ended = 0
    for _ in range(100):
        observation, _, finished, _, _ = games.step(yatz.best_moves(**observation).actions)
        ended += finished.sum()
    assert ended >= 4
