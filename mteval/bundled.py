"""Where the data that ships with mteval lives."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

TESTSETS = _ROOT / "testsets"
CHECKERS = _ROOT / "checkers"
TEMPLATES = _ROOT / "reports" / "templates"
