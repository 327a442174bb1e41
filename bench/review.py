"""Times `floodfront review` on expert games beside `analyze --chords` on their boards.

Usage: python bench/review.py [PROGRAM] [--replays FOLDER] [--games N]

Of a folder, the won expert games are taken. Without one, seeded boards are played as a person might: from
one opening outwards, with flags and chords where they help, and some clicks that do nothing.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import Command, cpu_timed, program_parser, timed

TARGET_RATIO = 60
WIDTH, HEIGHT = 30, 16
BUTTONS = {"open": ["lc", "lr"], "flag": ["rc", "rr"], "chord": ["mc", "mr"]}

Cell = tuple[int, int]
CELLS = [(x, y) for x in range(WIDTH) for y in range(HEIGHT)]
NEAR = {(x, y): {(i, j) for i, j in CELLS if max(abs(i - x), abs(j - y)) == 1} for x, y in CELLS}


def clicks_on(mines: set[Cell], chance: random.Random) -> Iterator[tuple[str, Cell]]:
    covered, unflagged = set(CELLS) - mines, set(mines)

    def uncover(cells: set[Cell]) -> None:
        while cells := cells & covered:
            covered.difference_update(cells)
            cells = {near for cell in cells if not NEAR[cell] & mines for near in NEAR[cell]}

    x, y = chance.choice([cell for cell in sorted(covered) if not NEAR[cell] & mines])
    while covered:
        _, (x, y) = min((abs(i - x) + abs(j - y), (i, j)) for i, j in covered)
        numbers = sorted(NEAR[x, y] - covered - mines)
        number = max(
            numbers, key=lambda cell: len(NEAR[cell] & covered) - len(NEAR[cell] & unflagged), default=None
        )
        if number and len(NEAR[number] & unflagged) <= 1 and chance.random() < 0.7:
            yield from (("flag", mine) for mine in NEAR[number] & unflagged)
            unflagged -= NEAR[number]
            yield from [("chord", number)] * (2 if chance.random() < 0.2 else 1)
            uncover(NEAR[number])
        else:
            yield "open", (x, y)
            uncover({(x, y)})


def write_seeded_games(program: Path, count: int, folder: Path) -> None:
    command: Command = [program, "generate", "--count", str(count), "--seed", "1", "--format", "text"]
    for index, grid in enumerate(subprocess.check_output(command, text=True).strip().split("\n\n")):
        rows = grid.split()
        clicks = clicks_on({(x, y) for x, y in CELLS if rows[y][x] == "*"}, random.Random(index))
        lines = [f"Width: {WIDTH}", f"Height: {HEIGHT}", "Board:", grid.replace(".", "0")]
        for step, (action, (x, y)) in enumerate(clicks):
            lines += [f"{step / 4} {button} ({16 * x + 8} {16 * y + 8})" for button in BUTTONS[action]]
        (folder / f"{index}.rawvf").write_text("\n".join(lines) + "\n")


def won_expert_games(program: Path, folder: Path) -> list[str]:
    """Other files in the folder are no fault here, and nothing needs a proof yet."""
    command: Command = [program, "review", "--json", "--time-limit", "1e-9", folder]
    rows = map(json.loads, subprocess.run(command, capture_output=True, text=True).stdout.splitlines())
    return [row["name"] for row in rows if row["won"] and row["level"] == "expert"]


def race(program: Path, files: list[str]) -> bool:
    review: Command = [program, "review", "--json", *files]
    analyze: Command = [program, "analyze", "--chords", "--json", "--threads", "1", *files]
    games, boards = (
        [json.loads(line) for line in cpu_timed(run)[1].splitlines()] for run in (review, analyze)
    )
    for game, board in zip(games, boards, strict=True):
        if game["wasted"] != game["clicks"] - board["optimal"]:
            sys.exit(f"the answers differ on {game['name']}")

    pairs = [(cpu_timed([*review, "--threads", "1"])[0], cpu_timed(analyze)[0]) for _ in range(3)]
    reviewing, analyzing = (statistics.median(seconds) for seconds in zip(*pairs, strict=True))
    clicks = statistics.mean(game["clicks"] for game in games)
    print(f"CPU time for {len(files)} expert games of {clicks:.0f} clicks")
    print(f"review {reviewing:.3f} s, analyze --chords {analyzing:.3f} s")
    print(f"ratio {reviewing / analyzing:.1f} (target at most {TARGET_RATIO})")
    longest = max(games, key=lambda game: game["clicks"])["name"]
    for label, inputs in [("all games", files), ("the longest game", [longest])]:
        one, every = (
            min(timed([program, "review", *flags, *inputs])[0] for _ in range(3))
            for flags in (["--threads", "1"], [])
        )
        print(f"{label}: {one / every:.2f} times as fast on {len(os.sched_getaffinity(0))} cores as on one")
    return bool(reviewing / analyzing <= TARGET_RATIO)


def main() -> int:
    parser = program_parser(__doc__)
    parser.add_argument("--replays", type=Path, help="a folder of replays (default: seeded games)")
    parser.add_argument("--games", type=int, default=40, help="the most games to time (default: 40)")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not arguments.replays:
            write_seeded_games(arguments.program, arguments.games, Path(scratch))
        files = won_expert_games(arguments.program, arguments.replays or Path(scratch))[: arguments.games]
        if not files:
            sys.exit("there is no won expert game in that folder")
        return 0 if race(arguments.program, files) else 1


if __name__ == "__main__":
    sys.exit(main())
