"""What the tests of `grow` share: a way to run it, files with units, and the answer by brute force."""

import json
from dataclasses import dataclass

import numpy as np

from ..map_makers import tiff


@dataclass
class Grown:
    reports: list
    stderr: str
    owners: np.ndarray
    distances: np.ndarray

    @property
    def report(self):
        (only,) = self.reports
        return only


def runner(run, folder):
    """Each keyword is a flag that takes a file, and gives its bytes. With a status, returns the message."""

    def grow(flags="", status=0, **files):
        arguments = flags.split()
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
            arguments += [f"--{name}", name]
        if status:
            return run("grow", *arguments, status=status).stderr
        done = run("grow", *arguments, "--json", "--owners", "o.npy", "--distances", "d.npy")
        reports = [json.loads(line) for line in done.stdout.splitlines()]
        return Grown(reports, done.stderr, np.load(folder / "o.npy"), np.load(folder / "d.npy"))

    return grow


def nearest(labels, spacing, reach=np.inf):
    """The owners and distances in straight lines. The spacings must be exact in binary, for the ties."""
    cells = np.indices(labels.shape).reshape(labels.ndim, -1).T * spacing
    owners, least = np.zeros(labels.size, int), np.full(labels.size, np.inf)
    for label in np.unique(labels[labels > 0]):
        squares = ((cells[:, None] - cells[labels.ravel() == label]) ** 2).sum(axis=2).min(axis=1)
        nearer = (squares < least) & (squares <= reach**2)
        owners[nearer], least[nearer] = label, squares[nearer]
    return owners.reshape(labels.shape), np.sqrt(least).reshape(labels.shape)


def geotiff(array, cell, corner=(0, 0), keys=None, no_data=None):
    """By default in UTM zone 33N. `cell` is its width and height."""
    keys = {1024: 1, 3072: 32633, 3076: 9001} if keys is None else keys
    listed = [1, 1, 0, len(keys)] + [part for key in sorted(keys) for part in (key, 0, 1, keys[key])]
    tags = [(33550, "d", 3, (*cell, 0), True), (33922, "d", 6, (0, 0, 0, *corner, 0), True)]
    tags.append((34735, "H", len(listed), listed, True))
    if no_data is not None:
        tags.append((42113, "s", 0, no_data, True))
    return tiff(array, metadata=None, extratags=tags)


DEGREES = {1024: 2, 2048: 4326}
