import re

import pytest

from mteval.api.agent_chat import chat_with
from mteval.api.agent_run import run_agents
from mteval.testset.load import load_testset
from tests.support.agents import dialogues
from tests.support.server import Completion, serve

BEATS = {"paper": "scissors", "scissors": "rock", "rock": "paper"}


def player(request):
    """Knows the game but not the level: it beats the hand that it is told the other intends."""
    if own := re.search(r"Your intention: I play (\w+)", request.system):
        return own[1]
    if "\nDesires:\n- Play paper." in request.last:
        return "I play paper."
    return f"I play {BEATS[re.search(r'Intention of player .: I play ([a-z]+)', request.last)[1]]}."


def play(script=player, **settings):
    with serve(script) as server, chat_with("rock-paper-scissors", server=server.url, model="m", **settings) as game:
        return game.hear("Rock, paper, scissors!"), server.requests


@pytest.mark.parametrize("pass_up", ["intention", "state"])
@pytest.mark.parametrize(("level", "hand"), [(0, "paper"), (1, "scissors"), (2, "rock"), (3, "paper"), (7, "scissors")])
def test_each_level_beats_the_one_below(level, hand, pass_up):
    turn, requests = play(level=level, pass_up=pass_up)
    assert (turn.text, len(requests)) == (hand, level + 2)


def test_only_the_intention_passes_upward_in_that_mode():
    top = play(level=3, pass_up="intention")[1][-2].last
    assert re.findall("Intention of .*", top) == ["Intention of player B: I play rock."]
    assert "Play paper." not in top and "Beliefs of" not in top
    top = play(level=3, pass_up="state")[1][-2].last
    assert re.findall(r"I play (\w+)", top) == ["rock", "scissors", "paper"]
    assert "Play paper." in top and "Beliefs of player B" in top


def test_the_parties_alternate_and_each_level_is_in_the_transcript():
    steps = {step.label: step.text for step in play(level=2)[0].steps}
    assert [label for label in steps if label.endswith("intention")] == [
        f"level {level} (player {party}): intention" for level, party in enumerate("ABA")
    ]
    assert steps["level 0 (player A): desires"] == "- Play paper."


def test_a_cut_off_thought_ends_the_turn():
    turn, requests = play(lambda request: Completion("I pl", "length"), level=3)
    assert (turn.text, turn.deviation, turn.steps[-1].text, len(requests)) == ("", "cut off", "I pl", 1)


def test_the_bundled_translator_estimates_the_speakers_desire_from_the_context(tmp_path):
    items = load_testset("en-ja-implied").items

    def script(request):
        """What the speaker wants shows only in the context, and must travel up to the reply."""
        if "estimate their desires" in request.system:
            return next(
                f"wish {item.id}" for item in items if item.context in request.last and item.source in request.last
            )
        if "estimate their beliefs" in request.system:
            return "Nothing much."
        id = re.search(r"wish (\w+)", request.text)[1]
        return f"wish {id}" if "infer" in request.system else next(i.references[0] for i in items if i.id == id)

    with serve(script) as server:
        result = run_agents("implied", "en-ja-implied", server=server.url, models="m", output=tmp_path, metrics="none")
    assert len(items) >= 40
    assert result.to_dict()["systems"][0]["agent"]["accuracy"] == 1
    step = {"label": "level 0 (the speaker): desires, estimated", "text": f"wish {items[0].id}"}
    assert step in dialogues(tmp_path)[0]["turns"][1]["steps"]
