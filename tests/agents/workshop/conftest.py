import pytest

from tests.support.server import serve
from tests.support.travel import SETTINGS, Travel


@pytest.fixture
def server():
    with serve(Travel()) as started:
        yield started


@pytest.fixture
def named(server):
    return ["--base-url", server.url, "--model", "scripted", "--retries", "0"]


@pytest.fixture
def shop(cli, named, server, tmp_path):
    """A drafted workshop, with the server's requests forgotten."""
    cli("agent", "draft", tmp_path / "travel", *SETTINGS, *named)
    server.requests.clear()
    return tmp_path / "travel"


@pytest.fixture
def edit():
    def edit(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    return edit
