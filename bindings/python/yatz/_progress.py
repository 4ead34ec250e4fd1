"""Shows the progress of long work."""
import sys
from collections.abc import Callable

# Takes the work's name, the share done, and an estimate of the seconds left.
Watcher = Callable[[str, float, float], object]
LINE_WIDTH = 60


def _show(task: str, done: float, seconds_left: float) -> None:
    minutes, seconds = divmod(round(seconds_left), 60)
    line = f"{task} {done:.0%} ({minutes}:{seconds:02} left)" if done < 1 else ""
    print(f"\r{line:{LINE_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _show_to_people(task: str, done: float, seconds_left: float) -> None:
    if "ipykernel" in sys.modules or (sys.stderr and sys.stderr.isatty()):
        _show(task, done, seconds_left)


def watcher_for(progress: bool | Watcher | None) -> Watcher:
    if callable(progress):
        return progress
    return _show_to_people if progress is None else _show if progress else lambda *_: None
