import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mteval.languages.words import same_word, words


@pytest.mark.parametrize(
    ("language", "text", "lemmas"),
    [
        ("ja", "明日、御社に伺います。", "明日 御社 に 伺う ます"),
        ("zh", "我去過北京，買了兩本書。", "我 去 过 北京 买 了 两 本 书"),
        ("zh", "他不吃肉", "他 不 吃 肉"),
        (None, "他比较高", "他 比较 高"),
        ("en", "The children haven't gone.", "The child have not go"),
        ("de", "Er hat 3,5 Äpfel genommen.", "er haben 3,5 Apfel nehmen"),
        ("ru", "Люди шли", "человек идти"),
        ("xx", "Foo bars, 12", "Foo bars 12"),
    ],
)
def test_lemmas(language, text, lemmas):
    assert [word.lemma.lower() for word in words(text, language)] == lemmas.lower().split()


@pytest.mark.parametrize(
    ("language", "wanted", "text", "same"),
    [
        ("ja", "子供", "子ども", True),
        ("ja", "分かる", "わかった", True),
        ("ja", "来る", "来ない", True),
        ("ja", "コンピューター", "コンピュータ", True),
        ("ja", "橋", "箸", False),
        ("ja", "ビール", "ビル", False),
        ("zh", "经济", "經濟", True),
        ("en", "color", "Colours", True),
        ("en", "leave", "left", True),
        ("en", "catch", "catchall", False),
    ],
)
def test_spellings_and_inflections_meet(language, wanted, text, same):
    assert same_word(words(wanted, language)[0], words(text, language)[0]) is same


@pytest.mark.parametrize(
    ("language", "text", "classes"),
    [
        ("ja", "東京で3冊読む", "name function number function verb"),
        ("zh", "在北京买三个苹果", "function name verb number function noun"),
        ("en", "Yesterday the Smiths ate two", "content function name verb number"),
    ],
)
def test_parts_of_speech(language, text, classes):
    assert [word.pos for word in words(text, language)] == classes.split()


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text(st.characters() | st.sampled_from("食べたｶﾞ經濟 n't\0\ud800")), st.sampled_from(["ja", "zh", "en", "xx"]))
def test_spans_are_in_order_and_hold_their_words(text, language):
    end = 0
    for word in words(text, language):
        assert end <= word.start < word.end
        assert text[word.start : word.end] == word.text
        end = word.end


def test_no_dictionary_is_loaded_until_it_is_needed():
    script = "import sys, mteval.languages.words; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"MeCab", "rjieba", "opencc", "simplemma", "lemminflect"} & set(loaded)
