"""Patterns that find quoted forms: escaped, blind to case and width, whole words where a script has words."""

import unicodedata
from collections.abc import Iterable, Sequence

import regex

from mteval.checking.lexer import tokens
from mteval.languages import HAN_AND_KANA, UNSPACED

GAP = regex.compile(r"\s*(?:[…⋯‥～〜~]|\.{3,}|[・･]{3,})+\s*")
# Hangul has spaces, but its particles and endings are written on to the word, so it is not listed.
_SPACED = ("Latin", "Cyrillic", "Greek", "Armenian", "Georgian", "Arabic", "Hebrew", "Devanagari", "Bengali")
_OTHER_SPACED = regex.compile(rf"(?![{UNSPACED}\p{{Hangul}}])[\p{{L}}\p{{M}}]")
_RUNS = regex.compile(r"[A-Za-z]+|[0-9]+|[ァ-ヺー]+|\s+|.", regex.DOTALL)
_CJK = regex.compile(rf"[{HAN_AND_KANA}、。・〈-】〔-〟]")
_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_NARROW = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0xFF61, 0xFFA0)}
_WIDTH_FORMS = regex.compile(r"[\uff01-\uff9f\u3000]+")


def one_width(text: str) -> str:
    """Half-width letters and full-width kana. NFKC on the whole text would also rewrite ², ½ and …."""
    return _WIDTH_FORMS.sub(lambda run: unicodedata.normalize("NFKC", run[0]), unicodedata.normalize("NFC", text))


def pieces(form: str) -> list[str]:
    """What stands between a form's gaps."""
    return [piece for piece in map(str.strip, GAP.split(one_width(form))) if piece]


def literal_pattern(forms: Sequence[str]) -> str:
    """A pattern for any one of the forms. A gap (`…` or `～`) stands for any text."""
    return with_flags(any_of(forms))


def with_flags(pattern: str) -> str:
    spelt = (token.text for token in tokens(pattern) if token.kind in ("literal", "set"))
    bare = regex.sub(r"\\p\{\w+\}|\\.", "", "".join(spelt))  # a set may hold classes
    flags = ("i" if bare.lower() != bare.upper() else "") + ("s" if ".*?" in pattern else "")
    return f"(?{flags}){pattern}" if flags else pattern


def any_of(forms: Iterable[str]) -> str:
    """`literal_pattern` without its flags, to build on."""
    # Words with the same edges share one pair of boundaries, which keeps the pattern readable.
    by_edges: dict[tuple[str, str], list[str]] = {}
    for parts in filter(None, map(pieces, forms)):
        if len(parts) > 1:
            by_edges.setdefault(("", ""), []).append(in_order(any_of([part]) for part in parts))
            continue
        text = parts[0]
        suffix, prefix = bool(regex.match(r"-['’]?\p{L}", text)), bool(regex.search(r"\p{L}-$", text))
        text = text[suffix : len(text) - prefix]
        edges = "" if suffix else _before(text), "" if prefix else _after(text)
        by_edges.setdefault(edges, []).append(_spellings(text))
    return "|".join(
        before + (grouped(joined) if before or after else joined) + after
        for (before, after), bodies in by_edges.items()
        for joined in ["|".join(dict.fromkeys(bodies))]
    )


def in_order(patterns: Iterable[str]) -> str:
    return ".*?".join(map(grouped, patterns))


def grouped(pattern: str) -> str:
    depth = 0
    for token in tokens(pattern):
        depth += (token.kind in ("open", "look")) - (token.kind == "close")
        if token.kind == "bar" and not depth:
            return f"(?:{pattern})"
    return pattern


def _letters(character: str) -> str:
    """The class of the characters that would carry on a word of this character's script."""
    for script in _SPACED:
        if regex.match(rf"\p{{{script}}}", character):
            return rf"[\p{{{script}}}\d]" if script == "Latin" else rf"[\p{{{script}}}\p{{M}}]"
    return r"\w" if _OTHER_SPACED.match(character) else ""


def _before(text: str) -> str:
    if text[0].isdecimal():
        return r"(?<![\p{Latin}\d]|\d[.,])"
    return f"(?<!{letters})" if (letters := _letters(text[0])) else ""


def _after(text: str) -> str:
    if text[-1].isdecimal():  # 10 is in 10kg, but not in 100 or 10.5
        return r"(?![.,]?\d)"
    negated = "|['’]t" if text.lower().split()[-1] in ("can", "won", "don") else ""
    return f"(?!{letters}{negated})" if (letters := _letters(text[-1])) else ""


def _spellings(text: str) -> str:
    runs = _RUNS.findall(text)
    if len(runs) == 1:
        return "|".join(_widths(text))
    parts = []
    for before, run, after in zip(["", *runs], runs, [*runs[1:], ""], strict=False):
        if run.isspace():
            parts.append(r"\s*" if _CJK.search(before + after) else r"\s+")
            continue
        # Chinese and Japanese are written with and without a space beside a Latin word or a number.
        if before.isalnum() and run.isalnum() and before.isascii() != run.isascii() and _CJK.search(before + run):
            parts.append(r"\s*")
        parts.append(grouped("|".join(_widths(run))))
    return "".join(parts)


def _widths(run: str) -> list[str]:
    if run in "'’":
        return ["['’＇]"]
    kana = regex.fullmatch(r"[ァ-ヺー、。・]+", run)
    other = unicodedata.normalize("NFD", run).translate(_NARROW) if kana else run.translate(_WIDE)
    return [regex.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", form) for form in dict.fromkeys([run, other])]
