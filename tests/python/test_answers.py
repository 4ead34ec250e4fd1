"""The typed calls, against the answers of a separate solver and against published figures."""
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import yatz

HERE = Path(__file__).parent


def row_of(request, layout):
    """A reference case's request, as arguments of the array calls."""
    sheet = request["sheet"]
    announced = request.get("announced")
    columns = dict.fromkeys(box.split(".")[0] for box in layout.boxes)
    by_column = [sheet.get(f"{column}.extra-yahtzees", 0) for column in columns]
    extras = by_column if layout.extra_columns > 1 else sheet.get("extra-yahtzees", 0)
    return dict(sheets=[sheet.get(box, yatz.OPEN) for box in layout.boxes],
                dice=list(map(int, request["dice"].replace("+", ""))),
                rolls_left=request["rolls_left"], announced=layout.boxes.index(announced) if announced else -1,
                all_thrown=request.get("all_thrown", False), extra_yahtzees=extras,
                spare_rolls=sheet.get("spare-rolls"), rules=request["rules"])


@pytest.mark.parametrize("name", ["one-column", "openings", "columns", "targets", "duels", "more-games",
                                  "new-games"])
def test_reference_cases(name):
    cases = [json.loads(line) for line in (HERE / "reference" / f"{name}.jsonl").read_text().splitlines()]
    assert len(cases) >= 32
    for case in cases:
        request = case["request"]
        by_chance = "target" in request or "opponents" in request
        tolerance = 0.0002 if by_chance else 0.002
        advice = yatz.advise(**request)
        assert (advice.exact, advice.score) == (True, case["score"]), request
        assert advice.value == pytest.approx(case["value"], abs=tolerance), request
        assert {move.move: move.value for move in advice.moves} == pytest.approx(case["moves"], abs=tolerance), request
        if by_chance or "dice" not in request:
            continue
        layout = yatz.layout(request["rules"])
        row = row_of(request, layout)
        [values], [exact] = yatz.move_values(**row)
        legal = [(layout.move(action, row["dice"]), values[action]) for action in np.flatnonzero(values > -np.inf)]
        assert exact and {move for move, _ in legal} == set(case["moves"]), request
        assert all(abs(value - case["moves"][move]) <= tolerance for move, value in legal), request
        [action], [value], _ = yatz.best_moves(**row)
        assert value == values[action] == pytest.approx(case["value"], abs=tolerance), request


@pytest.mark.parametrize("name", ["solo", "jokers"])
def test_reference_reviews(name):
    [expected] = json.loads((HERE / "reference" / f"{name}.review.json").read_text())["players"]
    [review] = yatz.analyze(HERE / "games" / f"{name}.txt")
    [player] = review.players
    assert (player.score, player.finished, review.slips) == (expected["score"], True, [])
    assert (player.luck, player.error) == pytest.approx((expected["luck"], expected["error"]), abs=0.02)
    assert [decision.move for decision in player.decisions] == [each["move"] for each in expected["decisions"]]
    worst = max(player.decisions, key=lambda decision: decision.loss)
    assert yatz.advise(**worst.request, move=worst.move).judged.loss == pytest.approx(worst.loss, abs=1e-4)


def test_a_record_comes_in_any_form():
    text = (HERE / "games/solo.txt").read_text()
    forms = [text, text.encode("utf-16"), HERE / "games/solo.csv", json.loads((HERE / "games/solo.json").read_text())]
    assert [yatz.analyze(form)[0].players[0].score for form in forms] == [192] * 4
    assert [review.players[0].score for review in yatz.analyze(text + "\n" + text)] == [192] * 2
    assert yatz.analyze(HERE / "games/scorecard.csv")[0].players[0].decisions == []
    assert len(yatz.analyze("11666 score sixes 24")[0].slips) == 1


def test_call_reaches_the_service():
    assert yatz.call("advise", {"dice": "11666", "id": 7})["moves"][0]["keep"] == [6, 6, 6]
    assert yatz.call("version")["version"] == yatz.__version__
    assert "yams" in [game["name"] for game in yatz.call("rules")]


def test_numpy_values_may_stand_in_a_request():
    advice = yatz.advise(np.array([1, 1, 6, 6, 6], np.uint8), sheet={"ones": np.int64(3)}, move="score sixes")
    assert (advice.judged.points, advice.after.sheet, advice.after.score) == (18, {"ones": 3, "sixes": 18}, 21)
    assert pickle.loads(pickle.dumps(advice)) == advice
    assert yatz.advise(range(1, 6), open=("choice",), rules="yacht").to_come and not advice.to_come


def test_statistics_and_simulation_agree():
    exact = yatz.stats()
    assert exact.mean == pytest.approx(254.59, abs=0.01) == exact.scores @ exact.probabilities
    assert exact.quantiles[50] == exact.median and 0.6 < exact.boxes["yahtzee"].zero < 0.7
    played = yatz.simulate(500, seed=1)
    assert abs(played.mean - exact.mean) < 4 * played.stderr and played.rate is None
    assert yatz.Solver(threads=1).simulate(500, seed=1) == played
    assert yatz.simulate(500, seed=1, scores=True).scores.mean() == pytest.approx(played.mean)
    assert yatz.simulate(200, seed=1, open=["chance"], score=0, upper=0, sheet={"yahtzee": 0}, target=5).rate == 1


def test_a_solver_keeps_its_options_through_pickling(tmp_path):
    solver = pickle.loads(pickle.dumps(yatz.Solver({"extends": "crag", "name": "mine"}, lang="fr", cache=tmp_path)))
    assert solver.layout().rules == "mine" and solver.layout("yams").rules == "yams"
    assert solver.advise().exact and list(tmp_path.iterdir())
    with pytest.raises(yatz.InputError, match="dés"):
        solver.advise("12")


def test_an_unwritable_cache_only_warns(tmp_path):
    (tmp_path / "file").touch()
    with pytest.warns(RuntimeWarning):
        assert yatz.Solver("crag", cache=tmp_path / "file/cache").advise().exact
