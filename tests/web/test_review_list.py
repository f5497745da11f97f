"""Triage on the review page, in Chromium."""

import shlex
from contextlib import ExitStack

import pytest

from mteval import load_run
from mteval.api.review import open_review
from mteval.messages import catalogue
from tests.support.browser import browser, page  # noqa: F401
from tests.support.review import BANK, ITEMS, PARTNER, SYSTEMS, press, saved_rows, scored, settle, visit

# ruff: noqa: F811

ON_THE_BANK, POURS = "He sat on the bank.", "It pours."
# Of each visible key hint, against the nearest background behind it. Nothing may be faded.
CONTRASTS = """() => {
  const parts = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const light = (colour) => {
    const [r, g, b] = parts(colour).map((c) => (c <= 10 ? c / 3294 : ((c / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  return [...document.querySelectorAll("kbd")].filter((hint) => hint.checkVisibility()).map((hint) => {
    const styles = [];
    for (let at = hint; at; at = at.parentElement) styles.push(getComputedStyle(at));
    const behind = styles.find((style) => parts(style.backgroundColor)[3] !== 0).backgroundColor;
    const ratio = light(styles[0].color) / light(behind);
    return styles.every((style) => style.opacity === "1") ? Math.max(ratio, 1 / ratio) : 0;
  });
}"""


@pytest.fixture
def start(tmp_path, page):
    with ExitStack() as stack:

        def start(items=ITEMS, systems=SYSTEMS, rater="Aiko", address=""):
            scored(items, systems).save(tmp_path / "Ben's run")
            review = stack.enter_context(open_review(tmp_path / "Ben's run", rater=rater))
            if rater:
                visit(page, review.url + address)
            return review

        yield start


def listed(page):
    return page.locator(".found > p").all_text_contents()


def row(page, text):
    return page.locator(".verdict", has_text=text)


def answers(review):
    return [(saved["translation"], saved["verdict"]) for saved in saved_rows(review.judgments)]


def test_failures_are_answered_by_keys_and_past_answers_corrected(page, start):
    review = start()
    assert listed(page)[:5] == [ON_THE_BANK, POURS, *BANK, PARTNER]
    assert row(page, ON_THE_BANK).locator("mark").inner_text() == "bank"
    page.evaluate("for (const key of 'nyjjy') document.dispatchEvent(new KeyboardEvent('keydown', {key}))")
    settle(page)
    assert answers(review) == [(ON_THE_BANK, "no"), (POURS, "yes"), (PARTNER, "yes")]
    assert page.inner_text("#list-status") == "Saved yes for 1: 3 verdicts."
    page.reload()
    settle(page)
    press(page, "u")
    assert answers(review)[-1] == (PARTNER, None)
    page.select_option("#who", label="Answers of Aiko")
    settle(page)
    assert listed(page) == [ON_THE_BANK, POURS]
    row(page, POURS).get_by_role("button", name="No").click()
    settle(page)
    press(page, "ArrowUp", "Backspace")
    assert answers(review)[-2:] == [(POURS, "no"), (ON_THE_BANK, None)]


def test_a_tie_is_shown_and_repeats_are_answered_at_once(page, start):
    review = start([ITEMS[2], ("9", *ITEMS[2][1:])], {"A": [POURS] * 2})
    press(page, "y", "a")
    assert [saved["id"] for saved in saved_rows(review.judgments)] == ["3", "9"]
    page.click("#rater")
    page.fill("#name", "Ben")
    press(page, "Enter", "n")
    assert page.locator(".standing").all_inner_texts() == ["tie", "yes"]


