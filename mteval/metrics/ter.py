"""TER, by sacrebleu."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mteval.metrics.model import Floats
from mteval.metrics.tokenisers import Tokeniser


def ter_statistics(references: Sequence[Sequence[str]], outputs: Sequence[str], tokeniser: Tokeniser) -> Floats:
    """Edits and mean reference length for each output against its references."""
    ter = _metric(tokeniser)
    if tokeniser.name == "char":
        references = [[" ".join(text) for text in texts] for texts in references]
        outputs = [" ".join(text) for text in outputs]
    scores = map(ter.sentence_score, outputs, references)
    return np.array([(found.num_edits, found.ref_length) for found in scores], np.float64).reshape(-1, 2)


def ter_settings(tokeniser: Tokeniser) -> str:
    """The middle of sacrebleu's signature."""
    asian = "yes" if _asian(tokeniser) else "no"
    tokens = "char+tercom" if tokeniser.name == "char" else "tercom"
    return f"case:lc|tok:{tokens}|norm:{asian}|punct:yes|asian:{asian}"


def _asian(tokeniser: Tokeniser) -> bool:
    return not tokeniser.spaced and tokeniser.name != "char"


def _metric(tokeniser: Tokeniser) -> Any:
    from sacrebleu.metrics import TER

    # By default TER cuts at spaces alone, and a Chinese sentence would be one word. `asian_support` needs `normalized`.
    return TER(normalized=_asian(tokeniser), asian_support=_asian(tokeniser))
