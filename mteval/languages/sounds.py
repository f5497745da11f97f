"""How a name sounds, whatever script it is written in."""

from functools import lru_cache

import regex
from anyascii import anyascii
from rapidfuzz.distance import Indel

_DIGRAPHS = regex.compile(r"ph|t?ch|sh|zh|t[hsz]|c(?=[eiy])|x|gh")
_SPELT = {"ph": "f", "x": "ks", "gh": ""}
# Transliteration keeps a consonant's place in the mouth, and little else.
_CONSONANTS = str.maketrans("bfvpcgkqdtjszlrmn", "ppppkkkkttsssrrnn", "aeiouyhw")


@lru_cache(maxsize=50_000)
def sound(name: str) -> str:
    """Its consonants, in broad classes: `Kelleher`, `ケレハー` and `Келлехер` all begin with `kr`."""
    letters = regex.sub("[^a-z]", "", anyascii(name).lower())
    consonants = _DIGRAPHS.sub(lambda digraph: _SPELT.get(digraph[0], "s"), letters).translate(_CONSONANTS)
    return regex.sub(r"(.)\1+", r"\1", consonants)


def likeness(name: str, other: str) -> float:
    """From 0 to 1."""
    return Indel.normalized_similarity(sound(name), sound(other))
