"""What `checkers/LANGUAGE/words.toml` adds to a language's dictionary.

function, auxiliaries, particles, numbers, kinds: closed classes of words
forms, endings, distinct: forms that the dictionary misreads; regular endings; verbs that only look like forms of
  another
homophones: the Japanese readings that words of different meaning share
spellings, units: variants that count as one
within: the longer Chinese words in which a function word is still itself
grammar, parts: each construction as a regular expression over words. `@` is the word asked about, `_` any word,
  and a name is a spelling, lemma, tag or class such as `VERB`. `&` joins names, `~` denies one, and `$name` is a
  part
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import regex

from mteval import bundled
from mteval.languages.words.word import folded


@dataclass(frozen=True)
class Vocabulary:
    function: frozenset[str]
    auxiliaries: frozenset[str]  # the function words that inflect as verbs do
    particles: frozenset[str]  # what a verb may leave behind, as in "give it up" and "steht früh auf"
    numbers: frozenset[str]
    distinct: frozenset[str]  # verbs that only look like a form of another
    homophones: frozenset[str]  # readings that words of quite different meaning share
    lemmas: Mapping[str, list[str]]  # by form, where the dictionary gives that form to another word
    endings: tuple[tuple[regex.Pattern[str], list[str]], ...]  # regular inflections, and the lemmas that they suggest
    spellings: tuple[tuple[regex.Pattern[str], str], ...]
    units: Mapping[str, list[str]]  # for each way to write a unit, the units that it may be
    kinds: Mapping[str, list[str]]  # the words of a kind that a question may name, such as the articles
    within: Mapping[str, str]  # for a function word, a pattern for the longer words in which it is still itself
    grammar: Mapping[str, str]  # how each construction shows around a word
    parts: Mapping[str, str]  # named pieces of those


@cache
def vocabulary(language: str | None) -> Vocabulary:
    paths = {path.parent.name: path for path in bundled.CHECKERS.glob("*/words.toml")}
    listed = tomllib.loads(paths[language].read_text(encoding="utf-8")) if language in paths else {}

    def word_list(name: str) -> frozenset[str]:
        return frozenset(folded(listed.get(name, "")).split())

    def by_form(name: str) -> dict[str, list[str]]:
        heads: dict[str, list[str]] = {}
        for head, forms in listed.get(name, {}).items():
            for form in folded(forms).split():
                heads.setdefault(form, []).append(head)
        return heads

    return Vocabulary(
        function=word_list("function"),
        auxiliaries=word_list("auxiliaries"),
        particles=word_list("particles"),
        numbers=word_list("numbers"),
        distinct=word_list("distinct"),
        homophones=word_list("homophones"),
        lemmas=by_form("forms"),
        endings=tuple((regex.compile(form), lemmas.split()) for form, lemmas in listed.get("endings", {}).items()),
        spellings=tuple((regex.compile(variant), common) for variant, common in listed.get("spellings", {}).items()),
        units=by_form("units"),
        kinds={kind: members.split() for kind, members in listed.get("kinds", {}).items()},
        within=listed.get("within", {}),
        grammar=listed.get("grammar", {}),
        parts=listed.get("parts", {}),
    )
