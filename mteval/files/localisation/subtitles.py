"""SubRip's .srt. A cue's key is its place in the file, and its context is its timing."""

import re
from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.localisation.model import Catalogue, Entry, state_of
from mteval.languages import Pair

_TIME = r"(\d{1,2}):(\d\d):(\d\d)[,.](\d{1,3})"
_TIMING = re.compile(rf"{_TIME} *--> *{_TIME}(?: .*)?")
_LIKE_A_TIMING = re.compile(r"\d+[:：]\d+[:：]\d+[,.，]\d|[\d:：,.，]{8,20} *-+ *>")


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    lines = [(number, line) for number, line in enumerate(map(str.strip, text.split("\n")), 1) if line]
    starts = [at for at, (_, line) in enumerate(lines) if _LIKE_A_TIMING.match(line)]
    if not starts or starts[0] > 1:
        raise _broken(path, lines[:2][-1][0] if lines else 1)
    entries = []
    for place, (start, end) in enumerate(zip(starts, [*starts[1:], len(lines)], strict=True), 1):
        (number, timing), *words = lines[start:end]
        if words and end < len(lines) and words[-1][1].isdecimal():  # the next cue's number
            words.pop()
        if not (times := _TIMING.fullmatch(timing)):
            raise _broken(path, number)
        # Each language breaks its lines where it likes.
        said = " ".join(line for _, line in words)
        context = "{:0>2}:{}:{},{:0<3} --> {:0>2}:{}:{},{:0<3}".format(*times.groups())
        entries.append(Entry(str(place), "", said, state_of(said), words[0][0] if words else number, context=context))
    return [Catalogue(path, tuple(entries), Pair(), bilingual=False, timed=True)]


def _broken(path: Path, line: int) -> MtevalError:
    return MtevalError(f"{path}, line {line}: is not a cue's timing. Write it as 00:00:01,000 --> 00:00:02,500.")
