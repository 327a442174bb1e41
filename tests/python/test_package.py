"""What holds for the package as a whole: examples, pictures, threads and signals."""

import doctest
import importlib
import io
import pkgutil
import re
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path
from textwrap import dedent
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import floodfront

MODULES = ["floodfront", *(found.name for found in pkgutil.walk_packages(floodfront.__path__, "floodfront."))]


def test_docstring_examples():
    results = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 20


def test_every_function_has_an_example():
    for package in map(importlib.import_module, ["floodfront", "floodfront.dask"]):
        for name in filter(str.islower, package.__all__):
            assert ">>>" in getattr(package, name).__doc__, name


def test_examples_in_the_docs(root):
    shutil.copytree(root / "examples", "examples")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for page in [*root.glob("*.md"), *root.glob("docs/*.md")]:
        blocks = re.findall(r"^```pycon\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)
        runner.run(doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0))
    assert runner.failures == 0
    assert runner.tries > 10


def test_there_is_one_version(root, run):
    assert f'\nversion = "{floodfront.__version__}"\n' in (root / "pyproject.toml").read_text()
    assert run("--version").stdout.split()[1] == floodfront.__version__


def run_python(script):
    path = f"import sys; sys.path.insert(0, {str(Path(floodfront.__path__[0]).parent)!r})\n"
    return subprocess.run([sys.executable, "-c", path + dedent(script)], capture_output=True, text=True)


def test_numpy_is_the_only_dependency():
    done = run_python("""
        sys.modules["dask"] = None
        import floodfront
        print(floodfront.min_clicks([[0]]))
        import floodfront.dask""")
    assert done.stdout == "1\n"
    assert "install floodfront with its extra, [dask]" in done.stderr


def test_results_show_as_pictures(random_game):
    mines = floodfront.generate("beginner", seed=1)[0]
    grown = floodfront.expand(*random_game(), ties="neutral")
    for result in (floodfront.analyze(mines), floodfront.optimal_clicks(mines), grown):
        assert len(Image.open(io.BytesIO(result._repr_png_())).convert("RGB").getcolors(2**24)) > 3
    for result in (floodfront.analyze([]), floodfront.optimal_clicks([]), floodfront.expand([])):
        assert result._repr_png_() is None
    found = floodfront.sample(count=1000, seed=1)
    bars = ElementTree.fromstring(found._repr_svg_()).findall(".//{*}rect/{*}title")
    assert [bar.text for bar in bars] == [f"3BV {value}: {count}" for value, count in found.histogram.items()]


@pytest.mark.filterwarnings("ignore:.*every cell is 0")
def test_pictures_do_not_depend_on_the_layout(random_game):
    for _ in range(5):
        labels, mask = random_game()
        first, second = (floodfront.expand(np.array(labels, order=order), mask, wrap="x") for order in "CF")
        assert first._repr_png_() == second._repr_png_()


def long_expansion():
    labels = np.zeros((8000, 8000), np.uint8)
    labels[0, 0] = 1
    mask = np.ones(labels.shape, bool)
    mask[:-1, 1::4] = mask[1:, 3::4] = False
    return lambda: floodfront.expand(labels, mask)


def long_search():
    mines = floodfront.generate((200, 200, 8000), seed=1)[0]
    return lambda: floodfront.optimal_clicks(mines, time_limit=600)


LONG_CALLS = {
    "sample": lambda: lambda: floodfront.sample(count=10**13),
    "generate": lambda: lambda: floodfront.generate(bbbv=(20, 20), tries=10**13),
    "optimal_clicks": long_search,
    "expand": long_expansion,
}


@pytest.mark.parametrize("prepare", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_from_another_thread_ends_a_long_call(prepare):
    """The other thread runs only if the GIL is released, and the handler must run while the call does."""
    call, main, reports, ended = prepare(), threading.main_thread().ident, [], threading.Event()

    def keep_pressing():
        while not ended.is_set():
            signal.pthread_kill(main, signal.SIGINT)
            time.sleep(0.001)

    def handle(_, frame):
        # Python itself runs a handler only after a call, and but once for all the signals during it.
        if "floodfront" in frame.f_globals["__name__"].split("."):
            reports.append((frame.f_code, frame.f_lasti))
            if reports[-2:-1] == reports[-1:] and not ended.is_set():
                ended.set()
                raise KeyboardInterrupt

    before = signal.signal(signal.SIGINT, handle)
    presser = threading.Thread(target=keep_pressing)
    presser.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        ended.set()
        presser.join()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("count", [1000, 10**13], ids=["between calls", "in a call"])
def test_a_program_may_end_while_a_daemon_thread_is_at_work(count):
    done = run_python(f"""
        import threading, time, floodfront

        class SlowShutdown:
            def __del__(self, sleep=time.sleep):
                sleep(0.5)

        def work():
            while True:
                floodfront.sample(count={count}, threads=1)

        time.slow_shutdown = SlowShutdown()
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.2)""")
    assert (done.returncode, done.stderr) == (0, "")
