"""Limits on the memory of the program under test."""

import os
import resource


def memory_cap(megabytes):
    """A `preexec_fn`. The sanitizers cannot run under it, and nor can Wine, which gets no cap."""
    if "FLOODFRONT_EXE" in os.environ:
        return None
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
