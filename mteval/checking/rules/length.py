"""The check that a translation has not lost a part, nor gained a commentary. Only its length can show that."""

from mteval.checking.rules.rule import NOTHING, Patterns
from mteval.testset.model import Item, graded_form

_RATIO = 1.5
_SLACK = 10  # characters, since a short phrase varies by far more than the ratio
_LONGEST = 20_000


def length_patterns(item: Item) -> Patterns:
    lengths = [len(graded_form(text)) for text in item.references]
    if not lengths or max(lengths) > _LONGEST:
        return NOTHING
    least, most = int(min(lengths) / _RATIO) - _SLACK, int(max(lengths) * _RATIO) + 2 * _SLACK
    long_enough = (f"(?#at least {least} characters)(?s)^.{{{least}}}",) if least > 1 else ()
    return long_enough, (rf"(?#over {most} characters)(?s)^.{{{most}}}\K.+",)
