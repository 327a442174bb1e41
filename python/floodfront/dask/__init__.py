"""`sample`, `expand` and `grow` on Dask, with exactly the answers of one machine.

They use Dask's current scheduler: the `distributed.Client` if there is one, and threads otherwise.
"""

try:
    from floodfront.dask._expansion import expand
    from floodfront.dask._growth import grow
    from floodfront.dask._sampling import sample
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"floodfront.dask needs {error.name}; install floodfront with its extra, [dask]", name=error.name
    ) from error

__all__ = ["expand", "grow", "sample"]
