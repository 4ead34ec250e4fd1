"""Runs commands and measures them."""

import os
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


def run(command: list[str], stdin: str = os.devnull, stdout: str = os.devnull) -> Run:
    """From the program's start to its exit."""
    files = [
        (os.POSIX_SPAWN_OPEN, 0, stdin, os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, stdout, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644),
    ]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], command, os.environ, file_actions=files), 0)
    seconds = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"failed: {' '.join(command)}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024)


@dataclass
class Timing:
    seconds: float
    # The time in runs of the baseline.
    baselines: float
    peak_bytes: int


@dataclass
class Stopwatch:
    baseline: list[str]
    runs: int

    def time(self, action: Callable[[], Run]) -> Timing:
        """The median of several runs. The baseline runs between them, so that both meet the same noise."""
        own: list[Run] = []
        baseline: list[float] = []
        while len(own) < self.runs and (len(own) < 3 or sum(each.seconds for each in own) < 5):
            own.append(action())
            baseline += [run(self.baseline).seconds for _ in range(1 if own[-1].seconds < 1 else 5)]
            if self.runs < 5 and own[-1].seconds > 5:
                break
        seconds = statistics.median(each.seconds for each in own)
        return Timing(seconds, seconds / statistics.median(baseline), max(each.peak_bytes for each in own))
