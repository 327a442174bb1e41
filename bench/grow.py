"""Times `grow` beside scikit-image and ncolor, on one thread and on two, and measures its memory.

Usage: PYTHONPATH=build/python python bench/grow.py [--maps FOLDER]

The peers are pinned in bench/requirements.txt. Answers are checked first. Every call starts from NumPy
arrays and is timed whole. The ceiling is what the machine gives a second thread at that moment: the gain
of two one-thread calls that run at once, and share nothing, over running them in turn.
"""

import argparse
import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import ncolor
import numpy as np
import tifffile
from land_cover import land_costs
from numpy.typing import NDArray
from peers import least_seconds, nuclei
from skimage.graph import MCP_Geometric
from skimage.segmentation import expand_labels

import floodfront

DISTANCE = 15
THREADS_TARGET = 1.5
BYTES_TARGET = 10


class Heat(NamedTuple):
    scene: str
    peer: str
    target: float
    theirs: Callable[[], object]
    ours: Callable[..., object]  # takes `threads`
    repeats: int


def points(free: NDArray[np.bool_], count: int) -> NDArray[np.int32]:
    labels = np.zeros(free.shape, np.int32)
    labels.flat[np.random.default_rng(1).choice(np.flatnonzero(free), count, replace=False)] = np.arange(
        1, count + 1
    )
    return labels


def straight_heat(scene: str, labels: NDArray[Any], distance: float | None, target: float) -> Heat:
    peer = "expand_labels" if distance else "ncolor"
    theirs = (
        partial(expand_labels, labels, distance)
        if distance
        else partial(ncolor.Engine(n_threads=1).expand_labels, labels)
    )
    ours = partial(floodfront.grow, labels, distance=distance)
    if ((theirs() != ours().owners) & ~ours(ties="neutral").contested).any():
        sys.exit(f"{scene}: {peer} and grow differ on cells that are not tied")
    return Heat(scene, peer, target, theirs, ours, 5 if labels.size > 2**22 else 15)


def cost_heat(cost: NDArray[np.float64], count: int) -> Heat:
    labels = points(np.isfinite(cost), count)
    starts = np.argwhere(labels)

    def theirs() -> NDArray[np.float64]:
        distances: NDArray[np.float64] = MCP_Geometric(cost).find_costs(starts)[0]
        return distances

    def ours(threads: int = 1) -> NDArray[np.float64]:
        return floodfront.grow(labels, cost=cost, neighbours=8, corners=True, threads=threads).distances

    if not np.allclose(ours(), theirs(), rtol=1e-4, atol=0):
        sys.exit("land cover: MCP_Geometric and grow differ")
    return Heat(f"land cover, {count} source{'s' * (count > 1)}", "MCP_Geometric", 20, theirs, ours, 15)


def real_image(maps: Path | None, name: str) -> Iterator[NDArray[Any]]:
    if maps is not None and (maps / name).exists():
        yield tifffile.imread(maps / name)
    else:
        print(f"{name} is left out; see docs/data.md")


def heats(maps: Path | None) -> Iterator[Heat]:
    plane, volume = nuclei(), nuclei((256,) * 3, 400)
    yield straight_heat("4096^2, nuclei by 15", plane, DISTANCE, 30)
    yield straight_heat("256^3, nuclei by 15", volume, DISTANCE, 20)
    yield straight_heat("4096^2, nuclei", plane, None, 3)
    yield straight_heat("256^3, nuclei", volume, None, 3)
    yield straight_heat("1000^2, 1,000 points", points(np.ones((1000, 1000), bool), 1000), None, 3)
    yield straight_heat("100^3, 1,000 points", points(np.ones((100, 100, 100), bool), 1000), None, 3)
    for labels in real_image(maps, "nuclei-labels.tif"):
        yield straight_heat("real nuclei by 15", labels, DISTANCE, 30)
    for classes in real_image(maps, "land-cover.tif"):
        cost = land_costs(classes, wall=np.inf)
        for count in (1, 10, 100):
            yield cost_heat(cost, count)


def thread_gains(heat: Heat) -> tuple[float, float]:
    """Of a second thread, and its ceiling. The peer stays out, as the call after it finds colder caches."""
    alone = partial(heat.ours, threads=1)
    with ThreadPoolExecutor(1) as pool:

        def twice_at_once() -> None:
            other = pool.submit(alone)
            alone()
            other.result()

        calls: list[Callable[[], object]] = [alone, partial(heat.ours, threads=2), twice_at_once]
        one, two, pair = least_seconds(calls, 3 * heat.repeats)
    return one / two, 2 * one / pair


def resident_bytes(field: str) -> int:
    line = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field))
    return 1024 * int(line.split()[1])


def extra_bytes(with_cost: bool, arguments: dict[str, Any]) -> tuple[float, float]:
    """For each cell of a large volume, beyond the inputs, the owners and the distances; and the seconds."""
    labels = nuclei((512,) * 3, 3200).copy()  # The copy has all its pages.
    cost = (
        np.broadcast_to(np.linspace(1, 3, 512, dtype=np.float32), labels.shape).copy() if with_cost else None
    )
    Path("/proc/self/clear_refs").write_text("5")  # forgets the peak so far
    before = resident_bytes("VmRSS")
    (seconds,) = least_seconds([lambda: floodfront.grow(labels, cost=cost, **arguments).distances], 1)
    return (resident_bytes("VmHWM") - before) / labels.size - labels.itemsize - 8, seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--maps", type=Path, help="the folder of land-cover.tif and nuclei-labels.tif")
    parser.add_argument("--no-memory", action="store_true", help="leave out the large volume")
    arguments = parser.parse_args()
    met = True
    headings = f"{'peer ms':>9}{'grow ms':>9}{'ratio':>7}{'target':>8}{'2 threads':>11}{'ceiling':>9}"
    print(f"{'scene':26}{'peer':15}{headings}")
    for heat in heats(arguments.maps):
        theirs, ours = least_seconds([heat.theirs, partial(heat.ours, threads=1)], heat.repeats)
        gain, ceiling = thread_gains(heat)
        figures = f"{1e3 * theirs:9.1f}{1e3 * ours:9.2f}{theirs / ours:7.1f}{heat.target:8}{gain:11.2f}"
        print(f"{heat.scene:26}{heat.peer:15}{figures}{ceiling:9.2f}", flush=True)
        met &= theirs / ours >= heat.target and gain >= THREADS_TARGET

    volumes: dict[str, tuple[bool, dict[str, Any]]] = {
        "by 15": (False, {"distance": DISTANCE}),
        "uneven spacing": (False, {"spacing": (np.pi, 1, 1)}),
        "costs": (True, {}),
    }
    for scene, case in {}.items() if arguments.no_memory else volumes.items():
        with multiprocessing.Pool(1) as pool:
            extra, seconds = pool.apply(extra_bytes, case)
        print(f"512^3, {scene}: {extra:.1f} more bytes a cell (target {BYTES_TARGET}), {seconds:.1f} s")
        met &= extra <= BYTES_TARGET
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
