"""The whole job on bundled data."""

from dataclasses import replace

from mteval import bundled
from mteval.api.result import Result
from mteval.checking.compiler import compile_checkers
from mteval.files.table import read_table
from mteval.run.scoring import build_run
from mteval.testset import columns
from mteval.testset.load import load_testset
from mteval.testset.translations import load_translations

_SYSTEMS = bundled.TESTSETS / "ja-zh" / "demo.tsv"


def demo() -> Result:
    """Score three model-written example systems on the part of `ja-zh` that they translate."""
    ids = set(read_table(_SYSTEMS, columns.TRANSLATIONS).values("id"))
    whole = load_testset("ja-zh")
    testset = replace(whole, name="ja-zh demo", items=tuple(item for item in whole.items if item.id in ids))
    systems = load_translations(testset, [_SYSTEMS]).systems
    return Result(build_run(testset, compile_checkers(testset), systems, name="demo"))
