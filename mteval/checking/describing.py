"""What a pattern looks for, in words."""

from functools import cache, lru_cache, reduce

from mteval.checking.lexer import tokens
from mteval.checking.spelling_out import spelt_out
from mteval.checking.wordings.syntax import CLASSES, Form, Slot, WordPattern, is_word_pattern, parse
from mteval.languages import Pair
from mteval.messages import Message, Value

_MOST_FORMS = 6


@lru_cache(maxsize=50_000)
def in_words(pattern: str, is_of_rule: bool = False) -> Message:
    """A noun phrase, such as: “伺う” in any form."""
    if is_word_pattern(pattern):
        return _word_pattern(parse(pattern))
    first = next(tokens(pattern), None)
    if first and first.kind == "comment":  # a leading comment says what the pattern is for
        return Message("expecting.one_of", forms=(first.text[3:-1],))
    if is_of_rule and pattern in _rule_patterns():
        return _rule_patterns()[pattern]
    wordings, is_all = spelt_out(pattern)
    if not wordings:
        return Message("expecting.pattern")
    return Message("expecting.one_of" if is_all else "expecting.such_as", forms=wordings)


@cache
def _rule_patterns() -> dict[str, Message]:
    """A bundled rule's own question says more than its pattern could."""
    from mteval.checking.rules.rule import Segment
    from mteval.checking.rules.written import written_rules

    described = {}
    for rule in written_rules():
        match, _ = rule.patterns(Segment("", Pair()))
        question = Message("expecting.worded", **rule.questions._asdict())
        for pattern in filter(None, (*match, rule.in_reference)):
            described[pattern] = Message("expecting.rule", rule=rule.name, question=question)
    return described


def _word_pattern(pattern: WordPattern) -> Message:
    plain = [wording[0] for wording in pattern.wordings if wording == (Slot(wording[0].forms),)]
    wordings: list[tuple[Slot, ...]] = [(Slot(tuple(form for slot in plain for form in slot.forms)),)] if plain else []
    wordings += [wording for wording in pattern.wordings if wording[0] not in plain or wording[1:]]
    sure = [wording for wording in wordings if not any("unsure" in slot.flags for slot in wording)]
    described = (_wording(wording, pattern.language) for wording in (sure or wordings)[:_MOST_FORMS])
    return reduce(lambda first, second: Message("expecting.either", first=first, second=second), described)


def _wording(wording: tuple[Slot, ...], language: str | None) -> Message:
    described = _slot(wording[0], language)
    for slot in wording[1:]:
        kind = "expecting.next_to" if slot.adjacent else "expecting.before"
        described = Message(kind, first=described, then=_slot(slot, language))
    return described


def _slot(slot: Slot, language: str | None) -> Message:
    shown = tuple(map(_form, slot.forms[:_MOST_FORMS]))
    described = Message("expecting.one_of", forms=shown)
    if more := len(slot.forms[_MOST_FORMS:]):
        described = Message("expecting.more", forms=shown, count=more)
    inflects = any(not (form.exact or form.open_start or form.open_end or form.text in CLASSES) for form in slot.forms)
    if inflects and language != "zh" and not slot.grammar and "case" not in slot.flags:
        described = Message("expecting.any_form", what=described)
    for mark in slot.grammar:
        kind = "expecting.not_in" if mark.startswith("not ") else "expecting.in"
        described = Message(kind, what=described, construction=Message(f"constructions.{mark.removeprefix('not ')}"))
    for flag in slot.flags:
        described = Message(f"expecting.{flag}", what=described)
    if slot.count and slot.count[0] == "at least" and slot.forms[1:]:
        described = Message("expecting.some_of", what=described, count=slot.count[1])
    elif slot.count:
        described = Message(f"expecting.{slot.count[0].replace(' ', '_')}", what=described, count=slot.count[1])
    return Message("expecting.outside", what=described, phrases=slot.outside) if slot.outside else described


def _form(form: Form) -> Value:
    if form.text in CLASSES:
        return Message(f"constructions.{form.text.strip('<>')}_word")
    if form.open_start == form.open_end:
        return form.text
    return f"-{form.text}" if form.open_start else f"{form.text}-"
