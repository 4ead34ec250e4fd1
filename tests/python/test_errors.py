"""Bad input raises an error that names its cause."""
import pickle
from pathlib import Path

import pytest

import yatz

CYCLE = []
CYCLE.append(CYCLE)


@pytest.mark.parametrize("mistake, field, code", [
    (lambda: yatz.advise("11667"), "dice", "bad-dice"),
    (lambda: yatz.advise({1, 2, 3, 4, 5}), "dice", "bad-json"),
    (lambda: yatz.advise(CYCLE), "dice", "bad-json"),
    (lambda: yatz.advise("11666", rolls_left=float("nan")), "rolls_left", "bad-json"),
    (lambda: yatz.advise("11666", rolls_left=2**70), "rolls_left", "bad-value"),
    (lambda: yatz.advise("11666", move="keep 5"), "move", "illegal-move"),
    (lambda: yatz.advise(sheet={"twos": 7}), "sheet", "impossible-points"),
    (lambda: yatz.advise(rules="chess"), "rules", "unknown-rules"),
    (lambda: yatz.layout(object()), "rules", "bad-json"),
    (lambda: yatz.analyze(Path("absent.txt")), "record", "cannot-read"),
    (lambda: yatz.analyze("11666 score sixes 24", strict=True), "record", "bad-record"),
    (lambda: yatz.Solver(cache="a\0b"), "cache", "bad-value"),
    (lambda: yatz.simulate(0), "games", "bad-value"),
    (lambda: yatz.call("advice"), "method", "unknown-method"),
    (lambda: yatz.call("\ud800"), "method", "unknown-method"),
    (lambda: yatz.call({"dice": "11666"}), "method", "unknown-method"),
    (lambda: yatz.call("advise", "11666"), "request", "bad-value"),
    (lambda: yatz.call("advise", {(1, 2): 3}), "request", "bad-json"),
    (lambda: yatz.Solver("chess"), "rules", "unknown-rules"),
    (lambda: yatz.Solver(threads=0), "threads", "bad-value"),
    (lambda: yatz.layout().move(45, [1] * 5), "action", "bad-value"),
    (lambda: yatz.layout().move(3, [0] * 5), "dice", "bad-dice"),
])
def test_refusals(mistake, field, code):
    with pytest.raises(yatz.InputError) as caught:
        mistake()
    assert (caught.value.field, caught.value.code) == (field, code)


def test_a_file_name_is_not_taken_for_a_record():
    with pytest.raises(yatz.InputError, match="pass Path"):
        yatz.analyze(__file__)


def test_rules_come_from_a_file_only_through_read_rules(tmp_path):
    file = tmp_path / "family.json"
    file.write_text('{"extends": "crag", "name": "maison", "boxes": {"crag": {"points": 61}}}', encoding="utf-16")
    for rules in file, str(file):
        for ask in yatz.layout, yatz.Solver, lambda rules: yatz.advise(rules=rules):
            with pytest.raises(yatz.InputError, match="pass yatz.read_rules"):
                ask(rules)
    moves = yatz.advise("445", rolls_left=0, rules=yatz.read_rules(file)).moves
    assert moves[0].points == 61
    file.write_text('{"extends": "crag", "rols": 2}')
    with pytest.raises(yatz.InputError, match="Did you mean `rolls`"):
        yatz.read_rules(file)


def test_an_error_survives_pickling():
    with pytest.raises(ValueError) as caught:
        yatz.analyze("11666 score sixes\n11666 score sixes")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), str(copy), vars(copy)) == (yatz.InputError, str(caught.value), vars(caught.value))
    assert copy.details["line"] == 2
