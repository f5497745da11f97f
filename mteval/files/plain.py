"""Plain text with one segment a line, and the structured files that must not be taken for it."""

import re
from collections.abc import Sequence
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.text import read_lines, suffix_of

_LINES_SEEN = 200
_BY_SUFFIX = {".toml": "TOML", ".html": "HTML", ".htm": "HTML", ".xml": "XML", ".ts": "TypeScript"}
_BY_OPENING = {
    "HTML": r"(?i)<(?:!DOCTYPE )?html\b",
    "XML": r"<\?xml|<!DOCTYPE|<(?:xliff|tmx|resources|TS|plist|mteval|dataset|(?:src|ref|tst)set)[\s>]",
    "JSON": r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\\\n]|\\.)*+"\s*(?:,\s*"|\]\s*\Z)',
    "a PO file": r'(?:#.*\n)*msg(?:id|ctxt) "',
    "a subtitle file": r"WEBVTT\b|\[Script Info\]|(?:\d+\n)?[\d:]+[,.]\d+ *--> *\d",
    "an RTF document": r"\{\\rtf",
}
_COMMENT = re.compile(r"\s*(?:[#!;*]|//|/\*|---|\[[\w. -]+\]$)")
_SPACES = " \t"
# What starts nearly every line that is no comment and is not indented. A speaker's name starts with a capital.
_BY_KEYS = {
    "an Apple .strings file": re.compile(r'("(?:[^"\\]|\\.)*+")\s*=\s*".*";'),
    "a file of keys and values (.properties, Fluent or INI)": re.compile(r"(-?[A-Za-z][\w.-]+) *=", re.ASCII),
    "YAML": re.compile(r"""(?:- )?(["']?[a-z][\w.-]*["']?):(?: |$)""", re.ASCII),
}


def read_segments(path: Path, encoding: str | None = None) -> list[str]:
    lines = read_lines(path, encoding)
    if kind := _BY_SUFFIX.get(suffix_of(path)) or _structure(lines):
        raise MtevalError(
            f"{path}: is {kind}, which is not read as one segment a line. "
            "Give plain text, a table (.xlsx, .csv, .json, .jsonl), or a localisation file under its usual ending, "
            "such as .xlf, .po, .json, .yml, .strings, .properties, .ftl or .srt."
        )
    return lines


def _structure(lines: Sequence[str]) -> str | None:
    seen = [line[:1000].rstrip() for line in lines[:_LINES_SEEN] if line.strip()]
    opening = "\n".join(seen).lstrip()
    for kind, pattern in _BY_OPENING.items():
        if re.match(pattern, opening):
            return kind
    root = re.match(r"<([\w:.-]+)[^<>]*>\n", opening)
    if root and "".join(lines[-5:]).rstrip().endswith(f"</{root[1]}>"):
        return "XML"
    body = [line for line in seen if not _COMMENT.match(line)]
    outermost = [line for line in body if line[0] not in _SPACES]
    for kind, key in _BY_KEYS.items():
        keys = {match[1] for line in outermost if (match := key.match(line))}
        if len(body) > 1 and len(keys) > 0.8 * len(outermost):
            return kind
    return None
