"""Checks `floodfront sample` against published counts, then times it beside ms_toollib.

Usage: python bench/sampling.py [PROGRAM] [--only tails|speed]

The counts are those of 10^9 expert boards in topic 138 of the minesweepergame.com forum. The peer is
`sample_bbbvs_exp` of ms_toollib 1.5.16, a peer for speed only: its mean 3BV is too high.
"""

import json
import math
import statistics
import subprocess
import sys
import time
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from harness import cpu_timed, program_parser

PUBLISHED_BOARDS = 10**9
TARGET_RATIO = 25


class Tail(NamedTuple):
    side: str
    bound: int
    per_million: float
    rounding: float  # half a unit of the last published digit

    def count(self, histogram: dict[int, int]) -> int:
        sign = 1 if self.side == "above" else -1
        return sum(count for value, count in histogram.items() if sign * (value - self.bound) > 0)


TAILS = [
    Tail("below", 100, 10.0, 0.05),
    Tail("below", 105, 41.4, 0.05),
    Tail("below", 110, 151.5, 0.05),
    Tail("below", 115, 487, 0.5),
    Tail("below", 120, 1402, 0.5),
    Tail("above", 230, 2743, 0.5),
    Tail("above", 240, 611, 0.5),
    Tail("above", 260, 17.5, 0.05),
]


class Run(NamedTuple):
    histogram: dict[int, int]
    seconds: float  # of CPU time, over all threads

    def nanoseconds_a_board(self) -> float:
        return 1e9 * self.seconds / sum(self.histogram.values())

    def mean(self) -> float:
        return sum(value * count for value, count in self.histogram.items()) / sum(self.histogram.values())


def run_floodfront(program: Path, boards: int, seed: int, first_click: str = "none") -> Run:
    options = ["--count", str(boards), "--seed", str(seed), "--first-click", first_click]
    seconds, output = cpu_timed([program, "sample", "--board", "expert", "--json", *options])
    return Run({int(value): count for value, count in json.loads(output)["histogram"].items()}, seconds)


def run_peer(boards: int) -> Run:
    import ms_toollib  # Here, so that the tails can be checked without it.

    before = time.process_time()
    counts = ms_toollib.sample_bbbvs_exp(0, 0, boards)
    return Run(dict(enumerate(counts)), time.process_time() - before)


def check_tails(program: Path, boards: int, seed: int) -> bool:
    """Whether every tail is within four standard errors, those of the published counts included."""
    histogram = run_floodfront(program, boards, seed).histogram
    print(f"Expert boards per million, of {boards:,} with seed {seed}")
    print(f"{'3BV':10}{'published':>10}{'floodfront':>12}{'standard errors':>17}")
    worst = 0.0
    for tail in TAILS:
        ours = 1e6 * tail.count(histogram) / boards
        variance = 1e6 * tail.per_million * (1 / boards + 1 / PUBLISHED_BOARDS) + tail.rounding**2 / 3
        errors = (ours - tail.per_million) / math.sqrt(variance)
        worst = max(worst, abs(errors))
        print(f"{tail.side} {tail.bound:<4}{tail.per_million:>10}{ours:>12.2f}{errors:>+17.2f}")
    return worst < 4


def check_speed(program: Path, seed: int) -> bool:
    """Whether the median of three alternating runs meets the target. The peer keeps a corner safe."""
    pairs = [(run_floodfront(program, 5_000_000, seed, "safe:0,0"), run_peer(50_000)) for _ in range(3)]
    if abs(pairs[0][0].mean() - 173.93) > 0.25:  # by ms_toollib's general routine, which counts rightly
        sys.exit(f"expected a mean 3BV near 173.93, found {pairs[0][0].mean():.2f}")
    version = subprocess.check_output([program, "--version"], text=True).strip()
    print("CPU time to draw and count an expert board with a safe corner")
    for side, name in enumerate([version, f"ms_toollib {metadata.version('ms_toollib')}"]):
        nanoseconds = statistics.median(pair[side].nanoseconds_a_board() for pair in pairs)
        print(f"{name:28}{nanoseconds:9.0f} ns   mean 3BV {pairs[0][side].mean():.2f}")
    ratio = statistics.median(peer.nanoseconds_a_board() / ours.nanoseconds_a_board() for ours, peer in pairs)
    print(f"ratio {ratio:.0f} (target {TARGET_RATIO})")
    return ratio >= TARGET_RATIO


def main() -> int:
    parser = program_parser(__doc__)
    parser.add_argument("--only", choices=["tails", "speed"])
    parser.add_argument("--boards", type=int, default=10**8, help="boards for the tails (default: 10^8)")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    program = arguments.program
    if arguments.only != "speed" and not check_tails(program, arguments.boards, arguments.seed):
        sys.exit("the tails differ from the published ones")
    return 0 if arguments.only == "tails" or check_speed(program, arguments.seed) else 1


if __name__ == "__main__":
    sys.exit(main())
