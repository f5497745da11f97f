"""The files and folders that `check` is given, read and paired with their sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mteval.errors import MtevalError, some
from mteval.files.localisation import Catalogue, Entry, format_of, read_catalogues
from mteval.files.localisation.model import state_of
from mteval.files.localisation.names import place_of
from mteval.files.localisation.originals import keys_as_sources
from mteval.files.plain import read_segments
from mteval.files.table import is_table, starts_as_table
from mteval.files.text import suffix_of
from mteval.languages import Pair, pair_of
from mteval.messages import Message
from mteval.testset import columns
from mteval.testset.delivery import layout, pairing
from mteval.testset.delivery.model import Delivered
from mteval.testset.from_catalogue import named_languages
from mteval.testset.load import check_length

_SHEETS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")


@dataclass
class Loader:
    languages: Pair
    source: Path | None = None
    encoding: str | None = None
    sheet: str | None = None
    others: Sequence[Path] = ()  # the call's other inputs, such as a glossary, which a folder may hold too
    warnings: list[Message] = field(default_factory=list)
    read: dict[Path, list[Catalogue]] = field(default_factory=dict)  # every file, by its resolved path
    _pairs: list[tuple[Path, Path]] = field(default_factory=list)  # each translation that has a source file, with it
    _unpaired: list[Path] = field(default_factory=list)
    _done: set[Path] = field(default_factory=set)
    _plain: set[Path] = field(default_factory=set)
    _sources: layout.SourceFolder = field(default_factory=lambda: layout.SourceFolder(()))

    def load(self, paths: Sequence[Path]) -> list[Delivered]:
        for path in (*paths, *filter(None, [self.source])):
            if not path.exists():
                raise MtevalError(f"{path}: there is no such file or folder. Check the path.")
        if self.source and self.source.is_dir():
            self._sources = layout.SourceFolder(layout.files_in(self.source))
        files: list[Delivered] = []
        for path in paths:
            files += self._folder(path) if path.is_dir() else self._file(path, is_named=True)
        # A source file that is named without any of its translations stands for them all.
        sources = {source.resolve() for _, source in self._pairs}
        for path in [path for path in self._unpaired if path in paths and path.resolve() not in sources]:
            if not (translations := layout.translations_of(path, self.languages)):
                raise MtevalError(
                    f"{path}: holds one language, and no other was found beside it. "
                    "Name the translation, and its source file with --source FILE."
                )
            files += [one for translation in translations for one in self._file(translation, is_named=False)]
        sources = {source.resolve() for _, source in self._pairs}
        if alone := tuple(str(path) for path in self._unpaired if path.resolve() not in sources):
            self.warnings.append(Message("check.unpaired", count=len(alone), names=alone))
        if not files:
            wanted = f" into {self.languages.target_locale}" if self.languages.target else ""
            raise MtevalError(
                f"{some(paths, 3)}: holds no translations{wanted} whose sources could be found. "
                "Name the source file with --source FILE, or its language with -l, as in -l ja-zh."
            )
        for one in files:
            for entry in one.entries:
                check_length(max(entry.source, entry.target, key=len), f"{one.path}, line {entry.line}", entry.id[:60])
        return files

    def _folder(self, folder: Path) -> Iterator[Delivered]:
        others = {path.resolve() for path in self.others}
        every = [path for path in layout.files_in(folder) if path.resolve() not in others]
        if self.source and self.source.is_file():
            paths = _translations_among(every, self.source)
        else:
            paths = [path for path in every if layout.holds_messages(path) or self._has_a_counterpart(path)]
        tables = [path for path in every if suffix_of(path) in _SHEETS and path not in paths]
        if paths and tables:
            self.warnings.append(Message("check.tables_passed_over", names=tuple(map(str, tables))))
        for path in paths or tables:
            yield from self._file(path, is_named=False)
        for path, source in layout.lost_files(self._pairs, [*self._sources.files, *paths]):
            is_due = path.resolve().is_relative_to(folder.resolve()) and path.resolve() not in self._done
            if is_due and not self._original(source).bilingual:
                self._done.add(path.resolve())
                yield from self._delivered(Catalogue(path, (), Pair(), bilingual=False), source, is_named=False)

    def _file(self, path: Path, is_named: bool) -> Iterator[Delivered]:
        place = place_of(path)
        if path.resolve() in self._done or (
            not is_named and place and not self._is_wanted(pair_of(None, place.locale))
        ):
            return
        self._done.add(path.resolve())
        catalogues = self._catalogues(path)
        if is_named and not any(one.entries or not one.bilingual for one in catalogues):
            raise MtevalError(f"{path}: holds no segments to translate. Check that it is the right file.")
        for catalogue in catalogues:
            has_sources = catalogue.bilingual or catalogue.original
            source = self._source_of(path) or (None if has_sources else layout.source_beside(path, self.languages))
            if source and source.samefile(path):
                if not self.source:
                    self._unpaired.append(path)
            elif source or has_sources:
                is_shared = len({one.languages.target_locale for one in catalogues}) > 1
                for delivered in self._delivered(catalogue, source, is_named and not is_shared):
                    yield replace(delivered, is_shared=is_shared)
            elif (bilingual := keys_as_sources(catalogue)).bilingual:
                sentences = tuple(entry for entry in bilingual.entries if not _is_a_name(entry.key))
                yield from self._delivered(replace(bilingual, entries=sentences), None, is_named)
            elif catalogue.entries or is_named:
                self._unpaired.append(path)

    def _has_a_counterpart(self, path: Path) -> bool:
        if not (self._sources.files and self._sources.counterpart(path)):
            return False
        return suffix_of(path) in (".txt", *_SHEETS) or format_of(path) is not None

    def _source_of(self, path: Path) -> Path | None:
        if self.source and self.source.is_dir():
            return self._sources.counterpart(path)
        return self.source

    def _delivered(self, catalogue: Catalogue, source: Path | None, is_named: bool) -> Iterator[Delivered]:
        named = _named(catalogue)
        if not self._is_wanted(named):
            if not is_named:
                return
            if catalogue.languages.target not in (None, self.languages.target):
                self.warnings.append(
                    Message("check.other_language", file=str(catalogue.path), named=str(named.target_locale))
                )
        languages = self.languages.completed_by(named)
        original = self._original(source) if source else catalogue.original
        if original is None:
            # Projects keep an empty catalogue of the source language, for tools to start from.
            if is_named or named.target != (languages.source or "en") or any(e.target for e in catalogue.entries):
                yield pairing.standing_alone(catalogue, languages)
            return
        spoken = original.languages.source_locale if original.bilingual else named_languages(original).target_locale
        languages = languages.completed_by(pair_of(spoken, None))
        if source:
            self._pairs.append((catalogue.path, source))
        if catalogue.path in self._plain:
            yield pairing.by_line(catalogue, original, languages)
            return
        delivered = pairing.by_key(catalogue, original, languages, self._inherited(catalogue.path))
        if self.source and is_named and delivered.extra and not delivered.entries:
            raise MtevalError(
                f"{catalogue.path}: none of its keys ({some((entry.id[:40] for entry in delivered.extra), 3)}) is in "
                f"{source}. Check that it is the right source file."
            )
        yield delivered

    def _is_wanted(self, named: Pair) -> bool:
        given = self.languages
        if not (given.target and named.target):
            return True
        return given.target == named.target and given.target_variant in (
            "",
            named.target_variant or given.target_variant,
        )

    def _original(self, source: Path) -> Catalogue:
        catalogues = self._catalogues(source)
        if not catalogues:
            raise MtevalError(f"{source}: holds no sources. Check that it is the right file.")
        return catalogues[0].original or catalogues[0]

    def _inherited(self, path: Path) -> Sequence[Entry]:
        place = place_of(path)
        general = place.locale.partition("_")[0] if place else None
        if place is None or general == place.locale:
            return ()
        parent = Path(f"{place.before}{general}{place.after}")
        return [entry for one in self._catalogues(parent) for entry in one.entries] if parent.is_file() else ()

    def _catalogues(self, path: Path) -> list[Catalogue]:
        if (key := path.resolve()) not in self.read:
            self.read[key] = read_catalogues(path, self.languages, self.encoding) or self._other_file(path)
        return [replace(catalogue, path=path) for catalogue in self.read[key]]

    def _other_file(self, path: Path) -> list[Catalogue]:
        if not is_table(path):
            lines = read_segments(path, self.encoding)
            if not starts_as_table(lines[:1], columns.TRANSLATIONS):
                self._plain.add(path)
                entries = (Entry(str(n), "", line, state_of(line), n) for n, line in enumerate(lines, 1))
                return [Catalogue(path, tuple(entries), Pair(), bilingual=False)]
        from mteval.testset.delivery.tables import table_catalogues

        return table_catalogues(path, self.languages, self.encoding, self.sheet, self.warnings)


def _translations_among(paths: Sequence[Path], source: Path) -> list[Path]:
    """The same file in other languages or, if there are none, every file of its kind."""
    kinds = (suffix_of(source), ".po") if suffix_of(source) == ".pot" else (suffix_of(source),)
    alike = [path for path in paths if suffix_of(path) in kinds and not path.samefile(source)]
    namesakes = list(filter(layout.SourceFolder([source]).counterpart, alike))
    return namesakes or alike or [path for path in paths if layout.holds_messages(path)]


def _named(catalogue: Catalogue) -> Pair:
    """Tools often leave the source language in a header, and programs go by the folder."""
    declared = catalogue.languages
    if declared.target == (declared.source or "en") and not catalogue.original and place_of(catalogue.path):
        catalogue = replace(catalogue, languages=pair_of(declared.source_locale, None))
    return named_languages(catalogue).completed_by(declared)


def _is_a_name(key: str) -> bool:
    """Such as NSCameraUsageDescription or menu.open, among keys that are sentences."""
    return " " not in key and not key.rstrip(".!?:…").istitle()
