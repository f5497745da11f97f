"""Web and mail addresses, and the links of Markdown."""

import re

from mteval.languages import Pair

# ASCII alone: Chinese and Japanese put no space round an address.
URL = re.compile(
    r"""(?<![A-Za-z0-9])(?: (?i:https?|ftp):// | www\.
                          | (?<![@./-])(?:[a-z0-9-]{1,63}\.){1,4}(?:com|org|net|gov|edu|io)/ )
        (?:[A-Za-z0-9\-._~:/?\#@!$&*+,;=%]|\([A-Za-z0-9_%]+\))*(?:[A-Za-z0-9/=_\#-]|(?<=_)\([A-Za-z0-9_%]+\))""",
    re.VERBOSE,
)
MAIL = re.compile(r"(?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z][A-Za-z0-9-]*)+")
MENTION = re.compile(r"(?<![A-Za-z0-9._+/%@#-])@[A-Za-z_][A-Za-z0-9_]+(?:[.-][a-z0-9_]+)*")
DOMAIN = re.compile(
    r"(?<![A-Za-z0-9@./_-])(?:[a-z0-9-]{2,63}\.){1,4}(?:com|org|net|gov|edu)(?![A-Za-z0-9/@_-]|\.[a-z])"
)
LINK = re.compile(
    r"""!?\[(?:[^\[\]]|\[[^\[\]]{0,300}\]){0,300}\]
        (?P<tail>\(\s*(?P<target>(?:[^\s()]|\([^\s()]*\)){1,2000})(?:\s+"[^"]*")?\s*\))""",
    re.VERBOSE,
)

_HOST = re.compile(r"(?i)^(?:https?://|www\.)[^/?#]+|^[^/]+@[^/]+$")  # where case does not count


def in_any_language(address: str, languages: Pair) -> str:
    """The same for an address and for its page in the other language: /en/help and /de/help, or Wikipedia's."""
    address = _HOST.sub(lambda host: host[0].lower(), address)
    codes = "|".join(re.escape(code) for code in ("en", languages.source, languages.target) if code)
    address = re.sub(rf"(?i)(?<=/)(?:{codes})(?:[-_][a-z]{{2,4}})?(?:/|$)|(?<=//)(?:{codes})\.", "", address)
    address = re.sub(rf"(?i)(?<==)(?:{codes})(?:[-_][a-z]{{2,4}})?\b", "", address)
    return re.sub(r"(?<=wikipedia\.org/wiki/).*", "", address).replace("&amp;", "&").rstrip("/")
