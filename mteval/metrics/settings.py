"""How the texts of one corpus are read."""

from dataclasses import dataclass

from mteval.metrics.tokenisers import Tokeniser


@dataclass(frozen=True)
class Settings:
    tokeniser: Tokeniser  # of BLEU, and of the metrics that share its tokens
    usual_tokeniser: str  # the name of the language's own, which tells TER how the language is spaced
    lowercase: bool = False  # for the tokeniser
    chrf_lowercase: bool = False


def case(lowercase: bool) -> str:
    """As a signature gives it."""
    return "case:lc" if lowercase else "case:mixed"
