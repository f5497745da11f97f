"""Text files: UTF-8 or the encoding that the user names, never a guess."""

import gzip
import sys
import zlib
from io import BufferedIOBase, BytesIO
from pathlib import Path

from mteval import limits
from mteval.errors import MtevalError

STDIN = Path("standard input")  # this very object, and no other path of that name
_GZIP = b"\x1f\x8b"
_CHUNK_BYTES = 1 << 20

_NAME_THE_ENCODING = (
    "Save it as UTF-8, or name its encoding: --encoding cp932 (Japanese Excel), gb18030 (Chinese Excel), "
    "cp1252 (Western Excel) or utf-16 (“Unicode text”)."
)


_BINARY = {
    b"BZh91AY": "compressed with bzip2. Unpack it first",
    b"\xfd7zXZ": "compressed with xz. Unpack it first",
    b"\x28\xb5\x2f\xfd": "compressed with zstd. Unpack it first",
    b"PK\x03\x04": "a zip archive or an Office file such as .docx. Give its text, or end a workbook's name in .xlsx",
    b"\xd0\xcf\x11\xe0": "an Office file such as .doc. Give its text, or end a workbook's name in .xls",
    b"%PDF-": "a PDF. Give its text, with one segment a line",
    b"\xde\x12\x04\x95": "a compiled gettext catalogue (.mo). Give the .po file",
    b"PAR1\x15": "a Parquet file. Save it as .csv or .jsonl, or pass it to mteval.score as a DataFrame",
}


def suffix_of(path: Path) -> str:
    """In lower case. That of `a.csv.gz` is `.csv`."""
    return _unpacked_name(path).suffix.lower()


def stem_of(path: Path) -> str:
    return _unpacked_name(path).stem


def _unpacked_name(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() == ".gz" else path


def read_bytes(path: Path, most: int = -1) -> bytes:
    """A file that is compressed with gzip is unpacked, whatever its name."""
    try:
        with BytesIO(sys.stdin.buffer.read()) if path is STDIN else path.open("rb") as file:
            data = file.read(most)
            if not data.startswith(_GZIP):
                return data
            return _unpacked(path, BytesIO(data + file.read()), most)
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise MtevalError(
            f"{path}: is a gzip file that is damaged or cut short. Compress or fetch it again."
        ) from error
    except OSError as error:
        raise MtevalError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def _unpacked(path: Path, packed: BufferedIOBase, most: int) -> bytes:
    with gzip.open(packed) as file, BytesIO() as unpacked:
        if most >= 0:
            return file.read(most)
        while unpacked.write(file.read(_CHUNK_BYTES)):
            if unpacked.tell() > limits.GZIP_UNPACKED_BYTES:
                raise MtevalError(
                    f"{path}: unpacks to over the limit of {limits.GZIP_UNPACKED_BYTES:,} bytes. Unpack it first."
                )
        return unpacked.getvalue()


def read_text(path: Path, encoding: str | None = None) -> str:
    return decoded(path, read_bytes(path), encoding)


def decoded(path: Path, data: bytes, encoding: str | None) -> str:
    for signature, remedy in _BINARY.items():
        if data.startswith(signature):
            raise MtevalError(f"{path}: is {remedy}.")
    try:
        text = data.decode(encoding or "utf-8")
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
    lines = text.split("\n")
    if not lines[-1]:
        lines.pop()
    return [line.removesuffix("\r") for line in lines] if "\r" in text else lines
