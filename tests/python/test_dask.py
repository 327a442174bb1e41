import inspect
import itertools
import os
import signal
import tracemalloc

import dask
import dask.array as da
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster, WorkerPlugin

import floodfront
import floodfront.dask
from floodfront.dask import _expansion


@pytest.fixture
def one_thread():
    with dask.config.set(scheduler="synchronous"):
        yield


def send_every_wave(monkeypatch):
    monkeypatch.setattr(_expansion, "_WAVE_COST", 0)
    monkeypatch.setattr(_expansion, "_TASK_COST", 0)


def assert_exact(labels, mask, chunks, **rules):
    owners = floodfront.dask.expand(da.from_array(labels, chunks), mask, **rules).compute()
    np.testing.assert_array_equal(owners, floodfront.expand(labels, mask, **rules).owners, strict=True)


def serpentine(height, width):
    """One path through every second row, with a label at each end."""
    labels, mask = np.zeros((height, width), np.int16), np.ones((height, width), bool)
    mask[1::4, :-1] = mask[3::4, 1:] = False
    labels[0, 0], labels[-1, -1] = 2, 1
    return labels, mask


@pytest.mark.usefixtures("one_thread")
@pytest.mark.filterwarnings("ignore:labels. every cell is 0")
@pytest.mark.parametrize("waves", ["here", "here with a small cache", "on workers"])
def test_expand_is_exact_under_all_rules_and_any_cuts(random_game, rng, monkeypatch, waves):
    if waves != "here":  # so that the longer limits take waves too
        monkeypatch.setattr(_expansion, "_LONGEST_LIMIT_TO_JOIN", 0)
    if waves == "on workers":
        send_every_wave(monkeypatch)
    if waves == "here with a small cache":
        monkeypatch.setattr(_expansion, "_CACHE_CELLS", 2000)
    all_rules = itertools.product(
        [4, 8], [None, "x", "y", "both"], ["first", "neutral"], [None, None, 0, 3, 30]
    )
    for neighbours, wrap, ties, limits in all_rules:
        labels, mask = random_game()
        cuts = [np.sort(rng.integers(side + 1, size=rng.integers(4))) for side in labels.shape]
        chunks = tuple(
            tuple(np.diff([0, *at, side]).tolist()) for at, side in zip(cuts, labels.shape, strict=True)
        )
        assert_exact(labels, mask, chunks, neighbours=neighbours, wrap=wrap, ties=ties, limits=limits)


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize("limits", [None, 20])
def test_expand_is_exact_on_chunks_of_several_tiles(rng, limits):
    mask = rng.random((150, 230)) > 0.1
    labels = rng.integers(1, 99, mask.shape) * (mask & (rng.random(mask.shape) < 0.001))
    for neighbours, wrap, ties in itertools.product([4, 8], [None, "both"], ["first", "neutral"]):
        assert_exact(labels, mask, (70, 99), neighbours=neighbours, wrap=wrap, ties=ties, limits=limits)


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize("limits", [4, 6, 500])
def test_a_stored_array_keeps_its_chunks_and_with_a_limit_is_not_read(limits):
    labels = np.eye(9, 14, dtype=np.uint8)
    reads = []

    class Stored:  # what Zarr's and HDF5's arrays have in common
        shape, dtype, ndim, chunks = labels.shape, labels.dtype, 2, (4, 5)

        def __getitem__(self, part):
            reads.append(labels[part].size)
            return labels[part]

    owners = floodfront.dask.expand(Stored(), limits=limits)
    assert owners.chunks == ((4, 4, 1), (5, 5, 4))
    assert sum(reads) == 0
    np.testing.assert_array_equal(owners, floodfront.expand(labels, limits=limits).owners)
    assert reads[-1:] == [labels.size] == [sum(reads)], "small chunks are read together"


@pytest.mark.usefixtures("one_thread")
def test_a_chunk_does_not_keep_its_margins():
    owners = floodfront.dask.expand(da.from_array(np.eye(12, dtype=np.uint8), 4), limits=4)
    assert owners.to_delayed()[1, 1].compute().base is None


@pytest.mark.usefixtures("one_thread")
def test_a_lazy_refusal_gives_the_place_in_the_whole_array():
    mask = np.ones((6, 6), bool)
    mask[3, 3] = False
    owners = floodfront.dask.expand(da.from_array(np.eye(6, dtype=int), 3), mask, limits=2)
    with pytest.raises(ValueError, match="label 1 at x=3, y=3 on a wall"):
        owners.compute()


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize("limits", [None, 2])
@pytest.mark.parametrize("dtype", [bool, "i1", ">u2", "u8", "f4"])
def test_expand_keeps_values_and_dtype(dtype, limits):
    labels = np.zeros((3, 9), dtype)
    labels[0, 0], labels[0, 8] = np.iinfo(dtype).max if labels.dtype.kind in "iu" else 9, 1
    owners = floodfront.dask.expand(da.from_array(labels, 2), ties="neutral", limits=limits)
    assert owners.dtype == labels.dtype
    np.testing.assert_array_equal(owners, floodfront.expand(labels, ties="neutral", limits=limits).owners)


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize("limits", [None, 2.0, np.inf])
def test_expand_takes_floats_and_the_other_spelling(limits):
    labels, mask = serpentine(9, 12)
    assert_exact(labels.astype(float), mask.astype("f4"), 4, speeds=1.0, limits=limits, neighbors=8)


@pytest.mark.usefixtures("one_thread")
@pytest.mark.filterwarnings("error")
def test_no_chunk_gets_the_advice_that_is_meant_for_a_whole_map():
    labels = np.zeros((4, 20), np.uint8)
    labels[0, 0], labels[0, -1] = 255, 1
    assert_exact(labels, None, 4, limits=1)


