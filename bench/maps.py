"""Measures `floodfront expand` on maps: the cost of many players, and peak memory on a huge map.

Usage: python bench/maps.py [PROGRAM] [--only players|memory]

Every figure is of the whole process on one thread. The memory part writes 3 GB of temporary files.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tifffile
from harness import program_parser
from numpy.typing import NDArray

PLAYERS_SIDE = 4000
FEW, MANY = 9, 100_000
MOST_TIME_RATIO = 3
MEMORY_SIDE = 20_000
MOST_BYTES_A_CELL = 1
REPEATS = 3


class Run(NamedTuple):
    seconds: float
    peak_bytes: int
    cells: list[int]


def expand(program: Path, folder: Path, flags: str) -> Run:
    command = [str(program), "expand", "--threads", "1", "--csv", *flags.split()]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    require(status == 0, f"{' '.join(command)} failed")
    cells = [int(line.split(b",")[1]) for line in printed.splitlines()[1:]]
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(seconds, usage.ru_maxrss * unit, cells)


def require(holds: bool, failure: str) -> None:
    if not holds:
        sys.exit(f"wrong: {failure}")


def check_owners(folder: Path, free: NDArray[np.bool_], points: NDArray[np.int64], counts: list[int]) -> None:
    owners = np.load(folder / "owners.npy")
    require(np.bincount(owners.ravel())[1:].tolist() == counts, "the counts are not those of the owners")
    require(not owners[~free].any(), "a wall is owned")
    for owned, left in [(owners > 0, free & (owners == 0)), (owners.T > 0, (free & (owners == 0)).T)]:
        require(not (owned[1:] & left[:-1] | owned[:-1] & left[1:]).any(), "the game is not over")
    if not free.all():
        return
    # Without walls a cell goes to its nearest source, and on a tie to the lowest label.
    for x, y in np.random.default_rng(2).integers(0, PLAYERS_SIDE, (200, 2)):
        nearest = np.argmin(abs(points[:, 0] - x) + abs(points[:, 1] - y)) + 1
        require(owners[y, x] == nearest, f"the owner of x={x}, y={y}")


def measure_players(program: Path, folder: Path) -> bool:
    print(f"{PLAYERS_SIDE}x{PLAYERS_SIDE} cells, sources from a CSV; the best of {REPEATS} runs")
    random = np.random.default_rng(1)
    met = True
    for name, walls in [("open", 0.0), ("20% walls", 0.2)]:
        free = random.random((PLAYERS_SIDE, PLAYERS_SIDE), np.float32) >= walls
        np.save(folder / "map.npy", free)
        seconds: dict[tuple[str, int], float] = {}
        for players in (FEW, MANY):
            rows, columns = np.divmod(
                random.choice(np.flatnonzero(free), players, replace=False), PLAYERS_SIDE
            )
            points = np.column_stack([columns, rows])
            np.savetxt(folder / "sources.csv", points, "%d", ",")
            counts: dict[str, list[int]] = {}
            for result, flags in [("counts", ""), ("owners", "--owners owners.npy")]:
                runs = [
                    expand(program, folder, f"--map map.npy --sources sources.csv {flags}")
                    for _ in range(REPEATS)
                ]
                counts[result] = runs[0].cells
                seconds[result, players] = min(run.seconds for run in runs)
            require(counts["counts"] == counts["owners"], "the counts change with --owners")
            check_owners(folder, free, points, counts["counts"])
        for result in ("counts", "owners"):
            few, many = seconds[result, FEW], seconds[result, MANY]
            met &= many / few <= MOST_TIME_RATIO
            print(
                f"  {name:10} {result:7} {FEW} players {1000 * few:5.0f} ms, "
                f"{MANY:,} players {1000 * many:5.0f} ms: {many / few:.1f} times"
            )
    return met


def make_huge_maps(folder: Path) -> int:
    """Blocks of 50x50 cells, a fifth of them walls and the first row of them free. Returns the free cells."""
    blocks = (np.random.default_rng(3).random((MEMORY_SIDE // 50,) * 2) >= 0.2).astype(np.uint8)
    blocks[0] = 1
    free = blocks.repeat(50, axis=0).repeat(50, axis=1)
    np.save(folder / "rows.npy", free)
    np.save(folder / "columns.npy", blocks.T.repeat(50, axis=0).repeat(50, axis=1).T)
    tifffile.imwrite(folder / "tiles.tif", free, compression="zlib", tile=(512, 512))
    tifffile.imwrite(folder / "one-strip.tif", free, compression="zlib", rowsperstrip=MEMORY_SIDE)
    return int(np.count_nonzero(free))


def measure_memory(program: Path, folder: Path) -> bool:
    print(f"{MEMORY_SIDE}x{MEMORY_SIDE} cells, {FEW} players; peak memory beyond the requested outputs")
    # A child starts with its parent's peak, so the maps are made in another process.
    with ProcessPoolExecutor(1) as pool:
        free = pool.submit(make_huge_maps, folder).result()
    sources = " ".join(f"--source {MEMORY_SIDE // FEW * index},0" for index in range(FEW))
    cases = [(name, 0) for name in ("rows.npy", "columns.npy", "tiles.tif", "one-strip.tif")]
    cases += [("tiles.tif --owners owners.tif", 1), ("tiles.tif --owners owners.npy --rounds rounds.npy", 5)]
    first: list[int] = []
    met = True
    for flags, output_bytes in cases:
        run = expand(program, folder, f"{sources} --map {flags}")
        first = first or run.cells
        require(run.cells == first and 0.99 * free < sum(run.cells) <= free, f"the counts of {flags}")
        beyond = run.peak_bytes / MEMORY_SIDE**2 - output_bytes
        met &= beyond <= MOST_BYTES_A_CELL
        print(f"  {flags:50} {run.seconds:5.1f} s {run.peak_bytes / 1e6:5.0f} MB: {beyond:.2f} bytes a cell")
    return met


def main() -> int:
    parser = program_parser(__doc__)
    parser.add_argument("--only", choices=["players", "memory"])
    arguments = parser.parse_args()
    met = True
    # Memory comes first, while this process is still small.
    for name, measure in [("memory", measure_memory), ("players", measure_players)]:
        if arguments.only in (None, name):
            with tempfile.TemporaryDirectory() as folder:
                met &= measure(arguments.program, Path(folder))
    print("every target is met" if met else "a target is missed")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
