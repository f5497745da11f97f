"""TER, by sacrebleu."""

from typing import Any

import numpy as np

from mteval.metrics.model import Floats
from mteval.metrics.texts import Texts
from mteval.metrics.tokenisers import Tokeniser


def ter_statistics(texts: Texts) -> Floats:
    """The edits, and the mean reference length."""
    ter, statistics = _metric(texts.tokeniser), np.zeros((*texts.measured.shape, 2))
    for system, segment in np.argwhere(texts.measured).tolist():
        output, *references = (
            _spaced(text, texts.tokeniser) for text in (texts.outputs[system][segment], *texts.references[segment])
        )
        score = ter.sentence_score(output, references)
        statistics[system, segment] = score.num_edits, score.ref_length
    return statistics


def ter_tokens(text: str, tokeniser: Tokeniser) -> int:
    return len(_metric(tokeniser).tokenizer(_spaced(text, tokeniser)).split())


def _spaced(text: str, tokeniser: Tokeniser) -> str:
    return " ".join(text) if tokeniser.name == "char" else text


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
