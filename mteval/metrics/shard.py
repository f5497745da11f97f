"""The statistics of a run of consecutive segments. A shard needs nothing from any other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mteval.metrics.catalogue import METRICS
from mteval.metrics.model import Floats, Integers, Statistics
from mteval.metrics.nist import Unweighed, keep_unweighed
from mteval.metrics.settings import Settings
from mteval.metrics.texts import Texts

_UTF8 = ("utf-8", "surrogatepass")

# Once glibc has seen a block this large freed, it keeps smaller ones for reuse. Until then it hands each array's
# memory back to the system, and mapping it again takes a tenth of a run.
bytes(8 << 20)


@dataclass(frozen=True)
class Shard:
    references: Sequence[Sequence[str]]  # one or more for each segment
    outputs: Sequence[Sequence[str]]  # systems × segments
    metrics: Sequence[str]
    settings: Settings

    def __reduce__(self) -> tuple[Any, ...]:
        """Travel as bytes. A str that is pickled keeps its UTF-8 for good, which would double the texts' memory."""
        sides = (self.references, self.outputs)
        encoded = [[[text.encode(*_UTF8) for text in texts] for texts in side] for side in sides]
        return _decoded, (encoded, self.metrics, self.settings)


def _decoded(encoded: list[list[list[bytes]]], metrics: Sequence[str], settings: Settings) -> Shard:
    references, outputs = ([[text.decode(*_UTF8) for text in texts] for texts in side] for side in encoded)
    return Shard(references, outputs, metrics, settings)


@dataclass(frozen=True, eq=False)
class Measured:
    statistics: dict[str, Statistics]  # systems × segments × statistics; NIST's information is still zero
    nist: Unweighed | None
    first_alike: Integers  # systems × segments: the first system with this text, the only one that was measured


def measure_shard(shard: Shard) -> Measured:
    texts, metrics = Texts(shard.references, shard.outputs, shard.settings), [METRICS[name] for name in shard.metrics]
    statistics = {metric.name: _compact(metric.statistics(texts)) for metric in metrics}
    unweighed = keep_unweighed(texts.words) if any(metric.weighed for metric in metrics) else None
    return Measured(statistics, unweighed, texts.first_alike)


def _compact(statistics: Floats) -> Statistics:
    counts = statistics.astype(np.int16)
    return counts if (counts == statistics).all() else statistics
