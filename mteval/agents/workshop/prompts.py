"""The instructions that the workshop gives to a model: templates, any of which a user's folder may replace."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from mteval.errors import MtevalError, suggestion
from mteval.files.text import read_text
from mteval.files.write import write_text

BUNDLED = Path(__file__).parent / "templates"


@lru_cache(maxsize=4)
def _environment(templates: tuple[tuple[str, str, str], ...]) -> jinja2.Environment:
    """From each template's name, path and text: they are compiled again only when one has been edited."""
    sources = {name: (text, path, None) for name, path, text in templates}
    # Workshops get passed around, and a template must not be a way to run code.
    return SandboxedEnvironment(
        loader=jinja2.FunctionLoader(sources.get),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


class Templates:
    def __init__(self, folder: Path | None = None) -> None:
        self._paths = {path.stem: path for path in sorted(BUNDLED.glob("*.txt"))}
        if folder and not folder.is_dir():
            raise MtevalError(f"{folder}: is not a folder of templates. Check the path; --copy-templates makes one.")
        for path in sorted(folder.glob("*.txt")) if folder else ():
            if path.stem not in self._paths:
                raise MtevalError(f"{path}: is not the name of a template. {suggestion(path.stem, self._paths)}")
            self._paths[path.stem] = path
        self._environment = _environment(tuple((name, str(p), read_text(p)) for name, p in self._paths.items()))

    def render(self, name: str, /, **values: Any) -> str:
        try:
            text = self._environment.get_template(name).render(values)
        except jinja2.TemplateSyntaxError as error:
            raise MtevalError(f"{error.filename}, line {error.lineno}: {error.message} Mend the template.") from error
        except (jinja2.TemplateError, ArithmeticError, TypeError, ValueError, RecursionError) as error:
            raise MtevalError(f"{self._paths[name]}: {error}. It may use: {', '.join(values)}.") from error
        return re.sub(r"\n{3,}", "\n\n", text).replace("\b", "").strip()


def copy_templates(folder: Path) -> None:
    """Put a copy of each template in the folder, unless one is there."""
    for path in BUNDLED.glob("*.txt"):
        if not (folder / path.name).exists():
            write_text(folder / path.name, read_text(path))
