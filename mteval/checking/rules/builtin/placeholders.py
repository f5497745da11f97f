"""Every placeholder comes through, in a form that the program can still fill."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from mteval.checking.rules.locales.cldr import needs_no_count, plural_forms
from mteval.checking.rules.locales.quantities import quantities
from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax import icu
from mteval.checking.rules.syntax.choices import choice_faults
from mteval.checking.rules.syntax.placeholders import Placeholder, placeholders
from mteval.checking.rules.syntax.prose import has_variants, prose
from mteval.messages import Message

_PERCENT_FIRST = ("tr", "eu", "ku")
_GAP = re.compile(r"^\s|[ \xa0]{2}")  # where a placeholder has been cut out
_PER_CENT = re.compile("(?i)[%％٪]|pro[cz]en|p(?:e|o|ou)r ?ci?ent|процент|відсот|yüzde|パーセント|百分|퍼센트")
_SPACED_INDEX = re.compile(r"\{(?: \d+ ?|\d+ )\}")  # Python, .NET and Java all refuse it
_OPTION = re.compile(r"(\w+) ?:")
_INTL = re.compile(r"weekday|era|year|month|day|hour(?:12)?|minute|second|[a-z]+[A-Z]\w+")  # a date's options
_LONE_APOSTROPHE = re.compile("(?<!')'(?!')")


class Placeholders(Rule):
    name = grammar_item = "placeholders"
    questions = Wording(
        en="Is every placeholder kept, as often as in the source?",
        ja="プレースホルダーはすべて、原文と同じ数だけ残っていますか",
        zh="占位符是否全部保留，且数量与原文相同？",
    )
    category = KEPT
    names = ("placeholder", "variable", "プレースホルダ", "変数", "占位符", "佔位符", "变量")

    def applies(self, segment: Segment) -> bool:
        return any(one.sure for one in placeholders(segment.original)) or bool(icu.choosing(segment.original))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source = segment.original
        wanted, given = placeholders(source), placeholders(translation)
        if icu.choosing(source) or ("{" in translation and icu.CHOICE.search(translation) and "{" in source):
            yield from choice_faults(source, translation, segment.languages.target_locale)
            wanted, given = (tuple(one for one in side if one.text[0] != "{") for side in (wanted, given))
        if wanted or given:
            yield from _differences(segment, translation, wanted, given)
        if wanted:
            yield from _syntax_faults(source, translation, wanted, given)


def _differences(
    segment: Segment, translation: str, wanted: Sequence[Placeholder], given: Sequence[Placeholder]
) -> Iterator[Finding]:
    if [one.key for one in wanted] == [one.key for one in given]:
        return
    counted = not has_variants(segment.original + translation)
    lost, added = _surplus(wanted, given, counted), _surplus(given, wanted, counted)
    # Without placeholders of that kind in the source, %5 is a Turkish percentage and :word a slip of spacing.
    notations = {one.notation for one in wanted}
    if "strftime" in notations:
        added = [one for one in added if one.notation not in ("printf", "qt")]
    added = [
        one
        for one in added
        if one.notation in notations or not (one.notation == "qt" or one.text[0] == ":" or one.text[1:].isdigit())
    ]
    # Fluent's terms, such as { -brand }, are the translator's to use anywhere.
    added = [one for one in added if not (one.notation == "fluent" and one.key[0] == "-")]
    lost = [one for one in lost if not (one.key[0] == "-" and any(one.key == other.key for other in given))]
    lost += [one for one in wanted if one.text == "$1" and not one.sure and _has_no_one(segment, translation)]
    if segment.original_language in _PERCENT_FIRST:
        lost = [one for one in lost if one.notation != "qt"]
    if segment.languages.target in _PERCENT_FIRST:  # Qt's “%1%” is “%%1” there
        lost = [one for one in lost if not (one.notation == "qt" and f"%{one.text}" in translation)]
    if segment.plural:
        lost, added = _less_the_count(segment, translation, lost, added)
    if lost and sorted(map(_type, lost)) == sorted(map(_type, added)) and all(one.is_unnumbered for one in added):
        order = " ".join(one.text for one in wanted if one.notation == "printf")
        yield Finding(Message("rules.placeholder_order", order=order), added[0].span)
        return
    if len(lost) != len(added):  # with one %s gone, those after it only seem to have changed
        lost, added = _less_shifted(lost, added), _less_shifted(added, lost)
    keys = {one.key for one in wanted}, {one.key for one in given}
    for old, new in zip_longest(lost, added):
        if old and new:
            yield Finding(Message("rules.placeholder_changed", old=old.text, new=new.text), new.span)
        elif old:
            kind = "rules.placeholder_fewer" if old.key in keys[1] else "rules.placeholder_missing"
            yield Finding(Message(kind, text=old.text))
        else:
            kind = "rules.placeholder_more" if new.key in keys[0] else "rules.placeholder_added"
            yield Finding(Message(kind, text=new.text), new.span)


def _surplus(these: Sequence[Placeholder], those: Sequence[Placeholder], counted: bool) -> list[Placeholder]:
    left = Counter(one.key for one in those)
    surplus = []
    for one in these:
        if one.sure and not left[one.key]:
            surplus.append(one)
        elif one.sure and counted:
            left[one.key] -= 1
    return surplus


def _has_no_one(segment: Segment, translation: str) -> bool:
    """A lone $1 is a placeholder or a price. It is lost if the translation has it as neither."""
    numbers = quantities(translation, segment.languages.target_locale)
    return not re.search(r"(?i)\$|dollar", translation) and all(number.value != 1 for number in numbers)


def _type(placeholder: Placeholder) -> str:
    return placeholder.key.partition("$")[2] if placeholder.notation == "printf" else placeholder.key


def _less_shifted(these: Sequence[Placeholder], those: Sequence[Placeholder]) -> list[Placeholder]:
    shifted = Counter(one.text for one in those if one.is_unnumbered)
    rest = []
    for one in these:
        shifted[one.text] -= 1
        if shifted[one.text] < 0:
            rest.append(one)
    return rest


def _less_the_count(
    segment: Segment, translation: str, lost: list[Placeholder], added: list[Placeholder]
) -> tuple[list[Placeholder], list[Placeholder]]:
    """“One file” may become “%d файл”, and “%d file” may become “eine Datei”."""
    wanted = placeholders(segment.original)
    if len(lost) == 1 and not added and (lost[0].may_be_a_count or len(wanted) == 1):
        return ([] if _does_without(lost[0], segment, translation) else lost), added
    if len(added) == 1 and not lost and (added[0].may_be_a_count or not wanted):
        return lost, [one for one in added if any(one.key == other.key for other in wanted)]
    return lost, added


def _does_without(count: Placeholder, segment: Segment, translation: str) -> bool:
    locale = segment.languages.target_locale
    forms = [segment.form] if segment.form else plural_forms(locale) or ["one"]
    if not any(needs_no_count(form, locale) for form in forms) or _GAP.search(translation):
        return False
    # “Delete %d file?” may be “Datei löschen?”, but “%d minute” needs its one, unless the noun itself shows it.
    is_spelt = any(number.value in (0, 1, 2) for number in quantities(translation, locale))
    is_the_only_one = sum(one.may_be_a_count for one in placeholders(segment.original)) <= 1
    return (
        (is_the_only_one and count.span[0] > 0)
        or is_spelt
        or "two" in plural_forms(locale)
        or segment.languages.target == "en"
    )


def _syntax_faults(
    source: str, translation: str, wanted: Sequence[Placeholder], given: Sequence[Placeholder]
) -> Iterator[Finding]:
    notations = {one.notation for one in wanted}
    if notations & {"printf", "percent"} and "strftime" not in notations:
        if (at := _lone_percent(translation)) >= 0 and _lone_percent(source) < 0 and len(given) >= _sure(wanted):
            yield Finding(Message("rules.lone_percent"), (at, at + 1))
        if "%%" in source and not _PER_CENT.search(prose(translation)) and _PER_CENT.search(prose(source)):
            yield Finding(Message("rules.placeholder_missing", text="%%"))
        for one in given:  # %1s is a width
            if one.text not in source and (meant := f"{one.text[:2]}${one.text[2:]}") in source:
                yield Finding(Message("rules.placeholder_changed", old=meant, new=one.text), one.span)
        if _mixes_positions(given) and not _mixes_positions(wanted):
            yield Finding(Message("rules.mixed_positions"), next(one.span for one in given if one.is_unnumbered))
    doubles_them = "brace" in notations and "''" in source and not _LONE_APOSTROPHE.search(source)
    if doubles_them and (lone := _LONE_APOSTROPHE.search(translation)):  # Java's MessageFormat
        yield Finding(Message("rules.lone_apostrophe"), lone.span())
    is_flat = "{" in source and len(given) >= len(wanted) and not icu.CHOICE.search(source + translation)
    if is_flat and source.count("{") == source.count("}") and translation.count("{") != translation.count("}"):
        yield Finding(Message("rules.stray_brace"))
    for one in given:
        if _SPACED_INDEX.fullmatch(one.text) and (meant := "".join(one.text.split())) in source:
            yield Finding(Message("rules.placeholder_changed", old=meant, new=one.text), one.span)
        elif one.notation == "fluent" and one.key[0].isupper():
            unknown = [name for name in _OPTION.findall(one.text) if name not in source and not _INTL.fullmatch(name)]
            yield from (Finding(Message("rules.icu_selector", text=name), one.span) for name in unknown)
    if "fluent" in notations and _without_default(translation) > _without_default(source):
        yield Finding(Message("rules.no_default_variant"))


def _without_default(text: str) -> int:
    """How many of Fluent's selections have no default variant."""
    return text.count("->") - text.count("*[")


def _sure(side: Sequence[Placeholder]) -> int:
    return sum(one.sure for one in side)


def _lone_percent(text: str) -> int:
    return prose(text).replace("%%", "  ").find("%")


def _mixes_positions(side: Sequence[Placeholder]) -> bool:
    return len({one.is_unnumbered for one in side if one.notation == "printf" and one.key[0].isdigit()}) > 1
