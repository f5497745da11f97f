"""The workshop's page in Chromium, against a scripted model."""

import pytest
import yaml

from mteval.api.draft import draft_agent
from mteval.api.rehearse import Stage, open_workshop
from mteval.chat.server import Server
from tests.support.browser import browser, page  # noqa: F401
from tests.support.server import failure, serve
from tests.support.travel import CONDITION, OPENING, Travel

sync_api = pytest.importorskip("playwright.sync_api")
sync_api.expect.set_options(timeout=15_000)
expect = sync_api.expect

SELECT = """([first, start, last, end]) => {
  const said = document.querySelectorAll("#example .said");
  getSelection().setBaseAndExtent(said[first - 1].firstChild, start, said[last - 1].firstChild, end);
}"""


@pytest.fixture
def server():
    with serve(Travel()) as started:
        yield started


@pytest.fixture
def shop(tmp_path):
    return tmp_path / "travel"


@pytest.fixture
def blank(page, server, shop):  # noqa: F811
    with open_workshop(Stage(shop, Server(server.url, "scripted"))) as local:
        page.goto(local.url)
        yield page


@pytest.fixture
def drafted(page, server, shop):  # noqa: F811
    named = {"server": server.url, "model": "scripted"}
    draft_agent(shop, role="a customer", partner_role="a clerk", conditions=CONDITION, **named)
    with open_workshop(Stage(shop, Server(server.url, "scripted"))) as local:
        page.goto(local.url)
        expect(page.locator("#example .said")).to_have_count(6)
        yield page


def press(view, name):
    view.get_by_role("button", name=name, exact=True).click()


def read(shop, name):
    return yaml.safe_load((shop / f"{name}.yaml").read_text(encoding="utf-8"))


def test_from_an_empty_folder_to_pass_rates_with_reasons(blank, shop):
    press(blank, "Draft everything")
    expect(blank.get_by_role("alert")).to_have_text("First name the two roles in the settings.")
    blank.get_by_label("The agent is").fill("a customer at a travel agency")
    blank.get_by_label("Its partner is").fill("a clerk")
    blank.get_by_label("Conditions, one a line").fill(CONDITION)
    press(blank, "Draft everything")
    expect(blank.locator("#draft-due")).to_be_hidden()
    expect(blank.locator("#example .said").nth(3)).to_have_text("Actually, make it Hokkaido.")

    press(blank, "2 Prompts")
    blank.get_by_label("Choose profile 3").check()
    blank.wait_for_function("() => document.querySelector('#agent textarea').value.includes('a busy nurse')")
    assert "a busy nurse" in read(shop, "agent")["prompt"]

    press(blank, "3 Rehearsal")
    press(blank, "Play and grade")
    expect(blank.locator(".rate")).to_have_text(["60%", "100%", "100%"])
    blank.locator(".verdicts button.no").first.click()
    expect(blank.locator("p.reason").first).to_contain_text("“Hokkaido” is not in the dialogue.")
    expect(blank.locator("#chat")).to_contain_text("That is fine.")
    blank.reload()
    expect(blank.locator(".rate")).to_have_text(["60%", "100%", "100%"])

    blank.get_by_label("Question 1", exact=True).fill("Is it brief?")
    press(blank, "Grade the rehearsals")
    expect(blank.locator(".rate")).to_have_text(["100%"] * 3)


def test_a_selected_span_is_rewritten_as_the_comment_says(drafted, shop):
    press(drafted, "Edit as text")
    text = drafted.get_by_label("The example as text")
    # The browser counts 𠮷 as two, and Python as one.
    text.fill(text.input_value().replace("Okinawa is", "𠮷 <img src=x> is"))
    press(drafted, "Save")
    expect(drafted.locator("#example .said").nth(2)).to_have_text("𠮷 <img src=x> is 90,000 yen in May.")
    drafted.evaluate(SELECT, [3, 18, 3, 28])
    expect(drafted.locator("#span")).to_have_text("90,000 yen")
    drafted.keyboard.type("Say 九万円\n")
    expect(drafted.locator(".changed .said")).to_have_text(["𠮷 <img src=x> is 九万円 in May."])
    expect(drafted.get_by_label("Comment 1", exact=True)).to_have_value("Say 九万円")
    assert "Say 九万円" in read(shop, "agent")["prompt"]

    drafted.evaluate(SELECT, [3, 3, 4, 4])
    expect(drafted.locator(".chosen")).to_have_count(2)
    drafted.get_by_label("Comment", exact=True).fill("Make it dearer.")
    press(drafted, "Rewrite")
    expect(drafted.locator(".changed .said")).to_have_text(["That is 120,000 yen.", "So much?", "Then Hokkaido."])


def test_the_chat_takes_turns_by_the_partner_or_by_hand_and_is_redone(drafted, shop):
    press(drafted, "3 Rehearsal")
    said, wish = drafted.locator("#chat .said"), "I'd like a week in Okinawa, please."
    press(drafted, "Next turn by the partner")
    expect(said).to_have_text([OPENING, wish])
    drafted.get_by_label("Your own turn").fill("<b>90,000</b> yen.")
    press(drafted, "Say it")
    expect(said).to_have_text([OPENING, wish, "<b>90,000</b> yen.", "Hokkaido instead, then."])
    press(drafted, "Redo from here, turn 4")
    expect(said).to_have_text([OPENING, wish, "<b>90,000</b> yen.", "That is fine."])
    press(drafted, "Type instead of turn 2")
    expect(drafted.get_by_label("Your own turn")).to_have_value(wish)
    drafted.get_by_label("Your own turn").fill("A week in Seoul, please.")
    press(drafted, "Replace turn 2")
    press(drafted, "Play to the end")
    expect(drafted.locator("#ending")).to_contain_text("The dialogue is over.")
    expect(said.nth(2)).to_have_text("Seoul is 90,000 yen in May.")
    assert [turn.get("by") for turn in read(shop, "trials")["rehearsals"][0]["turns"][:3]] == ["rule", "hand", None]


