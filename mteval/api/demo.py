"""The whole job on bundled data."""

from mteval import bundled
from mteval.api.result import Result
from mteval.api.score import score


def demo() -> Result:
    """Score three model-written example systems on `ja-zh`."""
    return score("ja-zh", bundled.TESTSETS / "ja-zh" / "demo.tsv", name="demo")
