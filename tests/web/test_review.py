"""The review page, in Chromium."""

import re
import subprocess
import sys
from contextlib import ExitStack

import pytest

from mteval import score
from mteval.api.review import open_review
from tests.support.browser import browser, page  # noqa: F401
from tests.support.review import BANK, ITEMS, PARTNER, SYSTEMS, press, saved_rows, scored, settle, shown, visit

# ruff: noqa: F811


@pytest.fixture
def start(tmp_path, page):
    with ExitStack() as stack:

        def start(items=ITEMS, systems=SYSTEMS, rater="Aiko", mode="undecided", **options):
            scored(items, systems, name="SecretRun").save(tmp_path / "SecretFolder")
            review = stack.enter_context(open_review(tmp_path / "SecretFolder", rater=rater, mode=mode, **options))
            if rater:
                visit(page, review.url)
            return review

        yield start


def answers(review):
    return [(row["translation"], row["verdict"]) for row in saved_rows(review.judgments)]


def open_editor(page, key="e"):
    page.keyboard.press(key)
    page.wait_for_selector("#editing:visible #tried tr")
    if not page.is_visible("#match"):
        page.click("#by-hand summary")


def tried(page, text, verdict):
    """Wait until the editor shows this verdict for the text."""
    page.locator("#tried tr", has_text=text).locator(f"td:first-child .{verdict}").wait_for()


def test_keys_give_yes_no_and_skip(page, start):
    review = start()
    for part in ("Ihr Mann kam.", "Her husband came.", "Is Mann a husband?", PARTNER):
        assert part in page.inner_text("#card")
    press(page, "y")
    skipped = shown(page)
    press(page, "s")
    other = shown(page)
    press(page, "Shift+N")
    assert answers(review) == [(PARTNER, "yes"), (other, "no")]
    assert page.inner_text("#count") == "2 answered · 0 to go · 1 skipped"
    press(page, "y")  # there is no card to answer
    page.click("#unskip")
    settle(page)
    assert shown(page) == skipped
    assert other in page.inner_text("#precedents")
    page.click("#yes")
    settle(page)
    assert page.inner_text("#effect") == "0 of 12 verdicts undecided"
    assert {row["rater"] for row in saved_rows(review.judgments)} == {"Aiko"}


def test_undo_goes_back_step_by_step_even_after_a_reload(page, start):
    review = start()
    press(page, "y")
    skipped = shown(page)
    press(page, "s", "n")
    page.reload()
    settle(page)
    press(page, "u", "Control+z")
    assert shown(page) == skipped
    press(page, "u")
    assert shown(page) == PARTNER
    assert page.is_disabled("#undo")
    press(page, "n")
    judged = scored(human=review.judgments).verdicts.query("decided_by == 'human'")
    assert set(zip(judged.translation, judged.verdict, strict=True)) == {(PARTNER, "no")}


def test_no_answer_lands_on_a_card_that_was_not_seen(page, start):
    review = start()
    page.evaluate("for (const key of 'yn') document.dispatchEvent(new KeyboardEvent('keydown', {key}))")
    settle(page)
    page.keyboard.down("y")
    settle(page)
    page.keyboard.down("y")  # held down
    page.keyboard.up("y")
    press(page, "Alt+n", "Control+y")
    assert [verdict for _, verdict in answers(review)] == ["yes", "yes"]
    press(page, "u", "u")
    page.dblclick("#no", delay=100)
    settle(page)
    press(page, "Space", "Enter")
    assert answers(review)[4:] == [(PARTNER, "no")]


def test_keys_work_under_an_input_method(page, start):
    review = start()
    page.evaluate("document.dispatchEvent(new KeyboardEvent('keydown', {key: 'Process', code: 'KeyN'}))")
    settle(page)
    assert answers(review) == [(PARTNER, "no")]


def test_ratings_go_with_an_answer_once_switched_on(page, start):
    review = start()
    press(page, "3", "r", "2", "Backspace", "4", "9", "5", "y", "n")
    first, second = saved_rows(review.judgments)
    assert (first["verdict"], first["adequacy"], first["fluency"]) == ("yes", 4, 5)
    assert not second.keys() & {"adequacy", "fluency"}


