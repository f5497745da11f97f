"""How long work tells its caller how far it has come."""

from collections.abc import Callable

# Called with what is being done, how many steps are done, and how many there are.
Progress = Callable[[str, int, int], None]


def silent(task: str, done: int, total: int) -> None:
    """The Progress of a caller that does not care."""
