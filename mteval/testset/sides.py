"""Tables of two languages whose columns are headed `source` and `target`, or by the languages themselves."""

import re
from dataclasses import replace

from mteval.errors import MtevalError, some
from mteval.files.headers import Headers
from mteval.files.table import Table
from mteval.languages import Pair, language_code, pair_of
from mteval.messages import Message
from mteval.testset import columns

_NAMES = {
    "ja": ("japanese", "日本語", "日本文", "日文", "日语", "日語", "和文"),
    "zh": ("chinese", "中国語", "中文", "汉语", "漢語", "简体中文", "繁體中文"),
    "en": ("english", "英語", "英语", "英文"),
    "ko": ("korean", "韓国語", "韩语", "한국어"),
    "de": ("german", "deutsch"),
    "fr": ("french", "français"),
    "es": ("spanish", "español"),
    "it": ("italian",),
    "pt": ("portuguese",),
    "ru": ("russian",),
}
_CODES = {name: code for code, names in _NAMES.items() for name in (code, *names)}


class SideHeaders(Headers):
    """The columns of `base`, and a column for each language."""

    def __init__(self, base: Headers, languages: Pair) -> None:
        super().__init__({}, base.numbered)
        self.base, self.languages, self.examples = base, languages, ("source", "target", "en", "ja")

    def column(self, header: str) -> str | None:
        return self.base.column(header) or (f"language {code}" if (code := self.language(header)) else None)

    def language(self, header: str) -> str | None:
        name = re.sub(r"\s*\(.*\)$", "", columns.folded(header[:100]))
        if re.fullmatch(r"[a-z]{2,3}(?:[-_](?:[a-z]{2}|han[st]|\d{3})){0,2}", name):
            name = language_code(name)
        return name if name in (self.languages.source, self.languages.target) else _CODES.get(name)


def settle_sides(table: Table, headers: SideHeaders, target: str) -> tuple[Table, Pair]:
    """The table with its `source` and `target` columns marked as such, and the languages that their headers name."""
    codes = {n: code for n, text in enumerate(table.header) if (code := headers.language(text))}
    # 中文 is an alias of the reference, but over against another language's column it is just a language.
    marks = [
        None if n in codes and (len(set(codes.values())) > 1 or (known or "").startswith("language ")) else known
        for n, known in enumerate(table.columns)
    ]
    spare = [n for n in codes if marks[n] is None]
    wanted = {"source": headers.languages.source, target: headers.languages.target}
    warnings = list(table.warnings)
    for side, code in wanted.items():
        if side in marks:
            continue
        missing = sum(name not in marks for name in wanted)
        fitting = [n for n in spare if marks[n] is None and code in (None, codes[n])]
        if len(fitting) > (1 if code else missing):
            raise MtevalError(
                f"{table.name}: the {side} could be any of {some(table.header[n] for n in fitting)}. "
                f"Give the pair with -l, or head one of them “{side}”."
            )
        if fitting:
            marks[fitting[0]] = side
        if len(fitting) == 2:
            warnings.append(Message("input.assumed_source", file=table.name, column=table.header[fitting[0]]))
    named = (next((codes[n] for n in codes if marks[n] == side), None) for side in wanted)
    # A third language is neither a side nor a system.
    marks = ["note" if n in spare and mark is None else mark for n, mark in enumerate(marks)]
    return replace(table, columns=marks, warnings=tuple(warnings)), pair_of(*named)
