"""What a translation has in the place where the reference has what a checker needs."""

import regex
from rapidfuzz.distance import Indel

from mteval.checking.checker import Span
from mteval.languages import UNSPACED

_UNIT = regex.compile(rf"[^\W{UNSPACED}]+(?:['’][^\W{UNSPACED}]+)?|\S")
_LEAST_SHARED = 0.4
_REACH = 2  # how far from the wanted words the two texts must agree again
_MOST_ADDED = 5
_LONGEST = 400


def stands_instead(reference: str, span: Span, text: str) -> Span | None:
    """None unless the words on both sides of that place are the same in both."""
    if max(len(reference), len(text)) > _LONGEST:
        return None
    old, new = list(_UNIT.finditer(reference)), list(_UNIT.finditer(text))
    inside = [position for position, unit in enumerate(old) if unit.start() < span[1] and unit.end() > span[0]]
    blocks = Indel.opcodes(*([unit[0].lower() for unit in units] for units in (old, new))).as_matching_blocks()
    same = {block.a + n: block.b + n for block in blocks for n in range(block.size)}
    if not inside or len(same) < _LEAST_SHARED * max(len(old), len(new)):
        return None
    same |= {-1: -1, len(old): len(new)}
    left = max(position for position in same if position < inside[0])
    right = min(position for position in same if position > inside[-1])
    units = new[same[left] + 1 : same[right]]
    if inside[0] - left > _REACH or right - inside[-1] > _REACH or len(units) > len(inside) + _MOST_ADDED:
        return None
    worded = [unit for unit in units if unit[0][0].isalnum()]
    return (worded[0].start(), worded[-1].end()) if worded else None
