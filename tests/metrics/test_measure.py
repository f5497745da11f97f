import json
import math
import random
from collections import Counter
from itertools import zip_longest

import jiwer
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU, CHRF, TER

from mteval.errors import MtevalError
from mteval.metrics import measure as measuring
from mteval.metrics import ngrams as counting
from mteval.metrics import nist
from mteval.metrics.catalogue import DEFAULT_METRICS, METRICS
from tests.support.metrics import measure

BLEUS = {language: BLEU(trg_lang=language) for language in ("en", "zh", "ja")}
WORDS = ["a", "b", "0", "the", "The", "cat", "3.5", ",", "猫", "好き", "です。", "𠮷", "\u3000"]
TEXT = st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)
SEGMENTS = st.lists(
    st.tuples(st.lists(TEXT.filter(str.strip), min_size=1, max_size=3), TEXT, TEXT), min_size=1, max_size=6
)


def scores(references, systems, language="en", metrics=DEFAULT_METRICS):
    statistics = measure(references, systems, language=language, metrics=metrics).statistics
    return {
        name: {
            metric: float(METRICS[metric].score(values[number].sum(axis=0))) for metric, values in statistics.items()
        }
        for number, name in enumerate(systems)
    }


def ngrams(tokens, order):
    return Counter(tuple(tokens[start : start + order]) for start in range(len(tokens) - order + 1))


def plain_nist(references, outputs):
    everything = [reference for texts in references for reference in texts]
    counts = sum((ngrams(reference, order) for reference in everything for order in range(1, 6)), Counter())
    counts[()] = sum(map(len, everything))
    result = 0
    for order in range(1, 6):
        information = 0
        for texts, output in zip(references, outputs, strict=True):
            for ngram, count in ngrams(output, order).items():
                if matched := min(count, max(ngrams(reference, order)[ngram] for reference in texts)):
                    prefix = () if ngram[:-1] == ("0",) else ngram[:-1]
                    information += matched * math.log2(counts[prefix] / counts[ngram])
        result += information / max(sum(ngrams(output, order).total() for output in outputs), 1)
    ratio = sum(map(len, outputs)) / sum(sum(map(len, texts)) / len(texts) for texts in references)
    return result * math.exp(-math.log(2) * (math.log(ratio) / math.log(1.5)) ** 2) if 0 < ratio < 1 else result


def word_errors(reference, output):
    found = jiwer.process_words(" ".join(reference), " ".join(output))
    return found.substitutions + found.deletions + found.insertions


def position_independent_errors(reference, output):
    return max(len(reference), len(output)) - (Counter(reference) & Counter(output)).total()


def error_rate(errors, references, outputs):
    best = [
        min(((errors(reference, output), len(reference)) for reference in texts), key=lambda pair: pair[0])
        for texts, output in zip(references, outputs, strict=True)
    ]
    return sum(count for count, _ in best) / sum(length for _, length in best)


def reference_tools(references, outputs, language):
    bleu, streams = BLEUS[language], list(zip_longest(*references))
    reference_tokens = [[bleu.tokenizer(text.rstrip()).split() for text in texts] for texts in references]
    output_tokens = [bleu.tokenizer(text.rstrip()).split() for text in outputs]
    return {
        "bleu": bleu.corpus_score(outputs, streams).score,
        "chrf": CHRF().corpus_score(outputs, streams).score,
        "nist": plain_nist(reference_tokens, output_tokens),
        "wer": error_rate(word_errors, reference_tokens, output_tokens),
        "per": error_rate(position_independent_errors, reference_tokens, output_tokens),
    }


@pytest.mark.parametrize(
    ("key", "language", "files"),
    [
        ("wmt24-ja-zh", "zh", ["ref.txt"]),
        ("wmt24-en-ja", "ja", ["ref.txt"]),
        ("wmt21-de-en, one reference", "en", ["ref.txt"]),
        ("wmt21-de-en, two references", "en", ["ref.txt", "refB.txt"]),
    ],
)
def test_published_data_to_four_decimals(public_data, key, language, files):
    def lines(name):
        return (public_data / key.split(",")[0] / name).read_bytes().decode().split("\n")[:-1]

    expected = json.loads((public_data / "expected.json").read_bytes())[key]
    references = list(zip(*map(lines, files), strict=True))
    found = scores(references, {name: lines(f"systems/{name}.txt") for name in expected}, language)
    assert {name: {metric: round(found[name][metric], 4) for metric in expected[name]} for name in expected} == expected


