import pytest

from mteval import MtevalError
from mteval.files.yamlfile import parse_yaml


def test_scalars_stay_text():
    assert parse_yaml("otherwise: no\nid: 010\nat: 1:30\n", "a").data == {"otherwise": "no", "id": "010", "at": "1:30"}


def test_a_repeatable_key_keeps_every_entry():
    text = "rule:\n  name: a\nrule:\n  - name: b\n  - name: c\n"
    assert [entry["name"] for entry in parse_yaml(text, "a", ["rule"]).data["rule"]] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\na: 2\n", "line 2: “a” is given twice"),
        ('a: 猫猫猫猫猫猫猫猫猫猫\nmatch: "\\bcat"\n', "line 2: in double quotes"),
        ("a: !x y\n", "line 1: YAML takes “!x” for a tag"),
        ("a: 1\n---\nb: 2\n", "line 2: a second YAML document"),
        ("a: 1\n\tb: 2\n", "line 2: is not valid YAML"),
        ("# nothing\n", "is empty"),
    ],
)
def test_errors_give_the_line(text, words):
    with pytest.raises(MtevalError, match=words):
        parse_yaml(text, "a.yaml")
