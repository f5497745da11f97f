"""Find out what a machine translation system gets wrong, by grammar item.

The names here are the public API, described in docs/python.md. Submodules are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mteval.errors import MtevalError
from mteval.version import __version__

if TYPE_CHECKING:
    from mteval.api.compile import Compilation, compile_checkers
    from mteval.api.diff import Diff, diff
    from mteval.api.export import export
    from mteval.api.result import Result, load_run, write_report
    from mteval.api.score import score

__all__ = [
    "Compilation",
    "Diff",
    "MtevalError",
    "Result",
    "__version__",
    "compile_checkers",
    "diff",
    "export",
    "load_run",
    "score",
    "write_report",
]

# Imported on first use, so that `mteval --help` starts at once.
_MODULES = {
    "compile": ("Compilation", "compile_checkers"),
    "diff": ("Diff", "diff"),
    "export": ("export",),
    "result": ("Result", "load_run", "write_report"),
    "score": ("score",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"mteval.api.{module}"), name)
    raise AttributeError(f"module 'mteval' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
