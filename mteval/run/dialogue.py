"""What an agent said about one item, and how that came out."""

from dataclasses import dataclass

from mteval.checking.checker import Answer


@dataclass(frozen=True)
class Dialogue:
    system: str
    id: str
    repeat: int = 1
    outcome: Answer = "undecided"  # yes: counts as right in the accuracy; undecided: left out of it
