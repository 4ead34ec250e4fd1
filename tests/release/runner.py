"""Asks the program one case, as a user's script would.

A case has `run` (the arguments) and perhaps `stdin`, or `route` and perhaps `body`. Its options:
  read       how the output is read: a key of READERS, by default `json`
  file       read this file in place of standard output
  index      turn the answer's lists of objects into objects by this field, so that they may grow
  loose      fields that need only keep their type
  untouched  the case must not write, replace or remove anything in the cache
"""

import contextlib
import csv
import hashlib
import http.client
import json
import os
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from compare import cell

Case = dict[str, Any]
TIMEOUT = 300
READERS: dict[str, Callable[[str], Any]] = {
    "json": json.loads,
    "lines": lambda text: [json.loads(line) for line in text.splitlines()],
    "csv": lambda text: [{key: cell(value) for key, value in row.items()} for row in csv.DictReader(text.splitlines())],
    "sha256": lambda text: hashlib.sha256(text.encode()).hexdigest(),
    "turns": lambda text: [line for line in text.splitlines() if line[:1].isupper()],
    "html": lambda text: "<table" in text,
    "any": bool,
}


def indexed(answer: Any, field: str) -> Any:
    if isinstance(answer, dict):
        return {key: indexed(value, field) for key, value in answer.items()}
    if isinstance(answer, list) and answer and all(isinstance(item, dict) and field in item for item in answer):
        return {item[field]: item for item in answer}
    return answer


class Runner(contextlib.ExitStack):
    """The program in a folder of its own, with its cache in `cache/` there."""

    def __init__(self, program: Path, folder: Path) -> None:
        super().__init__()
        self.program = program
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("YATZ_")}
        self.env |= {"YATZ_CACHE_DIR": str(folder / "cache"), "LC_ALL": "C", "XDG_CONFIG_HOME": str(folder)}
        self.address = ""

    def ask(self, case: Case) -> dict[str, Any]:
        before = self.cache_files()
        status, text = self.request(case) if "route" in case else self.run(case)
        if case.get("untouched") and (not before or self.cache_files() != before):
            raise ValueError("the stored cache was not used as it stood")
        if "file" in case:
            text = (self.folder / case["file"]).read_text(encoding="utf-8")
        answer = READERS[case.get("read", "json")](text) if text else None
        for place in ("file", "folder"):
            if isinstance(answer, dict) and isinstance(answer.get(place), str):
                answer[place] = Path(answer[place]).name
        return {"status": status, "answer": indexed(answer, case["index"]) if "index" in case else answer}

    def cache_files(self) -> dict[str, tuple[int, int, bytes]]:
        files = (self.folder / "cache").glob("*.yatz")
        return {file.name: (file.stat().st_ino, file.stat().st_mtime_ns, file.read_bytes()) for file in files}

    def run(self, case: Case) -> tuple[int, str]:
        lines = (line if isinstance(line, str) else json.dumps(line) for line in case.get("stdin", []))
        done = subprocess.run([str(self.program), *shlex.split(case["run"])], input="".join(f"{x}\n" for x in lines),
                              cwd=self.folder, env=self.env, capture_output=True, encoding="utf-8", timeout=TIMEOUT)
        if done.returncode != 0 and not done.stderr:
            raise ValueError(f"status {done.returncode} came with no message")
        return done.returncode, done.stdout

    def request(self, case: Case) -> tuple[int, str]:
        if not self.address:
            server = self.enter_context(subprocess.Popen(
                [str(self.program), "serve", "--port", "0"], cwd=self.folder, env=self.env, text=True,
                stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
            self.callback(server.terminate)
            assert server.stdout
            self.address = urlsplit(server.stdout.readline().strip()).netloc
            if not self.address:
                raise ValueError("serve did not print its URL first")
        method, target = case["route"].split()
        body = case.get("body", "")
        with contextlib.closing(http.client.HTTPConnection(self.address, timeout=TIMEOUT)) as connection:
            connection.request(method, target, (body if isinstance(body, str) else json.dumps(body)).encode() or None)
            response = connection.getresponse()
            return response.status, response.read().decode()
