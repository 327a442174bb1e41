"""Limits on the memory of the program under test."""

import resource


def memory_cap(megabytes):
    """A `preexec_fn`. The sanitizers cannot run under it."""
    return lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
