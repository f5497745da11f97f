import json

import pytest

from mteval import export, score
from mteval.errors import MtevalError
from mteval.files.localisation import read_catalogue, read_catalogues
from mteval.files.localisation.names import place_of
from mteval.languages import Pair, parse_pair
from mteval.testset.load import load_testset


def unit(text, state="translated"):
    return {"stringUnit": {"state": state, "value": text}}


def plural(**forms):
    return {"variations": {"plural": {form: unit(text) for form, text in forms.items()}}}


FILES = {"files": {"argNum": 2, "formatSpecifier": "lld", **plural(one="%arg file", other="%arg files")}}
XCSTRINGS = {
    "sourceLanguage": "en",
    "strings": {
        "Open": {"localizations": {"ja": unit("開く"), "de": unit("Öffnen", "needs_review")}},
        "has": {
            "localizations": {
                "en": {**unit("%1$@ has %#@files@"), "substitutions": FILES},
                "ja": unit("%1$@は%2$lld個"),
            }
        },
        "ACME": {"shouldTranslate": False},
        "Close": {},
    },
}
QT = """<?xml version="1.0"?><!DOCTYPE TS><TS language="ru"><context><name>Main</name>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Old</source><translation type="vanished">Старый</translation></message>
<message numerus="yes"><source>%n file(s)</source><translation>
<numerusform>%n файл</numerusform>
<numerusform>%n файла</numerusform></translation></message></context></TS>"""
RESX = """<root><resheader name="version"><value>2.0</value></resheader>
<data name="Open"><value>開く &amp; 閉じる</value><comment>{MaxLength=9}</comment></data>
<data name="Icon" type="System.Drawing.Bitmap"><value>AAAA</value></data>
<data name="&gt;&gt;ok.Name"><value>ok</value></data></root>"""


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        (
            "ja.json",
            '{"a": {"b": "x\\"y",\n"n": 3, "c": ["p",\n"q"]},\n"d": null}',
            [("a.b", 'x"y', 1), ("a.c[0]", "p", 2), ("a.c[1]", "q", 3), ("d", "", 4)],
        ),
        ("ja.json", '{"a": "old",\n"a": "new",\n"b": "z"}', [("a", "new", 2), ("b", "z", 3)]),
        ("messages.json", '{"a": {"description": "d",\n"message": "m"}}', [("a", "m", 2)]),
        ("a.arb", '{"@@locale": "ja",\n"a": "x", "@a": {"description": "d"}}', [("a", "x", 2)]),
        (
            "a.yml",
            "no:\n  base: &b\n    yes: ja\n  more:\n    <<: *b\n    n: 3\n    x: ! '%{n} st'\n  blank:\n",
            [("base.yes", "ja", 3), ("more.yes", "ja", 4), ("more.x", "%{n} st", 7), ("blank", "", 8)],
        ),
        (
            "a.strings",
            '/* a "b" */\n"a" = "x\\n\\"y\\"";  // c\nb="\\UD83D\\UDE00 //";\n',
            [("a", 'x\n"y"', 2), ("b", "😀 //", 3)],
        ),
        ("a.properties", "# c\na.b = x \\\n  y\r\nc:\\u958b\\u304f\n", [("a.b", "x y", 2), ("c", "開く", 4)]),
        ("a.resx", RESX, [("Open", "開く & 閉じる", 2)]),
        ("a.ts", QT, [("", "Открыть", 2), ("", "%n файл", 5), ("", "%n файла", 6)]),
        (
            "a.ftl",
            "-app = A\r  .gender = f\n# c\nhi = Hi {$name}\n  .title = T\n  .accesskey = H\n",
            [("-app", "A", 1), ("hi", "Hi { $name }", 4), ("hi.title", "T", 5)],
        ),
        (
            "a.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\nA\r\nB\r\n\r\n2\r\n0:00:03.5 --> 00:00:04,000\r\n42\r\n",
            [("1", "A B", 3), ("2", "42", 8)],
        ),
    ],
)
def test_each_format_gives_keys_texts_and_lines(write, name, text, expected):
    entries = read_catalogue(write(name, text), Pair()).entries
    assert [(entry.id, entry.target, entry.line) for entry in entries] == expected


def test_apple_strings_may_be_utf16(tmp_path):
    (path := tmp_path / "a.strings").write_text('"a" = "開く";', encoding="utf-16")
    assert read_catalogue(path, Pair()).entries[0].target == "開く"


def test_a_string_catalogue_holds_every_language(write):
    path = write("a.xcstrings", json.dumps(XCSTRINGS))
    assert [(e.id, e.source, e.target) for e in read_catalogue(path, parse_pair("en-ja")).entries] == [
        ("Open", "Open", "開く"),
        ("has", "%1$@ has %2$lld files", "%1$@は%2$lld個"),
        ("Close", "Close", ""),
    ]
    assert read_catalogue(path, parse_pair("en-de")).entries[0].state == "fuzzy"
    with pytest.raises(MtevalError, match=r"3 languages \(en, ja, de\)"):
        read_catalogue(path, Pair())


