"""Times the playground's engine in Chromium beside the program, on 1000x1000 games and on expert proofs.

Usage, after scripts/playground: python bench/playground.py [PROGRAM] [--page FILE] [--runs N]

The playground's time runs from the page's request to the worker's reply. The program has one thread, and the
time that it takes to start is left out. Each figure is the best of the runs; `first` is a new worker's first.
"""

import random
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from harness import CACHE, ROOT, Command, program_parser, timed
from pages import FLAGS
from playwright.sync_api import Page, sync_playwright

TARGET_RATIO = 4
SIDE = 1000
EXPERT_BOARDS = 50

RACE = """async ([job, inputs, runs]) => {
  const engine = new (await import("playground/engine.js")).Engine();
  await engine.ask("about");
  const seconds = [];
  let answers = "";
  for (let run = 0; run < runs; ++run) {
    const start = performance.now();
    answers = "";
    for (const text of inputs) {
      const { value } = await engine.ask(job, { text, chords: true });
      answers += value.optimum ? `${value.optimum.proven && value.optimum.clicks}\\n` : value.answer;
    }
    seconds.push((performance.now() - start) / 1000);
  }
  return [answers, seconds];
}"""


class Scene(NamedTuple):
    name: str
    command: list[str]
    inputs: list[str]


def game(walls: float, speeds: list[int]) -> str:
    rng = random.Random(1)
    cells = rng.choices("#.", [walls, 1 - walls], k=SIDE * SIDE)
    for index, cell in enumerate(rng.sample(range(len(cells)), 4 * len(speeds))):
        cells[cell] = str(index % len(speeds) + 1)
    rows = ["".join(cells[start : start + SIDE]) for start in range(0, len(cells), SIDE)]
    return "\n".join([f"{SIDE} {SIDE} {len(speeds)}", " ".join(map(str, speeds)), *rows, ""])


def scenes(program: Path) -> list[Scene]:
    generate: Command = [
        program,
        "generate",
        "--board",
        "expert",
        "--count",
        str(EXPERT_BOARDS),
        "--seed",
        "1",
    ]
    boards = timed(generate)[1].decode().splitlines(keepends=True)
    return [
        Scene("1000x1000, open, speeds 1 to 9", ["expand"], [game(0, list(range(1, 10)))]),
        Scene("1000x1000, 20% walls, speed 1", ["expand"], [game(0.2, [1] * 9)]),
        Scene("1000x1000, 30% walls, speeds 1 to 9", ["expand"], [game(0.3, list(range(1, 10)))]),
        Scene(f"{EXPERT_BOARDS} expert proofs", ["clicks", "--chords"], boards),
    ]


def native(program: Path, command: list[str], text: str, runs: int) -> tuple[float, bytes]:
    path = CACHE / "playground.txt"
    path.write_text(text)
    return min(timed([program, *command, "--threads", "1", path]) for _ in range(runs))


def race(program: Path, page: Page, scene: Scene, runs: int) -> bool:
    start_up, _ = native(program, ["expand"], "1 1 1\n1\n1\n", runs)
    seconds, expected = native(program, scene.command, "".join(scene.inputs), runs)
    seconds -= start_up
    answers, times = page.evaluate(RACE, [scene.command[0], scene.inputs, runs])
    if answers != expected.decode():
        sys.exit(f"{scene.name}: the answers differ")
    ratio: float = min(times) / seconds
    figures = [1000 * seconds, 1000 * min(times), 1000 * times[0], ratio]
    print(f"| {scene.name} |", *(f"{figure:.1f} |" for figure in figures))
    return ratio <= TARGET_RATIO


def main() -> int:
    parser = program_parser(__doc__)
    parser.add_argument("--page", type=Path, default=ROOT / "build/playground/floodfront.html")
    parser.add_argument("--runs", type=int, default=30)
    arguments = parser.parse_args()
    CACHE.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page()
        page.goto(arguments.page.resolve().as_uri())
        page.wait_for_selector('body[aria-busy="false"]')
        page.click("#tab-check")  # on which nothing plays meanwhile
        print(f"Chromium {browser.version}; the target is a ratio of at most {TARGET_RATIO}\n")
        print("| scene | program, ms | playground, ms | first, ms | ratio |\n|---|--:|--:|--:|--:|")
        met = [race(arguments.program, page, scene, arguments.runs) for scene in scenes(arguments.program)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
