import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import mteval
from mteval.errors import MtevalError

ROOT = Path(__file__).parents[2]
PO = """msgid ""
msgstr "Language: ru\\nPlural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;\\n"

msgid "Delete %s?"
msgstr "Удалить?"

#, fuzzy
msgid "Open %s"
msgstr "Открыть"

msgid "Close"
msgstr ""

msgid "One file"
msgid_plural "%d files"
msgstr[0] "%d файл"
msgstr[1] "%d файла"
msgstr[2] "%d файлов"

msgctxt "verb"
msgid "Record it"
msgstr "Записать"

msgctxt "noun"
msgid "Record it"
msgstr "Запись"

msgid "translator-credits"
msgstr "Иван, 2020"
"""


@pytest.fixture(autouse=True)
def in_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def xliff(*pairs, attributes=""):
    units = (
        f'<trans-unit id="u{n}" {attributes}><source>{source}</source><target>{target}</target></trans-unit>\n'
        for n, (source, target) in enumerate(pairs, 1)
    )
    head = '<xliff version="1.2"><file source-language="en" target-language="de"><body>'
    return f"{head}{''.join(units)}</body></file></xliff>"


def android(**strings):
    return "<resources>" + "".join(f'<string name="{k}">{v}</string>' for k, v in strings.items()) + "</resources>"


def found(*files, **options):
    return [(row["id"], row["rule"]) for row in mteval.check(files, **options).to_dict()["findings"]]


def failures(run):
    verdicts = run._run.verdicts.values()
    assert {verdict.verdict for of_one in verdicts for verdict in of_one} <= {"yes", "no"}
    return {(v.system, v.id, str(v.evidence)) for of_one in verdicts for v in of_one if v.verdict == "no"}


def test_a_po_file_needs_no_options(write, cli, cli_json):
    write("a.po", PO)
    result = cli_json("check", "a.po", code=3)
    assert [result[key] for key in ("checked", "untranslated", "fuzzy")] == [4, 1, 1]
    (finding,) = result["findings"]
    assert finding.items() >= {"file": "a.po", "id": "Delete %s?", "rule": "placeholders", "severity": "major"}.items()
    assert cli("check", "a.po", code=3).stdout.startswith("a.po:4: Delete %s?: the placeholder “%s” is missing")
    assert "No findings in 4 translated" in cli("check", "a.po", "--skip", "placeholders").stdout
    assert found("a.po", only="tags", complete=True) == [("Open %s", "unfinished"), ("Close", "unfinished")]


@pytest.mark.parametrize(
    ("source", "target", "template"),
    [
        ("en.json", "de.json", '{{"a": {{"b": "{}"}}}}'),
        ("en/app.json", "de/app.json", '{{"a": "{}"}}'),
        ("app_en.arb", "app_de.arb", '{{"a": "{}"}}'),
        ("app.en.yml", "app.de.yml", "a: {}"),
        ("values/strings.xml", "values-de/strings.xml", android(a="{}")),
        ("Base.lproj/A.strings", "de.lproj/A.strings", '"a" = "{}";'),
        ("messages.properties", "messages_de.properties", "a={}"),
        ("A.resx", "A.de-DE.resx", '<root><data name="a"><value>{}</value></data></root>'),
        ("en-US/a.ftl", "de/a.ftl", "a = {}"),
        ("film.en.srt", "film.de.srt", "1\n00:00:01,000 --> 00:00:02,000\n{}\n"),
    ],
)
def test_the_source_file_is_found_beside_a_translation(write, source, target, template):
    write(f"app/{source}", template.format("Wait 5 minutes."))
    write(f"app/{target}", template.format("Warte 8 Minuten."))
    write("app/package.json", '{"name": "an app"}')
    write("app/node_modules/x/de.po", "broken")
    for named in ("app", f"app/{target}", f"app/{source}"):
        result = mteval.check(named).to_dict()
        assert [(Path(f["file"]), f["rule"], f["language"][:2]) for f in result["findings"]] == [
            (Path("app", target), "numbers", "de")
        ]
        assert result["warnings"] == []


def test_each_language_has_its_own_plural_forms(write):
    source = {"n_one": "One file", "n_other": "{{count}} files", "step_one": "Start", "gone": "Gone", "max": "5"}
    write("en.json", json.dumps(source))
    write("ja.json", json.dumps({"n_other": "{{count}} 件", "step_one": "開始", "gone": "", "max": "五"}))
    write("ru.json", json.dumps({"n_one": "{{count}} файл", "n_few": "файла", "step_few": "Шаг", "gone": "Нет"}))
    assert found("ja.json") == []
    assert set(found("ru.json")) == {
        ("n_few", "placeholders"),
        ("n_many", "missing-key"),
        ("step_few", "extra-key"),
        ("step_one", "missing-key"),
    }


