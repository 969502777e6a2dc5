"""What every process that thinks in the background does first."""

import ctypes
import multiprocessing
import os
import signal
import sys
from threading import Thread

SPAWN = multiprocessing.get_context("spawn")

_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def serve_parent() -> None:
    """Gives way to the parent, leaves Ctrl+C to it, and ends with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        this_process = ctypes.c_void_p(kernel.GetCurrentProcess())
        kernel.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
