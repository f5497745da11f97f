import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mteval
from mteval.checking.patterns import compile_pattern
from mteval.checking.questions.cues import check_cue, load_cues
from mteval.checking.questions.literals import literal_pattern, pieces

FLAT = ("マンションを借りた。", "I rented an apartment.")
LETTER = ("母に手紙を書いた。", "我给妈妈写了信。")
SWIM = ("妹は泳ぐことが可能だ。", "妹妹会游泳。")


def verdicts(question, sentence, *texts, rules=None, **columns):
    row = {"source": sentence[0], "reference": sentence[1], "question": question, **columns}
    systems = {str(n): [text] for n, text in enumerate(texts)}
    return list(mteval.score(pd.DataFrame([row]), systems, metrics="none", rules=rules).verdicts.verdict)


@pytest.mark.parametrize(
    "question",
    [
        'Does it say "apartment" or "flat" rather than "mansion"?',
        "Is “マンション” rendered as ‘apartment’ or as ‘flat’, not as ‘mansion’?",
        "Instead of 'mansion', doesn't it use 'apartment'/'flat'?",
        'Is one of "apartment", "flat" used, without the word "mansion"?',
        'Is "mansion" avoided in favour of "apartment" (or "flat")?',
        'Is "apartment" or "flat" used, and neither "mansion" nor "palace"?',
        "「マンション」が「mansion」ではなく「apartment」か「flat」になっていますか",
        "「mansion」を使わずに、「apartment」「flat」などと訳していますか",
        "「apartment」または「flat」があり、「mansion」が含まれていないか",
        "“マンション”是否译为“apartment”或“flat”，而不是“mansion”？",
        "是不是用了“apartment”或者“flat”，没有直译成“mansion”？",
    ],
)
def test_alternatives_and_a_rejected_form(question):
    texts = "An Apartment.", "A ｆｌａｔ.", "A mansion flat.", "It is inflated.", "A house."
    assert verdicts(question, FLAT, *texts) == ["yes", "yes", "no", "no", "no"]


@pytest.mark.parametrize(
    ("question", "sentence", "accepted", "refused"),
    [
        ("「手紙」ではなく「信」になっていますか", LETTER, "写信", "写信，手紙"),
        ("「手纸」を使っていませんか", LETTER, "写函", "写手纸"),
        ("「給」の意味で「给」と「信」を使っていますか", ("給う", LETTER[1]), "给她信", "写信"),
        ("「書く」が「写」と訳されていますか", LETTER, "写信", "发信"),
        ("「给」が「写」の前にありますか", LETTER, "给她写信", "写信给她"),
        ("“写”是否在“给”之后？", LETTER, "给她写信", "写信给她"),
        ("「给～写」を使っていますか", LETTER, "给她写信", "写信给她"),
        ("文末が「信」になっていますか", LETTER, "写了信！", "信写了。"),
        ("「会」か「能」で表されていますか", SWIM, "能游", "游泳"),
        ("有没有用“会”？", SWIM, "会游", "游泳"),
        ('Is it "ice cream" rather than "ice"?', ("アイス", "Ice cream."), "ice  cream", "ice cream and ice"),
        ("「会/能」が使われていますか", SWIM, "能游", "游泳"),
        ("「给＋N＋写」の形ですか", LETTER, "给她写信", "写信给她"),
        ("是否用了“给+名词+动词”？", LETTER, "给她写信", "写信"),
        ("「越A越B」の形ですか", ("ほど", "越看越好。"), "越来越好", "越过山"),
        ('Is "have/has (already) been" used?', ("行った", "I have been."), "He has already been.", "I have it."),
        ('Is "has been/have been" used?', ("行った", "I have been."), "He has been.", "He has."),
        ('Is it "he" rather than "he/she"?', ("彼", "He came."), "he came", "he/she came"),
        ('Is "km/h" used?', ("時速", "At 5 km/h."), "5 KM/H", "5 km"),
        ('Is "C++" kept?', ("シー", "In C++."), "c++", "In C."),
        ('Is "can" used?', ("泳げる", "I can swim."), "I can't.", "A canoe."),
        ('Is "not" used?', ("ない", "I do not."), "I don’t.", "Nothing."),
        ('Is the ending "-ing" used?', ("中", "Running."), "He is eating.", "An ingot."),
        ('Is "3" kept?', ("3個", "3 eggs"), "３ eggs", "3.5 or 13 eggs"),
        ("「コーヒー」になっていますか", ("coffee", "コーヒーです"), "ｺｰﾋｰです", "お茶です"),
        ('Is "кот" used?', ("cat", "Это кот."), "Кот спит.", "Который час?"),
        ('Is "USB" kept?', ("USB", ""), "插上usb吧", "插上USBs"),
    ],
)
def test_question(question, sentence, accepted, refused):
    assert verdicts(question, sentence, accepted, refused) == ["yes", "no"]


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("自然な訳ですか", LETTER),
        ("「手紙」は正しく訳されていますか", LETTER),
        ("「函」になっていますか", LETTER),
        ('Is "手紙" mistranslated as "手纸"?', LETTER),
        ('Is "手紙" mistranslated as "手纸"?', (LETTER[0], "")),
        ("Is it a passive?", LETTER),
    ],
)
def test_never_guesses(question, sentence):
    assert verdicts(question, sentence, "写信", "写手纸函") == ["undecided", "undecided"]