def test_a_regional_file_may_leave_keys_to_its_language(write):
    write("values/strings.xml", android(a="Street", b="Colour"))
    write("values-de/strings.xml", android(a="Straße", b="Farbe"))
    write("values-de-rCH/strings.xml", android(a="Strasse"))
    write("values-en-rUS/strings.xml", android(b="Color"))
    write("values-fr/strings.xml", android(a="Rue"))
    assert found(".") == [("b", "missing-key")]
    assert found(".", languages="en-de") == []


def test_a_file_that_a_language_lacks_has_all_its_keys_missing(write):
    write("en/a.json", '{"a": "House"}'), write("en/b.json", '{"b": "Tree"}'), write("de/a.json", '{"a": "Haus"}')
    assert found(".") == found("de", source="en") == [("b", "missing-key")]


def test_a_template_says_which_messages_there_should_be(write):
    write("a.pot", 'msgid "House"\nmsgstr ""\n\nmsgid "Tree"\nmsgstr ""\n')
    write("de.po", 'msgid "House"\nmsgstr "Haus"\n\nmsgid "Dog"\nmsgstr "Hund"\n')
    assert found("de.po", source="a.pot") == [("Dog", "extra-key"), ("Tree", "missing-key")]


def test_what_only_the_whole_file_shows(write):
    said = [
        ("Save the file", text) for text in ("Datei sichern", "Datei speichern", "Datei speichern", "datei speichern")
    ]
    assert found(write("a.xlf", xliff(*said))) == [("u1", "consistency")]
    limited = xliff(
        ('<x id="1"/>Go', '<x id="1"/>Los'), ("Go on", "Weiter"), attributes='size-unit="char" maxwidth="5"'
    )
    assert found(write("b.xlf", limited)) == [("u2", "max-length")]
    write("app_en.arb", '{"a": "Go on", "@a": {"description": "Max length: 5"}, "b": "House"}')
    assert found(write("app_de.arb", '{"a": "Weiter",\n"b": "Heim",\n"b": "Haus"}')) == [
        ("a", "max-length"),
        ("b", "duplicate-key"),
    ]
    write("en.srt", "1\n00:00:01,000 --> 00:00:02,000\nHello.\n")
    assert found(write("de.srt", "1\n00:00:01,000 --> 00:00:03,000\nHallo.\n")) == [("1", "timing")]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("id,source,target\na,Hi %s,Hallo\nb,Bye,\n", [("a", None, "t")]),
        ("Key,English,Polish (pl),ja,notes\na,Hi %s,Cześć,やあ %s,see 5\n", [("a", "pl", "t")]),
        ("原文,訳文,文字数制限\nHello,こんにちは,3\n", [("1", "ja", "t")]),
        ("id,source,reference,Acme,Bolt\na,Hi %s,やあ,やあ %s,やあ\n", [("a", "ja", "Bolt")]),
        ("id,system,source,translation\na,x,Hi %s,やあ\na,y,Hi %s,やあ %s\n", [("a", "ja", "x")]),
        ("key,source,locale,target\na,Hi %s,de,Hallo %s\na,Hi %s,pt-BR,Oi\n", [("a", "pt_BR", "t")]),
        ("languages,source,target\nen-de,Hi %s,Hallo\nen-ja,Hi,やあ\n", [("1", "de", "t")]),
        ('en,ja,max length\nHi,やあ,"1,000"\nHi,やあ,2E+01\nHi,やあ,max. 1\n', [("3", "ja", "t")]),
        ("key,en,Chinese (Traditional)\na,Hi %s,你好\n", [("a", "zh_Hant", "t")]),
        ("id,source,target,split\na,Hi %s,やあ,sealed\nb,Hi,やあ,open\n", []),
    ],
)
def test_tables(write, table, expected):
    findings = mteval.check(write("t.csv", table)).to_dict()["findings"]
    assert [(row["id"], row["language"], row["system"]) for row in findings] == expected


