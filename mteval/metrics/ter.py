"""TER, by sacrebleu."""

from typing import Any

import numpy as np

from mteval.metrics.model import Floats
from mteval.metrics.settings import Settings
from mteval.metrics.texts import Texts


def ter_statistics(texts: Texts) -> Floats:
    """The edits, and the mean reference length."""
    ter, statistics = _metric(texts.settings), np.zeros((*texts.measured.shape, 2))
    for system, segment in np.argwhere(texts.measured).tolist():
        output, *references = (
            _spaced(text, texts.settings) for text in (texts.outputs[system][segment], *texts.references[segment])
        )
        score = ter.sentence_score(output, references)
        statistics[system, segment] = score.num_edits, score.ref_length
    return statistics


def ter_tokens(text: str, settings: Settings) -> int:
    return len(_metric(settings).tokenizer(_spaced(text, settings)).split())


def _spaced(text: str, settings: Settings) -> str:
    return " ".join(text) if settings.usual_tokeniser == "char" else text


def ter_settings(settings: Settings) -> str:
    """The middle of sacrebleu's signature."""
    asian = "yes" if _asian(settings) else "no"
    tokens = "char+tercom" if settings.usual_tokeniser == "char" else "tercom"
    return f"case:lc|tok:{tokens}|norm:{asian}|punct:yes|asian:{asian}"


def _asian(settings: Settings) -> bool:
    return settings.usual_tokeniser in ("zh", "ja-mecab")


def _metric(settings: Settings) -> Any:
    from sacrebleu.metrics import TER

    # By default TER cuts at spaces alone, and a Chinese sentence would be one word. `asian_support` needs `normalized`.
    return TER(normalized=_asian(settings), asian_support=_asian(settings))
