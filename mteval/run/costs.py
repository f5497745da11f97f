"""What each system costs."""

from collections.abc import Collection, Mapping

from mteval.errors import MtevalError, excerpt, suggestion
from mteval.testset.columns import number
from mteval.testset.spellings import matching_name


def settled_costs(costs: Mapping[str, float | str] | None, systems: Collection[str]) -> dict[str, float]:
    prices = {}
    for name, given in (costs or {}).items():
        if (system := matching_name(name, systems)) is None:
            raise MtevalError(f"--cost: there is no system {excerpt(name)}. {suggestion(name, systems)}")
        if (price := number(str(given))) is None or price < 0:
            raise MtevalError(
                f"--cost: the price of {system}, {excerpt(str(given))}, is not a plain number of 0 or more. "
                "Write it as 2000 or 0.08, without a currency, and in the same unit for every system."
            )
        prices[system] = price
    return prices
