"""The scripts that languages are written in, and what follows from them: spacing and the tokeniser."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import regex

from mteval.languages.codes import cldr

# The insides of character classes, for the regex module. Unicode gives the length and voicing marks to no script.
HAN_AND_KANA = r"\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\u3099\u309a"
# Written without spaces between words, and without a segmenter in sacrebleu.
_UNSEGMENTED = ("Thai", "Lao", "Khmer", "Myanmar", "Tibetan")
UNSPACED = HAN_AND_KANA + "".join(rf"\p{{{name}}}" for name in _UNSEGMENTED)

# Unicode's names, by their ISO 15924 codes.
_NAMES = {
    **{"Latn": "Latin", "Hans": "Han", "Hant": "Han", "Kore": "Hangul", "Cyrl": "Cyrillic", "Arab": "Arabic"},
    **{"Deva": "Devanagari", "Grek": "Greek", "Hebr": "Hebrew", "Thai": "Thai", "Beng": "Bengali", "Taml": "Tamil"},
    **{"Khmr": "Khmer", "Laoo": "Lao", "Mymr": "Myanmar", "Tibt": "Tibetan"},
}
_RUNS = {name: regex.compile(rf"\p{{{name}}}+") for name in _NAMES.values()} | {
    "Kana": regex.compile(r"[\p{Hiragana}\p{Katakana}]+")
}
_IN_TWO_SCRIPTS = ("az", "bs", "kk", "ku", "mn", "pa", "sr", "uz")
_SEGMENTERS = {"zh": "zh", "ja": "ja-mecab", "ko": "ko-mecab"}
_SAMPLE_LINES = 400


@cache
def script_of(locale: str | None) -> str | None:
    """The script of a language such as `ru` or `sr_Latn`, as `main_script` names it. None where it is not sure."""
    language, *variant = (locale or "").split("_")
    if not variant or len(variant[0]) != 4:
        if not language or language in _IN_TWO_SCRIPTS:
            return None
        variant = cldr("likely_subtags").get(language, "_").split("_")[1:]
    return "Japanese" if variant[0] == "Jpan" else _NAMES.get(variant[0])


def is_spaced(language: str | None) -> bool:
    """Whether the language puts spaces between words."""
    return script_of(language) not in ("Japanese", "Han", *_UNSEGMENTED)


def tokeniser_name(language: str | None, texts: Sequence[str] = ()) -> str:
    """sacrebleu's name for the language's tokeniser. Without a language, `texts` may show a script with no spaces."""
    script = script_of(language) if language else main_script(texts)
    return _SEGMENTERS.get(language or "", "char" if script in _UNSEGMENTED else "13a")


def main_script(texts: Sequence[str]) -> str | None:
    """The script that carries most of the texts: a Unicode script name, or `Japanese` for Han with kana."""
    sample = "\n".join(text[:300] for text in texts[:: max(1, len(texts) // _SAMPLE_LINES)])
    counts = Counter({name: sum(map(len, run.findall(sample))) for name, run in _RUNS.items()})
    kana, han = counts.pop("Kana"), counts.pop("Han")
    # One of these characters says about as much as three letters.
    counts["Japanese" if kana > 0.1 * (kana + han) else "Han"] = 3 * (kana + han)
    counts["Hangul"] *= 3
    name, count = counts.most_common(1)[0]
    return name if count else None


def language_by_script(texts: Sequence[str]) -> str | None:
    """Japanese, Chinese or Korean where the script says so. Other scripts serve too many languages to tell."""
    return {"Japanese": "ja", "Han": "zh", "Hangul": "ko"}.get(main_script(texts) or "")
