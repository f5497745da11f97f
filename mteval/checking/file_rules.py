"""What only a whole file can show: its keys, its limits, and one source translated in two ways."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from mteval.checking.rules.locales.cldr import plural_forms
from mteval.checking.rules.rule import COMPLETENESS, FORM, Severity, Span, Wording
from mteval.checking.rules.syntax.prose import has_variants
from mteval.files.localisation import Entry
from mteval.files.localisation.model import CATEGORIES
from mteval.messages import Message
from mteval.testset.delivery.model import Delivered

_INLINE_CODE = re.compile(r'<(?:x|bx|ex|ph|bpt|ept|it|sc|ec|g|pc) id="[^"<>]*"/?>|</(?:g|pc)>')
_ACCELERATOR = re.compile(r"[(（][&_]\w[)）]")
_NOT_WORDING = re.compile(r"[\W_]+")


@dataclass(frozen=True)
class FileRule:
    """It has a `Rule`'s description, so that a finding or a checkpoint may hold either."""

    name: str
    severity: Severity
    grammar_item: str
    category: str
    questions: Wording

    @property
    def question(self) -> str:
        return self.questions.en


MISSING_KEY = FileRule(
    "missing-key",
    "major",
    "missing keys",
    COMPLETENESS,
    Wording("Does the file have this key?", "ファイルにこのキーがありますか", "文件中是否有此键？"),
)
EXTRA_KEY = FileRule(
    "extra-key",
    "minor",
    "extra keys",
    COMPLETENESS,
    Wording("Does the source have this key?", "原文にこのキーがありますか", "原文中是否有此键？"),
)
DUPLICATE_KEY = FileRule(
    "duplicate-key",
    "major",
    "repeated keys",
    FORM,
    Wording("Is the key given only once?", "キーは一度だけ定義されていますか", "该键是否只定义了一次？"),
)
MAX_LENGTH = FileRule(
    "max-length",
    "major",
    "length limits",
    FORM,
    Wording("Is it within the file's length limit?", "文字数制限に収まっていますか", "是否未超出长度限制？"),
)
TIMING = FileRule(
    "timing",
    "minor",
    "subtitle timing",
    FORM,
    Wording("Is the cue timed as in the source?", "字幕のタイミングは原文どおりですか", "字幕时间是否与原文一致？"),
)
CONSISTENCY = FileRule(
    "consistency",
    "minor",
    "consistency",
    "terminology",
    Wording(
        "Is it translated as elsewhere in the file?",
        "ファイル内の同じ原文と訳が揃っていますか",
        "译法是否与文件中其他位置一致？",
    ),
)
UNFINISHED = FileRule(
    "unfinished",
    "major",
    "unfinished entries",
    COMPLETENESS,
    Wording("Is it translated, and marked as finished?", "翻訳済みで、確定されていますか", "是否已翻译并标记为完成？"),
)
# Not one to choose. In a run it stands for the rules that the source gives nothing to check.
ADDITIONS = FileRule(
    "added-elements",
    "major",
    "added elements",
    COMPLETENESS,
    Wording(
        "Is nothing added, such as a placeholder, a tag or a number?",
        "原文にないプレースホルダー、タグ、数値などが加わっていませんか",
        "是否没有添加原文中没有的占位符、标签或数字等？",
    ),
)
FILE_RULES = {
    rule.name: rule
    for rule in (MISSING_KEY, EXTRA_KEY, DUPLICATE_KEY, MAX_LENGTH, TIMING, CONSISTENCY, UNFINISHED, ADDITIONS)
}


@dataclass(frozen=True, slots=True)
class FileFault:
    rule: FileRule
    entry: Entry  # with line 0, if the file lacks it
    message: Message
    span: Span | None = None


