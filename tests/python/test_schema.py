"""Real requests and answers of the program, against data/protocol.schema.json, by a validator that is not ours."""
import copy
import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from jsonschema import Draft202012Validator

DATA = Path(os.environ["YATZ_DATA"])
SCHEMA = json.loads((DATA / "protocol.schema.json").read_text())
METHODS = sorted(name.removesuffix("-request") for name in SCHEMA["$defs"] if name.endswith("-request"))

RECORD = (DATA / "games/solo.txt").read_text()
LATE = {"open": ["chance", "sixes"], "upper": 50, "score": 200, "sheet": {"yahtzee": 0}}
TINY = {"name": "tiny", "boxes": [{"id": "sixes", "face": 6}, {"id": "pair", "groups": [2], "points": 10}]}
COLUMNS = TINY | {"columns": [{"id": "a", "kind": "free"}, {"id": "b", "kind": "down"}]}
TOO_LARGE = {"extends": "yacht", "rolls": 2, "columns": [{"id": f"c{times}", "kind": "free", "multiplier": times}
                                                         for times in (1, 2, 3)]}
PLAYERS = ["Ana", {"name": "Robot", "computer": "easy"}]
ACTIONS = [{"do": "roll", "dice": "11666"}, {"do": "mend", "dice": [1, 2, 6, 6, 6]}, {"do": "helped"},
           {"do": "move", "move": "score sixes"}, {"do": "amend", "seat": 0, "box": "sixes", "points": 12},
           {"do": "clear", "seat": 0, "box": "sixes"}, {"do": "undo"}, {"do": "redo"}, {"do": "final", "dice": "12345"}]

CASES: dict[str, list[dict[str, Any]]] = {
    "advise": [{}, LATE | {"dice": "23466", "roll": 2, "move": "keep 66", "target": 240, "explain": True},
               LATE | {"dice": [2, 3, 4, 6, 6], "rolls_left": 0, "strength": "easy", "seed": 1, "explain": True},
               {"rules": "yacht", "open": "choice", "score": 90, "opponents": [100, {"open": ["sixes"], "score": 90}]},
               {"dice": "66666", "sheet": {"yahtzee": 50}, "move": "best", "top": 1, "lang": "fr", "labels": True},
               {"rules": "yatzy-saved-rolls", "dice": "11666", "open": "chance", "move": "best"},
               {"rules": "kniffel-extreme", "dice": "11666+6", "open": "chance", "move": "best", "explain": True},
               {"rules": "balut", "dice": "11666", "move": "score a.sixes", "explain": True},
               {"rules": "yamb", "dice": "11666", "move": "keep none", "quick": True}],
    "analyze": [{"record": RECORD}, {"record": RECORD + RECORD}, {"record": (DATA / "games/scorecard.csv").read_text()},
                {"record": "A: 11666 score chance 3\nB: score ones 2", "rules": "yahtzee"},
                {"record": json.loads((DATA / "games/solo.json").read_text()), "strict": True}],
    "coach": [{"record": "11666 keep 11", "tolerance": 0.5}, {"record": "score ones 2"}],
    "compare": [{"rules": TINY, "other": TINY | {"rolls": 2}, "html": True},
                {"rules": "yacht", "other": {"extends": "yacht", "boxes": {"yacht": {"points": 200}}}}],
    "describe": [{}, {"rules": "balut"}, {"rules": "kniffel-extreme"}, {"rules": "triple-yahtzee"},
                 {"rules": "yamb"}, {"rules": "yatzy-saved-rolls"}, {"text": json.dumps(TINY)}],
    "games": [{}],
    "guide": [{"html": True}, {"rules": COLUMNS}, {"rules": TINY, "max_rules": 2, "passes": 1, "seed": 1}],
    "habits": [{"games": [{"record": RECORD, "date": "2026-01-31"}, {"record": RECORD, "helped": True}], "html": True}],
    "match": [{"players": PLAYERS, "action": [{"do": "points", "box": "ones", "points": 2}, {"do": "computer"}]},
              {"players": ["Ana"], "real_dice": True, "date": "2026-01-31", "action": ACTIONS},
              {"players": ["Ana"], "rules": "yatzy-saved-rolls", "seed": 1, "action": {"do": "roll"}},
              {"players": ["Ana"], "rules": "yamb"}, {"record": RECORD}, {"record": "11666 score sixes 24"}],
    "odds": [{"box": "yahtzee", "dice": "11666", "roll": 2, "html": True}, {"box": "sixes", "at_least": 18}],
    "quiz": [{"seed": 1, "weak": {"unheard-of": 1}}, {"answer": {"dice": "11666", "move": "keep 11"}},
             {"misses": [{"answer": {"dice": "11666", "move": "keep 11"}, "streak": 1, "wait": 0}]}],
    "standings": [{"record": "Ana,Bob\n200,180\n210,210\n", "html": True}, {"games": [{"record": RECORD}] * 2}],
    "report": [{"record": "11666 score sixes"}],
    "rules": [{}, *({"rules": path.stem} for path in sorted(DATA.glob("rulesets/*.json")))],
    "scoresheet": [{}],
    "simulate": [LATE | {"games": 10, "target": 240, "scores": True}, {"rules": TINY, "games": 10, "strategy": "easy"}],
    "solve": [{"rules": TINY}, {"rules": TINY, "targets": True}],
    "stats": [LATE | {"at_least": 240, "html": True}, {"rules": COLUMNS, "at_least": [5, 10]},
              LATE | {"strategy": json.loads((DATA / "cards/yahtzee-12.json").read_text())}],
    "sweep": [{"rules": TINY, "set": "rolls=1..2", "html": True}],
    "totals": [{"rules": "balut", "sheets": [{"a.fours": 12}]},
               {"sheets": [{"ones": 3}]}, {"rules": "yamb", "sheets": [{}]}],
    "train": [{"rules": TOO_LARGE, "seconds": 1}],
    "version": [{}],
    "words": [{}],
}


