"""A source file's text for each key of a translation, whose language may have other plural forms."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from mteval.files.localisation.model import CATEGORIES, Catalogue, Entry

# files[few] in Android and Xcode, files_few in i18next, files.few in Rails; files_plural and files_0 in older i18next.
_FORM = re.compile(
    rf"(.+?)(?:\[({'|'.join(CATEGORIES)})\]|[_.]({'|'.join(CATEGORIES)})|_(plural(?:_\d+)?|\d))", re.DOTALL
)
_DEVICE = re.compile(r"\[(?:iphone|ipod|ipad|mac|apple(?:watch|tv|vision))\]\Z")  # one language alone may vary by it


def split_form(id: str) -> tuple[str, str]:
    """The message's key and the plural form that an id would have, if it were a plural's."""
    match = _FORM.fullmatch(id)
    return (match[1], match[2] or match[3] or match[4]) if match else (id, "")


class Originals:
    """Whether `step_one` is a plural form or a key of its own, the source decides."""

    def __init__(self, source: Catalogue) -> None:
        self.path, self.locale = source.path, source.languages.target_locale
        self.by_id = {entry.id: entry for entry in source.entries}
        groups: dict[str, dict[str, Entry]] = {}
        for id, entry in self.by_id.items():
            key, form = split_form(id)
            if form:
                groups.setdefault(key, {})[form] = entry
        members = Counter(id.rpartition(".")[0] for id in self.by_id) if groups else {}
        self.plurals = {key: forms for key, forms in groups.items() if _is_plural(forms, members.get(key, 0))}

    def message_of(self, id: str) -> tuple[str, str]:
        """The key that all the forms of a plural share, and this one's form; or the id itself, and a blank."""
        key, form = split_form(id)
        is_form = key in self.plurals or (id not in self.by_id and key in self.by_id and not form.isdigit())
        return (key, form) if form and is_form else (id, "")

    def of(self, id: str) -> Entry | None:
        """A form that the source language lacks translates its general one."""
        if id in self.by_id:
            return self.by_id[id]
        key, _ = self.message_of(id)
        if key not in self.by_id and key not in self.plurals:
            key = _DEVICE.sub("", key)
        forms = self.plurals.get(key, {})
        return forms.get("other") or forms.get("plural") or self.by_id.get(key)

    def paired(self, entries: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
        """The entries that have a source, each with it and its plural form; and those that have none."""
        paired, extra = [], []
        for entry in entries:
            if (original := self.of(entry.id)) is None:
                extra.append(entry)
                continue
            key, form = self.message_of(entry.id)
            paired.append(
                replace(
                    entry,
                    # Where keys are sentences, a source file need not repeat them.
                    source=original.target or (entry.key if " " in entry.key else ""),
                    form=form or ("plural" if key in self.plurals else entry.form),
                    note=original.note or entry.note,
                    max_length=entry.max_length or original.max_length,
                )
            )
        return paired, extra

    def absent_from(self, entries: Iterable[Entry]) -> list[Entry]:
        """An untranslated entry for each text of a message of which `entries` have no form at all."""
        present = {self.message_of(entry.id)[0] for entry in entries}
        return [
            replace(entry, source=entry.target, target="", state="untranslated")
            for id, entry in self.by_id.items()
            if entry.target.strip() and self.message_of(id)[0] not in present
        ]


def _is_plural(forms: Mapping[str, Entry], members: int) -> bool:
    """`members` counts all that is nested under the key: male, female and other are no plural."""
    if members > len(forms):
        return False
    if "plural" in forms:
        return "count" in forms["plural"].target
    other = forms.get("other")
    return other is not None and (len(forms) > 1 or bool(other.plural) or "count" in other.target)


def keys_as_sources(catalogue: Catalogue) -> Catalogue:
    """As a bilingual file, if its keys are the sentences that it translates."""
    if catalogue.bilingual or 3 * sum(" " in entry.key for entry in catalogue.entries) <= len(catalogue.entries):
        return catalogue
    entries = (replace(entry, source=split_form(entry.key)[0]) for entry in catalogue.entries)
    return replace(catalogue, entries=tuple(entries), bilingual=True)


def by_timing(catalogue: Catalogue, ids: Mapping[str, str]) -> Catalogue:
    """Subtitles, numbered as those are whose `ids` are given by timing.

    Once a cue is merged or split, every later number is off, and only the times still tell which is which.
    """
    if not (catalogue.timed and ids) or len(catalogue.entries) == len(ids):
        return catalogue
    by_start = {timing.partition(" ")[0]: id for timing, id in ids.items()}
    entries = (replace(cue, key=by_start.pop(cue.context.partition(" ")[0], cue.context)) for cue in catalogue.entries)
    return replace(catalogue, entries=tuple(entries))
