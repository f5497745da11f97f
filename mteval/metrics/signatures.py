"""What a score must be quoted with for someone else to reproduce it."""

from collections.abc import Set
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from mteval.metrics.model import TextMetric
from mteval.metrics.settings import Settings
from mteval.version import __version__


def signature(metric: TextMetric, settings: Settings, reference_counts: Set[int]) -> str:
    """sacrebleu's own signature for its metrics, and one of the same form for the rest."""
    references = min(reference_counts) if len(reference_counts) == 1 else "var"
    version = f"version:{sacrebleu_version()}" if metric.sacrebleu else f"mteval:{__version__}"
    return f"nrefs:{references}|{metric.settings(settings)}|{version}"


@cache
def sacrebleu_version() -> str:
    """From the name of its metadata folder if that is plain: importlib.metadata is slow to import."""
    spec = find_spec("sacrebleu")
    folders = list(Path(spec.origin).parents[1].glob("sacrebleu-*.dist-info")) if spec and spec.origin else []
    if len(folders) == 1:
        return folders[0].stem.removeprefix("sacrebleu-")
    from importlib.metadata import version

    return version("sacrebleu")
