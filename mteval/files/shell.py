"""Words as they must be typed in the user's shell."""

import re
import shlex
import sys
from collections.abc import Sequence

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def shell_word(path: object) -> str:
    """On Windows, for the Command Prompt, which knows no single quotes."""
    text = str(path)
    if sys.platform != "win32":
        return shlex.quote(text)
    # %NAME% is expanded within quotes too, and a caret escapes only outside them.
    return text if _PLAIN_ON_WINDOWS.fullmatch(text) else '"' + text.replace("%", '"^%"') + '"'


def command_lines(words: Sequence[str]) -> dict[str, str]:
    """One line under the name "", or one for each shell of Windows where no line suits both."""
    line = " ".join(map(shell_word, words))
    if sys.platform != "win32" or not re.search("[%$`“”„]", line):
        return {"": line}
    return {"Command Prompt": line, "PowerShell": " ".join(map(_powershell_word, words))}


def _powershell_word(text: str) -> str:
    return text if _PLAIN_ON_WINDOWS.fullmatch(text) else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
