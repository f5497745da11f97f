"""Where shards are measured: in this process, on this machine's cores, or on a Dask cluster."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from mteval.errors import MtevalError
from mteval.metrics.shard import Measured, Shard, measure_shard
from mteval.metrics.signatures import sacrebleu_version
from mteval.version import __version__

# The seconds of work that repay starting one process. A fork has everything imported already; joblib's workers do not.
_WORTH_A_FORK = 0.05
_WORTH_A_WORKER = 1.5
# A fork comes to copy the memory that it reads, and reports only when it is done. Neither suits long work.
_TOO_LONG_FOR_FORKS = 8.0
_CLUSTER_PATIENCE = 15


def measure_shards(
    shards: Sequence[Shard], seconds: float, jobs: int | None, scheduler: str | None
) -> Generator[Measured, None, None]:
    """Each shard's result, in order. `seconds` is about how long one core would take."""
    if jobs is not None and jobs < 1:
        raise MtevalError(f"The number of jobs must be 1 or more, not {jobs}. Leave it out to use every core.")
    if scheduler:
        yield from _on_cluster(shards, scheduler)
    elif sys.platform == "linux" and seconds < _TOO_LONG_FOR_FORKS and _single_threaded():
        count = jobs or min(len(os.sched_getaffinity(0)), int(seconds / _WORTH_A_FORK))
        yield from _in_forks(shards, max(min(count, len(shards)), 1))
    elif (count := min(jobs or int(seconds / _WORTH_A_WORKER), len(shards))) > 1:
        import joblib

        parallel = joblib.Parallel(count if jobs else min(count, joblib.cpu_count()), return_as="generator")
        yield from parallel(map(joblib.delayed(measure_shard), shards))
    else:
        yield from map(measure_shard, shards)


def _single_threaded() -> bool:
    """Only then is a fork safe: it would inherit other threads' locks without the threads that release them."""
    return len(list(Path("/proc/self/task").glob("*"))) == 1


def _in_forks(shards: Sequence[Shard], count: int) -> Iterator[Measured]:
    """Deal the shards out to `count` processes, of which this is the first."""
    with ExitStack() as stack:
        shares = [shards[number::count] for number in range(count)]
        pipes = [stack.enter_context(_fork(share)) for share in shares[1:]]
        results = [list(map(measure_shard, shares[0]))]
        for pipe, share in zip(pipes, shares[1:], strict=True):
            try:
                results.append(pickle.load(pipe))
            except (EOFError, pickle.UnpicklingError):
                # The fork failed. Doing its share here either succeeds or raises the error where it can be seen.
                results.append(list(map(measure_shard, share)))
    return (results[number % count][number // count] for number in range(len(shards)))


@contextmanager
def _fork(shards: Sequence[Shard]) -> Iterator[BinaryIO]:
    reading, writing = os.pipe()
    child = None
    with suppress(OSError):  # with no process to be had, the pipe stays empty
        child = os.fork()
    if child == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as sent:
                pickle.dump(list(map(measure_shard, shards)), sent, pickle.HIGHEST_PROTOCOL)
        finally:
            os._exit(0)
    os.close(writing)
    try:
        with os.fdopen(reading, "rb") as received:
            yield received
    finally:
        if child:
            with suppress(ProcessLookupError, ChildProcessError):  # the caller may have its children reaped for it
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _on_cluster(shards: Sequence[Shard], address: str) -> Iterator[Measured]:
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
