"""Groups of forms that may stand for one another."""

from collections.abc import Iterable
from dataclasses import dataclass

from mteval.checking.questions.cues import Groups
from mteval.checking.questions.literals import pieces


def form_key(form: str) -> str:
    return "…".join(pieces(form)).casefold().replace("’", "'")


@dataclass(frozen=True)
class Synonyms:
    groups: dict[str, list[tuple[str, ...]]]

    @staticmethod
    def of(groups: Groups) -> "Synonyms":
        index: dict[str, list[tuple[str, ...]]] = {}
        for group in groups:
            for form in group:
                index.setdefault(form_key(form), []).append(group)
        return Synonyms(index)

    def __or__(self, other: "Synonyms") -> "Synonyms":
        return Synonyms(self.groups | {key: more + self.groups.get(key, []) for key, more in other.groups.items()})

    def forms(self, form: str, opposed: Iterable[str] = ()) -> list[str]:
        """The form and its synonyms. A group that holds both sides of the question's contrast is no help."""
        others = {form_key(part) for other in opposed for part in (other, *pieces(other))}
        groups = [group for group in self.groups.get(form_key(form), []) if others.isdisjoint(map(form_key, group))]
        return list(dict.fromkeys([form, *(synonym for group in groups for synonym in group if pieces(synonym))]))
