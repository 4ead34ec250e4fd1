"""The package as a guest in a program with threads, signals and children, and as an installed wheel."""
import importlib.metadata
import re
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pytest

import yatz
from yatz._progress import watcher_for

HERE = Path(__file__).parent


def run(*arguments, folder=None):
    # The limit only turns a hang into a failure.
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=300, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_code(code):
    return run("-c", "import os, signal, threading, numpy, yatz\n" + textwrap.dedent(code))


def test_long_work_reports_its_progress_and_the_watcher_may_end_it():
    def watch(task, done, seconds_left):
        raise LookupError(task, 0 < done < 1, seconds_left > 0)

    with pytest.raises(LookupError) as raised:
        yatz.Solver("crag", progress=watch).simulate(10**9)
    assert raised.value.args == ("Playing", True, True)


def test_progress_shows_the_time_left(capsys):
    watcher_for(None)("Solving", 0.25, 75)
    assert capsys.readouterr().err == ""
    watcher_for(True)("Solving", 0.25, 75)
    assert capsys.readouterr().err.strip() == "Solving 25% (1:15 left)"


def test_other_threads_run_during_a_call_and_can_cancel_it():
    # With the GIL held, this thread could never cancel the endless call.
    solver = yatz.Solver("crag")
    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(solver.simulate, 10**9)
        while not wait([endless], 0.05).done:
            solver.cancel()
    assert isinstance(endless.exception(), yatz.Cancelled)
    assert solver.simulate(10).games == 10


def test_threads_share_a_solver():
    solver = yatz.Solver("crag", cache=False)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: solver.advise("166").value, range(100))) == {solver.advise("166").value}


@pytest.mark.parametrize("call", [
    "yatz.simulate(10**9, rules='crag')",
    "yatz.Solver('maxi-yatzy', cache=False).sheet_values([yatz.OPEN] * 20)",
])
def test_ctrl_c_stops_a_call(call):
    assert run_code(f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            {call}
            print("finished")
        except KeyboardInterrupt:
            print(yatz.advise("666", rules="crag").exact)
    """) == "True\n"


def test_a_forked_child_works_even_if_its_parent_was_busy():
    assert run_code("""
        import multiprocessing, time
        expected = yatz.simulate(2000, seed=1, rules="crag")
        threading.Thread(target=lambda: yatz.simulate(10**9, rules="crag"), daemon=True).start()
        time.sleep(0.1)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(yatz.simulate, (2000,), dict(seed=1, rules="crag")) == expected)
            print(pool.apply(yatz.Solver("crag", cache=False).advise).exact)
            try:
                pool.apply(yatz.advise, ("7",))
            except yatz.InputError as error:
                print(error.code)
        # Python now exits with the daemon thread still in its call.
    """).split() == ["True", "True", "bad-dice"]


def test_the_wheel_carries_its_libraries():
    package = Path(yatz.__file__).parent.resolve()
    loaded = set(re.findall(r"/\S*(?:tbb|fmt|zstd|hwy|xxhash)[^/\s]*\.so\S*", run_code("""
        yatz.Solver("crag", cache=False).advise()
        print(open("/proc/self/maps").read())
    """)))
    assert package.is_relative_to(Path(sys.prefix).resolve())
    assert loaded and {Path(library).parent for library in loaded} == {package / "libs"}
    assert {"py.typed", "_native.pyi", "NOTICES"} <= {file.name for file in importlib.metadata.files("yatz")}


def test_gymnasium_is_optional():
    assert "pip install gymnasium" in run("-c", textwrap.dedent("""
        import sys
        sys.modules["gymnasium"] = None
        import yatz
        try:
            import yatz.gym
        except ImportError as error:
            print(error)
    """))


def test_the_example(tmp_path):
    assert "Best play averages 254.6" in run(HERE / "python/score_a_bot.py", "10", tmp_path / "scores.png")
    assert (tmp_path / "scores.png").read_bytes().startswith(b"\x89PNG")


def test_the_code_in_the_manual():
    blocks = re.findall(r"```python\n(.*?)```", (HERE / "python.md").read_text(), re.DOTALL)
    assert run("-c", "\n".join(blocks)).startswith("keep 666")
