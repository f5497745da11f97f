"""Where shards are measured: in this process, on this machine's cores, or on a Dask cluster."""

import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mteval.errors import MtevalError
from mteval.metrics.options import MeasureOptions
from mteval.metrics.shard import Measured, Shard, measure_shard
from mteval.metrics.signatures import sacrebleu_version
from mteval.version import __version__

# In seconds of work.
_WORTH_A_FORK = 0.3
_WORTH_A_WORKER = 1.5  # which must first import everything
_LONG = 5
_IDLE = 2
_CLUSTER_PATIENCE = 15


def measure_shards(
    shards: Iterable[Shard], count: int, seconds: float, options: MeasureOptions
) -> Generator[Measured, None, None]:
    """Each shard's result, in order. `seconds` is about how long one core would take."""
    forking = seconds < _LONG and _may_fork()
    processes = min(options.jobs or int(seconds / (_WORTH_A_FORK if forking else _WORTH_A_WORKER)), count)
    if forking and not options.jobs:
        processes = min(processes, len(os.sched_getaffinity(0)))
    if options.scheduler:
        yield from _on_cluster(shards, options.scheduler)
    elif processes < 2:
        yield from map(measure_shard, shards)
    elif forking:
        yield from _on_forks(shards, processes)
    else:
        yield from _on_joblib(shards, processes, exactly=bool(options.jobs))


def _on_joblib(shards: Iterable[Shard], processes: int, exactly: bool) -> Iterator[Measured]:
    import joblib

    processes = processes if exactly else min(processes, joblib.cpu_count())
    # Idle workers would hold their memory while this process needs it most.
    with joblib.parallel_config("loky", idle_worker_timeout=_IDLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*(tasks|worker stopped) ", UserWarning)  # after Ctrl-C, or a time-out
        yield from joblib.Parallel(processes, return_as="generator")(map(joblib.delayed(measure_shard), shards))


def _may_fork() -> bool:
    """Forking is safe on Linux, in a process with one thread. Any other thread might be holding a lock."""
    threads = Path("/proc/self/task")
    return sys.platform == "linux" and threads.is_dir() and len(list(threads.iterdir())) == 1


def _on_forks(shards: Iterable[Shard], processes: int) -> Iterator[Measured]:
    """For work that would be over before joblib's workers had started."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    if multiprocessing.current_process().daemon:  # as in another program's pool, and it may have no children
        yield from map(measure_shard, shards)
        return
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _follow_parent) as pool:
        yield from pool.map(measure_shard, shards)


def _follow_parent() -> None:
    """Ctrl-C is for the parent to handle. If that is killed, the worker must not wait for ever."""
    from multiprocessing import parent_process

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _on_cluster(shards: Iterable[Shard], address: str) -> Iterator[Measured]:
    with _connect(address) as client:
        # Only a few shards for each thread are under way, so that the scheduler never holds the whole corpus.
        window = 4 * sum(client.nthreads().values())
        pending: deque[Any] = deque()
        for shard in shards:
            pending.append(client.submit(_measure_remotely, shard, pure=False))
            if len(pending) > window:
                yield _collect(pending.popleft(), address)
        while pending:
            yield _collect(pending.popleft(), address)


@contextmanager
def _connect(address: str) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError as error:
        raise MtevalError('--scheduler needs Dask. Run pip install "dask[distributed]".') from error
    try:
        client = Client(address, timeout=_CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise MtevalError(
            f"No Dask scheduler answers at {address} ({error}). Give the address that `dask scheduler` prints."
        ) from error
    try:
        try:
            client.wait_for_workers(1, timeout=_CLUSTER_PATIENCE)
        except TimeoutError as error:
            raise MtevalError(
                f"The Dask scheduler at {address} has no workers. Start some with `dask worker`."
            ) from error
        yield client
    finally:
        client.close()


def _versions() -> str:
    return f"mteval {__version__} with sacrebleu {sacrebleu_version()}"


def _measure_remotely(shard: Shard) -> tuple[str, Measured]:
    return _versions(), measure_shard(shard)


def _collect(future: Any, address: str) -> Measured:
    remedy = f"Its scheduler and every worker need {_versions()}."
    try:
        result: tuple[str, Measured] = future.result()
    except Exception as error:  # whatever went wrong on another machine is raised here as it was there
        raise MtevalError(f"The Dask cluster at {address} could not measure ({error!r}). {remedy}") from error
    versions, measured = result
    if versions != _versions():
        raise MtevalError(f"A worker of the Dask cluster at {address} has {versions}. {remedy}")
    return measured
