"""Judging a run's translations on a local page."""

from pathlib import Path
from typing import get_args

from mteval.authoring.review.commands import Command, next_commands
from mteval.authoring.review.session import Mode, Session, rater_name
from mteval.errors import MtevalError, suggestion
from mteval.files.table import PathLike
from mteval.messages import Message
from mteval.report.labels import LANGUAGES
from mteval.run.store import read_run
from mteval.web.app import create_app
from mteval.web.review import Start, review_page
from mteval.web.server import LocalServer

MODES = get_args(Mode)


class Review(LocalServer):
    """The page at `url`. The files `judgments` and `checkers` appear when something is first saved in them."""

    judgments: Path
    checkers: Path
    warnings: list[Message]
    _run: Path

    @property
    def commands(self) -> list[Command]:
        """What puts the files to use, once there are any."""
        return next_commands(self._run, self.judgments, self.checkers)


def open_review(
    run: PathLike,
    *,
    rater: str | None = None,
    mode: Mode | None = None,
    ratings: bool = False,
    judgments: PathLike | None = None,
    checkers: PathLike | None = None,
    port: int = 0,
    language: str | None = None,
) -> Review:
    """Serve a run's review page until `close` or the end of a `with` block. The arguments are `mteval review`'s."""
    if mode not in (None, *MODES):
        raise MtevalError(f"There is no mode “{mode}”. {suggestion(str(mode), MODES)}")
    if language not in (None, *LANGUAGES):
        raise MtevalError(f"The page has no labels in “{language}”. {suggestion(str(language), LANGUAGES)}")
    name = None if rater is None else rater_name(rater)
    loaded = read_run(Path(run))
    folder = Path(loaded.testset.origin)
    session = Session(loaded, _beside(folder, judgments, "judgments.jsonl"), _beside(folder, checkers, "checkers.yaml"))
    if mode is None:
        mode = "list" if session.systems and not ratings else session.first_blind_mode
    review = Review(create_app(review_page(session, Start(name, mode, ratings, language))), port)
    review.judgments, review.checkers, review._run = session.answers.path, session.edits.path, folder
    review.warnings = [*session.answers.warnings, *session.edits.warnings]
    return review


def _beside(folder: Path, given: PathLike | None, ending: str) -> Path:
    if given is None:
        named = folder.resolve() if folder.name in ("", "..") else folder
        return named.with_name(f"{named.name}.{ending}")
    if Path(given).resolve().is_relative_to(folder.resolve()):
        raise MtevalError(f"{given}: is inside the run, and would be lost with it. Name a file outside {folder}.")
    return Path(given)
