"""Decides whether an answer still gives a script all that a recorded one did."""

import re
from collections.abc import Iterator
from typing import Any

POINTS = 0.002
CHANCE = 0.0002
CHANCES = {"upper_bonus", "zero", "probability", "distribution", "rate", "rate_stderr"}
# These depend on the machine or the compressor, or are written for people.
BY_TYPE = {"seconds", "threads", "simd", "bytes", "file", "folder", "message", "description"}
NUMBER = re.compile(r"-?\d+(\.\d+)?")


def kind(value: Any) -> str:
    return "number" if type(value) in (int, float) else type(value).__name__


def cell(text: str) -> str | float:
    return float(text) if NUMBER.fullmatch(text) else text


def differences(old: Any, new: Any, loose: frozenset[str] = frozenset(), path: str = "",
                tolerance: float = POINTS) -> Iterator[str]:
    """What `new` lost or changed. Fields named in `loose` need only keep their type."""
    if kind(old) != kind(new):
        yield f"{path}: {kind(old)} became {kind(new)}"
    elif isinstance(old, dict):
        for key, value in old.items():
            # Beside `expected`, a value is the chance of a target or of winning.
            is_chance = key in CHANCES or (key in ("value", "loss") and "expected" in old)
            if key not in new:
                yield f"{path}.{key}: missing"
            elif key in BY_TYPE | loose or (key == "exact" and value is False):
                if kind(value) != kind(new[key]):
                    yield f"{path}.{key}: {kind(value)} became {kind(new[key])}"
            else:
                yield from differences(value, new[key], loose, f"{path}.{key}", CHANCE if is_chance else POINTS)
    elif isinstance(old, list):
        if len(old) != len(new):
            yield f"{path}: {len(old)} items became {len(new)}"
        for place, (before, after) in enumerate(zip(old, new)):
            yield from differences(before, after, loose, f"{path}[{place}]", tolerance)
    elif abs(old - new) > tolerance if kind(old) == "number" else old != new:
        yield f"{path}: {old!r} became {new!r}"


def self_check() -> None:
    """A comparer that accepted everything would make every replay pass."""
    pairs: list[tuple[Any, Any, bool]] = [
        ({"value": 1}, {}, False),
        ({"value": 1}, {"value": 1.003}, False),
        ({"value": 1}, {"value": True}, False),
        ({"value": 0.5, "expected": 9}, {"value": 0.501, "expected": 9}, False),
        ({"moves": [1, 2]}, {"moves": [1]}, False),
        ({"moves": [1, 2]}, {"moves": [1, 2, 3]}, False),
        ({"moves": [{"move": "keep 6"}]}, {"moves": [{"move": "keep 66"}]}, False),
        ({"exact": True}, {"exact": False}, False),
        ({"seconds": 1}, {"seconds": "1"}, False),
        ({"seconds": 1}, {}, False),
        ({"value": 1}, {"value": 1.001, "added": 2}, True),
        ({"exact": False, "seconds": 1}, {"exact": True, "seconds": 2.5}, True),
    ]
    for old, new, is_kept in pairs:
        if is_kept == any(differences(old, new)):
            raise SystemExit(f"The comparer misjudges {old} against {new}.")
