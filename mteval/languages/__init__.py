"""Language codes, and the scripts that languages are written in."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import regex

from mteval.errors import MtevalError

# Codes and names that people write for the languages whose tokeniser or rules depend on the code.
_SAME_LANGUAGE = {
    "ja": ("jp", "jpn", "japanese"),
    "zh": ("cn", "tw", "zho", "chi", "cmn", "yue", "chs", "cht", "chinese"),
    "ko": ("kor", "korean"),
    "en": ("eng", "english"),
}
_CODES = {other: code for code, others in _SAME_LANGUAGE.items() for other in others}
_PAIRS = (
    re.compile(r"([a-z]{2,8})(?:_\w+)?\s*[-:>→/]\s*([a-z]{2,8})(?:_\w+)?", re.IGNORECASE),
    # With hyphens throughout (ja-JP-zh-CN), only letter case tells a region from a language.
    re.compile(r"([a-z]{2,3})(?:-[A-Z]\w+|-\d{3})*[-:>→/]([a-z]{2,3})(?:-[A-Z]\w+|-\d{3})*"),
    re.compile(r"([a-z]{2,3})-[a-z]{2,4}-([a-z]{2,3})-[a-z]{2,4}", re.IGNORECASE),
    re.compile(r"([a-z]{2})_?([a-z]{2})", re.IGNORECASE),
)
_SCRIPT_NAMES = "Latin Han Hangul Cyrillic Arabic Devanagari Greek Hebrew Thai Bengali Tamil Khmer Lao Myanmar"
_SCRIPTS = {name: regex.compile(rf"\p{{{name}}}+") for name in _SCRIPT_NAMES.split()} | {
    "Kana": regex.compile(r"[\p{Hiragana}\p{Katakana}]+")
}
_SAMPLE_LINES = 400


@dataclass(frozen=True)
class Pair:
    """Two-letter codes where there are any; None for a side that is not known."""

    source: str | None = None
    target: str | None = None

    def __str__(self) -> str:
        return f"{self.source or '?'}-{self.target or '?'}"


def parse_pair(text: str) -> Pair:
    """Read `ja-zh`, `ja_JP-zh_CN`, `ja-JP-zh-Hans` or `deen`."""
    # zh-CN is one language and its region. Read as a pair, it would pick a tokeniser by the region's letters.
    if not re.fullmatch(r"[a-z]{2,3}[-_](?:[A-Z]{2}|[A-Z][a-z]{3})", text.strip()):
        for form in _PAIRS:
            if found := form.fullmatch(text.strip()):
                source, target = (_CODES.get(code.lower(), code.lower()) for code in found.groups())
                return Pair(source, target)
    raise MtevalError(f"“{text}” is not a language pair. Write source-target, as in -l ja-zh or -l ja_JP-zh_CN.")


def main_script(texts: Sequence[str]) -> str | None:
    """The script that carries most of the texts: a Unicode script name, or `Japanese` for Han with kana."""
    sample = "\n".join(text[:300] for text in texts[:: max(1, len(texts) // _SAMPLE_LINES)])
    counts = Counter({name: sum(map(len, run.findall(sample))) for name, run in _SCRIPTS.items()})
    kana, han = counts.pop("Kana"), counts.pop("Han")
    # One of these characters says about as much as three letters.
    counts["Japanese" if kana > 0.1 * (kana + han) else "Han"] = 3 * (kana + han)
    counts["Hangul"] *= 3
    name, count = counts.most_common(1)[0]
    return name if count else None


def language_by_script(texts: Sequence[str]) -> str | None:
    """Japanese, Chinese or Korean where the script says so. Other scripts serve too many languages to tell."""
    return {"Japanese": "ja", "Han": "zh", "Hangul": "ko"}.get(main_script(texts) or "")