def test_a_failure_is_found_mended_and_dropped_and_the_command_counts_it(page, start, cli, tmp_path):
    review = start(address="#3")
    assert (listed(page)[0], len(listed(page))) == (POURS, 3)
    row(page, POURS).locator(".found > p").dblclick(position={"x": 40, "y": 12})
    row(page, POURS).get_by_role("button", name="Mend").click()
    page.wait_for_selector("#tried tr")
    assert page.input_value("#wording") == "pours"
    page.fill("#wording", "pou")
    page.click("#accept")
    page.get_by_text("Select whole words").wait_for()
    page.fill("#wording", "pours")
    page.click("#accept")
    page.get_by_text("Also accept “pours”.\nSaving flips 1 verdict").wait_for()
    assert "“pours”" in page.inner_text("#redescribed")
    assert not review.checkers.exists()
    page.keyboard.press("Control+Enter")
    row(page, POURS).locator(".standing .yes").wait_for()

    press(page, "/")
    page.keyboard.type("Bank seat")
    press(page, "Enter", "d")
    assert set(page.locator(".standing").all_inner_texts()) == {"dropped"}
    page.click("#finish")
    cli(*shlex.split(page.inner_text("#to-score pre"))[1:])
    verdicts = load_run(tmp_path / "Ben's run").verdicts
    assert (set(verdicts.id), set(verdicts.query("id == '3'").verdict)) == ({"1", "3"}, {"yes"})


def test_enter_submits_nothing_while_an_input_method_composes(page, start):
    review, keyboard, sent = start(rater=None), page.context.new_cdp_session(page), []
    page.on("request", lambda request: sent.append(request.url))

    def compose(field, text, modifiers=0):
        page.click(field)
        sent.clear()
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": len(text)})
        enter = {"type": "keyDown", "key": "Enter", "code": "Enter", "modifiers": modifiers, "text": "\r"}
        keyboard.send("Input.dispatchKeyEvent", enter | {"windowsVirtualKeyCode": 229})
        page.evaluate("fetch('/static/base.css')")  # whatever the key sent has gone before this
        assert [url for url in sent if "/review/" in url] == []
        keyboard.send("Input.insertText", {"text": text})

    page.goto(review.url)
    compose("#name", "本田")
    press(page, "Enter")
    assert page.inner_text("#rater") == "本田"
    row(page, POURS).get_by_role("button", name="Mend").click()
    page.wait_for_selector("#tried tr")
    compose("#label", "番号")
    compose("#wording", "土砂降り")
    page.keyboard.press("Enter")
    page.get_by_text("Also accept “土砂降り”.").wait_for()
    compose("#wording", "大雨", modifiers=2)  # with Ctrl
    assert not review.checkers.exists()
    press(page, "Escape", "Escape")
    compose("#search", "雨")
    page.wait_for_selector("#nothing")


@pytest.mark.parametrize(("language", "reason"), [("ja", "不可とする「bank」"), ("zh", "“bank”")])
def test_the_page_speaks_the_chosen_language_and_fits_a_phone(page, start, language, reason):
    start()
    page.set_viewport_size({"width": 360, "height": 740})
    with page.expect_navigation():
        page.select_option("#language", language)
    settle(page)
    assert reason in row(page, ON_THE_BANK).locator(".reason").inner_text()
    assert page.inner_text("#finish") == catalogue("review_page")["finish"][language]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.click("#rater")
    page.fill("#name", "Auto")
    press(page, "Enter")
    assert not page.inner_text("#problem").replace("Auto", "").isascii()
    assert "Reports" not in page.inner_text("#problem")


def test_key_hints_can_be_read_in_both_themes(page, start):
    start()
    contrasts = []
    for step in "[data-mode=list]:is(button)", "[data-mode=undecided]", "#edit":
        page.click(step)
        settle(page)
        for theme in "light", "dark":
            page.emulate_media(color_scheme=theme)
            contrasts += page.evaluate(CONTRASTS)
    assert len(contrasts) > 40
    assert min(contrasts) >= 4.5


def test_markup_in_the_list_stays_text(page, start):
    markup = "<b id=planted>{x} &amp; \"'</b>"
    start([(markup, f"S {markup}", f"R {markup}", f"Q {markup}", "R", "planted", "no")], {markup: [markup]}, markup)
    press(page, "y")
    assert page.inner_text("#rows").count(markup) == 7
    assert page.locator("#planted").count() == 0
