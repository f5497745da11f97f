"""Language codes and pairs, however people write them. The facts are CLDR's, through Babel."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from mteval.errors import MtevalError

# Not standard, but common. Cantonese is scored and checked as Chinese.
_INFORMAL = {"jp": "ja", "cn": "zh_CN", "tw": "zh_TW", "chs": "zh_Hans", "cht": "zh_Hant", "yue": "zh_Hant"}
# Each could be two languages (pt-br, Portuguese to Breton), but nearly always means a language and its region.
_REGIONAL = re.compile(
    "pt-br|fr-(ca|ch|be|lu)|de-(ch|be|lu|li)|it-ch|nl-be|es-(co|cr|ve|bo)|en-(ie|in|sg|za|ng)|zh-(sg|mo)|sv-se"
    "|ar-(sa|ae)|ko-kr|ms-my|et-ee|sl-si|n[bn]-no|(hi|bn|ta|te|mr|gu|kn|ml|pa)-in"
)
_TAG = re.compile(r"[a-z]{2,20}(?:[-_][a-z\d]{2,8})*", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Pair:
    """Two-letter codes where there are any; None for a side that is not known.

    A variant is a side's script and region, such as `TW` or `Hant_HK`. Pairs that differ only in them are equal.
    """

    source: str | None = None
    target: str | None = None
    source_variant: str = field(default="", compare=False)
    target_variant: str = field(default="", compare=False)

    def __str__(self) -> str:
        return f"{self.source or '?'}-{self.target or '?'}"

    @property
    def source_locale(self) -> str | None:
        """The language with its variant, in the form that Babel takes: `pt_BR`."""
        return f"{self.source}_{self.source_variant}" if self.source and self.source_variant else self.source

    @property
    def target_locale(self) -> str | None:
        return f"{self.target}_{self.target_variant}" if self.target and self.target_variant else self.target

    def written(self) -> str:
        """The pair with its variants, in a form that `parse_pair` reads back. Blank if it says too little."""
        if not (self.source and self.target):
            return f"{self.target}_{self.target_variant}" if self.target_variant else ""
        text = f"{self.source_locale}-{self.target_locale}"
        return text if parse_pair(text) == self else text.replace("-", ">")

    def completed_by(self, other: "Pair") -> "Pair":
        """With what it lacks taken from `other`: a side, or the variant of a side that both name."""

        def fuller(locale: str | None, fallback: str | None) -> str | None:
            return fallback if locale is None or (fallback or "").startswith(f"{locale}_") else locale

        return pair_of(fuller(self.source_locale, other.source_locale), fuller(self.target_locale, other.target_locale))


def language_code(tag: str) -> str:
    """`ja` for ja-JP, JA, jpn or Japanese. A code that CLDR does not know stays as it is."""
    return _locale(tag)[0]


def pair_of(source: str | None, target: str | None) -> Pair:
    """The pair of two tags, such as `en-US` and `zh_Hant`. A blank one is not known."""
    (source_code, source_variant), (target_code, target_variant) = _locale(source or ""), _locale(target or "")
    return Pair(source_code or None, target_code or None, source_variant, target_variant)


def parse_pair(text: str) -> Pair:
    """Read `ja-zh`, `ja_JP-zh_CN`, `ja-JP-zh-Hans`, `deu>eng` or `deen`. A lone `pt-br` is the target."""
    sides = re.split(r"\s*(?:->|[:>→/])\s*|\s+-\s*|-\s+", text.strip())
    if len(sides) <= 2 and all(map(_TAG.fullmatch, sides)):
        if len(sides) == 2:
            return pair_of(*sides)
        if pair := _hyphenated(sides[0]):
            return pair
    raise MtevalError(f"“{text}” is not a language pair. Write source-target, as in -l ja-zh or -l ja_JP-zh_CN.")


def cldr(table: Literal["language_aliases", "likely_subtags", "territory_languages"]) -> Mapping[str, Any]:
    from babel.core import get_global

    return get_global(table)


def _hyphenated(text: str) -> Pair | None:
    """The sides of a text in which a hyphen may part the two languages, or a language from its region."""
    if "_" in text and text.count("-") == 1:
        return pair_of(*text.split("-"))
    parts = re.split("[-_]", text)
    if len(parts) == 1:
        return pair_of(text[:2], text[2:]) if len(text) == 4 and not _is_language(text) else None
    if _is_language(parts[0]) and _is_one_locale(parts):
        return pair_of(None, text)
    cuts = [cut for cut in range(1, len(parts)) if _is_one_locale(parts[:cut]) and _is_one_locale(parts[cut:])]
    if not cuts and len(parts) == 4:
        cuts = [2]
    return pair_of("_".join(parts[: cuts[0]]), "_".join(parts[cuts[0] :])) if cuts else None


def _is_one_locale(parts: Sequence[str]) -> bool:
    """Whether all that follows the language is its script or its region."""
    language = language_code(parts[0])

    def is_variant(part: str) -> bool:
        if part.isdigit() or (len(part) == 4 and not _is_language(part)):
            return True
        spoken = cldr("territory_languages").get(part.upper(), {})
        if not any(code.partition("_")[0] == language and about["official_status"] for code, about in spoken.items()):
            return False
        return (
            (part.isupper() and parts[0].islower())
            or not _is_language(part)
            or language_code(part) == language
            or bool(_REGIONAL.fullmatch(f"{language}-{part.lower()}"))
        )

    return all(map(is_variant, parts[1:]))


def _is_language(code: str) -> bool:
    return language_code(code) in cldr("likely_subtags")


@cache
def _locale(tag: str) -> tuple[str, str]:
    """A tag's language and its variant. Android writes a region as `rBR`."""
    first, *rest = re.split("[-_@+]", tag.strip().lower())
    if not first:
        return "", ""
    standard = _INFORMAL.get(first) or cldr("language_aliases").get(first) or first
    if len(standard) > len(first) and first not in _INFORMAL and "_" not in standard:
        standard = first  # CLDR prefers `fil` to `tl`, and we the two letters
    if len(standard) > 3 and standard == first:
        standard = _codes_by_name().get(first, first)
    language, *implied = standard.split("_")
    parts = [part.removeprefix("r") if len(part) == 3 else part for part in rest or implied]
    scripts = [part.title() for part in parts if len(part) == 4 and part.isalpha()]
    regions = [part.upper() for part in parts if len(part) == 2 or (len(part) == 3 and part.isdigit())]
    return language, "_".join(scripts[:1] + regions[:1])


@cache
def _codes_by_name() -> dict[str, str]:
    from babel import Locale

    return {name.lower(): code for code, name in Locale("en").languages.items()}