def test_a_named_construction_becomes_a_rule():
    assert verdicts("受身になっていますか", ("叱られた。", "我被骂了。"), "他被批评了。", "他骂了我。") == ["yes", "no"]


def test_synonyms_extend_each_piece_and_never_cross_the_contrast():
    texts = "替她写函", "替她写手纸函"
    groups = "给, 替\n信，函\n手纸, 信"
    assert verdicts("「手纸」ではなく「给…信」ですか", LETTER, *texts, synonyms=groups) == ["yes", "no"]


def test_written_patterns_come_before_the_question_and_are_used_as_typed():
    assert verdicts('Is "apartment" used?', FLAT, "A Flat", "a flat", match=" Flat") == ["yes", "no"]


def test_a_users_folder_adds_cues_and_synonyms(write, tmp_path):
    write("mine/de/questions.yaml", "reject: ['statt <A>']\nor: [oder]")
    write("mine/any/synonyms.yaml", "synonyms: ['flat, condo']")
    question = "Steht „apartment“ oder „flat“ statt „mansion“?"
    assert verdicts(question, FLAT, "A condo", "A mansion flat", rules=tmp_path / "mine") == ["yes", "no"]


def test_a_cue_without_its_quotation_is_refused(write, tmp_path):
    write("mine/de/questions.yaml", "reject:\n  - statt")
    with pytest.raises(mteval.MtevalError, match=r"questions.yaml, line 2.*Put <A>"):
        verdicts('Is it "flat"?', FLAT, "x", rules=tmp_path / "mine")


@given(st.text("aZ9 +.(\\[|'ー信コＵ{}$^_é", min_size=1).filter(pieces))
def test_a_literal_finds_itself_between_han_characters(form):
    assert compile_pattern(literal_pattern([form])).search(f"的{form}的")


WORDS = [
    *"「」“”\"'<>()…～\\{}[ 信a",
    " or ",
    " and ",
    " rather than ",
    "ではなく",
    "が",
    "の前",
    "<0>",
    " before ",
    "\0",
]


@given(st.lists(st.sampled_from(WORDS), max_size=16).map("".join))
def test_whatever_the_question_its_checker_does_not_refuse_the_reference(question):
    assert verdicts(f"Q{question}", ("a", "信 a"), "信 a") in (["yes"], ["undecided"])


def test_every_bundled_cue_is_sound():
    for cue, by_language in load_cues().entries.items():
        for entries in by_language.values():
            for entry in entries:
                check_cue(cue, entry)


def test_a_synonym_that_nobody_listed_is_undecided():
    question = 'Is "マンション" translated as "apartment" or a synonym, and not "mansion"?'
    assert verdicts(question, FLAT, "Apartments", "A condo", "A mansion") == ["yes", "undecided", "no"]


def test_examples_alone_give_a_checker_that_is_stored_and_grades_the_same(tmp_path):
    table = pd.DataFrame([{"source": "薬を飲む", "good": "He takes pills.", "bad": "He drinks pills."}])
    mteval.compile_checkers(table, languages="ja-en").save(tmp_path / "checkers.yaml")
    systems = {"a": ["I took it."], "b": ["I drank it."], "c": ["I swallowed it."]}
    result = mteval.score(table, systems, checkers=tmp_path / "checkers.yaml", metrics="none")
    assert list(result.verdicts.verdict) == ["yes", "no", "undecided"]


@pytest.mark.parametrize(
    ("question", "sentence", "expected"),
    [
        (
            "Has 三十万 been converted correctly?",
            ("三十万人だ。", "It is 300,000."),
            {"0.3 million": "yes", "30,000": "no"},
        ),
        (
            "Is 30,000 converted correctly?",
            ("It is 30,000 yen.", "三万円です。"),
            {"3万円だ。": "yes", "30万円だ。": "no"},
        ),
        ("「はし」を使っていますか", ("a bridge", "橋を渡る。"), {"はしを渡る。": "yes", "箸を渡す。": "no"}),
        ("「はし」を使っていますか", ("a bridge", "はしを渡る。"), {"はしを渡る。": "yes", "箸を渡す。": "undecided"}),
        (
            "bankは「土手」の意味で訳されていますか",
            ("a bank", "川の土手だ。"),
            {"土手です。": "yes", "川岸です。": "undecided"},
        ),
        ("部分否定になっていますか", ("Not all came.", "全員は来なかった。"), {"誰も来なかった。": "undecided"}),
        (
            "「叱る」が否定形ではなく受身になっていますか",
            ("scolded", "叱られた。"),
            {"叱られました。": "yes", "叱った。": "no"},
        ),
    ],
)
def test_what_the_reference_settles_and_what_stays_open(question, sentence, expected):
    assert verdicts(question, sentence, *expected) == list(expected.values())
