"""Quotations in a grammarian's shorthand: `have/has been`, `是(在)`, `被＋N＋V`."""

from itertools import islice, product

import regex

from mteval.checking.questions.cues import Cues, Groups
from mteval.checking.questions.literals import one_width, pieces
from mteval.checking.questions.reading import Reading
from mteval.languages.words import words
from mteval.testset.model import Item

# An optional part in brackets, alternatives joined by slashes, or anything else.
_PART = regex.compile(r"\((?P<optional>[^()]+)\)|(?P<either>[^\s/()…]+(?: ?/ ?[^\s/()…]+)+)|[^\s/()…]+|.", regex.DOTALL)
_MOST = 64


def shorthand(reading: Reading, item: Item, cues: Cues) -> Groups:
    """Each such form with what it stands for. One that the sentence itself holds, as `km/h`, means itself."""
    texts = one_width("\n".join((item.source, *item.references))).casefold()
    return tuple(
        (form, *spelt)
        for quotation in reading.quotations
        for form in quotation.forms
        if one_width(form).casefold() not in texts and (spelt := _spelt_out(form, cues))
    )


def _one_word(before: str, after: str) -> bool:
    """Whether the words on the two sides of a slash are forms of one, as in have/has been."""
    last, first = words(before, "en")[-1:], words(after, "en")[:1]
    return bool(last and first) and last[0].key == first[0].key


def _spelt_out(form: str, cues: Cues) -> list[str]:
    written = "…".join(pieces(form))
    text = cues.without("slot", written, "…")
    phrases = [phrase.strip() for phrase in text.split("/")]
    if len(phrases) > 1 and all(" " in phrase for phrase in phrases) and len({len(p.split()) for p in phrases}) == 1:
        return phrases  # has been/have been
    if len(phrases) == 2 and "(" not in text and " " in text and not _one_word(*phrases):
        return phrases  # can/be able to
    choices = [
        ["", *part["optional"].split("/")] if part["optional"] else part[0].split("/") if part["either"] else [part[0]]
        for part in _PART.finditer(text)
    ]
    spelt = ("…".join(pieces(" ".join("".join(parts).split()))) for parts in islice(product(*choices), _MOST))
    return [one for one in spelt if one and one != written]
