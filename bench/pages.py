"""Measures the pages of 1000x1000 games with very many rounds: size, time to open, time to scrub.

Usage: python bench/pages.py [PROGRAM]

It needs Playwright, and chromium on PATH, which draws without a GPU.
"""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import program_parser
from playwright.sync_api import Browser, sync_playwright

SIDE = 1000
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync"]

# Both give milliseconds until the result has been drawn.
OPEN = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    while (document.body.ariaBusy !== 'false') await frame();
    await frame();
    await frame();
    return performance.now();
}"""
SCRUB = """async steps => {
    const scrubber = document.getElementById('scrubber'), times = [];
    const drawn = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    for (const step of steps) {
        const start = performance.now();
        scrubber.value = step;
        scrubber.dispatchEvent(new Event('input'));
        await drawn();
        times.push(performance.now() - start);
    }
    return times;
}"""


def snake() -> list[list[str]]:
    walls = ["#"] * (SIDE - 1)
    return [[["."] * SIDE, [*walls, "."], ["."] * SIDE, [".", *walls]][y % 4] for y in range(SIDE)]


def maze() -> list[list[str]]:
    """A depth-first maze, whose rounds compress far worse than a snake's."""
    chance = random.Random(1)
    cells = [["#"] * SIDE for _ in range(SIDE)]
    cells[0][0] = "."
    path = [(0, 0)]
    while path:
        x, y = path[-1]
        around = [(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)]
        closed = [(u, v) for u, v in around if 0 <= u < SIDE and 0 <= v < SIDE and cells[v][u] == "#"]
        if not closed:
            path.pop()
            continue
        u, v = chance.choice(closed)
        cells[v][u] = cells[(y + v) // 2][(x + u) // 2] = "."
        path.append((u, v))
    return cells


def measure(program: Path, browser: Browser, cells: list[list[str]], path: Path) -> str:
    cells[0][0] = "1"
    game = (f"{SIDE} {SIDE} 1\n1\n" + "".join("".join(row) + "\n" for row in cells)).encode()
    answer = json.loads(subprocess.check_output([program, "expand", "--json"], input=game))
    subprocess.run([program, "show", "-o", path], input=game, check=True)
    rounds = answer["rounds"]

    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(path.as_uri(), wait_until="domcontentloaded")
    opening = page.evaluate(OPEN)
    page.evaluate(SCRUB, [rounds])
    if page.locator("#counts b").first.inner_text() != f"{answer['cells']['1']:,}":
        sys.exit("the page's last count differs from the engine's")
    leap = statistics.median(page.evaluate(SCRUB, [0, rounds] * 3))
    drag = statistics.median(page.evaluate(SCRUB, list(range(rounds, 0, -rounds // 40))))
    page.close()
    kilobytes = path.stat().st_size / 1000
    return f"{rounds:,} | {kilobytes:,.0f} kB | {opening:.0f} ms | {drag:.0f} ms | {leap:.0f} ms"


def main() -> None:
    program = program_parser(__doc__).parse_args().program
    print("| game | rounds | page | open | a frame of a drag | start to end |\n|---|---|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        for make in (snake, maze):
            print(f"| {make.__name__} | {measure(program, browser, make(), Path(folder) / 'page.html')} |")


if __name__ == "__main__":
    main()
