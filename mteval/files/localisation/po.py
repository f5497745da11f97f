"""gettext's PO and POT. The header names the encoding."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from gettext import c2py
from pathlib import Path
from typing import Any

from translate.storage.pypo import pofile

from mteval.errors import MtevalError, excerpt
from mteval.files.localisation.model import Catalogue, Entry, length_limit, state_of
from mteval.languages import Pair, pair_of

KEYS_HEADER = "X-Keys"  # which `export` writes
_CHARSET = re.compile(rb"Content-Type: *text/plain; *charset= *([\w-]+)", re.IGNORECASE)
_UTF8 = b"Content-Type: text/plain; charset=utf-8"


def read(path: Path, data: bytes, languages: Pair) -> list[Catalogue]:
    declared = _CHARSET.search(data)
    charset = declared[1].decode() if declared and declared[1] != b"CHARSET" else "UTF-8"
    try:
        # The toolkit reads every file as UTF-8 or Latin-1, whatever its header says.
        store = pofile.parsestring(_CHARSET.sub(_UTF8, data.decode(charset).encode(), count=1))
        header = store.parseheader()
        general = _general_forms(header.get("Plural-Forms", ""))
        entries = [entry for unit in store.units if unit.istranslatable() for entry in _entries(unit, general)]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MtevalError(
            f"{path}, line {line}: is not {charset} text. Save it as UTF-8, with charset=UTF-8 in its header."
        ) from error
    except (ValueError, LookupError) as error:
        raise MtevalError(f"{path}: is not a valid PO file: {excerpt(str(error), 160)}. Mend it.") from error
    if header.get(KEYS_HEADER) == "msgctxt":
        entries = [replace(entry, key=entry.context, context="") for entry in entries]
    return [Catalogue(path, tuple(entries), pair_of(header.get("X-Source-Language"), header.get("Language")))]


def _general_forms(formula: str) -> set[int]:
    """The plural forms that serve too many numbers to do without the count."""
    try:
        form_of = c2py(formula.partition("plural=")[2].partition(";")[0])
        uses = Counter(map(form_of, range(201)))
    except (ValueError, ZeroDivisionError):  # as in a template, which has no formula yet
        return set()
    return {form for form, count in uses.items() if count > 2}


def _entries(unit: Any, general: set[int]) -> Iterator[Entry]:
    plural = unit.hasplural()
    sources, targets = (
        [str(text) for text in getattr(side, "strings", [side])] for side in (unit.source, unit.target or "")
    )
    flags = dict(flag.strip().partition(":")[::2] for comment in unit.typecomments for flag in comment.split(","))
    for index, target in enumerate(targets):
        yield Entry(
            key="",
            # In a language with one form, that form translates the plural.
            source=sources[0] if index == 0 and len(targets) > 1 else sources[-1],
            target=target,
            state=state_of(target, unit.isfuzzy()),
            line=unit.line_number or 1,
            plural=str(index) if plural else "",
            form="other" if plural and index in general else "",
            context=unit.getcontext(),
            note=unit.getnotes(),
            max_length=length_limit(flags.get("max-length")),
        )
