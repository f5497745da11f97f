"""The names of the metrics that fall as translations improve."""

from mteval.metrics.catalogue import METRICS

LOWER_IS_BETTER = frozenset(name for name, metric in METRICS.items() if metric.lower_is_better)
