"""An HTML report, open in Chromium. It needs the fixtures of `tests.support.browser` beside it."""

import pytest

from mteval.api.result import write_report


@pytest.fixture
def show(page, tmp_path):
    """Write the runs' report and open it. A request for anything else, or a word on the console, fails the test."""
    path, requests, messages = tmp_path / "report.html", [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: messages.append(message.text))

    def show(*runs, language="en"):
        write_report(list(runs), path, language=language)
        page.goto(path.as_uri())
        return page

    show.path = path
    yield show
    assert set(requests) == {path.as_uri()}
    assert not messages


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def rows(page, selector):
    """A table's rows, each as the words of its cells."""
    found = page.locator(f"{selector} tbody tr").evaluate_all(
        "rows => rows.map(r => [...r.cells].map(c => c.innerText))"
    )
    return [[" ".join(cell.split()) for cell in row] for row in found]


def listed(page):
    """The ids of the sentences in the viewer."""
    return texts(page, ".sentence > h3 > b")


def read_sentences(page):
    page.locator(".primary").last.click()
