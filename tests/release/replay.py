#!/usr/bin/env python3
"""Replays what each release answered, and fails if the program now answers less or otherwise."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from compare import differences, self_check
from runner import Case, Runner

HERE = Path(__file__).resolve().parent
CORRECTED = json.loads((HERE / "corrected.json").read_text(encoding="utf-8"))


def replay(program: Path, file: Path, record: bool) -> int:
    """Runs a file's cases in order, in a fresh copy of its release's files. Returns how many failed."""
    cases: list[Case] = [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
    failed = 0
    with tempfile.TemporaryDirectory() as folder, Runner(program, Path(folder)) as runner:
        # Only stored.jsonl gets the old cache: the others must test today's solver.
        ignore = None if file.stem == "stored" else shutil.ignore_patterns("cache")
        for part in ("stored", "inputs"):
            # Fresh dates, since the program renews that of an old entry when it reads it.
            shutil.copytree(file.parent / part, folder, ignore=ignore, copy_function=shutil.copy, dirs_exist_ok=True)
        for line, case in enumerate(cases, 1):
            try:
                got = runner.ask(case)
                if record:
                    case.update(got)
                corrected = CORRECTED.get(f"{file.relative_to(HERE)}:{line}", {}).get("fields", [])
                loose = frozenset(case.get("loose", []) + corrected)
                faults = list(differences({key: case[key] for key in got}, got, loose))
            except (OSError, ValueError) as error:
                faults = [str(error)]
            if faults:
                failed += 1
                print(f"{file.relative_to(HERE)}:{line}: {case.get('run') or case['route']}", *faults[:8], sep="\n  ")
    if record and not failed:
        lines = (json.dumps(case, ensure_ascii=False, separators=(",", ":")) + "\n" for case in cases)
        file.write_text("".join(lines), encoding="utf-8")
    print(f"{file.relative_to(HERE)}: {len(cases) - failed} of {len(cases)} cases hold")
    return failed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--record", metavar="RELEASE", help="rewrite the answers in this release's folder")
    options = parser.parse_args()
    self_check()
    files = sorted(HERE.glob(f"{options.record or '*'}/*.jsonl"))
    if not files:
        parser.error("there are no cases")
    return 1 if sum(replay(options.program.resolve(), file, bool(options.record)) for file in files) else 0


if __name__ == "__main__":
    sys.exit(main())
