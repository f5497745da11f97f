import json
import subprocess
import sys

import pytest

from tests.support.agents import BANK, QUESTION, RIGHT, careful
from tests.support.server import failure, serve

FLOW = """\
kind: flow
goal: Take an order.
tasks: [Listen.]
opening: Welcome.
closing: Goodbye.
"""


def chat(server, agent, *options):
    return ["agent", "chat", str(agent), "--base-url", server.url, "--model", "m", *options]


def test_ctrl_z_ends_the_input(cli):
    with serve(careful) as server:
        result = cli(*chat(server, "clarify"), input=f"{BANK}\r\n\x1a\r\nBy the river.\r\n")
    assert result.stdout.splitlines() == [QUESTION]


def test_a_conversation_keeps_its_history(cli):
    with serve(careful) as server:
        result = cli(*chat(server, "clarify", "--context", "A walk."), input=f"{BANK}\n\nBy the river.\n")
    assert result.stdout.splitlines() == [QUESTION, RIGHT[BANK]]
    assert [message["content"] for message in server.requests[1].messages[1:]] == [BANK, QUESTION, "By the river."]
    assert "A walk." in server.requests[1].system


def test_a_reply_cannot_drive_the_terminal(cli):
    with serve(lambda request: "\x1b[2Jgone") as server:
        assert "\x1b" not in cli(*chat(server, "bare"), input="Hello\n", color=True).stdout


def test_a_flow_agent_opens_waits_out_fragments_and_closes(cli, write):
    def script(request):
        if "one digit" in request.system:
            return "3" if request.last.endswith(".") else "0"
        return f"Noted: {request.last!r}"

    with serve(script) as server:
        result = cli(*chat(server, write("flow.yaml", FLOW), "--steps"), input="One tea\nand a bun.\nAlso\n")
    assert result.stdout.splitlines() == ["Welcome.", r"Noted: 'One tea\nand a bun.'", "Noted: 'Also'", "Goodbye."]
    assert "[user has finished] 0: certainly not finished" in result.stderr


def test_a_flow_agent_closes_on_time_while_the_user_is_silent(write):
    with serve(lambda request: "3") as server:
        command = [sys.executable, "-m", "mteval", *chat(server, write("flow.yaml", FLOW + "time_limit: 0.2"))]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            assert process.wait(120) == 0
            assert process.stdout.read().splitlines() == ["Welcome.", "Goodbye."]
    assert server.requests == []


@pytest.mark.parametrize(("agent", "message"), [("bare", "HTTP 400: too long"), ("nobody", "no such file")])
def test_a_failure_is_a_message(cli, agent, message):
    with serve(lambda request: failure(400, "too long")) as server:
        assert message in cli(*chat(server, agent), input="Hello\n", code=1).stderr


def test_json_gives_each_levels_state(cli):
    with serve(lambda request: "paper") as server:
        result = cli(*chat(server, "rock-paper-scissors", "--level", "2", "-f", "json"), input="Play.\n")
    user, agent = json.loads(result.stdout)["turns"]
    assert (user["text"], agent["text"], len(agent["steps"])) == ("Play.", "paper", 9)
