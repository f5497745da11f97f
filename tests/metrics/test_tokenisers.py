import sys
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from mteval.errors import MtevalError
from mteval.metrics import tokenisers
from mteval.metrics.symbols import END, FIRST_WORD
from mteval.metrics.tokenisers import tokeniser_for

NAMES = {"en": "13a", "zh": "zh", "ja": "ja-mecab", "ko": "ko-mecab", "th": "char"}
PIECES = [
    *"ab01.,-' \n\t\r\"&;<>(/$\x00\x1c\x85\xa0\u2003\u200b\u3000“—猫は。５é𠮷😀ก한",
    *["<skipped>", "-\n", "&amp;", "&lt;", "&gt;", "&quot;", "amp;", "lt;", "...", "3.5", "1,000", "食べた", "학교에"],
]
TEXTS = st.lists(st.one_of(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.text()), max_size=12)


@pytest.fixture(scope="module", params=NAMES)
def language(request):
    if request.param == "ko":
        pytest.importorskip("mecab_ko")
    return request.param


@pytest.fixture(scope="module")
def theirs(language):
    return BLEU(tokenize=NAMES[language]).tokenizer


def assert_same_tokens(language, theirs, texts):
    found = tokeniser_for(language).number(texts)
    expected = [theirs(text.rstrip()).split() for text in texts]
    spelled = [chr(n) if n < FIRST_WORD else found.words[n - FIRST_WORD] for n in found.numbers.tolist()]
    assert found.lengths.tolist() == list(map(len, expected))
    assert spelled == [token for tokens in expected for token in (*tokens, chr(END))]
    assert len(set(found.words)) == len(found.words)


def test_the_name_is_sacrebleus(language, theirs):
    assert tokeniser_for(language).name == theirs.signature()


@given(texts=TEXTS)
def test_generated_texts_get_sacrebleus_tokens(language, theirs, texts):
    assert_same_tokens(language, theirs, texts)


@pytest.mark.parametrize("language", ["en", "zh"], indirect=True)
def test_every_short_mix_of_digits_and_points(language, theirs):
    texts = ["".join(text) for length in range(7) for text in product("a1.- ", repeat=length)]
    assert_same_tokens(language, theirs, texts + [text.replace("-", ",").replace("a", "猫") for text in texts[:4000]])


@pytest.mark.parametrize("language", ["en", "zh", "th"], indirect=True)
def test_every_character(language, theirs):
    codes = [*range(0x10100), *range(0x10100, sys.maxunicode, 997)]
    texts = ["a".join(map(chr, codes[start : start + 500])).join("aa") for start in range(0, len(codes), 500)]
    assert_same_tokens(language, theirs, texts)


@pytest.mark.parametrize(
    ("code", "text", "tokens"),
    [
        ("en", "It's 3.5 km, (1-2).", "It's 3.5 km , ( 1 - 2 ) ."),
        (None, "It's so.", "It's so ."),
        ("zh", "我用USB线。", "我 用 USB 线 。"),
        ("ja", "猫が好きです。", "猫 が 好き です 。"),
        ("ja", "猫\ud800が", "猫 \ufffd が"),
        ("km", "ខ្មែរ", "ខ ្ ម ែ រ"),
        ("en", " ", ""),
    ],
)
def test_one_text(code, text, tokens):
    assert tokeniser_for(code).tokenise_all([text]) == [tokens.split()]


def test_without_a_language_an_unspaced_script_is_cut_into_characters():
    assert tokeniser_for(None, ["ฉันชอบแมว 3 ตัว"]).name == "char"
    assert tokeniser_for(None, ["The Thai for cat is แมว."]).name == "13a"


def test_korean_without_its_extra_names_the_remedy(monkeypatch):
    monkeypatch.setitem(sys.modules, "mecab_ko", None)
    monkeypatch.setattr(tokenisers, "_tagger", tokenisers._tagger.__wrapped__)
    with pytest.raises(MtevalError, match=r"sacrebleu\[ko\]"):
        tokeniser_for("ko")
