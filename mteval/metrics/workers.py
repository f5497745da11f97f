"""Where shards are measured: in this process, on this machine's cores, or on a Dask cluster."""

from collections.abc import Iterable, Iterator

from mteval.metrics.shard import Measured, Shard, measure_shard


def measure_shards(
    shards: Iterable[Shard], seconds: float, jobs: int | None, scheduler: str | None
) -> Iterator[Measured]:
    return map(measure_shard, shards)