def test_no_turn_is_lost_to_a_model_that_does_not_answer(drafted, server, shop):
    press(drafted, "3 Rehearsal")
    press(drafted, "Play and grade")
    expect(drafted.locator(".rate")).to_have_count(3)
    before, sound = read(shop, "rehearsals"), server.script
    press(drafted, "Type instead of turn 3")
    drafted.get_by_label("Your own turn").fill("It is sold out.")
    for button in ("Play all anew", "Redo from here, turn 2", "Replace turn 3"):
        server.script = lambda request, button=button: failure(402, f"no credit for {button}")
        press(drafted, button)
        expect(drafted.get_by_role("alert")).to_contain_text(f"no credit for {button}")
        assert read(shop, "rehearsals") == before
    server.script = sound
    drafted.reload()
    press(drafted, "Replace turn 3")
    expect(drafted.locator("#chat .said").nth(2)).to_have_text("It is sold out.")


def test_trials_are_apart_from_the_rates_which_go_stale_with_an_edit(drafted, shop):
    press(drafted, "3 Rehearsal")
    press(drafted, "Next turn by the partner")
    press(drafted, "Play and grade")
    expect(drafted.locator(".verdicts").first.get_by_role("button")).to_have_count(5)
    press(drafted, "Trial 1")
    expect(drafted.locator("#chat .said")).to_have_count(2)
    press(drafted, "Delete")
    expect(drafted.locator("#takes button")).to_have_text([*"12345", "New trial"])
    expect(drafted.locator(".result:not(.stale)")).to_have_count(3)
    press(drafted, "2 Prompts")
    drafted.locator("#scenario textarea").fill("Haggle.")
    press(drafted, "3 Rehearsal")
    expect(drafted.locator(".result.stale")).to_have_count(3)
    press(drafted, "Play and grade")
    expect(drafted.locator(".result:not(.stale)")).to_have_count(3)


def test_typed_text_outlasts_a_failed_save_and_a_reload(drafted, shop):
    drafted.on("dialog", lambda dialog: dialog.accept())
    press(drafted, "Edit as text")
    drafted.get_by_label("The example as text").fill("AGENT: Half")
    press(drafted, "3 Rehearsal")
    drafted.get_by_label("Your own turn").fill("Half a turn")
    drafted.route("**/workshop/save", lambda route: route.abort())
    press(drafted, "Add a question")
    drafted.keyboard.type("Is it kind?")
    drafted.keyboard.press("Tab")
    expect(drafted.get_by_role("alert")).to_contain_text("not answering")
    drafted.reload()
    drafted.unroute("**/workshop/save")
    expect(drafted.get_by_label("Question 4", exact=True)).to_have_value("Is it kind?")
    expect(drafted.get_by_label("The example as text")).to_have_value("AGENT: Half")
    press(drafted, "Say it")
    expect(drafted.locator("#chat .said").first).to_have_text("Half a turn")
    assert read(shop, "checklist")["questions"][3] == {"question": "Is it kind?"}


def test_a_refusal_loses_nothing_that_was_typed(drafted, server, shop):
    server.script = lambda request: failure(400, "out of memory")
    press(drafted, "Comment on utterance 2")
    drafted.keyboard.type("Shorter.\n")
    expect(drafted.get_by_role("alert")).to_contain_text("out of memory")
    expect(drafted.get_by_label("Comment", exact=True)).to_have_value("Shorter.")

    press(drafted, "3 Rehearsal")
    drafted.get_by_text("Patterns", exact=True).click()
    pattern = drafted.get_by_label("Must match, one a line").nth(1)
    pattern.fill("(thank")
    pattern.blur()
    expect(drafted.get_by_role("alert")).to_contain_text("not a valid regular expression")
    expect(pattern).to_have_value("(thank")
    pattern.fill("(thank)")
    pattern.blur()
    expect(drafted.get_by_role("alert")).to_be_hidden()
    assert read(shop, "checklist")["questions"][1]["match"] == ["(thank)"]


def test_the_page_follows_an_editor_and_does_not_write_over_it(drafted, shop):
    press(drafted, "2 Prompts")
    (shop / "scenario.yaml").write_text("text: From the editor.", encoding="utf-8")
    scenario = drafted.locator("#scenario textarea")
    scenario.fill("From the page.")
    scenario.blur()
    expect(drafted.get_by_role("alert")).to_contain_text("changed outside this page")
    expect(scenario).to_have_value("From the editor.")
    press(drafted, "Use what I typed")
    expect(drafted.locator("#scenario .unsaved")).to_be_hidden()
    assert read(shop, "scenario")["text"] == "From the page."
    (shop / "flow.yaml").write_text("stages: []", encoding="utf-8")
    drafted.evaluate("dispatchEvent(new Event('focus'))")
    expect(drafted.locator("#flow .fault")).to_contain_text("flow.yaml, line 1")


def test_an_agent_written_elsewhere_is_shown_and_given_a_partner(page, server, shop, write):  # noqa: F811
    agent = write("guest.yaml", "kind: prompt\nprompt: You want <b>a holiday</b>.")
    with open_workshop(Stage(agent, Server(server.url, "scripted"), shop)) as local:
        page.goto(f"{local.url}#prompt")
        expect(page.locator("#definition")).to_contain_text("You want <b>a holiday</b>.")
        press(page, "Draft everything")
        expect(page.locator("#partner").get_by_label("Opening")).to_have_value(OPENING)
        expect(page.locator("#draft-due")).to_be_hidden()
    assert not (shop / "agent.yaml").exists()
