"""Where shards are measured: in this process, on this machine's cores, or on a Dask cluster."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mteval.errors import MtevalError
from mteval.metrics.options import MeasureOptions
from mteval.metrics.shard import Measured, Shard, measure_shard
from mteval.metrics.signatures import sacrebleu_version
from mteval.version import __version__

_WORTH_A_WORKER = 1.5  # the seconds of work that repay starting one process
_CLUSTER_PATIENCE = 15


def measure_shards(shards: Sequence[Shard], seconds: float, options: MeasureOptions) -> Generator[Measured, None, None]:
    """Each shard's result, in order. `seconds` is about how long one core would take."""
    if options.scheduler:
        yield from _on_cluster(shards, options.scheduler)
    elif (count := min(options.jobs or int(seconds / _WORTH_A_WORKER), len(shards))) > 1:
        import joblib

        parallel = joblib.Parallel(count if options.jobs else min(count, joblib.cpu_count()), return_as="generator")
        yield from parallel(map(joblib.delayed(measure_shard), shards))
    else:
        yield from map(measure_shard, shards)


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
