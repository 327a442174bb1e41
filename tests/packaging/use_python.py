"""Both games and a TIFF through an installed package, in a fresh environment.

Usage: use_python.py EXAMPLES_FOLDER [dask]
"""

import sys
from importlib import metadata, resources
from pathlib import Path

import floodfront

assert Path(floodfront.__file__).is_relative_to(sys.prefix), floodfront.__file__
assert metadata.version("floodfront") == floodfront.__version__
required = [each for each in metadata.requires("floodfront") if "extra" not in each]
assert len(required) == 1 and required[0].startswith("numpy"), required
assert all((resources.files("floodfront") / name).is_file() for name in ("py.typed", "_core.pyi"))

assert floodfront.min_clicks(floodfront.read_board(b"..*\n..*\n**.\n")) == 2
grown = floodfront.expand([[1, 0, 0], [0, 0, 0], [0, 0, 2]])
assert grown.counts == {1: 6, 2: 3}
assert grown._repr_png_().startswith(b"\x89PNG")
assert floodfront.read_map(Path(sys.argv[1]) / "maps/cells.tif").any()

if "dask" in sys.argv:
    import floodfront.dask

    assert floodfront.dask.expand([[1, 0, 0, 2]]).compute().tolist() == [[1, 1, 2, 2]]