@pytest.mark.parametrize("language", BLEUS)
@given(segments=SEGMENTS)
def test_generated_text_scores_as_the_reference_tools_do(language, segments):
    references, first, second = zip(*segments, strict=True)
    systems = {"A": first, "B": second, "again": first, "near": [texts[-1][2:] for texts in references]}
    for name, found in scores(references, systems, language).items():
        assert found == pytest.approx(reference_tools(references, systems[name], language), abs=1e-9)


@pytest.mark.parametrize(("language", "asian"), [("en", False), ("zh", True)])
@given(segments=SEGMENTS)
def test_ter_is_sacrebleus(language, asian, segments):
    references, outputs, _ = zip(*segments, strict=True)
    ter = TER(normalized=asian, asian_support=asian)
    expected = ter.corpus_score(outputs, list(zip_longest(*references))).score
    found = measure(references, {"A": outputs, "again": outputs}, language=language, metrics="ter")
    assert METRICS["ter"].score(found.statistics["ter"].sum(axis=1)) == pytest.approx([expected, expected])
    assert found.signatures == {"ter": str(ter.get_signature())}


@pytest.mark.parametrize("table_size", [0, 100_000])
def test_small_shards_and_batches_keep_the_whole_corpus_information(monkeypatch, table_size):
    monkeypatch.setattr(counting._SCRATCH, "table", np.zeros(table_size, np.uint16))
    monkeypatch.setattr(measuring, "SHARD_SIZE", 500)
    monkeypatch.setattr(nist, "_BATCH_TOKENS", 300)
    chance = random.Random(1)

    def text():
        return " ".join(chance.choices([*WORDS[:5], f"word{chance.randrange(40)}"], k=chance.randrange(1, 25)))

    references = [[text() for _ in range(chance.randint(1, 2))] for _ in range(60)]
    outputs = [chance.choice([text(), f"{texts[0]} {text()}"]) for texts in references]
    assert scores(references, {"A": outputs})["A"] == pytest.approx(reference_tools(references, outputs, "en"))


def test_long_segments_with_many_repeats_and_many_words():
    references = [["a " * 700], [" ".join(f"w{number}" for number in range(400))]]
    outputs = ["a " * 600, " ".join(f"w{number}" for number in range(420) if number % 9)]
    assert scores(references, {"A": outputs})["A"] == pytest.approx(reference_tools(references, outputs, "en"))


def test_a_segment_whose_keys_need_more_than_32_bits():
    reference = "".join(map(chr, range(0x20000, 0x20000 + 70_000)))
    output = reference[40_000:] + reference[:35_000]
    found = measure([[reference]], {"A": [output]}, language="zh", metrics="chrf").statistics["chrf"]
    assert found[0, 0, 2::3].tolist() == [65_000 - 2 * order for order in range(6)]


@pytest.mark.parametrize("metric", METRICS)
def test_a_metric_alone_is_as_among_the_others(metric):
    references, systems = [["the cat sat on it", "a cat sat"], ["no"]], {"A": ["the cat sat on me", "no no"]}
    together = scores(references, systems, metrics=METRICS)["A"]
    assert scores(references, systems, metrics=metric)["A"] == {metric: together[metric]}


@pytest.mark.parametrize("language", BLEUS)
@pytest.mark.parametrize("references", [[["a"], ["b"]], [["a", "b"], ["b", "c"]], [["a", "b"], ["b"]]])
def test_signatures_are_sacrebleus(language, references):
    signatures = measure(references, {"A": ["a", "b"]}, language=language, metrics=METRICS).signatures
    assert list(signatures) == list(METRICS)
    for name, metric in (("bleu", BLEUS[language]), ("chrf", CHRF())):
        metric.corpus_score(["a", "b"], list(zip_longest(*references)))
        assert signatures[name] == str(metric.get_signature())


