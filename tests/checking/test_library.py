import pytest

from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.library import all_rules, load_library, question_in
from mteval.checking.rules.pattern_rule import accepts
from mteval.checking.rules.rule import Segment
from mteval.checking.rules.written import bundled_files, checked_rules
from mteval.errors import MtevalError
from mteval.languages import Pair

JA_ZH = Pair("ja", "zh")


def passes(rule, text):
    return accepts(rule.patterns(Segment("", Pair())), text, Searcher())


@pytest.mark.parametrize("language", ["zh", "ja", "en", "de", "any"])
def test_every_bundled_rule_gets_its_examples_right(language):
    file = bundled_files()[language]
    rules = checked_rules(file, Pair())  # raises on the first example that comes out wrong
    assert len(rules) >= (1 if language == "any" else 25)
    for entry, rule in zip(file.entries, rules, strict=True):
        assert entry.builtin == "glossary" or (entry.good and entry.bad), rule.name
        assert rule.category and rule.names and rule.question.endswith(("?", ")")), rule.name
        assert all(rule.questions), rule.name
        assert not any(map(Searcher().matches_everything, rule.in_source.values())), rule.name
        if rule.in_reference:
            assert any(compile_pattern(rule.in_reference).search(text) for text in entry.good), rule.name


def test_a_rules_question_is_put_in_the_reports_language():
    question = load_library(JA_ZH).rule("passive").question
    assert question_in("ja", question, "passive") == "受身（被、受到、遭、由）になっていますか"
    assert question_in("zh", "Is 叱る in the passive?", "zh/passive") == "Is 叱る in the passive?"


def test_chinese_rules_read_traditional_characters_too():
    file = bundled_files()["zh"]
    traditional = {ord(simple): group[1] for simple, group in file.notation.variants.items()}
    library = load_library(JA_ZH)
    for entry in file.entries:
        rule = library.rule(entry.name)
        assert all(passes(rule, text.translate(traditional)) for text in entry.good), entry.name
        assert not any(passes(rule, text.translate(traditional)) for text in entry.bad), entry.name


@pytest.mark.parametrize("name", ["yes-no-question", "Yes no question", " ZH/yes_no_question", "ｚｈ／yes-no-question"])
def test_names_are_forgiving(name):
    assert load_library(JA_ZH).rule(name).full_name == "zh/yes-no-question"


@pytest.mark.parametrize(
    ("pair", "name", "message"),
    [
        (JA_ZH, "pasive", "Did you mean “passive”"),
        (Pair(), "passive", "-l, or write one of de/passive"),
        (Pair("en", "fi"), "passive", "no rule “passive” for the target language fi"),
        (JA_ZH, "glossary", "--glossary"),
    ],
)
def test_a_rule_that_cannot_be_had_says_why(pair, name, message):
    with pytest.raises(MtevalError, match=message):
        load_library(pair).rule(name)


@pytest.mark.parametrize(
    ("question", "names"),
    [
        ("Is it a passive?", ["passive"]),
        ("受身になっていますか", ["passive"]),
        ("是否使用了把字句", ["disposal"]),
        ("Is the double negative kept?", ["double-negation"]),
        ("可能補語になっていますか", ["potential-complement"]),
        ("Is the comparison in the passive voice?", ["passive", "comparison"]),
        ("Is he impassive?", []),
        ("自然な訳になっていますか", []),
        ("译文是否存在错误", []),
    ],
)
def test_a_question_names_rules(question, names):
    assert [rule.name for rule in load_library(JA_ZH).named_in(question)] == names


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("Steht der Satz im Passiv?", "passive"),
        ("Is Konjunktiv II used?", "counterfactual"),
        ("Is it an imperative?", "imperative"),
        ("分離動詞になっていますか", "separable-verb"),
    ],
)
def test_a_question_names_a_german_rule(question, name):
    assert load_library(Pair("en", "de")).named_in(question)[0].name == name


def test_with_no_target_every_language_is_a_candidate():
    assert {rule.language for rule in load_library(Pair()).named_in("Is it a passive?")} == {"de", "en", "ja", "zh"}


def test_own_rules_add_to_and_replace_the_bundled(write, tmp_path):
    write("own/zh/rules.yaml", "rules:\n- {name: passive, question: Q, pattern: 被}")
    write(
        "own/nl/rules.yaml",
        "ignore_case: yes\nparts: {geen: 'geen\\w*'}\n"
        "rules:\n- {name: Negation, question: Q, pattern: [niet, '{{geen}}']}",
    )
    write("own/nl/synonyms.yaml", "not: read here")
    folders = [tmp_path / "own"]
    assert passes(load_library(JA_ZH, folders).rule("passive"), "被子")
    assert not passes(load_library(JA_ZH).rule("passive"), "被子")
    (negation,) = load_library(Pair("en", "nl"), folders).named_in("否定になっていますか")
    assert passes(negation, "Geen tijd.") and not passes(negation, "Veel tijd.")
    assert len(all_rules(folders)) == len(all_rules()) + 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules:\n- {name: a, question: Q, pattern: '('}", "line 2: rule a: .*not a valid regular"),
        ("rules:\n- {name: a, question: Q, pattern: 'x|'}", "hits any text"),
        ("rules:\n- {name: a, question: Q, pattern: x, source: {en: '('}}", "not a valid regular"),
        ("rules:\n- {name: a, question: Q}", "needs either"),
        ("rules:\n- {name: a, question: Q, patern: x}", "“patern” is not a known key"),
        ("rules:\n- {name: a, question: Q, pattern: '{{a}}'}", "contains itself"),
        ("rules:\n- {name: a, question: Q, pattern: '{{b}}'}", "no part or rule"),
        ("rules:\n- {name: a, question: Q, pattern: x}\n- {name: A, question: Q, pattern: y}", "line 3.*twice"),
        ("rules:\n- name: a\n  question: Q\n  pattern: x\n  bad: [y, xy]", "line 5.*accepts its bad example “xy”"),
        ("format: 2\nrules: []", "Upgrade mteval"),
    ],
)
def test_a_faulty_rule_is_refused_with_its_line(write, tmp_path, text, message):
    write("own/zh/rules.yaml", text)
    with pytest.raises(MtevalError, match=message):
        load_library(JA_ZH, [tmp_path / "own"])


@pytest.mark.parametrize("name", ["rules.yaml", "zh/rules.yml", "zh-CN/rules.yaml"])
def test_rules_in_the_wrong_place_are_not_passed_over(write, tmp_path, name):
    write(f"own/{name}", "rules: []")
    with pytest.raises(MtevalError, match="own"):
        load_library(JA_ZH, [tmp_path / "own"])
