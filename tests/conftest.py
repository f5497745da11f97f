import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

TESTS = Path(__file__).parent


@pytest.fixture(scope="session")
def public_data():
    """The folder of public WMT and DFKI data, which is not part of the project."""
    folder = TESTS.parent.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data is not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def inputs():
    return TESTS / "inputs"


@pytest.fixture
def write(tmp_path):
    """Write a UTF-8 file under the test's folder and return its path."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
        return path

    return write


@pytest.fixture
def cli():
    """Run a command in this process, check its exit code, and return click's result."""
    from mteval.cli import main

    def cli(*arguments, code=0, **options):
        result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False, **options)
        assert result.exit_code == code, result.output
        return result

    return cli


@pytest.fixture
def cli_json(cli):
    return lambda *arguments, **options: json.loads(cli(*arguments, "-f", "json", **options).stdout)
