"""Messages in YAML, as Rails and Symfony keep them."""

from pathlib import Path

from mteval.errors import MtevalError
from mteval.files.localisation import tree
from mteval.files.localisation.model import Catalogue
from mteval.files.yamlfile import parse_yaml
from mteval.languages import Pair


def read(path: Path, text: str, languages: Pair) -> list[Catalogue]:
    document = parse_yaml(text, str(path), keep_blanks=True)
    if not isinstance(document.data, dict):
        raise MtevalError(f"{path}: holds no messages. Write them as “key: text”.")
    return tree.catalogues(path, document.data, document.lines, languages)
