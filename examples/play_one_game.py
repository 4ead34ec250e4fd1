"""Plays a whole game through `yatz batch`, knowing none of its rules."""

import json
import random
import subprocess
from typing import Any

with subprocess.Popen(["yatz", "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as yatz:

    def ask(request: dict[str, Any]) -> Any:
        assert yatz.stdin and yatz.stdout
        print(json.dumps(request), file=yatz.stdin, flush=True)
        return json.loads(yatz.stdout.readline())

    sheet: dict[str, int] = {}
    after: dict[str, Any] = {}
    dice: list[int] = []
    while not after.get("finished"):
        dice += [random.randint(1, 6) for _ in range(5 - len(dice))]
        request = {"sheet": sheet, "dice": dice, "rolls_left": after.get("rolls_left"), "top": 1}
        best = ask(request)["moves"][0]
        print(*sorted(dice), best["move"])
        after = ask({**request, "move": best["move"]})["after"]
        sheet = after.get("sheet", sheet)
        dice = best.get("keep", [])
    print("Final score:", after["score"])
