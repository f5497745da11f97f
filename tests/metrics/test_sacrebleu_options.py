"""sacrebleu's options give its figures and signatures, for the corpus and for each segment."""

from itertools import zip_longest

import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU, CHRF, TER

from mteval.errors import MtevalError
from mteval.metrics.tokenisers import TOKENISERS
from tests.support.metrics import measure

PIECES = [*"  ab0.,()!'$“İΣß猫は𠮷\t\u3000", " the ", " The ", " cat ", "3.5", "&AMP;", "&amp;", "食べた", "학교에"]
TEXT = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)
SEGMENTS = st.lists(st.tuples(st.lists(TEXT.filter(str.strip), min_size=1, max_size=2), TEXT), min_size=1, max_size=4)
BLEUS = {}  # each one for Japanese loads a tagger


def assert_equal(theirs, of_sentence, name, segments, **options):
    references, outputs = zip(*segments, strict=True)
    measured = measure(references, {"A": outputs}, "en", metrics=name, **options)
    metric, statistics = measured.metrics[name], measured.statistics[name][0]
    expected = theirs.corpus_score(outputs, list(zip_longest(*references))).score
    assert metric.score(statistics.sum(axis=0)) == pytest.approx(expected)
    assert measured.signatures[name] == str(theirs.get_signature())
    sentences = [of_sentence.sentence_score(output, texts).score for texts, output in segments]
    assert metric.segment_scores(statistics).tolist() == pytest.approx(sentences)


@pytest.mark.parametrize("tokenize", TOKENISERS)
@settings(max_examples=30)
@given(segments=SEGMENTS, lowercase=st.booleans())
def test_bleu(tokenize, lowercase, segments):
    if tokenize == "ko-mecab":
        pytest.importorskip("mecab_ko")
    if (tokenize, lowercase) not in BLEUS:
        BLEUS[tokenize, lowercase] = [BLEU(lowercase, tokenize=tokenize, effective_order=eff) for eff in (False, True)]
    assert_equal(*BLEUS[tokenize, lowercase], "bleu", segments, tokenize=tokenize, lowercase=lowercase)


@pytest.mark.parametrize(("name", "word_order"), [("chrf", 0), ("chrf++", 2)])
@given(segments=SEGMENTS, lowercase=st.booleans())
def test_chrf_has_its_own_option_for_case(name, word_order, lowercase, segments):
    theirs = CHRF(word_order=word_order, lowercase=lowercase)
    assert_equal(theirs, theirs, name, segments, chrf_lowercase=lowercase, lowercase=not lowercase)


@settings(max_examples=20)
@given(segments=SEGMENTS)
def test_ter_keeps_its_own_tokeniser(segments):
    assert_equal(TER(), TER(), "ter", segments, tokenize="char")


def test_every_tokeniser_of_sacrebleu_is_taken_or_refused_with_a_reason():
    for name in set(sacrebleu.BLEU.TOKENIZERS) - set(TOKENISERS):
        with pytest.raises(MtevalError, match=r"needs a SentencePiece model.*--tokenize none"):
            measure([["a"]], {"A": ["a"]}, "en", tokenize=name)
    with pytest.raises(MtevalError, match="Did you mean “ja-mecab”"):
        measure([["a"]], {"A": ["a"]}, "en", tokenize="ja_mecab")
