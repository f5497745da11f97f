"""A locale's CLDR data, and the files of checkers/any that add what CLDR lacks."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, TypeVar

import regex
from pydantic import BaseModel, ConfigDict

from mteval import bundled
from mteval.files.yamlfile import read_yaml

if TYPE_CHECKING:
    from babel import Locale

FORMAT = 1
# A letter that would carry on a word. Chinese, Japanese, Thai and Korean write the next thing straight on.
LETTER = r"[^\P{L}\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"


class Facts(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


_Facts = TypeVar("_Facts", bound=Facts)


def read_facts(name: str, model: type[_Facts]) -> _Facts:
    document = read_yaml(bundled.CHECKERS / "any" / f"{name}.yaml")
    document.require_format(FORMAT)
    return document.validate(model)


def language_of(locale: str | None) -> str:
    return (locale or "").partition("_")[0]


@cache
def cldr_locale(locale: str | None) -> "Locale | None":
    """That of the language alone, if CLDR does not know the variant."""
    from babel import Locale, UnknownLocaleError

    for name in filter(None, (locale, language_of(locale))):
        try:
            return Locale.parse(name)
        except (UnknownLocaleError, ValueError):
            continue
    return None


@cache
def plural_forms(locale: str | None, *, ordinal: bool = False) -> Mapping[str, frozenset[int]]:
    """The plural categories, each with its whole numbers up to 200. None is only for fractions or millions."""
    if not (known := cldr_locale(locale)):
        return {}
    category = known.ordinal_form if ordinal else known.plural_form
    forms: dict[str, set[int]] = {}
    for number in range(201):
        forms.setdefault(category(number), set()).add(number)
    return {form: frozenset(numbers) for form, numbers in forms.items()}


def needs_no_count(form: str, locale: str | None) -> bool:
    """Whether a plural form is for so few numbers that words can say it. The Russian `one` is for 21 too."""
    forms = plural_forms(locale)
    return len(forms.get(form, ())) <= 2 and (form in forms or form in ("zero", "one", "two"))


def one_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first."""
    return "|".join(regex.escape(word) for word in sorted(set(words), key=lambda word: (-len(word), word))) or "(?!)"
