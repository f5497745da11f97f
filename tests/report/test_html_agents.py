"""What the report adds for agents."""

import re

import pandas as pd
import pytest

from mteval.agents.turn_taking import EXPECTED, FINISHED
from mteval.api.agent_run import run_agents
from mteval.chat.server import Server
from mteval.report.html.diagram import diagram
from mteval.run.dialogue import AgentInfo, Transition
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import listed, read_sentences, rows, show, texts  # noqa: F401
from tests.support.server import serve

# ruff: noqa: F811

ITEMS = pd.DataFrame(
    [
        ("bat", "We saw a bat.", "polysemous", "The animal.", "open"),
        ("crane", "We saw a crane.", "polysemous", "The bird.", "open"),
        ("cat", "We saw a cat.", "", "", "open"),
        ("hidden", "We saw a SECRET.", "", "", "sealed"),
    ],
    columns=["id", "source", "ambiguous", "clarification", "split"],
).assign(match="見た", category="words", phenomenon=["nouns", "nouns", "statements", "statements"])
QUESTION = "Do you mean the <b>animal</b> or the club?"


def translator(request):
    return QUESTION if request.last == "We saw a bat." else "それを見た。"


def run(agents, script=translator, items=ITEMS, **options):
    with serve(script) as server:
        return run_agents(agents, items, server=Server(base_url=server.url), models="m", languages="en-ja", **options)


def test_measures_diagram_and_transcripts(show):
    page = show(run("clarify", styles=["yaml", "prose"]))
    assert rows(page, "#agents table >> nth=0 >>")[0][1:] == ["75.0% 3/4", "50.0%", "0.0%", "1", "0", "0"]
    kinds = [[row[0], *row[2:5]] for row in rows(page, "[aria-label='Kind of ambiguity']")[::2]]
    assert kinds == [["polysemous", "50% 1/2", "50%", "–"], ["plain", "100% 2/2", "–", "0%"]]
    assert texts(page, "[aria-label='Accuracy by grammar item'] tbody th")[::2] == ["nouns", "statements"]
    assert texts(page, ".scenario rect + text") == ["waiting", "confirming", "clarifying"]
    assert rows(page, "#scenarios")[1] == ["2", "confirming", "ambiguity_detected", "ask_clarification", "clarifying"]
    read_sentences(page)
    said = texts(page, ".sentence >> nth=0 >> .dialogue[open] .turn > .text")
    assert said == ["We saw a bat.", QUESTION, "The animal.", "それを見た。"]
    page.keyboard.press("Escape")
    page.click("[data-show=guessed] >> nth=1")
    assert listed(page) == ["crane"]
    assert "Wrong" in page.inner_text(".chosen .dialogue[open] summary")
    assert "SECRET" not in show.path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("language", "across"), [("en", "Prompt length in tokens"), ("ja", "プロンプトの長さ（トークン）")]
)
def test_the_continuous_experiment_is_plotted_against_prompt_length(show, language, across):
    page = show(run("ask-first", continuous=True, repeats=2), language=language)
    assert page.inner_text("#agents .plot .across") == across
    places = page.locator("#agents .plot circle").evaluate_all(
        "dots => dots.map(d => parseFloat(d.getAttribute('cx')))"
    )
    assert len(places) == 4 and places == sorted(set(places))


def test_the_transcript_has_each_level_of_a_bdi_agent(show):
    page = show(run("implied", lambda request: "それを見た。", levels=2))
    read_sentences(page)
    page.get_by_text("Behind this turn").first.click()
    steps = [step for step in page.locator(".sentence >> nth=0 >> .turn dt").all() if step.is_visible()]
    found = {re.match(r"level (\d) .*: (\w+)", step.inner_text()).groups() for step in steps}
    assert found == {(level, part) for level in "012" for part in ("beliefs", "desires", "intention")}


@pytest.mark.parametrize(("finished", "turns"), [("3", ["100.0% 1/1", "0.0% 0/1"]), ("0", ["0.0% 0/1", "100.0% 1/1"])])
def test_premature_and_missed_turns(show, finished, turns):
    def script(request):
        return {FINISHED.prompt: finished, EXPECTED.prompt: "0"}.get(request.system, "それを見た。")

    page = show(run("interpreter", script, ITEMS[2:3].assign(fragments="We saw\na cat.")))
    assert rows(page, "[aria-label=Turn-taking]") == [["interpreter", *turns]]


def test_no_two_arrows_of_a_diagram_share_an_end_or_a_label_s_place():
    states = ("a", "b", "c", "d")
    every = tuple(Transition(state, "event", (), other) for state in states for other in (*states, "b"))
    drawn = diagram(AgentInfo("x", "scenario", states=states, transitions=every))
    assert sorted(arrow.number for arrow in drawn.arrows) == list(range(1, 21))
    assert len({(arrow.x, arrow.y) for arrow in drawn.arrows}) == 20
    assert len({re.match(r"M[-\d]+ \d+", arrow.path)[0] for arrow in drawn.arrows}) == 20
    left, _, width, _ = drawn.view
    assert all(left + 10 <= arrow.x <= left + width - 10 for arrow in drawn.arrows)
