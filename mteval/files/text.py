"""Text files: UTF-8 or the encoding that the user names, never a guess."""

from pathlib import Path

from mteval.errors import MtevalError

_NAME_THE_ENCODING = (
    "Save it as UTF-8, or name its encoding: --encoding cp932 (Japanese Excel), gb18030 (Chinese Excel), "
    "cp1252 (Western Excel) or utf-16 (“Unicode text”)."
)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise MtevalError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def read_text(path: Path, encoding: str | None = None) -> str:
    try:
        text = read_bytes(path).decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise MtevalError(f"{path}, line {line}: is not {encoding or 'UTF-8'} text. {_NAME_THE_ENCODING}") from error
    except (LookupError, UnicodeError) as error:
        raise MtevalError(f"{path}: cannot be read as “{encoding}”. {_NAME_THE_ENCODING}") from error
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise MtevalError(f"{path}, line {line}: holds a NUL character, so it is not plain text. {_NAME_THE_ENCODING}")
    return text.removeprefix("\ufeff")


def read_lines(path: Path, encoding: str | None = None) -> list[str]:
    """Every line, blank ones too. Only a line feed ends one: U+2028, U+0085 and a lone CR are part of the text."""
    text = read_text(path, encoding)
    if "\n" not in text and "\r" in text.rstrip("\r"):
        raise MtevalError(f"{path}: its lines end in a carriage return alone. Save it with LF or CRLF line ends.")
    return [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")] if text else []
