"""Markup comes through whole: tags, entities, and the links and emphasis of Markdown."""

import html
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.addresses import LINK, URL, in_any_language
from mteval.checking.rules.syntax.markup import CODE, ENTITY, Tag, misnested, tags
from mteval.checking.rules.syntax.prose import has_variants
from mteval.languages import Pair
from mteval.messages import Message

_NAMES = r"(?:amp|lt|gt|quot|apos|nbsp|#\s?\d+)"
_BROKEN_ENTITY = re.compile(rf"&amp;{_NAMES};|[&＆]\s+{_NAMES}\s*[;；]|＆{_NAMES}[;；]|&{_NAMES}(?![;A-Za-z0-9=])")
_PROTECTED = re.compile(r"<xliff:g\b[^<>]*>([^<>%{&\\]+)</xliff:g>")  # Android's mark for what must not be translated
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_REFERENCE_LINK = re.compile(r"(?<![\w\]])\[\w[\w ]{1,100}[a-z]\]\[([a-z0-9-]{1,40})\]")
_BOLD = re.compile(r"(?<!\*)\*\*(?=[^\s*])[^*]+(?<=\S)\*\*(?!\*)")
_TYPOGRAPHY = ("sup", "sub", "ruby", "rt", "rp", "rb", "bdi", "wbr", "nobr")  # as in 1<sup>er</sup>
_LAYOUT = "\xa0\xad\u2009\u202f\u200e\u200f\u2011"  # a translator may add these as entities to any page


class Tags(Rule):
    name = grammar_item = "tags"
    questions = Wording(en="Is every markup tag kept?", ja="タグはすべて残っていますか", zh="标签是否全部保留？")
    category = KEPT
    names = ("tag", "markup", "タグ", "マークアップ", "标签", "標籤")

    def applies(self, segment: Segment) -> bool:
        source = segment.original
        signs = (("&", ENTITY), ("](", LINK), ("**", _BOLD), ("`", CODE))
        return any(tag.sure for tag in tags(source)) or any(sign in source and p.search(source) for sign, p in signs)

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source = segment.original
        both = source + translation
        if "<" in both or "[/" in both:
            yield from _tag_faults(source, translation, segment.languages)
        if "&" in both:
            yield from _entity_faults(source, translation)
        if "](" in source or "][" in source or "**" in source or "`" in source:
            yield from _markdown_faults(source, translation)


def _tag_faults(source: str, translation: str, languages: Pair) -> Iterator[Finding]:
    names = {tag.name for tag in (*tags(source), *tags(translation)) if tag.sure}
    wanted, given = ([tag for tag in tags(text) if tag.name in names] for text in (source, translation))
    counted = not has_variants(source)
    lost, added = _surplus(wanted, given, languages, counted), _surplus(given, wanted, languages, counted)
    if not (lost or added) and not misnested(wanted) and (tag := misnested(given)):
        yield Finding(Message("rules.tag_nesting", text=tag.text), tag.span)
    if (tag := _emptied(given)) and not _emptied(wanted):
        yield Finding(Message("rules.tag_emptied", text=tag.text), tag.span)
    for protected in _PROTECTED.findall(source):
        if protected not in translation:
            yield Finding(Message("rules.missing", text=protected))
    for old in lost:
        if new := next((tag for tag in added if (tag.name, tag.closing) == (old.name, old.closing)), None):
            added.remove(new)
            yield Finding(Message("rules.tag_changed", old=old.text, new=new.text), new.span)
        else:
            yield Finding(Message("rules.tag_missing", text=old.text))
    for new in (tag for tag in added if tag.name not in _TYPOGRAPHY or misnested(given)):
        yield Finding(Message("rules.tag_added", text=new.text), new.span)


def _emptied(sequence: Sequence[Tag]) -> Tag | None:
    """One that closes at once, with its text left outside."""
    pairs = ((tag, following) for tag, following in pairwise(sequence) if tag.span[1] == following.span[0])
    return next((tag for tag, end in pairs if end.closing and not tag.closing and tag.name == end.name), None)


def _surplus(these: Sequence[Tag], those: Sequence[Tag], languages: Pair, counted: bool) -> list[Tag]:
    def key(tag: Tag) -> Hashable:
        # How a placeholder in a value is spaced or numbered is for the rule on placeholders.
        values = (in_any_language(re.sub(r"\s|(?<=%)\d\$", "", value), languages) for _, value in tag.attributes)
        return tag.name, tag.closing, tuple(name for name, _ in tag.attributes), tuple(values)

    left = Counter(map(key, those))
    surplus = []
    for tag in these:
        if not left[key(tag)]:
            surplus.append(tag)
        elif counted:
            left[key(tag)] -= 1
    return surplus


def _entity_faults(source: str, translation: str) -> Iterator[Finding]:
    if (broken := _BROKEN_ENTITY.search(translation)) and not _BROKEN_ENTITY.search(source):
        yield Finding(Message("rules.entity_broken", text=broken[0]), broken.span())
        return
    entities = ENTITY.findall(source)
    for entity in entities:
        if html.unescape(entity) == entity and entity not in translation:  # one of the program's own
            yield Finding(Message("rules.entity_missing", text=entity))
        elif cut := re.search(rf"&\s+{re.escape(entity[1:-1])};|{re.escape(entity[:-1])}(?![;\w])", translation):
            yield Finding(Message("rules.entity_broken", text=cut[0]), cut.span())
    is_markup = bool(entities) or any(tag.sure for tag in tags(source))
    for match in ENTITY.finditer(translation):
        meaning = html.unescape(match[0])
        if match[0] not in source and meaning == match[0] and entities:
            yield Finding(Message("rules.entity_broken", text=match[0]), match.span())
        elif not is_markup and meaning != match[0] and meaning not in _LAYOUT:
            yield Finding(Message("rules.entity_added", text=match[0], character=meaning), match.span())
    is_escaped = "&amp;" in source and not _BARE_AMPERSAND.search(source)
    if is_escaped and (bare := _BARE_AMPERSAND.search(URL.sub(lambda url: " " * len(url[0]), translation))):
        yield Finding(Message("rules.entity_undone", text="&amp;"), bare.span())
    for name in re.findall(r"&lt;(/?\w+)", source):
        if f"<{name}" not in source and (at := translation.find(f"<{name}")) >= 0:
            yield Finding(Message("rules.entity_undone", text="&lt;"), (at, at + 1))


def _markdown_faults(source: str, translation: str) -> Iterator[Finding]:
    links, kept = list(LINK.finditer(source)), list(LINK.finditer(translation))
    if len(kept) < len(links) and not (kept and has_variants(source)):
        targets = {link["target"] for link in kept}
        lost = next((link for link in links if link["target"] not in targets), links[-1])
        at = translation.find(lost["target"])
        yield Finding(Message("rules.link_broken", text=lost[0]), (at, at + len(lost["target"])) if at >= 0 else None)
    elif images := [link for link in links if link[0][0] == "!"][sum(link[0][0] == "!" for link in kept) :]:
        yield Finding(Message("rules.link_broken", text=images[0][0]))
    for link in _REFERENCE_LINK.finditer(source):
        if f"][{link[1]}]" not in translation:
            yield Finding(Message("rules.link_broken", text=link[0]))
    has_bold = _BOLD.search(source) and source.count("**") % 2 == 0
    if has_bold and (not _BOLD.search(translation) or translation.count("**") % 2):
        yield Finding(Message("rules.markdown_broken", mark="**"))
    if CODE.search(source) and source.count("`") % 2 == 0 and translation.count("`") % 2:
        yield Finding(Message("rules.markdown_broken", mark="`"))
