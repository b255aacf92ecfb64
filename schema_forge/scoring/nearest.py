"""Nearest vectors, found by faiss in a process of its own.

On macOS, faiss and torch each bring a copy of libomp, and a process that loads both can crash. This process
may load torch at any time, so it never loads faiss.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from planners.errors import ServiceError

WORKER = Path(__file__).with_name("faiss_worker.py")

_lock = threading.Lock()


def nearest(vectors: NDArray[np.float32], queries: NDArray[np.float32], count: int) -> list[list[int]]:
    """For each query, the positions of the vectors with the highest inner product, the highest first."""
    with _lock:
        worker = _worker()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((vectors, queries, count), worker.stdin)
            worker.stdin.flush()
            positions: list[list[int]] = pickle.load(worker.stdout)
        except BaseException as error:
            # An answer left unread would pass for that of the next search.
            _worker.cache_clear()
            _stop(worker)
            if isinstance(error, EOFError | OSError | pickle.UnpicklingError):
                raise ServiceError("the process that runs faiss ended unexpectedly") from None
            raise
        return positions


@cache
def _worker() -> "subprocess.Popen[bytes]":
    # -P keeps our modules from hiding others of their name. In its own session, it gets no Ctrl-C.
    worker = subprocess.Popen(
        [sys.executable, "-P", WORKER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    )
    atexit.register(_stop, worker)
    return worker


def _stop(worker: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), worker:
        worker.kill()
