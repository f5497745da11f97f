"""The source words that a corpus always translates alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mteval.checking.rules.overlap import running_text
from mteval.checking.rules.rule import Segment
from mteval.languages.words import Word, words

_FEWEST = 5  # different segments, before "always" means anything
_EXCLUSIVE = 0.7  # of the segments that have the target word, the share that have the source word
_KINDS = ("noun", "content")  # a name may be spelt in several ways, and a verb has too many synonyms


@dataclass(frozen=True)
class Term:
    source: str
    target: Word
    segments: int


class Lexicon:
    def __init__(self, segments: Sequence[Segment]) -> None:
        """One pass, in which a source word keeps only the target words that have gone with it every time."""
        self._times: Counter[str] = Counter()
        target_times: Counter[str] = Counter()
        always: dict[str, set[str]] = {}
        for segment in dict.fromkeys(segments):
            sources, targets = _sides(segment)
            self._times.update(sources.keys())
            target_times.update(targets.keys())
            for key in sources:
                always[key] = always.get(key, set(targets)) & targets.keys()
        self._targets: dict[str, str] = {}
        for key, candidates in always.items():
            exclusive = [other for other in candidates if self._times[key] >= _EXCLUSIVE * target_times[other]]
            # Of two words that always go together, neither can be told to be the translation.
            if self._times[key] >= _FEWEST and len(exclusive) == 1:
                self._targets[key] = exclusive[0]

    def terms(self, segment: Segment) -> Iterator[Term]:
        sources, targets = _sides(segment)
        taken = set()
        for key, word in sources.items():
            target = targets.get(self._targets.get(key, ""))
            if target and target.key not in taken and target.text != word.text:
                taken.add(target.key)
                yield Term(word.lemma, target, self._times[key])


def _sides(segment: Segment) -> tuple[dict[str, Word], dict[str, Word]]:
    pair = segment.languages
    source, target = (
        {word.key: word for word in words(running_text(text), language) if word.pos in _KINDS and len(word.text) > 1}
        for text, language in ((segment.source, pair.source), (segment.references[0], pair.target))
    )
    return source, target
