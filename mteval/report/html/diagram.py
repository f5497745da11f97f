"""The layout of a scenario's state diagram: states in a column, and each other arrow in a lane beside it."""

from dataclasses import dataclass

from mteval.run.dialogue import AgentInfo

_GAP, _LANE, _PORT, _MARGIN = 58, 28, 22, 26
_LETTER = 8.5  # pixels; a wide character counts twice
_LONGEST_NAME = 28


@dataclass(frozen=True)
class Box:
    state: str
    label: str
    y: int


@dataclass(frozen=True)
class Arrow:
    """Numbered like the transitions, from 1. The number stands at `x`, `y`."""

    number: int
    path: str
    x: int
    y: int


@dataclass(frozen=True)
class Diagram:
    view: tuple[int, int, int, int]  # the boxes' left edge is at 0
    width: int
    height: int
    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...]


def diagram(agent: AgentInfo) -> Diagram:
    states = list(dict.fromkeys([*agent.states, *(name for t in agent.transitions for name in (t.state, t.next))]))
    ends = [(states.index(t.state), states.index(t.next)) for t in agent.transitions]
    labels = [name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…" for name in states]
    width = 40 + round(_LETTER * max(sum(1 + (ord(letter) > 0x2E7F) for letter in label) for label in labels))
    straight = [n for n, (a, b) in enumerate(ends) if b == a + 1 and ends.index((a, b)) == n]
    # Short arrows take the inner lanes, so that long ones go round them.
    bent = sorted(set(range(len(ends))) - set(straight), key=lambda n: (abs(ends[n][0] - ends[n][1]), n))
    right, left = ([n for n in bent if (ends[n][1] >= ends[n][0]) == side] for side in (True, False))
    ports = [_ports(ends, side, state) for side in (right, left) for state in range(len(states))]
    height = max(42, _PORT * max(map(len, ports)) + 4)
    tops = [state * (height + _GAP) for state in range(len(states))]
    arrows = []
    for n in straight:
        y = tops[ends[n][0]] + height
        arrows.append(Arrow(n + 1, f"M{width // 2} {y}v{_GAP}", width // 2, y + _GAP // 2 - 4))
    for side, edge, outwards in ((right, width, 1), (left, 0, -1)):
        for lane, n in enumerate(side):
            levels = []
            for end, state in enumerate(ends[n]):
                on_side = _ports(ends, side, state)
                levels.append(tops[state] + height * (2 * on_side.index((n, end)) + 1) // (2 * len(on_side)))
            x = edge + outwards * (_LANE * (lane + 1) + 6)
            arrows.append(Arrow(n + 1, f"M{edge} {levels[0]}H{x}V{levels[1]}H{edge}", x, sum(levels) // 2))
    before, after = (_LANE * len(side) + _MARGIN for side in (left, right))
    view = -before, -40, before + width + after, tops[-1] + height + 48
    return Diagram(view, width, height, tuple(map(Box, states, labels, tops)), tuple(arrows))


def _ports(ends: list[tuple[int, int]], side: list[int], state: int) -> list[tuple[int, int]]:
    """The arrows' ends on one side of a state, from the top: those that go up, the loops, those that go down."""

    def place(port: tuple[int, int]) -> tuple[int, int]:
        other, lane = ends[port[0]][1 - port[1]], side.index(port[0])
        return (other > state) - (other < state), -lane if other > state else lane

    return sorted(((n, end) for n in side for end in (0, 1) if ends[n][end] == state), key=place)