def file_faults(file: Delivered, faulty: Collection[str]) -> Iterator[FileFault]:
    """`faulty` are the ids of the entries that have some other fault."""
    for entry in file.missing:
        yield FileFault(MISSING_KEY, replace(entry, line=0), Message("check.missing_key"))
    yield from _missing_forms(file)
    for entry in file.extra:
        yield FileFault(EXTRA_KEY, entry, Message("check.extra_key"))
    by_id = {entry.id: entry for entry in (*file.entries, *file.extra)} if file.shadowed else {}
    for earlier in file.shadowed:
        yield FileFault(
            DUPLICATE_KEY, by_id.get(earlier.id, earlier), Message("check.duplicate_key", line=earlier.line)
        )
    for entry in file.entries:
        if entry.state != "translated":
            yield FileFault(UNFINISHED, entry, Message(f"check.{entry.state}"))
        elif entry.max_length:
            yield from _too_long(entry, entry.max_length)
        if file.timed and file.originals and (cue := file.originals.of(entry.id)) and cue.context != entry.context:
            yield FileFault(TIMING, entry, Message("check.timing", given=entry.context, wanted=cue.context))
    for entries in _repeated_sources(file):
        yield from _inconsistent([entry for entry in entries if entry.id not in faulty])


def _missing_forms(file: Delivered) -> Iterator[FileFault]:
    """Each language needs its own plural forms, as far as whole numbers call for them."""
    if file.originals is None or file.is_overlay:
        return
    given: dict[str, set[str]] = {}
    for entry in file.entries:
        key, form = file.originals.message_of(entry.id)
        given.setdefault(key, set()).add(form)
    for key, forms in file.originals.plurals.items():
        # One text for every count is the translator's choice, as it is the developer's in the source.
        is_varied = len(forms) > 1 or len(plural_forms(file.languages.source_locale)) == 1
        if "other" in forms and is_varied and given.get(key, {""}) <= set(CATEGORIES):
            needed = plural_forms(file.languages.target_locale, ordinal=key.endswith("_ordinal"))
            for form in CATEGORIES:
                if form in needed and form not in given[key]:
                    yield FileFault(MISSING_KEY, _in_form(forms, form), Message("check.missing_form", form=form))


def _in_form(forms: dict[str, Entry], form: str) -> Entry:
    model = forms.get(form, other := forms["other"])
    key, plural = (other.key, form) if other.plural else (other.key.removesuffix("other") + form, "")
    return Entry(key, model.target, "", "untranslated", 0, plural)


def _too_long(entry: Entry, most: int) -> Iterator[FileFault]:
    text = unicodedata.normalize("NFC", entry.target)
    length = len(_INLINE_CODE.sub("", text))
    if length > most and not has_variants(text):
        span = (most, length) if length == len(text) else None
        yield FileFault(MAX_LENGTH, entry, Message("check.too_long", length=length, most=most), span)


def _repeated_sources(file: Delivered) -> list[list[Entry]]:
    """The translated entries that share their source, and that nothing in the file tells apart."""
    by_source: dict[tuple[str, ...], list[Entry]] = {}
    for entry in () if file.timed else file.entries:
        if entry.state == "translated" and entry.source.strip():
            form = file.originals.message_of(entry.id)[1] if entry.form and file.originals else ""
            source = entry.source.strip()
            # A lone word may be a verb under button_filter and a noun under label_filter.
            role = entry.key.rpartition(".")[2] if file.originals and " " not in source and source.isascii() else ""
            by_source.setdefault((source, entry.context, entry.plural, form, role), []).append(entry)
    return [entries for entries in by_source.values() if entries[1:]]


def _inconsistent(entries: Sequence[Entry]) -> Iterator[FileFault]:
    """The commonest wording stands, or of equally common ones the first."""
    wordings = [_NOT_WORDING.sub("", _ACCELERATOR.sub("", entry.target)).casefold() for entry in entries]
    for usual, _ in Counter(wordings).most_common(1):
        model = entries[wordings.index(usual)]
        for entry, wording in zip(entries, wordings, strict=True):
            if wording != usual:
                yield FileFault(CONSISTENCY, entry, Message("check.inconsistent", text=model.target, line=model.line))