def test_a_run_without_checkpoints_is_rated_and_the_second_digit_saves(page, tmp_path):
    (tmp_path / "ref.txt").write_text("Good morning.\n")
    score(tmp_path / "ref.txt", {"A": ["Morning."], "B": [""]}, metrics="wer").save(tmp_path / "plain")
    with open_review(tmp_path / "plain", rater="Aiko") as review:
        visit(page, review.url)
        first = shown(page)
        press(page, "y", "4")
        assert not review.judgments.exists()
        press(page, "2", "1", "1")
        assert shown(page) is None
    rows = saved_rows(review.judgments)
    assert [(row["translation"] == first, row["verdict"], row["adequacy"], row["fluency"]) for row in rows] == [
        (True, None, 4, 2),
        (False, None, 1, 1),
    ]


def test_the_sample_hides_the_checker_and_ends_with_kappa(page, start):
    review = start()
    page.get_by_role("button", name="Random sample", exact=True).click()
    settle(page)
    while text := shown(page):
        assert page.inner_text("#patterns") == ""
        press(page, "n" if text in ("He sat on the bank.", "It pours.") else "y")
    assert "Kappa 1.00" in page.inner_text("#kappa")
    assert [row["sampled"] for row in saved_rows(review.judgments)] == [True] * 6


def test_a_checker_is_tried_as_it_is_typed_and_then_saved(page, start):
    review = start()
    open_editor(page)
    tried(page, PARTNER, "undecided")
    page.press("#match", "End")
    page.keyboard.type("|(partner|sunny")  # y, n, s, u and r are no commands here
    page.wait_for_selector("#fault:has-text('not a valid regular expression')")
    page.keyboard.type(")")
    tried(page, PARTNER, "yes")
    assert page.inner_text("#tried .in-hand mark") == "partner"
    page.fill("#reject", "Her")
    page.fill("#match", "")
    tried(page, PARTNER, "no")
    assert "1 wrong" in page.inner_text("#tally")  # the reference
    page.fill("#reject", "")
    page.fill("#match", "husband|partner")
    assert not review.checkers.exists()
    page.keyboard.press("Control+Enter")
    page.wait_for_selector("#last:has-text('Saved the checker')")
    assert shown(page) in BANK
    assert not review.judgments.exists()
    assert set(scored(checkers=review.checkers).verdicts.query("id == '1'").verdict) == {"yes"}


def test_selected_words_become_a_pattern_and_changes_are_not_lost_by_one_key(page, start):
    review = start()
    press(page, "y")
    open_editor(page, "l")
    assert page.input_value("#label") == "1"
    page.fill("#label", "3")
    page.keyboard.press("Enter")
    tried(page, "It pours.", "no")
    page.locator("#tried .text", has_text="It pours.").dblclick(position={"x": 40, "y": 16})
    page.wait_for_function("() => document.getElementById('wording').value === 'pours'")
    page.click("#accept")
    tried(page, "It pours.", "yes")
    page.fill("#wording", "rains")
    page.click("#refuse")
    tried(page, "It rains.", "no")
    page.keyboard.press("Escape")
    assert page.is_visible("#editor")
    page.keyboard.press("Escape")
    assert not page.is_visible("#editor")
    assert not review.checkers.exists()
    open_editor(page)
    page.fill("#label", "3")
    page.keyboard.press("Enter")
    tried(page, "It pours.", "no")  # what was discarded does not come back


def test_a_draft_outlasts_a_reload_and_a_failed_save(page, start, tmp_path):
    review = start(checkers=tmp_path / "folder" / "checkers.yaml")
    open_editor(page)
    page.fill("#wording", "partner")
    page.click("#accept")
    tried(page, PARTNER, "yes")
    page.fill("#wording", "spou")
    typed = page.input_value("#match")
    page.reload()
    tried(page, PARTNER, "yes")
    assert (page.input_value("#match"), page.input_value("#wording")) == (typed, "spou")

    (tmp_path / "folder").write_text("a file stands in the way")
    page.click("#save")
    page.get_by_text("cannot be written").wait_for()
    (tmp_path / "folder").unlink()
    (tmp_path / "folder").mkdir()
    review.checkers.write_text("checkers: [{id: '1', match: theirs}]")
    page.click("#save")
    page.get_by_text("Must match: theirs").wait_for()
    page.click("#save")
    page.get_by_text("Saved the checker.").wait_for()
    assert typed in review.checkers.read_text(encoding="utf-8")
    page.reload()
    settle(page)
    assert not page.is_visible("#editor")