def test_a_reply_or_plain_text_takes_its_sources_from_the_set(write):
    write("set.csv", "id,source\na,Hi %s\nb,Bye\n")
    assert found(write("reply.csv", "id,translation\nb,またね\na,やあ\n"), source="set.csv") == [("a", "placeholders")]
    assert found(write("reply.txt", "やあ\nまたね\n"), source="set.csv") == [("1", "placeholders")]
    with pytest.raises(MtevalError, match=r"has 1 line, but set\.csv has 2"):
        found(write("short.txt", "やあ\n"), source="set.csv")


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("r.csv", "id,translation\nu1,Geheim 7\nu2,Tschüss\n"),
        ("r.txt", "Geheim 7\nTschüss\n"),
        ("r.xlf", xliff(("Secret 5", "Geheim 7"), ("Bye", "Tschüss"))),
    ],
)
def test_a_sealed_sentence_is_never_shown(write, name, reply):
    sources = write("set.csv", "id,source,split\nu1,Secret 5,sealed\nu2,Bye,open\n")
    result = mteval.check(write(name, reply), source=sources).to_dict()
    assert (result["checked"], result["findings"]) == (1, [])
    assert "sealed" in result["warnings"][0]


def test_keys_that_are_sentences_need_no_source_file(write):
    assert found(write("ja.json", '{"Hello, %s": "こんにちは", "app.name": "店 2"}')) == [("Hello, %s", "placeholders")]


def test_a_glossary_serves_each_language_that_it_names(write):
    for name, text in {"en": "Open the cart", "de": "Korb öffnen", "fr": "Ouvrir le panier"}.items():
        write(f"l/{name}.json", json.dumps({"a": text}))
    checked = mteval.check("l", glossary=write("terms.csv", "en,de\ncart,Warenkorb\n"))
    assert list(checked.findings.rule) == ["glossary"]
    assert "no column for fr" in checked.warnings[0]
    assert ["Warenkorb" in reason for _, _, reason in failures(checked.run)] == [True]
    with pytest.raises(MtevalError, match="which language"):
        found("l", glossary=write("terms.csv", "source,target\ncart,Warenkorb\n"))


def test_several_processes_find_the_same(write, monkeypatch):
    write("a.po", PO), write("terms.csv", "source,target\nfile,документ\n")
    alone = mteval.check("a.po", glossary="terms.csv").to_dict()
    monkeypatch.setattr("mteval.checking.texts._BATCH", 2)
    monkeypatch.setattr("mteval.checking.texts._WORTH_A_WORKER", 3)
    assert mteval.check("a.po", glossary="terms.csv").to_dict() == alone
    assert {finding["rule"] for finding in alone["findings"]} == {"placeholders", "glossary"}


def test_a_string_catalogue_may_vary_by_device_and_leave_a_language_out(write):
    def unit(text):
        return {"stringUnit": {"state": "translated", "value": text}}

    devices = {"variations": {"device": {"mac": unit("Klicke"), "other": unit("Tippe")}}}
    strings = {"Tap it": {"localizations": {"de": devices}}, "Open %@": {"localizations": {"ja": unit("開く")}}}
    result = mteval.check(write("a.xcstrings", json.dumps({"sourceLanguage": "en", "strings": strings}))).to_dict()
    assert [(row["id"], row["language"]) for row in result["findings"]] == [("Open %@", "ja")]
    assert result["untranslated"] == 2


def test_waivers_and_junit(write, cli):
    write("a.xlf", xliff(("Hi %s", "Hallo"), ("Wait 5 days", "Warte 8 Tage")))
    assert found("a.xlf", waive=write("w.txt", "u1  # known\n")) == [("u2", "numbers")]
    assert found("a.xlf", waive=write("w.csv", "rule,file\nnumbers,a.xlf\nplaceholders,b.xlf\n")) == [
        ("u1", "placeholders")
    ]
    said = cli("check", "a.xlf", "--waive", "w.csv", "--junit", "j.xml", code=3)
    assert "row 3" in said.stderr
    assert [[part.tag for part in case] for case in ElementTree.parse("j.xml").iter("testcase")] == [
        ["failure"],
        ["skipped"],
    ]
    cli("check", "a.xlf", "--waive", write("w.txt", "u1\nWait 5 days\n"))


