"""What a score must be quoted with for someone else to reproduce it."""

from collections.abc import Sequence, Set
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from mteval.metrics.ter import ter_settings
from mteval.metrics.tokenisers import Tokeniser
from mteval.version import __version__


def signatures(metrics: Sequence[str], tokeniser: Tokeniser, reference_counts: Set[int]) -> dict[str, str]:
    """sacrebleu's own signatures for its metrics, and ones of the same form for the rest."""
    references = min(reference_counts) if len(reference_counts) == 1 else "var"
    sacrebleu, ours = f"version:{sacrebleu_version()}", f"mteval:{__version__}"
    settings = {
        "bleu": f"case:mixed|eff:no|tok:{tokeniser.name}|smooth:exp|{sacrebleu}",
        "chrf": f"case:mixed|eff:yes|nc:6|nw:0|space:no|{sacrebleu}",
        "nist": f"case:mixed|tok:{tokeniser.name}|n:5|{ours}",
        "wer": f"case:mixed|tok:{tokeniser.name}|{ours}",
        "per": f"case:mixed|tok:{tokeniser.name}|{ours}",
        "ter": f"{ter_settings(tokeniser)}|{sacrebleu}",
    }
    return {metric: f"nrefs:{references}|{settings[metric]}" for metric in metrics}


@cache
def sacrebleu_version() -> str:
    """From the name of its metadata folder if that is plain: importlib.metadata is slow to import."""
    spec = find_spec("sacrebleu")
    folders = list(Path(spec.origin).parents[1].glob("sacrebleu-*.dist-info")) if spec and spec.origin else []
    if len(folders) == 1:
        return folders[0].stem.removeprefix("sacrebleu-")
    from importlib.metadata import version

    return version("sacrebleu")
