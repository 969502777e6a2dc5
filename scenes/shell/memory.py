"""Hands back the memory of dropped scenes and pictures, which would otherwise add 60 MiB."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_LARGE = 2**20
"""Fresh pages cost a millisecond a megabyte, so what each frame allocates must stay below this."""


def share_one_heap() -> None:
    """The painters' threads get no heaps of their own. Call it before any has started."""
    if glibc := _glibc():
        glibc.mallopt(_ARENA_MAX, 1)


@contextmanager
def collector_held() -> Iterator[None]:
    """Turns it off, until `settle` at the latest. A launch makes many objects and no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def settle() -> None:
    """Ends the launch, which is quicker with the heap's own ways."""
    gc.freeze()  # Going through all that is loaded so far would take the collector two frames.
    gc.enable()
    if glibc := _glibc():  # From now on, large surfaces get pages of their own.
        glibc.mallopt(_MMAP_THRESHOLD, _LARGE)
        glibc.mallopt(_TRIM_THRESHOLD, 2 * _LARGE)
    trim_heap()


def unsettle() -> None:
    gc.unfreeze()


def give_back() -> None:
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    """Returns the gaps that dropped pictures have left. It takes a millisecond or two."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "gnu_get_libc_version") else None
