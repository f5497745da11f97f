"""How cells look."""

from typing import Any, Literal, NamedTuple

from openpyxl.formatting.rule import ColorScale, FormatObject, Rule
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Protection, Side

NAVY = "1F3864"
GREY = "595959"
LINE = "D9D9D9"
# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
SERIES = ("0072B2", "E69F00", "009E73", "CC79A7", "56B4E9", "D55E00", "7F7F7F", "000000")
# Without a font of the reader's own language, Excel draws Han characters in another language's shapes.
FONTS = {"en": "Calibri", "ja": "Yu Gothic", "zh": "Microsoft YaHei"}


class Style(NamedTuple):
    number_format: str = "General"
    align: Literal["left", "center", "right"] = "left"
    vertical: Literal["top", "center", "bottom"] = "top"
    size: int = 10
    bold: bool = False
    underline: bool = False
    colour: str = "000000"
    fill: str | None = None
    ruled: bool = True
    indent: int = 0
    boxed: bool = False
    locked: bool = True  # which matters only on a protected sheet

    def apply(self, cell: Any, font: str) -> None:
        underline: Literal["single"] | None = "single" if self.underline else None
        cell.font = Font(name=font, size=self.size, bold=self.bold, underline=underline, color=f"FF{self.colour}")
        cell.alignment = Alignment(horizontal=self.align, vertical=self.vertical, wrap_text=True, indent=self.indent)
        cell.number_format = self.number_format
        cell.protection = Protection(locked=self.locked)
        if self.fill:
            cell.fill = PatternFill("solid", fgColor=f"FF{self.fill}")
        if self.ruled:
            line = Side("thin", color=f"FF{LINE}")
            cell.border = Border(line, line, bottom=line) if self.boxed else Border(bottom=line)


def number(number_format: str) -> Style:
    return Style(number_format, "right")


TEXT = Style()
NAME = Style(bold=True)
QUIET = Style(colour=GREY)
CENTRED = Style(align="center")
LINK = Style(colour="0563C1", underline=True)
COUNT = number("#,##0")
PERCENT = number("0.0%")
HEAT = Style("0%", "center")
DECIMAL = number("0.00")
COEFFICIENT = number("0.000")
P = number('[<0.001]"< 0.001";0.000')

TITLE = Style(size=18, bold=True, colour=NAVY, ruled=False, vertical="center")
HEADING = Style(size=13, bold=True, colour=NAVY, ruled=False, vertical="bottom")
HEADER = Style(bold=True, colour="FFFFFF", fill=NAVY, vertical="center")
HEADLINE = Style(size=14, bold=True, colour=NAVY, fill="EAF0F9", ruled=False, vertical="center")
SUPPORT = Style(size=11, fill="EAF0F9", ruled=False)
NOTE = Style(size=9, colour=GREY, ruled=False)
UNSEEN = Style(";;;", ruled=False)
WARNING = Style(fill="FFF4D6")
VERDICTS = {
    "yes": Style(align="center", colour="1E5C2B", fill="DDF0DF"),
    "no": Style(align="center", colour="9C1C1C", fill="FBE0DE", bold=True),
    "undecided": Style(align="center", colour=GREY, fill="EFEFEF"),
}

_FORMATS = {
    **dict.fromkeys(("checkpoints", "checkpoints_human", "accuracy"), "0.0%"),
    **dict.fromkeys(("bleu", "chrf", "ter"), "0.0"),
    **dict.fromkeys(("wer", "per"), "0.000"),
}


def figure(measure: str, signed: bool = False) -> Style:
    plain = _FORMATS.get(measure, "0.00")
    return number(f"+{plain};-{plain};{plain}" if signed else plain)


def colour_scale() -> Rule:
    """From 0 to 1 whatever the cells hold, so that a colour means the same on every sheet."""
    stops = [FormatObject("num", value) for value in (0, 0.5, 1)]
    colours = [Color(colour) for colour in ("FFF08A7E", "FFFFF3C4", "FF8FCBB0")]
    return Rule("colorScale", colorScale=ColorScale(stops, colours))
