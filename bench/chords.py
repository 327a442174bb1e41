"""Times `floodfront analyze --chords` beside the plain sweep in bench/sweep.cpp, and on larger boards.

Usage: python bench/chords.py [PROGRAM] [--table FILE] [--boards N] [--only expert|large]

A table is a TSV file with PTTACG strings in its column `board`, and with or without `optimal`; the sweep
takes boards of up to 16 rows and 512 cells. Without a table, the boards are seeded expert boards.
The sweep needs about a second a board.
"""

import csv
import json
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness import Command, built, cpu_timed, program_parser

TARGET_RATIO = 100
TARGET_LARGE_SECONDS = 5


class Run(NamedTuple):
    lines: list[str]
    seconds: float  # of CPU time


class Answer(NamedTuple):
    bbbv: int
    optimal: int


def run(command: Command, lines: Sequence[str] = ()) -> Run:
    seconds, output = cpu_timed(command, "".join(line + "\n" for line in lines))
    return Run(output.splitlines(), seconds)


def generate(program: Path, board: str, count: int) -> list[str]:
    return run([program, "generate", "--board", board, "--count", str(count), "--seed", "1"]).lines


def analyze(program: Path, boards: Sequence[str]) -> Run:
    """Raises an error unless every board is proven."""
    return run([program, "analyze", "--chords", "--threads", "1", "--json"], boards)


def rows_of(analysis: str) -> str:
    """The board of one line of `analyze --json`, as the sweep reads it."""
    fields = json.loads(analysis)
    bits = "".join(f"{int(digit, 32):05b}" for digit in fields["board"].partition("m=")[2])
    cells = bits.translate(str.maketrans("01", ".*"))
    width = fields["width"]
    return "/".join(cells[y * width : (y + 1) * width] for y in range(fields["height"]))


def race(program: Path, table: Sequence[dict[str, str]]) -> bool:
    boards = [row["board"] for row in table]
    ours = analyze(program, boards)
    sweep = run([built("sweep")], [rows_of(line) for line in ours.lines])
    for row, our_line, sweep_line in zip(table, ours.lines, sweep.lines, strict=True):
        fields = json.loads(our_line)
        found, expected = Answer(fields["3bv"], fields["optimal"]), Answer(*map(int, sweep_line.split()))
        if found != expected or int(row.get("optimal", found.optimal)) != found.optimal:
            sys.exit(f"the answers differ on {row}: floodfront {found}, the sweep {expected}")

    seconds = statistics.median(analyze(program, boards).seconds for _ in range(3))
    print(f"CPU time to prove {len(boards)} boards, with equal answers")
    for name, total in [("floodfront", seconds), ("bench/sweep.cpp", sweep.seconds)]:
        print(f"{name:18}{total:9.3f} s{len(boards) / total:9.1f} boards a second")
    print(f"ratio {sweep.seconds / seconds:.0f} (target {TARGET_RATIO})")
    return sweep.seconds / seconds >= TARGET_RATIO


def time_large_boards(program: Path, board: str) -> bool:
    seconds = [analyze(program, [one]).seconds for one in generate(program, board, 20)]
    median = statistics.median(seconds)
    print(f"CPU time to prove each of 20 boards of {board}")
    print(f"median {median:.3f} s (target {TARGET_LARGE_SECONDS} s), longest {max(seconds):.3f} s")
    return median < TARGET_LARGE_SECONDS


def main() -> int:
    parser = program_parser(__doc__)
    parser.add_argument("--table", type=Path, help="boards for the race (default: seeded expert boards)")
    parser.add_argument("--boards", type=int, default=200, help="the most boards to race (default: 200)")
    parser.add_argument("--large", default="30x30x225", help="the larger boards (default: 30x30x225)")
    parser.add_argument("--only", choices=["expert", "large"])
    arguments = parser.parse_args()
    program = arguments.program
    met = True
    if arguments.only != "large":
        if arguments.table:
            with arguments.table.open(newline="") as file:
                table = list(csv.DictReader(file, delimiter="\t"))[: arguments.boards]
        else:
            table = [{"board": board} for board in generate(program, "expert", arguments.boards)]
        met &= race(program, table)
    if arguments.only != "expert":
        met &= time_large_boards(program, arguments.large)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
