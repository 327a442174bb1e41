"""Times the Python package beside scikit-image, Dask, OpenCV and cc3d, on one thread.

Usage: PYTHONPATH=build/python python bench/peers.py [--maps FOLDER] [--only expand|clicks]

The peers are pinned in bench/requirements.txt. Answers are checked first. Every call starts from NumPy
arrays and is timed whole.
"""

import argparse
import statistics
import sys
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import cc3d
import cv2
import dask.array as da
import numpy as np
from numpy.typing import NDArray
from skimage.segmentation import expand_labels, watershed

import floodfront
import floodfront.dask

SOURCES = 100
BOARD_SIDE = 4096
DENSITIES = (0.01, 0.1, 0.2)
NUCLEI, IMAGE_SIDE, CHUNK_SIDE, LIMIT = 15_000, 4096, 1024, 15
TARGETS = {"watershed": 25, "expand_labels": 45, "map_overlap": 1, "OpenCV": 10, "cc3d": 10}


class Race(NamedTuple):
    scene: str
    peer: str
    peer_seconds: float
    seconds: float

    @property
    def ratio(self) -> float:
        return self.peer_seconds / self.seconds


def least_seconds(calls: list[Callable[[], object]], repeats: int) -> list[float]:
    """The least time of each call. They take turns call by call, so that a busy moment hits all alike, and
    each finds the caches full of another's data."""
    runs = [[timeit.timeit(call, number=1) for call in calls] for _ in range(repeats)]
    return [min(times) for times in zip(*runs, strict=True)]


def race_expand(maps: Path, repeats: int = 11) -> Iterator[Race]:
    """`expand` against `watershed` on a flat image, for each MovingAI map in the folder."""
    for path in sorted(maps.glob("*.map")):
        mask = floodfront.read_map(path)
        labels = np.zeros(mask.shape, np.int32)
        cells = np.random.default_rng(1).choice(np.flatnonzero(mask), SOURCES, replace=False)
        labels.flat[cells] = np.arange(1, SOURCES + 1)
        flat = np.zeros(mask.shape)  # Made once, and in the type that watershed works in.
        peer = partial(watershed, flat, labels, mask=mask)
        ours = partial(floodfront.expand, labels, mask, threads=1)

        theirs, owners = peer(), ours().owners
        tied = floodfront.expand(labels, mask, ties="neutral").contested
        if ((theirs != owners) & ~tied).any() or ((theirs != 0) != (owners != 0)).any():
            sys.exit(f"{path.name}: watershed and expand differ on cells that are not tied")
        yield Race(path.stem, "watershed", *least_seconds([peer, ours], repeats))


def nuclei(shape: tuple[int, ...] = (IMAGE_SIDE, IMAGE_SIDE), count: int = NUCLEI) -> NDArray[np.int32]:
    """Discs or balls of radius 5 to 10, each with a label of its own, in a square or a cube."""
    random = np.random.default_rng(1)
    labels = np.zeros(shape, np.int32)
    for label in range(1, count + 1):
        radius = int(random.integers(5, 11))
        corner = random.integers(shape[0] - 2 * radius, size=len(shape))
        box = labels[tuple(slice(first, first + 2 * radius + 1) for first in corner)]
        box[((np.indices(box.shape) - radius) ** 2).sum(axis=0) <= radius * radius] = label
    return labels


