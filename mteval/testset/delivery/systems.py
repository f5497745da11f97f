"""Whose each file is. Files that translate the same text into the same language are rivals; others are parts of one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mteval.files.localisation.names import place_of
from mteval.files.text import stem_of
from mteval.testset.delivery.layout import shared_start
from mteval.testset.delivery.model import Delivered


@dataclass(frozen=True)
class Document:
    """One text in one language, as each system delivered it."""

    label: str  # blank if it is the only one
    by_system: dict[str, Delivered]


def documents(files: Sequence[Delivered], name: str) -> list[Document]:
    """`name` is the system's, where there is one and no column names it."""
    groups = _groups(files)
    if 2 * sum(len(group) for group in groups if group[1:]) <= len(files):  # then a likeness is chance
        groups = [[one] for one in files]
    names = {one: system for group in groups if group[1:] for one, system in zip(group, _rivals(group), strict=True)}
    systems = set(names.values())
    for one in files:
        if one not in names:
            names[one] = one.column or next((part for part in one.path.parts if part in systems), name)
    labels = _labels([group[0] for group in groups])
    # The ids are in every vendor's feedback, so they must not name the one whose file came first.
    labels = [
        re.sub(rf"(?<![^\W_]){re.escape(names[group[0]])}(?![^\W_])", "*", label) if group[1:] else label
        for label, group in zip(labels, groups, strict=True)
    ]
    return [Document(label, {names[one]: one for one in group}) for label, group in zip(labels, groups, strict=True)]


def _groups(files: Sequence[Delivered]) -> list[list[Delivered]]:
    if len(files) == 1:
        return [list(files)]
    groups: list[list[Delivered]] = []
    first_seen: dict[tuple[str | None, str, str], int] = {}
    for one in files:
        texts = [(one.languages.target_locale, entry.id, entry.source) for entry in (*one.entries, *one.missing)]
        shared = Counter(first_seen[text] for text in texts if text in first_seen).most_common(1)
        if shared and 2 * shared[0][1] > max(len(texts), len(groups[shared[0][0]][0].entries)):
            groups[shared[0][0]].append(one)
            continue
        for text in texts:
            first_seen.setdefault(text, len(groups))
        groups.append([one])
    return groups


def _rivals(group: Sequence[Delivered]) -> list[str]:
    """As much of each path as tells them apart."""
    paths = [[*one.path.absolute().parent.parts, _without_language(one.path), one.sheet, one.column] for one in group]
    start = shared_start(paths)
    end = shared_start([path[start:][::-1] for path in paths])
    names = ["/".join(filter(None, path[start : len(path) - end])) for path in paths]
    names = [name or one.path.name for name, one in zip(names, group, strict=True)]
    return [name if names.count(name) == 1 else f"{name} ({n})" for n, name in enumerate(names, 1)]


def _without_language(path: Path) -> str:
    place, stem = place_of(path), stem_of(path)
    return stem.removesuffix(place.tag).rstrip("-_.") if place and not place.is_folder else stem


def _labels(files: Sequence[Delivered]) -> list[str]:
    """Below the folder that they share, so that a redelivery in another folder has the same ones."""
    paths = [list(one.path.absolute().parts) for one in files]
    start = shared_start(paths)
    labels = ["/".join(filter(None, [*path[start:], one.sheet])) for path, one in zip(paths, files, strict=True)]
    uses = Counter(labels)
    return [
        label if uses[label] == 1 else f"{label} {one.languages.target_locale or one.column}".strip()
        for label, one in zip(labels, files, strict=True)
    ]
