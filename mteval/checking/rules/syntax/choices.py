"""What is wrong with the translation of an ICU message that chooses between wordings."""

import re
from collections.abc import Iterator

from mteval.checking.rules.locales.cldr import needs_no_count, plural_forms
from mteval.checking.rules.rule import Finding
from mteval.checking.rules.syntax.icu import Argument, IcuError, every_argument, parse
from mteval.files.localisation.model import CATEGORIES
from mteval.messages import Message

_GENDERS = re.compile(r"(?i)(?:fe)?male|masculine|feminine|neuter|neutral|unknown|[mfn]")
_QUOTED_ARGUMENT = re.compile(r"(?<!')'(?=\{\s*\w|#)")


def choice_faults(source: str, translation: str, locale: str | None) -> Iterator[Finding]:
    try:
        wanted = parse(source)
    except IcuError:
        return
    try:
        given = parse(translation)
    except IcuError as error:
        span = error.position, min(error.position + 20, len(translation))
        yield Finding(Message("rules.icu_broken", text=translation[slice(*span)]), span)
        return
    if (quote := _QUOTED_ARGUMENT.search(translation)) and not _QUOTED_ARGUMENT.search(source):
        yield Finding(Message("rules.icu_apostrophe"), quote.span())
    names = {argument.name for argument in every_argument(wanted)}
    named = {argument.name for argument in every_argument(given)}
    for argument in every_argument(given):
        if argument.name not in names:
            yield Finding(Message("rules.placeholder_added", text=f"{{{argument.name}}}"), argument.span)
        elif argument.choice:
            models = [model for model in every_argument(wanted) if model.name == argument.name and model.choice]
            yield from _branch_faults(argument, models, source, locale)
    # A language without genders or plurals has no use for an argument that only chooses between them.
    needed = {a.name for a in every_argument(wanted) if not a.choice or (a.choice == "select" and _options(a, source))}
    for name in sorted(needed - named):
        yield Finding(Message("rules.placeholder_missing", text=f"{{{name}}}"))
    for name in sorted((_always_shown(wanted, "en") & named) - _always_shown(given, locale)):
        yield Finding(Message("rules.icu_not_shown", name=name))


def _branch_faults(argument: Argument, models: list[Argument], source: str, locale: str | None) -> Iterator[Finding]:
    branches = argument.branches
    if argument.choice == "select":
        known = {selector for model in models for selector in model.branches}
        unknown = [key for key in branches if known and key not in known and not _GENDERS.fullmatch(key)]
        needed = [key for model in models[:1] for key in _options(model, source)]
    else:
        unknown = [key for key in branches if key not in CATEGORIES and not re.fullmatch(r"=\d+", key)]
        exact = {int(key[1:]) for key in branches if re.fullmatch(r"=\d{1,9}", key)}
        forms = plural_forms(locale, ordinal=argument.choice == "selectordinal")
        needed = [form for form in CATEGORIES if forms.get(form, frozenset()) - exact - {0}]
    for key in unknown:
        yield Finding(Message("rules.icu_selector", text=key), branches[key].selector_span)
    if not unknown and (lacking := tuple(key for key in dict.fromkeys([*needed, "other"]) if key not in branches)):
        yield Finding(Message("rules.icu_forms", name=argument.name, forms=lacking), argument.span)
    if models and all((model.choice, model.offset) != (argument.choice, argument.offset) for model in models):
        yield Finding(Message("rules.icu_kind", name=argument.name), argument.span)


def _options(select: Argument, source: str) -> list[str]:
    """The selectors that carry a meaning which every language must keep."""
    wordings = {key: source[slice(*branch.span)] for key, branch in select.branches.items()}
    return [key for key, text in wordings.items() if text != wordings.get("other") and not _GENDERS.fullmatch(key)]


def _always_shown(arguments: tuple[Argument, ...], locale: str | None) -> set[str]:
    """The arguments whose value the reader gets, whichever wording is chosen."""
    shown = set()
    for argument in arguments:
        if not argument.choice:
            shown.add(argument.name)
        by_branch = [
            _always_shown(branch.arguments, locale)
            | ({argument.name} if key[0] == "=" or needs_no_count(key, locale) else set())
            for key, branch in argument.branches.items()
            if key not in ("=0", "zero")
        ]
        if by_branch:
            shown |= set.intersection(*by_branch)
    return shown