def race_nuclei(repeats: int = 5) -> Iterator[Race]:
    """`expand` with a limit against `expand_labels`, and in chunks against `map_overlap` of itself."""
    labels = nuclei()
    peer = partial(expand_labels, labels, LIMIT)
    ours = partial(floodfront.expand, labels, limits=LIMIT, threads=1)
    # The peer measures straight lines, so its regions lie between those of 4 neighbours and of 8.
    owners, theirs = ours().owners, peer() != 0
    if ((owners != 0) > theirs).any() or (theirs > (ours(neighbours=8).owners != 0)).any():
        sys.exit("nuclei: expand_labels and expand cover different cells")
    yield Race("nuclei", "expand_labels", *least_seconds([peer, ours], repeats))

    chunked = da.from_array(labels, CHUNK_SIDE)

    def grow(block: NDArray[np.int32]) -> NDArray[np.int32]:
        return floodfront.expand(block, limits=LIMIT, threads=1).owners

    def by_hand() -> object:
        return chunked.map_overlap(grow, LIMIT, "none", dtype=labels.dtype).compute(scheduler="sync")

    def in_chunks() -> object:
        return floodfront.dask.expand(chunked, limits=LIMIT).compute(scheduler="sync")

    if not all(np.array_equal(np.asarray(call()), owners) for call in (by_hand, in_chunks)):
        sys.exit("nuclei: the chunks differ from the whole")
    yield Race("nuclei in chunks", "map_overlap", *least_seconds([by_hand, in_chunks], 2 * repeats))


def clicks_by_labelling(mines: NDArray[np.bool_], count_groups: Callable[[NDArray[Any]], int]) -> int:
    """3BV by the quickest recipe found: OpenCV's dilations, and a count of the groups of zeros."""
    square = np.ones((3, 3), np.uint8)
    cells = mines.view(np.uint8)
    zeros: NDArray[Any] = cv2.dilate(cells, square)
    zeros ^= 1
    covered: NDArray[Any] = cv2.dilate(zeros, square)
    covered |= cells
    return count_groups(zeros) + mines.size - int(cv2.countNonZero(covered))


def groups_by_opencv(zeros: NDArray[Any]) -> int:
    return int(cv2.connectedComponents(zeros, connectivity=8)[0]) - 1


def groups_by_cc3d(zeros: NDArray[Any]) -> int:
    return int(cc3d.connected_components(zeros.view(bool), connectivity=8, return_N=True)[1])


def race_clicks(side: int = BOARD_SIDE, repeats: int = 5) -> Iterator[Race]:
    """`min_clicks` against the same count from OpenCV and from cc3d, on random boards."""
    cv2.setNumThreads(1)
    for density in DENSITIES:
        mines = np.random.default_rng(1).random((side, side), np.float32) < density
        scene = f"{side}x{side}, {density:.0%} mines"
        calls: list[Callable[[], object]] = [
            partial(clicks_by_labelling, mines, groups_by_opencv),
            partial(clicks_by_labelling, mines, groups_by_cc3d),
            partial(floodfront.min_clicks, mines, threads=1),
        ]
        if len(answers := {call() for call in calls}) != 1:
            sys.exit(f"{scene}: the counts differ: {answers}")
        *peers, ours = least_seconds(calls, repeats)
        for peer, seconds in zip(("OpenCV", "cc3d"), peers, strict=True):
            yield Race(scene, peer, seconds, ours)


def mean_ratios(races: list[Race]) -> dict[str, float]:
    """The geometric mean for each peer."""
    peers = dict.fromkeys(race.peer for race in races)
    return {
        peer: statistics.geometric_mean(race.ratio for race in races if race.peer == peer) for peer in peers
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--maps", type=Path, help="a folder of MovingAI .map files")
    parser.add_argument("--only", choices=["expand", "clicks"])
    arguments = parser.parse_args()
    races: list[Race] = []
    if arguments.only != "clicks":
        races += race_expand(arguments.maps) if arguments.maps else []
        if not races:
            print("watershed is left out, for want of MovingAI maps; see docs/data.md")
        races += race_nuclei()
    if arguments.only != "expand":
        races += race_clicks()

    print(f"{'scene':28}{'peer':14}{'peer ms':>10}{'floodfront ms':>15}{'ratio':>8}")
    for race in races:
        times = f"{1e3 * race.peer_seconds:10.2f}{1e3 * race.seconds:15.2f}"
        print(f"{race.scene:28}{race.peer:14}{times}{race.ratio:8.1f}")
    means = mean_ratios(races)
    for peer, ratio in means.items():
        print(f"geometric mean against {peer}: {ratio:.1f} (target {TARGETS[peer]})")
    return 0 if all(ratio >= TARGETS[peer] for peer, ratio in means.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
