#!/usr/bin/env python3
"""Prints yatz's speed and sizes on this machine, as a Markdown table."""

import argparse
import json
import os
import random
import shlex
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import positions
import yardstick
from chart import bar_chart
from timing import Run, Stopwatch, Timing, run

ROOT = Path(__file__).resolve().parent.parent
WINNING_GAMES = ["yahtzee", "kniffel", "yams", "yams-4-columns"]


def row(measure: str, figure: str) -> None:
    print(f"| {measure} | {figure} |", flush=True)


def duration(timing: Timing) -> str:
    plain = f"{timing.seconds:.3g} s" if timing.seconds >= 1 else f"{timing.seconds * 1000:.3g} ms"
    return f"{timing.baselines:.3g} Y ({plain})"


def rate(count: int, things: str, timing: Timing) -> str:
    plain = f"{count / timing.seconds:,.0f} {things} a second"
    return f"{count / timing.baselines:,.0f} per Y ({plain})"


def megabytes(count: float) -> str:
    return f"{count / 1e6:.3g} MB"


class Benchmark:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.yatz: str = options.yatz
        self.python: str | None = options.python
        self.chart: str | None = options.chart
        self.rivals: list[str] = options.rival
        baseline = shlex.split(options.baseline) if options.baseline else [yardstick.build(ROOT / "build")]
        self.watch = Stopwatch(baseline, options.runs)
        self.scratch = scratch
        os.environ["YATZ_CACHE_DIR"] = str(scratch / "cache")

    def call(self, words: str, stdin: str = os.devnull, cold: bool = False) -> Run:
        if cold:
            shutil.rmtree(self.scratch / "cache", ignore_errors=True)
        output = str(self.scratch / "out") if "--json" in words else os.devnull
        return run([self.yatz, *shlex.split(words)], stdin, output)

    def time(self, words: str, stdin: str = os.devnull, cold: bool = False) -> Timing:
        return self.watch.time(partial(self.call, words, stdin, cold))

    def warm(self, words: str) -> Timing:
        self.call(words)
        return self.time(words)

    def printed(self) -> Any:
        return json.loads((self.scratch / "out").read_text())

    def solve(self) -> None:
        for rules in ["yahtzee", "yatzy", "yams", "maxi-yatzy"]:
            one = self.time(f"solve --rules {rules} --threads 1 --json")
            row(f"`solve`, `{rules}`, 1 thread", duration(one))
            row("its table, and peak memory", f"{megabytes(self.printed()['bytes'])}, {megabytes(one.peak_bytes)}")
            if rules in ["yams", "maxi-yatzy"]:
                two = self.time(f"solve --rules {rules} --threads 2")
                row("its speed-up on 2 threads", f"{one.seconds / two.seconds:.2f}")
        row("`advise`, `maxi-yatzy`, cached", duration(self.warm("advise 112666 --rules maxi-yatzy")))
        for rival in self.rivals:
            name, command = rival.split("=", 1)
            row(name, duration(self.watch.time(partial(run, shlex.split(command)))))

    def answer(self) -> None:
        late = "--open ones,threes,sixes,villa,chance,tower --upper 44"
        timing = self.time(f"advise 112666 --rules maxi-yatzy {late}", cold=True)
        row("`advise`, `maxi-yatzy`, six open boxes, no table", duration(timing))
        row("`advise`, `yahtzee`, cached", duration(self.warm("advise 11666")))
        row("`advise`, `yams-5-columns`, first turn", duration(self.warm("advise 11666 --rules yams-5-columns")))

    def many(self) -> None:
        requests = self.scratch / "requests"
        requests.write_text(positions.requests(self.yatz, ["yahtzee"], 100_000))
        one, two = (self.time(f"batch --threads {threads}", str(requests)) for threads in [1, 2])
        row("`batch`, `yahtzee`, all moves, 1 thread", rate(100_000, "answers", one))
        row("its speed-up on 2 threads", f"{one.baselines / two.baselines:.2f}")
        if self.python:
            command = [self.python, str(ROOT / "benchmarks/arrays.py"), str(requests)]
            timing = self.watch.time(lambda: Run(float(subprocess.check_output(command)), 0, 0))
            row("`best_moves` from Python, 1 thread", rate(100_000, "positions", timing))
        for rules in ["yatzy", "yahtzee"]:
            timing = self.warm(f"simulate --rules {rules} --games 1000000 --seed 1 --threads 1")
            row(f"`simulate`, `{rules}`, 1 thread", rate(1_000_000, "games", timing))
        longer = self.call("simulate --games 10000000 --seed 1 --threads 1")
        row("its memory for 1 and 10 million games", f"{megabytes(timing.peak_bytes)}, {megabytes(longer.peak_bytes)}")

    def study(self) -> None:
        row("`stats`, `yahtzee`, 1 thread, nothing cached", duration(self.time("stats --threads 1", cold=True)))
        row("`analyze`, one game, cached", duration(self.warm(f"analyze '{ROOT}/data/games/solo.txt'")))

    def with_averages_alone(self, words: str) -> Timing:
        """With the table of averages cached, and nothing else."""
        def once() -> Run:
            for file in (self.scratch / "cache").glob("*"):
                if "-values-" not in file.name:
                    file.unlink()
            return self.call(f"{words} --threads 1")

        once()
        return self.watch.time(once)

    def first_review(self) -> None:
        file = self.scratch / "game.txt"
        for rules in [*WINNING_GAMES, "yatzy", "maxi-yatzy"]:
            file.unlink(missing_ok=True)
            play = f"play --rules {rules} --computer perfect --seed 1 --coach off --save {file}"
            self.call(play, self.lines("best", 500))
            row(f"First review of two players, `{rules}`", duration(self.with_averages_alone(f"analyze {file}")))

    def chances(self) -> None:
        """Each later question of a game comes from a new process."""
        for rules in WINNING_GAMES:
            row(f"First chance, `{rules}`", duration(self.with_averages_alone(f"advise --rules {rules} --target 300")))
            games = [positions.game_in_order(self.yatz, rules, random.Random(seed)) for seed in [1, 2]]
            later = []
            for own, other in list(zip(*games))[-20:]:
                request = json.dumps({"rules": rules, "sheet": own, "dice": "12346", "opponents": [other]})
                later.append(self.time("batch --threads 1", self.lines(request, 1)).baselines)
            row("later ones against an opponent, median and worst", f"{median(later):.2f} Y, {max(later):.2f} Y")

    def waits(self) -> None:
        for words in ["advise 12345 --explain --rules yamb", "advise 12345 --explain --rules yams-4-columns",
                      "stats --rules yams-4-columns", "guide yahtzee --max-rules 8",
                      "advise 123456 --rules maxi-yatzy-saved-rolls"]:
            row(f"`{words}`", duration(self.with_averages_alone(words)))
        totals = self.scratch / "totals.csv"
        totals.write_text("Ana,Bob\n" + "".join(f"{150 + game % 97},{160 + game % 89}\n" for game in range(10_000)))
        row("`standings`, 10,000 games of two totals", duration(self.warm(f"standings {totals}")))

    def lines(self, line: str, count: int) -> str:
        file = self.scratch / "lines"
        file.write_text(f"{line}\n" * count)
        return str(file)

    def targets(self) -> None:
        late = "--open fours,sixes,chance,large-straight,yahtzee --upper 33 --score 120"
        timing = self.time(f"advise 11666 {late} --target 250", cold=True)
        row("A target, five open boxes, no table", duration(timing))
        timing = self.time("solve --targets --threads 1 --json")
        row("The whole `yahtzee` target table, 1 thread", duration(timing))
        row("its file, and peak memory", f"{megabytes(self.printed()['bytes'])}, {megabytes(timing.peak_bytes)}")
        row("A target from the cached table", duration(self.warm("advise 11666 --target 300")))

    def scaling(self) -> None:
        bars = []
        for rules in ["yacht-dice", "yahtzee", "yatzy", "yams-1985", "yams", "yams-pairs"]:
            seconds: list[float] = []
            while len(seconds) < self.watch.runs and sum(seconds) < 3:
                self.call(f"solve --rules {rules} --threads 1 --json --output {os.devnull}")
                seconds.append(self.printed()["seconds"])
            states = self.printed()["states"]
            bars.append((f"{rules}, {states:,} states", sorted(seconds)[len(seconds) // 2] / states * 1e9))
            row(f"Time per state: {bars[-1][0]}", f"{bars[-1][1]:.0f} ns")
        if self.chart:
            Path(self.chart).write_text(bar_chart("Time to solve and store one state, on one thread", bars))

    def memory(self) -> None:
        games = ["yahtzee", "yatzy", "yacht", "yams", "yams-simple", "yams-difference", "yacht-dice"]
        tenth = positions.requests(self.yatz, games, 100_000).encode()
        held = []
        with subprocess.Popen([self.yatz, "batch"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as batch:
            assert batch.stdin
            for _ in range(10):
                batch.stdin.write(tenth)
                pages = int(Path(f"/proc/{batch.pid}/statm").read_text().split()[1])
                held.append(megabytes(pages * os.sysconf("SC_PAGE_SIZE")))
        row("`batch`'s memory after 0.1, 0.5 and 1 million mixed requests", f"{held[0]}, {held[4]}, {held[9]}")

    def growth(self) -> None:
        """Ten times the input should cost at most ten times as much."""
        turns = [line for line in (ROOT / "data/games/solo.txt").read_text().splitlines() if line.startswith("A:")]

        def record(size: int) -> str:
            return "".join(f"P{player}{turn}\n" for turn in turns for player in range(size))

        def sheet(size: int) -> str:
            return "box,points\n" + "\n# a note\n" * 5000 * size + "ones,3\n"

        def history(size: int) -> str:
            return "Player,Ones,Twos,Chance,Total\n" + "Ana,3,6,20,29\nBob,1,4,25,30\n" * 1000 * size

        def notes(size: int) -> str:
            return "".join(f"{turn}\n" for turn in turns) * 100 * size

        def batch(size: int) -> str:
            return positions.requests(self.yatz, ["yahtzee"], 2000 * size)

        file = self.scratch / "input"
        for name, words, make in [
            ("players in a record", f"analyze {file}", record),
            ("lines in a sheet file", f"advise --sheet {file}", sheet),
            ("games in a history", f"analyze {file}", history),
            ("games in notes", f"analyze {file}", notes),
            ("requests", "batch", batch),
        ]:
            seconds = []
            for size in [1, 10]:
                file.write_text(make(size))
                self.call(words, str(file))
                seconds.append(self.time(words, str(file)).seconds)
            row(f"Cost of ten times the {name}", f"{seconds[1] / seconds[0]:.1f} times")


def main() -> None:
    groups = ["solve", "answer", "many", "study", "first_review", "chances", "waits", "targets", "scaling", "memory",
              "growth"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yatz", default=str(ROOT / "build/yatz"), help="the program (default build/yatz)")
    parser.add_argument("--python", metavar="PROGRAM", help="a Python with yatz installed, to time its arrays")
    parser.add_argument("--baseline", metavar="COMMAND", help="the unit of time, Y (default yardstick.cpp)")
    parser.add_argument("--rival", metavar="NAME=COMMAND", action="append", default=[], help="time this too")
    parser.add_argument("--only", nargs="+", choices=groups, default=groups)
    parser.add_argument("--runs", type=int, default=11, help="runs of each; under 5, long commands run once")
    parser.add_argument("--chart", metavar="FILE", help="draw the time per state as SVG")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(options, Path(scratch))
        print("| Measure | Result |\n|---|---|")
        for group in options.only:
            getattr(benchmark, group)()


if __name__ == "__main__":
    main()
