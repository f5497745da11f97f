"""How cells look."""

from functools import cache
from typing import Literal, NamedTuple

from mteval.report.figures import Scale

NAVY = "1F3864"
GREY = "595959"
LINE = "D9D9D9"
# Okabe and Ito's colours, which people with any common colour blindness can tell apart.
SERIES = ("0072B2", "E69F00", "009E73", "CC79A7", "56B4E9", "D55E00", "7F7F7F", "000000")
# Without a font of the reader's own language, Excel draws Han characters in another language's shapes.
FONTS = {"en": "Calibri", "ja": "Yu Gothic", "zh": "Microsoft YaHei"}
# From 0 to 1 whatever the cells hold, so that a colour means the same on every sheet.
COLOUR_SCALE = {"type": "3_color_scale"} | {
    f"{stop}_{key}": value
    for stop, *given in (("min", 0, "#F0A169"), ("mid", 0.7, "#F7F1E6"), ("max", 1, "#9CC5E6"))
    for key, value in zip(("type", "value", "color"), ("num", *given), strict=True)
}
COUNT_SCALE = {
    "type": "2_color_scale",
    "min_type": "num",
    "min_value": 0,
    "min_color": "#FFFFFF",
    "max_color": "#F0A169",
}


class Style(NamedTuple):
    number_format: str = "General"
    align: Literal["left", "center", "right"] = "left"
    size: int = 10
    bold: bool = False
    underline: bool = False
    colour: str = "000000"
    fill: str | None = None
    ruled: bool = True
    locked: bool = True  # which matters only on a protected sheet

    def properties(self, font: str) -> dict[str, object]:
        return {
            **{"font_name": font, "font_size": self.size, "font_color": f"#{self.colour}", "bold": self.bold},
            **{"underline": int(self.underline), "align": self.align, "valign": "top", "text_wrap": True},
            **{"num_format": self.number_format, "locked": self.locked},
            **({"bg_color": f"#{self.fill}"} if self.fill else {}),
            **({"bottom" if self.locked else "border": 1, "border_color": f"#{LINE}"} if self.ruled else {}),
        }


TEXT = Style()
NAME = Style(bold=True)
QUIET = Style(size=9, colour=GREY, align="center")
LINK = Style(colour="0563C1", underline=True, ruled=False)
TITLE = Style(size=18, bold=True, colour=NAVY, ruled=False)
HEADING = Style(size=13, bold=True, colour=NAVY, ruled=False)
SUBHEADING = HEADING._replace(size=11)
HEADER = Style(bold=True, colour="FFFFFF", fill=NAVY)
HEADLINE = Style(size=14, bold=True, colour=NAVY, fill="EAF0F9", ruled=False)
SUPPORT = Style(size=11, fill="EAF0F9", ruled=False)
NOTE = Style(size=9, colour=GREY, ruled=False)
WARNING = Style(fill="FFF4D6")
BLANK = Style(align="center", fill="FFF9DB", locked=False)
REPLY = BLANK._replace(align="left")
PATTERN = Style(size=9, colour=GREY)
VERDICTS = {
    "yes": Style(align="center", colour="1E5C2B", fill="DDF0DF"),
    "no": Style(align="center", colour="9C1C1C", fill="FBE0DE", bold=True),
    "undecided": Style(align="center", colour=GREY, fill="EFEFEF"),
}
TONES = VERDICTS | {"better": VERDICTS["yes"], "worse": VERDICTS["no"], "same": VERDICTS["undecided"], "best": NAME}


@cache
def toned(style: Style, tone: str) -> Style:
    return style._replace(colour=TONES[tone].colour, fill=TONES[tone].fill, bold=TONES[tone].bold)


@cache
def marked(style: Style, tone: str) -> Style:
    """Of the evidence within a sentence."""
    return style._replace(bold=True, colour=TONES[tone].colour)


def number_format(scale: Scale) -> str:
    if scale.kind == "p":
        return '[<0.001]"< 0.001";0.000'
    plain = f"#,##0.{'0' * scale.decimals}".removesuffix(".") + ("%" if scale.kind == "share" else "")
    return f"+{plain};-{plain};{plain}" if scale.signed else plain