@pytest.mark.parametrize(
    ("name", "text", "error"),
    [
        ("a.json", '{\n"a": "b",\n}', "line [23]: is not valid JSON"),
        ("a.json", '{\n"a": "\\ud83d"}', "line 2: has half"),
        ("a.json", '{"a":' * 60 + '"b"' + "}" * 60, "more than 50 deep"),
        ("a.json", '{"a":' * 100_000, "more than 50 deep"),
        ("a.json", json.dumps({"k" * 2000: {"a": "b"}}), "over 1,000 characters"),
        ("a.xcstrings", '{"strings": []}', "not laid out"),
        ("a.yml", "a: b\nc: [", "line 3: is not valid YAML"),
        ("a.strings", '"a" = "b";\n"c" = "d"\n"e" = "f";', "line 2: is not of the form"),
        ("a.properties", "a=b\nc=\\u12", "line 2: has a broken"),
        ("a.properties", "a=" + "b\\\n" * 2000, "line 1001: a value goes on"),
        ("a.ftl", "a = b\nc = { $d\n", "line 2: is not valid Fluent"),
        ("a.ftl", "a = " + "{" * 5000, "too deeply"),
        ("a.srt", "1\n00:00:01,000 -> 00:00:02,000\nA\n", "line 2: is not a cue"),
        ("a.resx", '<!DOCTYPE root [<!ENTITY e "x">]>\n<root>&e;</root>', "line 2: uses entities"),
        ("a.po", 'msgid "a"\nmsgstr "b"\n\nmsgid "c"\nmsgstr d\n', "line 5"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_named_with_its_line(write, name, text, error):
    with pytest.raises(MtevalError, match=f"{name}.*{error}"):
        read_catalogue(write(name, text), Pair())


@pytest.mark.parametrize("text", ['[{"id": "1"}]', '{"items": [{"id": "1"}]}', '{"id": "1", "translation": "a"}'])
def test_json_rows_stay_a_table(write, text):
    assert read_catalogues(write("a.json", text), Pair()) == []


@pytest.mark.parametrize(
    ("path", "locale"),
    [
        ("ja.json", "ja"),
        ("app_pt_BR.arb", "pt_BR"),
        ("Strings.zh-Hant.resx", "zh_Hant"),
        ("zh_Hans/LC_MESSAGES/django.po", "zh_Hans"),
        ("de.lproj/Localizable.strings", "de"),
        ("values-pt-rBR/strings.xml", "pt_BR"),
        ("values-b+sr+Latn/strings.xml", "sr_Latn"),
        ("ja/sign_in.json", "ja"),
        ("job_en-de.csv", "de"),
        ("es-ar.json", "es_AR"),
        ("zh-tw.json", "zh_TW"),
        ("values-night/strings.xml", None),
        ("src/new/mt.json", None),
        ("res/app.json", None),
    ],
)
def test_a_path_names_its_language(tmp_path, path, locale):
    place = place_of(tmp_path / path)
    assert (place and place.locale) == locale


def test_each_plural_form_gets_a_source(write):
    source = write("en.json", '{"n_one": "{{count}} file", "n_other": "{{count}} files", "step_one": "Go"}')
    target = write("ru.json", '{"step_one": "Иди", "n_one": "файл", "n_few": "файла", "step_few": "?"}')
    testset = load_testset(target, source=source)
    assert [item.source for item in testset.items] == ["Go", "{{count}} file", "{{count}} files", ""]
    assert str(testset.languages) == "en-ru"


def test_keys_that_are_sentences_are_sources_and_never_ids(write):
    testset = load_testset(write("ja.strings", '"Open the file" = "ファイルを開く";'))
    assert [(item.id, item.source) for item in testset.items] == [("1", "Open the file")]


def test_subtitles_join_by_time_once_a_cue_is_gone(write):
    def cues(*said):
        return "".join(f"{n}\n00:00:0{at},000 --> 00:00:09,000\n{text}\n\n" for n, (at, text) in enumerate(said, 1))

    result = score(write("ref.srt", cues((1, "a"), (2, "b"), (3, "c"))), write("x.srt", cues((1, "A"), (3, "C"))))
    assert result._run.translations == {"x": ("A", "", "C")}


@pytest.mark.parametrize(
    ("name", "blank", "filled"),
    [("s.xlf", "<target/>", "<target>{}</target>"), ("s.po", 'msgstr ""\n\n', 'msgstr "{}"\n\n')],
)
@pytest.mark.parametrize("from_table", [True, False])
def test_an_export_comes_back(write, tmp_path, name, blank, filled, from_table):
    texts = {"b": ' Open <b>"x"</b>\n& go', "a": "Save", "c": "Save"}
    testset = write("ja.json", json.dumps(dict.fromkeys(texts, "訳")))
    sources = write("en.json", json.dumps(texts))
    if from_table:
        rows = [{"id": id, "source": text, "reference": "訳"} for id, text in texts.items()]
        testset = sources = write("set.json", json.dumps(rows))
    assert export(sources, tmp_path / name, languages="en-ja") == 3
    assert {entry.id: entry.source for entry in read_catalogue(tmp_path / name, Pair()).entries} == texts
    reply = (tmp_path / name).read_text(encoding="utf-8") + "\n"
    assert "訳" not in reply
    for text in "一二三":
        reply = reply.replace(blank, filled.format(text), 1)
    assert score(testset, write(name, reply))._run.translations == {"s": ("一", "二", "三")}
