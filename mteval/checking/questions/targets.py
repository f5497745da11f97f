"""From what a question quotes to the patterns that a translation must and must not match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mteval.checking.patterns import compile_pattern
from mteval.checking.questions.cues import Groups
from mteval.checking.questions.literals import any_of, grouped, in_order, one_width, pieces, with_flags
from mteval.checking.questions.reading import Quotation, Reading
from mteval.testset.model import Item, graded_form

Patterns = tuple[tuple[str, ...], tuple[str, ...]]  # match, reject


def _key(form: str) -> str:
    return "…".join(pieces(form)).casefold().replace("’", "'")


@dataclass(frozen=True)
class Synonyms:
    groups: dict[str, list[tuple[str, ...]]]

    @staticmethod
    def of(groups: Groups) -> "Synonyms":
        index: dict[str, list[tuple[str, ...]]] = {}
        for group in groups:
            for form in group:
                index.setdefault(_key(form), []).append(group)
        return Synonyms(index)

    def __or__(self, other: "Synonyms") -> "Synonyms":
        return Synonyms(self.groups | {key: own + self.groups.get(key, []) for key, own in other.groups.items()})

    def forms(self, quoted: Iterable[str], opposed: Iterable[str] = ()) -> list[str]:
        """The forms and their synonyms. A group that holds both sides of the question's contrast is no help."""
        others = {_key(part) for form in opposed for part in (form, *pieces(form))}
        return [
            synonym
            for form in quoted
            for group in [(form,), *self.groups.get(_key(form), [])]
            if group == (form,) or others.isdisjoint(map(_key, group))
            for synonym in group
        ]

    def pattern(self, quoted: Sequence[str], opposed: Sequence[str] = ()) -> str:
        """Each piece of a form with gaps gains its own synonyms, too."""
        forms = self.forms(quoted, opposed)
        gapped = [form for form in quoted if len(pieces(form)) > 1]
        spelt = [in_order(any_of(self.forms([piece], opposed)) for piece in pieces(form)) for form in gapped]
        return "|".join(filter(None, [*spelt, any_of(form for form in forms if form not in gapped)]))


def question_patterns(reading: Reading, item: Item, synonyms: Synonyms) -> Patterns:
    """Both sides are empty if the question quotes no target form."""
    rejected = [form for quotation in reading.quotations if quotation.rejected for form in quotation.forms]
    wanted = {
        position: choices
        for position, quotation in enumerate(reading.quotations)
        if not quotation.rejected and (choices := _choices(quotation, item, synonyms))
    }
    accepted = [form for choices in wanted.values() for choice in choices for form in choice]
    bodies = {n: [synonyms.pattern(choice, rejected) for choice in choices] for n, choices in wanted.items()}
    followers = {reading.quotations[position].before for position in wanted}
    match = []
    for position, own in bodies.items():
        quotation = reading.quotations[position]
        for body in own:
            if quotation.before is not None and quotation.before in bodies:
                match += [in_order([body, later]) for later in bodies[quotation.before]]
            elif quotation.at_start or quotation.at_end:
                match.append(r"^\W*" * quotation.at_start + grouped(body) + r"\W*$" * quotation.at_end)
            elif position not in followers:
                match.append(body)
    reject = [_outside(synonyms.pattern([form], accepted), synonyms.forms(accepted, rejected)) for form in rejected]
    return tuple(dict.fromkeys(map(with_flags, match))), tuple(dict.fromkeys(map(with_flags, reject)))


def _choices(quotation: Quotation, item: Item, synonyms: Synonyms) -> list[tuple[str, ...]]:
    """What a quotation demands: one form from each of these."""

    def in_reference(form: str) -> bool:
        return _hits(with_flags(synonyms.pattern([form])), item.references)

    def is_context(form: str) -> bool:
        if quotation.kept:
            return False
        quoted = _quotes(form, item.source)
        # A topic may be the dictionary form of a word in the source, so it need not be found there.
        return (quoted or not in_reference(form)) if quotation.topic else (quoted and not in_reference(form))

    targets = [form for form in quotation.forms if not is_context(form)]
    if not targets:
        return []
    if quotation.joined_by == "or":  # an alternative stays one even if the source happens to hold it
        return [quotation.forms]
    if quotation.joined_by == "and" or (item.references and all(map(in_reference, targets))):
        return [(form,) for form in targets]
    return [tuple(targets)]


def _quotes(form: str, source: str) -> bool:
    """Not by whole words: a question may quote the stem of a word in the source."""
    rest = one_width(source).casefold().replace("’", "'")
    for piece in _key(form).split("…"):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return True


def _hits(pattern: str, texts: Iterable[str]) -> bool:
    return any(compile_pattern(pattern).search(graded_form(text)) for text in texts)


def _outside(reject: str, accepted: Sequence[str]) -> str:
    """In “ice cream rather than ice”, the ice of ice cream does not count."""
    holders = [form for form in accepted if len(pieces(form)) == 1 and _hits(with_flags(reject), [form])]
    holders = [form for form in holders if not compile_pattern(with_flags(reject)).fullmatch(form)]
    return f"{grouped(any_of(holders))}(*SKIP)(*FAIL)|{reject}" if holders else reject
