"""How much text a cell holds."""

from mteval.files.sheets import CELL_CHARACTERS
from mteval.report.labels import Labels


def fits(text: str) -> bool:
    """Excel counts in UTF-16."""
    return 2 * len(text) <= CELL_CHARACTERS or len(text.encode("utf-16-le", "surrogatepass")) <= 2 * CELL_CHARACTERS


def cut(text: str, labels: Labels) -> str:
    """As much as a cell holds, ending in a mark that says how long the whole is."""
    mark = labels.of("excel")("cut", characters=f"{len(text):,}")
    units = text.encode("utf-16-le", "surrogatepass")[: 2 * (CELL_CHARACTERS - len(mark))]
    return units.decode("utf-16-le", "ignore") + mark
