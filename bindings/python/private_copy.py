"""Copies a shared library under a name of its own. Usage: private_copy.py LIBRARY SONAME COPY

The loader shares libraries by the name written inside them. Under its usual name, the wheel's oneTBB would be
replaced by whichever version another package had loaded, or would replace that package's.
"""
import sys
from pathlib import Path


def main(library: str, soname: str, copy: str) -> None:
    old, new = (b"\0" + name.encode() + b"\0" for name in (soname, Path(copy).name))
    contents = Path(library).read_bytes()
    # With names of one length, nothing in the file moves.
    if len(old) != len(new) or old not in contents:
        sys.exit(f"{library} can't be renamed from {soname} to {Path(copy).name}.")
    Path(copy).write_bytes(contents.replace(old, new))


if __name__ == "__main__":
    main(*sys.argv[1:])