def faults(name: str, value: Any) -> list[str]:
    validator = Draft202012Validator(SCHEMA | {"$ref": f"#/$defs/{name}"})
    return [f"{error.json_path}: {error.message[-300:]}" for error in validator.iter_errors(value)]


def answers(requests: list[dict[str, Any]]) -> list[Any]:
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    done = subprocess.run([os.environ["YATZ_PROGRAM"], "batch"], input=lines, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8")
    return [json.loads(line) for line in done.stdout.splitlines()]


def fixed_objects(value: Any, name: str = "") -> Iterator[dict[str, Any]]:
    """The objects within an answer, less the sheets, whose keys are free. Of a list, only the first item counts."""
    if isinstance(value, dict) and name != "sheet":
        yield value
        for key, inner in value.items():
            yield from fixed_objects(inner, key)
    elif isinstance(value, list):
        for inner in value[:1]:
            yield from fixed_objects(inner)


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)
    assert sorted(CASES) == METHODS


@pytest.mark.parametrize("method", METHODS)
def test_real_requests_and_answers_fit(method):
    requests = [case | {"method": method} for case in [*CASES[method], CASES[method][0] | {"id": 7}]]
    for request, answer in zip(requests, answers(requests), strict=True):
        assert "error" not in answer, request
        assert faults(f"{method}-request", request) == []
        assert faults(f"{method}-response", answer) == [], request


def test_an_answer_that_drifts_is_caught():
    [answer] = answers([CASES["advise"][2]])
    for place in range(len(list(fixed_objects(answer)))):
        for change in (lambda part: part.update(novelty=1), lambda part: part.pop(next(iter(part))),
                       lambda part: part.update({next(iter(part)): [True]})):
            drifted = copy.deepcopy(answer)
            change(list(fixed_objects(drifted))[place])
            assert faults("advise-response", drifted), drifted


def test_the_program_and_the_validator_refuse_alike():
    wrong = [CASES[method][0] | {"method": method, "novelty": 1} for method in METHODS] + [
        {"top": -1}, {"top": 1.5}, {"explain": "yes"}, {"dice": [10]}, {"strength": "best"}, {"opponents": [0] * 16},
        {"rules": {"boxes": [{"id": "a", "pionts": 1}]}}, {"rules": {"extends": "yams", "upper_bonus": {"pionts": 1}}},
        {"rules": {"extends": "yams", "boxes": {"rigole": {"pionts": 1}}}}, {"rules": TINY | {"product": {}}},
        {"rules": TINY | {"novelty": 1}},
        {"method": "stats", "strategy": CASES["stats"][2]["strategy"] | {"novelty": 1}},
        {"method": "odds"}, {"method": "train", "seconds": 301}, {"method": "match"},
        {"method": "match", "players": ["Ana"], "action": {"do": "move"}},
        {"method": "match", "players": ["Ana"], "action": [{"do": "undo", "seat": 0}]}]
    for request, answer in zip(wrong, answers(wrong), strict=True):
        assert faults(request.get("method", "advise") + "-request", request), request
        assert faults("error", answer) == [], request


def test_errors_fit():
    wrong = [{"id": 1, "method": "advize"}, {"sheet": {"twos": 7}},
             {"method": "analyze", "record": "score ones 1\nscore ones 2"}]
    assert [faults("error", answer) for answer in answers(wrong)] == [[]] * len(wrong)


def test_the_root_is_a_ruleset_file():
    named = {"$schema": "protocol.schema.json"}
    variant = {"extends": "yahtzee", "extra_yahtzee": None, "upper_bonus": None, "description": None,
               "boxes": {"chance": None, "full-house": {"add": None}}}
    files = [named | json.loads(path.read_text()) for path in DATA.glob("rulesets/*.json")] + [named | variant]
    for file, answer in zip(files, answers([{"method": "rules", "text": json.dumps(file)} for file in files])):
        Draft202012Validator(SCHEMA).validate(file)
        assert "error" not in answer


def test_the_shipped_cards_fit():
    for path in DATA.glob("cards/*.json"):
        assert faults("card", json.loads(path.read_text())) == [], path
