"""Chromium for tests of pages: `from tests.support.browser import browser, page  # noqa: F401`."""

import os
import shutil

import pytest


def _unavailable(reason):
    if os.environ.get("MTEVAL_REQUIRE_BROWSER"):
        pytest.fail(f"MTEVAL_REQUIRE_BROWSER is set, but {reason}", pytrace=False)
    pytest.skip(reason)


# One a module: each test module imports its own copy of the fixture, and Playwright cannot be started twice at once.
@pytest.fixture(scope="module")
def browser():
    """The system's Chromium where there is one, else Playwright's own."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        _unavailable("Playwright is not installed (it is in the dev extra)")
    system = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        failures = []
        for path in dict.fromkeys([system, None]):
            try:
                started = playwright.chromium.launch(executable_path=path)
                break
            except Error as error:
                failures.append(error.message.splitlines()[0])
        else:
            _unavailable(
                f"no Chromium starts; install it, or run `playwright install chromium` ({'; '.join(failures)})"
            )
        yield started
        started.close()


@pytest.fixture
def page(browser):
    """A fresh page. An uncaught error in its scripts fails the test."""
    context = browser.new_context(viewport={"width": 1280, "height": 900})
    page, errors = context.new_page(), []
    page.set_default_timeout(15_000)
    page.on("pageerror", lambda error: errors.append(str(error)))
    yield page
    context.close()
    assert not errors
