"""The check that a source's numbers come through, however the target language writes them."""

import re

from mteval.checking.kept import borne_out, original
from mteval.checking.rule import Patterns
from mteval.testset.model import Item


def number_patterns(item: Item) -> Patterns:
    return borne_out([((rf"(?<!\d){number}(?!\d)",), ()) for number in re.findall(r"\d+", original(item))], item)
