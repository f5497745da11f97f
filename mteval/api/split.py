"""An open and a sealed part of a test set."""

from dataclasses import replace

from mteval.authoring.authored import AuthoredSet, read_notes
from mteval.authoring.split import seal
from mteval.errors import MtevalError
from mteval.files.table import TableSource
from mteval.messages import Message
from mteval.testset.load import load_testset


def split(
    testset: TableSource,
    *,
    sealed: float = 0.3,
    seed: int = 0,
    languages: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> AuthoredSet:
    """Mark a share of each grammar item as sealed. The same set and seed give the same split."""
    if not 0 < sealed < 1:
        raise MtevalError(f"The sealed share is {sealed}. Give a fraction between 0 and 1, such as 0.3.")
    loaded = load_testset(testset, languages=languages, encoding=encoding, sheet=sheet)
    marked = seal(loaded, sealed, seed)
    was_sealed = [item.sealed for item in loaded.items]
    if any(was_sealed) and was_sealed != [item.sealed for item in marked.items]:
        warning = Message("input.split_anew", file=loaded.origin)
        marked = replace(marked, warnings=(*marked.warnings, warning))
    return AuthoredSet(marked, read_notes(testset, loaded, encoding, sheet))