def test_no_system_is_named_and_nothing_comes_from_outside(page, start):
    responses = []
    page.on("response", lambda response: responses.append(response))
    review = start()
    open_editor(page)
    press(page, "Escape", "y", "u")
    for mode in ("sample", "ratings"):
        page.click(f"[data-mode={mode}]:is(button)")
        settle(page)
    assert len(responses) > 10
    assert all(response.url.startswith(review.url) for response in responses)
    assert not [response.url for response in responses if "Secret" in response.text()]


def test_markup_stays_text(page, start):
    markup = "<b id=planted>{{ 7*7 }} &amp; \"'</b></textarea></script>"
    items = [(markup, f"S {markup}", f"R {markup}", f"Q {markup}", "R <b id=planted>", "", "undecided")]
    review = start(items, {"A": [f"1 {markup}"], "B": [f"2 {markup}"]}, rater=markup)
    press(page, "y")
    assert page.inner_text("#card").count(markup) == 5
    for part in ("#rater", "#last", "#precedents"):
        assert markup in page.text_content(part)
    open_editor(page)
    assert page.inner_text("#tried").count(markup) == 3
    assert page.locator("#planted").count() == 0
    visit(page, review.url)  # now the name is among those that the page offers
    assert page.get_attribute("#raters option", "value") == markup
    assert page.locator("#planted").count() == 0


def test_two_raters_work_at_once_on_different_sentences(page, start):
    review = start(rater=None)
    other = page.context.new_page()
    visit(page, review.url, "Aiko")
    visit(other, review.url, "本田")
    assert shown(page) == PARTNER
    theirs = shown(other)
    assert theirs in BANK
    assert other.inner_text("#others") == "Also judging: Aiko"
    press(other, "n")
    press(page, "y", "u")
    assert [(row["rater"], row["translation"], row["verdict"]) for row in saved_rows(review.judgments)] == [
        ("本田", theirs, "no"),
        ("Aiko", PARTNER, "yes"),
        ("Aiko", PARTNER, None),
    ]


def test_an_answer_that_cannot_be_written_is_not_acknowledged(page, start, tmp_path):
    start(judgments=tmp_path / "folder" / "answers.jsonl")
    (tmp_path / "folder").write_text("a file stands in the way")
    press(page, "y")
    assert "cannot be written" in page.inner_text("#problem")
    assert (shown(page), page.inner_text("#last")) == (PARTNER, "")
    (tmp_path / "folder").unlink()
    press(page, "y")
    assert not page.is_visible("#problem") and shown(page) in BANK


def test_killing_the_server_loses_nothing(page, tmp_path):
    scored().save(tmp_path / "run")
    with ExitStack() as stack:

        def serve(port):
            command = [
                sys.executable,
                "-m",
                "mteval",
                "review",
                "run",
                "--rater=Aiko",
                "--mode=undecided",
                "--port",
                port,
            ]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            server = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, text=True, **pipes))
            stack.callback(server.kill)
            return server, re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())

        server, address = serve("0")
        visit(page, address[0])
        press(page, "y")
        waiting = shown(page)
        server.kill()
        server.wait()
        press(page, "n")
        assert f"--port {address[1]}" in page.inner_text("#problem")
        assert shown(page) == waiting

        server, _ = serve(address[1])
        press(page, "n")
        assert not page.is_visible("#problem")
        assert page.inner_text("#count") == "2 answered · 1 to go"
        server.terminate()
        assert "mteval learn run --human run.judgments.jsonl" in server.communicate()[1]
        assert server.returncode == 0
    rows = saved_rows(tmp_path / "run.judgments.jsonl")
    assert [(row["translation"], row["verdict"]) for row in rows] == [(PARTNER, "yes"), (waiting, "no")]
