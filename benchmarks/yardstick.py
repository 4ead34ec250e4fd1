"""Builds yardstick.cpp, whose running time is the unit Y."""

import os
import shlex
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().with_suffix(".cpp")
FLAGS = ["-O2", "-march=native", "-ffinite-math-only", "-fno-signed-zeros", "-std=c++20"]


def build(folder: Path) -> str:
    """The program's path. It is compiled unless the folder holds a current one."""
    program = folder / "yardstick"
    if not program.exists() or program.stat().st_mtime < SOURCE.stat().st_mtime:
        folder.mkdir(exist_ok=True)
        compiler = shlex.split(os.environ.get("CXX", "g++"))
        is_clang = b"clang" in subprocess.check_output([*compiler, "--version"])
        limits = ["-fbracket-depth=512", "-fconstexpr-steps=50000000"] if is_clang else []
        subprocess.run([*compiler, *FLAGS, *limits, str(SOURCE), "-o", str(program)], check=True)
    return str(program)