@pytest.mark.usefixtures("one_thread")
def test_a_winding_path_makes_few_tasks_and_reads_each_chunk_twice():
    labels, mask = serpentine(401, 100)
    reads = []

    def read(block):
        reads.append(block.size)
        return block

    chunked = da.from_array(mask, (101, 10)).map_blocks(read, meta=mask)
    owners = floodfront.dask.expand(da.from_array(labels, chunked.chunks), chunked)
    assert len(owners.dask) <= 4 * chunked.npartitions
    np.testing.assert_array_equal(owners, floodfront.expand(labels, mask).owners)
    assert sum(reads) == 2 * mask.size


@pytest.mark.usefixtures("one_thread")
def test_the_arrays_are_never_whole_in_memory():
    def block(block_id):
        labels = np.zeros((300, 300), np.int64)
        labels[0, 0] = block_id == (0, 0)
        return labels

    labels = da.map_blocks(block, chunks=((300,) * 8,) * 2, meta=np.empty((0, 0), np.int64))
    tracemalloc.start()
    owned = floodfront.dask.expand(labels, limits=1999).sum().compute()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert owned == 2000 * 2001 // 2
    assert peak < labels.nbytes / 4


@pytest.mark.usefixtures("one_thread")
def test_plain_and_empty_arrays():
    assert floodfront.dask.expand([[1, 0, 0]], [[1, 1, 0]]).compute().tolist() == [[1, 1, 0]]
    assert floodfront.dask.expand(np.zeros((0, 4), int)).shape == (0, 4)
    assert floodfront.dask.sample(count=0, seed=1) == floodfront.sample(count=0, seed=1)


@pytest.mark.usefixtures("one_thread")
@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"speeds": 2}, ValueError, "speed 1 for all, since"),
        ({"speeds": {1: 2}}, ValueError, "speed 1 for all, since"),
        ({"limits": {1: 2}}, ValueError, "one common limit or none, since"),
        ({"speeds": pd.Series({1: 2})}, ValueError, "speed 1 for all, since"),
        ({"limits": pd.Series({1: 2})}, ValueError, "one common limit or none, since"),
        ({"neighbours": 4, "neighbors": 4}, TypeError, "found both"),
        ({"mask": da.ones((4, 4), dtype=complex)}, TypeError, "mask: expected whole numbers or booleans"),
        ({"mask": np.diag([1, 1, 1, 0.5])}, TypeError, "mask: expected whole numbers .* 0.5 at x=3, y=3"),
        ({"mask": da.ones((4, 5), dtype=bool)}, ValueError, "the shape of the labels"),
        ({"labels": [[1, 0]], "mask": da.ones((0, 2), dtype=bool)}, ValueError, "the shape of the labels"),
        ({"labels": da.ones((0, 2), dtype=int), "mask": [[1, 1]]}, ValueError, "the shape of the labels"),
        ({"labels": [[1]], "mask": da.eye(4, 2, dtype=int)[da.arange(4) > 1]}, ValueError, "mask: .* known"),
        ({"mask": np.arange(16).reshape(4, 4) < 15}, ValueError, "label 1 at x=3, y=3 on a wall"),
        ({"labels": -da.eye(4, 2, dtype=int)}, ValueError, "0 or more, found label -1"),
        ({"labels": da.eye(4, 2, dtype=int)[da.arange(4) > 1]}, ValueError, "compute_chunk_sizes"),
    ],
)
def test_refusals_give_the_reason(arguments, error, cause):
    with pytest.raises(error, match=cause):
        floodfront.dask.expand(**{"labels": da.eye(4, 2, dtype=int), **arguments})


@pytest.mark.parametrize("name", floodfront.dask.__all__)
def test_the_arguments_are_those_of_one_machine(name):
    def shared_arguments(package):
        arguments = inspect.signature(getattr(package, name)).parameters.values()
        return [
            (each.name, each.kind, each.default)
            for each in arguments
            if each.name not in ("threads", "tasks", "least_cost")
        ]

    assert shared_arguments(floodfront.dask) == shared_arguments(floodfront)


def killer(task, marker):
    """A plugin by which the first worker to start its third task of a kind is killed outright."""

    class Killer(WorkerPlugin):  # Local, so that it is pickled by value.
        started = 0

        def transition(self, key, start, finish, **_):
            self.started += finish == "executing" and task in str(key)
            if self.started >= 3 and not marker.exists():
                marker.touch(exist_ok=False)
                os.kill(os.getpid(), signal.SIGKILL)

    return Killer()


def test_a_cluster_that_loses_workers_is_exact(tmp_path, monkeypatch):
    send_every_wave(monkeypatch)
    loopback = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    options = {"host": "127.0.0.1", "scheduler_kwargs": loopback, "local_directory": tmp_path}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None, **options) as cluster,
        Client(cluster) as client,
    ):
        client.register_plugin(killer("sample_part", tmp_path / "sample"), name="first")
        recipe = {"count": 200_003, "seed": 5, "start": 77, "first_click": "safe", "first_cell": (2, 3)}
        assert floodfront.dask.sample(tasks=17, **recipe) == floodfront.sample(**recipe)
        assert (tmp_path / "sample").exists()

        # In the middle of the waves, when the worker holds the only copy of its chunks' ground.
        client.wait_for_workers(2)
        client.register_plugin(killer("carry_on", tmp_path / "expand"), name="second")
        assert_exact(*serpentine(21, 40), (8, 10))
        assert (tmp_path / "expand").exists()

        monkeypatch.undo()
        assert_exact(*serpentine(401, 200), (101, 50), ties="neutral")
