"""The whole job on bundled data."""

from dataclasses import replace

from mteval import bundled
from mteval.api.result import Result
from mteval.api.score import score
from mteval.messages import Message


def demo() -> Result:
    """Score three model-written example systems on `ja-zh`."""
    run = score("ja-zh", bundled.TESTSETS / "ja-zh" / "demo.tsv", name="demo")._run
    return Result(replace(run, warnings=(Message("report.demo"), *run.warnings)))
