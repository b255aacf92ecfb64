"""The one place where work leaves this process: for joblib's processes, or for a Dask cluster."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from planners.errors import InputError, ServiceError

Item = TypeVar("Item")
Result = TypeVar("Result")

WORTH_STARTING_SECONDS = 2.0
CONNECT_SECONDS = 10
WATCH_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Workers:
    """`jobs` processes here (None: one for each core), or else the Dask cluster at `scheduler`."""

    jobs: int | None = None
    scheduler: str | None = None


SERIAL = Workers(jobs=1)


def spread(
    function: Callable[[Item], Result], items: Iterable[Item], workers: Workers, seconds_each: float = 0.0
) -> list[Result]:
    """`function` of each item, in order. It may run twice for an item if a cluster's worker dies."""
    return list(stream(function, items, workers, seconds_each))


def stream(
    function: Callable[[Item], Result], items: Iterable[Item], workers: Workers, seconds_each: float = 0.0
) -> Iterator[Result]:
    """Like `spread`, but yields each result once it and those before it are ready.

    Processes are slow to start, so items run here until they show that the rest are worth it.
    `seconds_each` is a first guess at how long one takes.
    """
    waiting = list(items)
    if workers.scheduler and waiting:
        yield from _on_cluster(function, waiting, workers.scheduler)
        return
    busy = 0.0
    for done, item in enumerate(waiting):
        left = len(waiting) - done
        # The first items also pay for imports, so a moment's work says little of the rest.
        expected = left * (busy / done if done and busy > WORTH_STARTING_SECONDS / 2 else seconds_each)
        if workers.jobs != 1 and left > 1 and expected > WORTH_STARTING_SECONDS:
            yield from _in_processes(function, waiting[done:], workers.jobs)
            return
        started = time.perf_counter()
        result = function(item)
        busy += time.perf_counter() - started
        yield result


def _in_processes(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int | None
) -> Iterator[Result]:
    from joblib import Parallel, cpu_count, delayed

    count = min(jobs or cpu_count(), len(items))
    pool = Parallel(n_jobs=count, return_as="generator", initializer=_end_with, initargs=(os.getpid(),))
    yield from pool(delayed(function)(item) for item in items)


def _end_with(owner: int) -> None:
    """Runs in each worker. An owner that is killed cannot stop its workers, so they watch it."""
    import psutil

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(owner)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(WATCH_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _on_cluster(function: Callable[[Item], Result], items: Sequence[Item], address: str) -> Iterator[Result]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'schema-forge[cluster]'") from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except ValueError as error:
        raise InputError(f"--scheduler {address} is not an address like tcp://HOST:PORT ({error})") from None
    except OSError:
        raise ServiceError(f"no Dask scheduler answers at {address}") from None
    with client:
        if not client.nthreads():  # type: ignore[no-untyped-call]
            print(f"waiting for a worker to join the Dask cluster at {address}", file=sys.stderr)
        try:
            for future in client.map(function, items, pure=False):
                yield future.result()
        except KilledWorker as error:
            raise ServiceError(f"the Dask cluster at {address} keeps losing workers: {error}") from None
