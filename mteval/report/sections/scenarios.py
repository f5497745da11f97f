"""The agents' scenarios and prompts."""

from collections.abc import Iterator

from mteval.report.blocks import Block, Column, Diagram, Group, Paragraph, Row, Table
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.run.dialogue import AgentInfo

ORDER = 70


def of_run(run: RunReport, say: Labels) -> Iterator[Block]:
    # One scenario in three styles is drawn once.
    users: dict[object, list[AgentInfo]] = {}
    for agent in run.agents:
        if agent.states:
            users.setdefault((agent.states, agent.transitions), []).append(agent)
    columns = [Column("#", "name"), *(Column(say(key)) for key in ("state", "event", "actions", "next"))]
    for agents in users.values():
        transitions = enumerate(agents[0].transitions, 1)
        rows: list[Row] = [[str(n), t.state, t.event, ", ".join(t.actions), t.next] for n, t in transitions]
        yield Group(" · ".join(agent.name for agent in agents), [Diagram(agents[0]), Table(columns, rows)])
    for agent in run.agents:
        if agent.prompt:
            yield Group(say("prompt", system=agent.name), [Paragraph(agent.prompt, "verbatim")], "folded")
