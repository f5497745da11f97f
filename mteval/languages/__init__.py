"""What mteval knows of a language: its codes, its script, its spacing and its tokeniser."""

from mteval.languages.codes import Pair, language_code, pair_of, parse_pair
from mteval.languages.scripts import (
    HAN_AND_KANA,
    UNSPACED,
    is_spaced,
    language_by_script,
    main_script,
    script_of,
    tokeniser_name,
)

__all__ = [
    "HAN_AND_KANA",
    "UNSPACED",
    "Pair",
    "is_spaced",
    "language_by_script",
    "language_code",
    "main_script",
    "pair_of",
    "parse_pair",
    "script_of",
    "tokeniser_name",
]
