#!/usr/bin/env python3
"""Times two yatz programs side by side, and prints how long the new one takes for each second of the old."""

import argparse
import os
import shlex
import shutil
import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path

import positions
from timing import Run, run

ROOT = Path(__file__).resolve().parent.parent
LATE_MAXI = "--rules maxi-yatzy --open ones,threes,sixes,villa,chance,tower --upper 44"
LATE_YAHTZEE = "--open fours,sixes,chance,large-straight,yahtzee --upper 33 --score 120"


@dataclass
class Case:
    name: str
    words: str
    # Whether the command has run before, and left its tables in the cache.
    cached: bool = False
    long: bool = False


CASES = [
    Case("solve-yahtzee", "solve --threads 1"),
    Case("solve-yatzy", "solve --rules yatzy --threads 1"),
    Case("solve-yams", "solve --rules yams --threads 1"),
    Case("advise", "advise 11666", cached=True),
    Case("advise-endgame", f"advise 112666 {LATE_MAXI}"),
    Case("advise-columns", "advise 11666 --rules yams-5-columns", cached=True),
    Case("advise-target-endgame", f"advise 11666 {LATE_YAHTZEE} --target 250"),
    Case("batch", "batch", cached=True),
    Case("analyze", f"analyze {shlex.quote(str(ROOT / 'data/games/solo.txt'))}", cached=True),
    Case("stats", "stats --threads 1"),
    Case("simulate", "simulate --games 20000 --seed 1 --threads 1", cached=True),
    Case("solve-maxi-yatzy", "solve --rules maxi-yatzy --threads 1", long=True),
    Case("advise-maxi-yatzy", "advise 112666 --rules maxi-yatzy", cached=True, long=True),
    Case("solve-targets", "solve --targets --threads 1", long=True),
    Case("advise-target", "advise 11666 --target 300", cached=True, long=True),
]


def call(program: str, case: Case, cache: Path, requests: Path) -> Run:
    if not case.cached:
        shutil.rmtree(cache, ignore_errors=True)
    os.environ["YATZ_CACHE_DIR"] = str(cache)
    return run([program, *shlex.split(case.words)], str(requests))


def time_pairs(programs: list[str], case: Case, seconds: float, scratch: Path) -> list[tuple[Run, Run]]:
    """The two take turns to go first, so that both meet the same noise. Each has a cache of its own."""

    def once(side: int) -> Run:
        return call(programs[side], case, scratch / f"{case.name}-{side}", scratch / "requests")

    if case.cached:
        for side in [0, 1]:
            once(side)
    pairs: list[tuple[Run, Run]] = []
    while len(pairs) < 3 or sum(old.seconds + new.seconds for old, new in pairs) < seconds:
        runs = {side: once(side) for side in ([0, 1] if len(pairs) % 2 else [1, 0])}
        pairs.append((runs[0], runs[1]))
    return pairs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", help="the program to compare with")
    parser.add_argument("new", nargs="?", default=str(ROOT / "build/yatz"), help="default build/yatz")
    parser.add_argument("--only", nargs="+", choices=[case.name for case in CASES], metavar="CASE")
    parser.add_argument("--long", action="store_true", help="also the cases that take minutes")
    parser.add_argument("--seconds", type=float, default=4, help="time to spend on a case, in 3 pairs at least")
    parser.add_argument("--most", type=float, default=1.1, help="fail if a ratio of CPU times is over this")
    options = parser.parse_args()
    cases = [case for case in CASES if (case.name in options.only if options.only else options.long or not case.long)]
    slower = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["YATZ_CACHE_DIR"] = str(scratch / "cache")
        (scratch / "requests").write_text(positions.requests(options.old, ["yahtzee"], 50_000))
        print("| Case | Pairs | Old CPU time | New CPU time | CPU ratio | Wall ratio |\n|---|---|---|---|---|---|")
        for case in cases:
            pairs = time_pairs([options.old, options.new], case, options.seconds, scratch)
            times = [f"{statistics.median(pair[side].cpu_seconds for pair in pairs):.4g} s" for side in [0, 1]]
            cpu = statistics.median(new.cpu_seconds / old.cpu_seconds for old, new in pairs)
            wall = statistics.median(new.seconds / old.seconds for old, new in pairs)
            print(f"| {case.name} | {len(pairs)} | {times[0]} | {times[1]} | {cpu:.2f} | {wall:.2f} |", flush=True)
            if cpu > options.most:
                slower.append(case.name)
    if slower:
        raise SystemExit(f"over {options.most} times the old CPU time: {', '.join(slower)}")


if __name__ == "__main__":
    main()