@pytest.mark.parametrize(
    ("language", "text"),
    [("zh", "我喜欢这只猫"), ("ja", "私はこの猫が好き"), ("th", "ฉันชอบแมว"), (None, "ฉันชอบแมว")],
)
def test_unspaced_text_is_not_one_word(language, text):
    found = scores([[text]], {"same": [text], "near": [text[1:]]}, language, METRICS)
    assert (found["same"]["bleu"], found["same"]["wer"], found["same"]["ter"]) == (100, 0, 0)
    assert 0 < found["near"]["wer"] < 0.3
    assert 0 < found["near"]["ter"] < 30


def test_a_blank_reference_is_absent_and_keeps_the_brevity_penalty():
    found = scores([["", "a b c d e f g h i j", " "]], {"A": ["a b c d"]})
    assert found["A"]["bleu"] == pytest.approx(100 * math.exp(1 - 10 / 4))


def test_items_without_a_reference_are_left_out():
    found = measure([[], ["a b"], [""], ["c"]], {"A": ["x", "a", "y", "c"]}, language="en", metrics="wer")
    assert found.positions.tolist() == [1, 3]
    assert found.statistics["wer"].tolist() == [[[1, 2], [0, 1]]]


@pytest.mark.parametrize(("references", "metrics"), [([[]], None), ([["a"]], "none")])
def test_nothing_to_measure(references, metrics):
    found = measure(references, {"A": ["a"]}, language="en", metrics=metrics)
    assert (found.statistics, found.signatures, len(found.positions)) == ({}, {}, 0)


def test_a_system_that_says_nothing():
    found = scores([["a b c d"]], {"A": [""]}, metrics=METRICS)["A"]
    assert found == {"bleu": 0, "chrf": 0, "chrf++": 0, "nist": 0, "wer": 1, "per": 1, "ter": 100}


def test_a_reference_with_no_tokens_has_no_error_rate():
    found = scores([["<skipped>"]], {"A": ["a b c"]})["A"]
    assert np.isnan([found["wer"], found["per"], found["nist"]]).all()


def test_nist_on_an_output_with_no_five_gram():
    assert scores([["a b c"]], {"A": ["a b c"]})["A"]["nist"] == pytest.approx(math.log2(3))


def test_nist_weighs_a_bigram_after_zero_as_the_perl_script_does():
    assert scores([["1 b"]], {"A": ["1 b"]})["A"]["nist"] == 1
    assert scores([["0 b"]], {"A": ["0 b"]})["A"]["nist"] == 2


def test_unequal_lengths_are_refused():
    with pytest.raises(MtevalError, match="A has 1 translation for 2 items"):
        measure([["a"], ["b"]], {"A": ["a"]}, language="en", metrics=None)


@pytest.mark.parametrize(("language", "word"), [("en", "cat "), ("zh", "猫"), ("th", "ก")])
def test_ter_refuses_a_long_segment_by_its_line(language, word):
    references, long = [["a"], [], ["b"]], word * 1001
    with pytest.raises(MtevalError, match="line 3: the translation by B has 1,001 tokens, over TER's limit of 1,000"):
        measure(references, {"A": ["a", long, "b"], "B": ["a", "", long]}, language, metrics="bleu,ter")
    assert scores([["a"]], {"A": [word * 1000]}, language, "ter")["A"]["ter"] == 100_000


def test_a_looping_japanese_output_at_the_segment_limit_is_measured():
    assert scores([["猫です。"]], {"A": ["猫です" + "。" * 99_000]}, "ja", "wer")["A"]["wer"] == 98_999 / 3


@pytest.mark.parametrize(
    ("references", "outputs", "kinds"),
    [
        (["Save", "Open file"], ["Save", "Open file"], ["run.no_bleu"]),
        (["Save the file now"], ["Save it"], ["run.no_bleu"]),
        (["Save", "Open", "Close", "Close all the windows"], None, ["run.short_for_bleu"]),
        (["Save", "Close all the windows"], None, []),
        (["Close all the windows"], [""], []),
    ],
)
def test_bleu_warns_of_short_segments(references, outputs, kinds):
    measured = measure([[text] for text in references], {"A": outputs or references}, "en")
    assert [caveat.kind for caveat in measured.caveats(["A"])] == kinds
