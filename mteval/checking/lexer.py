"""A regular expression as tokens, for whatever has to look inside one."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, cast

Kind: TypeAlias = Literal[
    "comment",  # (?#...)
    "setting",  # (?i) or (*SKIP)
    "look",  # opens a lookahead or a lookbehind
    "open",
    "close",
    "bar",
    "anchor",
    "repeat",  # ?, * or +
    "count",  # {2,5}
    "fuzzy",  # {e<=1}
    "any",  # . or a class such as \d or \p{Han}
    "set",
    "escaped",  # a mark that stands for itself
    "literal",
]

_TOKEN = re.compile(
    r"""(?P<literal>[^\\()\[{|^$?*+.])
      | (?P<comment>\(\?\#[^)]*\))
      | (?P<setting>\(\?[a-zA-Z-]+\) | \(\*\w+\))
      | (?P<look>\(\?<?[=!])
      | (?P<open>\((?:\?(?:P?<\w+>|[a-zA-Z-]*:|[>|]))?)
      | (?P<close>\))
      | (?P<bar>\|)
      | (?P<anchor>\\[bBAZzmM] | [$^])
      | (?P<repeat>[?*+][?+]?)
      | (?P<count>\{[\d\s]*(?:,[\d\s]*)?\}(?<!\{\})[?+]?)
      | (?P<fuzzy>\{[\d\sdeis=+,]*<[\d\sdeis<=+,]*(?::[^}]*)?\})
      | (?P<any>\. | \\[pPN]\{[^}]*\} | \\[a-zA-Z\d])
      | (?P<set>\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\])
      | (?P<escaped>\\.)
      | .""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    kind: Kind
    text: str

    @property
    def least(self) -> int:
        """How often a repeat or a count asks for what is before it."""
        if self.kind == "repeat":
            return int(self.text[0] == "+")
        return int("".join(filter(str.isdecimal, self.text.partition(",")[0]))[:12] or 0)


def tokens(pattern: str) -> Iterator[Token]:
    """Their texts, joined, are the pattern again. A brace or a bracket that opens nothing is a literal."""
    for match in _TOKEN.finditer(pattern):
        yield Token(cast(Kind, match.lastgroup or "literal"), match[0])
