"""Find out what a machine translation system gets wrong, by grammar item.

The names here are the public API, described in docs/python.md. Submodules are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mteval.errors import MtevalError
from mteval.version import __version__

if TYPE_CHECKING:
    from mteval.api.agent_run import run_agents
    from mteval.api.check import Check, check
    from mteval.api.compile import Compilation, compile_checkers
    from mteval.api.diff import Diff, diff
    from mteval.api.draft import Draft, draft_agent
    from mteval.api.export import export
    from mteval.api.learn import Learning, learn
    from mteval.api.mine import mine
    from mteval.api.rehearse import Rehearsed, rehearse_agent
    from mteval.api.result import Result, load_run, write_report
    from mteval.api.review import Review, open_review
    from mteval.api.score import score
    from mteval.api.split import split
    from mteval.authoring.authored import AuthoredSet
    from mteval.chat.server import Server

__all__ = [
    "AuthoredSet",
    "Check",
    "Compilation",
    "Diff",
    "Draft",
    "Learning",
    "MtevalError",
    "Rehearsed",
    "Result",
    "Review",
    "Server",
    "__version__",
    "check",
    "compile_checkers",
    "diff",
    "draft_agent",
    "export",
    "learn",
    "load_run",
    "mine",
    "open_review",
    "rehearse_agent",
    "run_agents",
    "score",
    "split",
    "write_report",
]

# Imported on first use, so that `mteval --help` starts at once.
_MODULES = {
    "api.agent_run": ("run_agents",),
    "api.check": ("Check", "check"),
    "api.compile": ("Compilation", "compile_checkers"),
    "api.diff": ("Diff", "diff"),
    "api.draft": ("Draft", "draft_agent"),
    "api.export": ("export",),
    "api.learn": ("Learning", "learn"),
    "api.mine": ("mine",),
    "api.rehearse": ("Rehearsed", "rehearse_agent"),
    "api.result": ("Result", "load_run", "write_report"),
    "api.review": ("Review", "open_review"),
    "api.score": ("score",),
    "api.split": ("split",),
    "authoring.authored": ("AuthoredSet",),
    "chat.server": ("Server",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"mteval.{module}"), name)
    raise AttributeError(f"module 'mteval' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
