import json
import pickle
from string import Formatter

import pytest

from mteval import bundled
from mteval.messages import Message, catalogue, restored, verbatim

CATALOGUES = sorted(path.stem for path in (bundled.TEMPLATES / "messages").glob("*.toml"))


@pytest.mark.parametrize("name", CATALOGUES)
def test_every_message_has_the_same_fields_in_three_languages(name):
    for kind, templates in catalogue(name).items():
        fields = {code: {part[1] for part in Formatter().parse(text)} - {None} for code, text in templates.items()}
        if kind == "worded":  # it carries a text in each language
            continue
        assert fields == dict.fromkeys(("en", "ja", "zh"), fields["en"]), kind


def test_a_message_is_its_english_and_speaks_other_languages():
    message = Message("grading.both", found=("信",), rejected=("手纸", "{x}"))
    assert message == "matched “信” but also rejected “手纸”, “{x}”"
    assert message.in_language("ja") == "「信」がありますが、不可とする「手纸」、「{x}」もあります"


def test_a_long_list_is_cut_short():
    message = Message("grading.judged", raters=tuple("abcdefghij"))
    assert message == "judged by a, b, c, d, e, f, g, h and 2 more"
    assert message.in_language("zh").endswith("h 及另外 2 项")


def test_a_message_survives_storing_and_pickling():
    message = Message("grading.judged", raters=(Message("grading.empty"), "Sato"))
    for copy in restored(json.loads(json.dumps(message.to_data())), ""), pickle.loads(pickle.dumps(message)):
        assert copy.in_language("zh") == "人工判定：译文为空、Sato"


@pytest.mark.parametrize("data", [None, {"kind": "grading.gone", "fields": {}}, {"kind": "../x.y", "fields": {}}])
def test_an_unknown_stored_message_keeps_its_words(data):
    assert restored(data, "as stored").in_language("ja") == verbatim("as stored") == "as stored"
