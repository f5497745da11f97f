"""Measuring texts in one call."""

from mteval.metrics import measure as measuring
from mteval.metrics.options import MeasureOptions
from mteval.progress import silent


def measure(references, systems, language, progress=silent, **options):
    return measuring.measure(measuring.Corpus(references, systems, language), MeasureOptions(**options), progress)
