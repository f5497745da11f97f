import pytest

from mteval.authoring.review.session import Session
from tests.support.review import scored


@pytest.fixture
def start(tmp_path):
    """Each session of a test shares its two files, as two servers would."""
    return lambda *given, **options: Session(
        scored(*given, **options)._run, tmp_path / "answers.jsonl", tmp_path / "checkers.yaml"
    )