def test_a_redelivery_shows_what_was_mended(write, cli, cli_json):
    source = {"a": "Hi %s", "b": "Welcome home", "c": "Tree", "d": "Done\n", "e": "Welcome home"}
    first = {"a": "Hallo", "b": "Willkommen daheim", "d": "Fertig", "e": "Willkommen %s"}
    second = {"a": "Hallo %s", "b": "Willkommen daheim", "c": "Baum", "d": "Fertig\n", "e": "Willkommen daheim"}
    write("en.json", json.dumps(source))
    for name, texts, code in (("first", first, 3), ("second", second, 0)):
        cli(
            "check", write(f"{name}/de.json", json.dumps(texts)), "--source", "en.json", "-o", f"runs/{name}", code=code
        )
    before = failures(mteval.load_run("runs/first"))
    assert sorted(id for _, id, _ in before) == ["a", "c", "d", "e"]
    changes = mteval.diff("runs/first", "runs/second").changes
    assert sorted(zip(changes.id, changes.kind, strict=True)) == [(id, "fixed") for id in "acde"]
    assert failures(mteval.score("runs/first")) == before


def test_a_run_has_the_findings_in_every_language_and_plural_form(write, cli):
    write("l/ru.po", PO), write("l/de.xlf", xliff(("It costs 1,000.50", "Es kostet 1.000,50")))
    assert failures(mteval.check("l").run) == {("l", "ru.po: Delete %s?", "the placeholder “%s” is missing")}
    cli("check", "l", "--report", "r.html", "--report", "r.xlsx", "--report-language", "ja", code=3)


def test_a_run_says_that_a_key_is_missing_rather_than_empty(write):
    write("l/en.json", '{"a": "Hello", "b": "Save the file"}'), write("l/de.json", '{"a": "Hallo"}')
    assert failures(mteval.check("l").run) == {("l", "b", "the key is missing")}


def test_deliveries_of_the_same_text_are_rival_systems(write):
    write("acme/de.xlf", xliff(("Hi %s", "Hallo"))), write("bolt/de.xlf", xliff(("Hi %s", "Hallo %s")))
    run = mteval.check(["acme", "bolt"]).run
    assert list(run.systems.index) == ["bolt", "acme"]
    assert [(system, id) for system, id, _ in failures(run)] == [("acme", "u1")]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("nothing.po", "no such file"),
        ("de.json", "--source"),
        ("empty", "no translations"),
        ("de.json --source other.json", "none of its keys"),
        ("a.po --only placeholder", "Did you mean “placeholders”"),
        ("a.po --only glossary", "--glossary"),
        ("bad.json --source other.json", "bad.json, line 2"),
        (". --junit a.po", "bad.json|also an input"),
    ],
)
def test_bad_input_exits_1(write, cli, arguments, error):
    write("de.json", '{"a": "Haus"}'), write("other.json", '{"b": "House"}'), write("empty/readme.md", "")
    write("a.po", PO), write("bad.json", '{"a":\n}')
    assert re.search(error, cli("check", *arguments.split(), code=1).stderr)
    assert Path("a.po").read_text(encoding="utf-8") == PO


def test_a_finding_cannot_drive_the_terminal(write, cli):
    write("en.json", json.dumps({"a\x1b[2J": "Hi %s"})), write("de.json", json.dumps({"a\x1b[2J": "Hallo\n\x1b[2J"}))
    assert "\x1b" not in cli("check", "de.json", code=3, color=True).stdout


def test_the_manual_shows_what_the_command_prints(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    printed = cli("check", "docs/locales", code=3).stdout.replace("\\", "/")
    assert printed in (ROOT / "docs" / "check.md").read_text(encoding="utf-8")


def test_the_hook_takes_translations_and_no_settings():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    wanted = ["po/ja.po", "src/locales/ja/app.json", "res/values-ja/strings.xml", "m_pt_BR.properties", "A.ja.resx"]
    others = ["package.json", ".github/ci.yml", "res/values-night/colors.xml", "gradle.properties", "src/a.ts"]
    assert [path for path in wanted + others if re.search(hook["files"], path)] == wanted


def test_wiping_a_faulty_translation_is_no_mend_but_retiring_its_key_is_no_fault(write):
    def delivery(name, row):
        return mteval.check(write(name, f"id,source,target\na,5 cats,5 Katzen\n{row}"), languages="en-de").run

    first, wiped = delivery("1.csv", "b,7 dogs,8 Hunde"), delivery("2.csv", "b,7 dogs,")
    assert mteval.diff(first, wiped).to_dict()["systems"][0]["failures"] == ["no translation is left for 1 sentence: b"]
    assert [warning.kind for warning in wiped.warnings] == ["check.no_text"]
    assert mteval.diff(first, delivery("3.csv", "")).passed and mteval.diff(wiped, first).passed
