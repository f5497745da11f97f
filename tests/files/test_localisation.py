import gzip

import pytest

from mteval import limits
from mteval.errors import MtevalError
from mteval.files.localisation import read_catalogue
from mteval.files.plain import read_segments
from mteval.languages import Pair


def xliff_1(*units, files=("a",)):
    parts = (
        f'<file original="{name}" source-language="en-US" target-language="zh-TW"><body>{"".join(units)}</body></file>'
        for name in files
    )
    head = '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">'
    return f"{head}{''.join(parts)}</xliff>"


def unit(source, target, attributes="", segmented=""):
    segmented = segmented and f"<seg-source>{segmented}</seg-source>"
    return f'<trans-unit id="u" {attributes}><source>{source}</source>{segmented}<target>{target}</target></trans-unit>'


def seg(mid, text):
    return f'<mrk mtype="seg" mid="{mid}">{text}</mrk>'


def xliff_2(body):
    head = '<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="ja">'
    return f'{head}<file id="f">{body}</file></xliff>'


def sides(path):
    return [(entry.id, entry.source, entry.target, entry.state) for entry in read_catalogue(path, Pair()).entries]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            xliff_1(unit("A", '<mrk mtype="x-sdl-deleted">舊</mrk><mrk mtype="x-sdl-added">新</mrk>的')),
            [("u", "A", "新的", "translated")],
        ),
        (
            xliff_1(unit("A", '<mrk mq:tctype="del">舊</mrk><mrk mq:tctype="ins">新</mrk>')),
            [("u", "A", "新", "translated")],
        ),
        (xliff_1(unit("A", '<mrk mq:tctype="del">舊</mrk><g id="1"/>')), [("u", "A", "", "untranslated")]),
        (
            xliff_1(unit("A. B.", seg(2, "乙") + seg(1, ""), segmented=seg(1, "A.") + seg(2, "B."))),
            [("u/1", "A.", "", "untranslated"), ("u/2", "B.", "乙", "translated")],
        ),
        (xliff_1(unit("A. B.", "甲乙", segmented=seg(1, "A.") + seg(2, "B."))), [("u", "A. B.", "甲乙", "translated")]),
        (
            xliff_1(f'<group translate="no">{unit("A", "甲", "translate=" + repr("yes"))}{unit("B", "乙")}</group>'),
            [("u", "A", "甲", "translated")],
        ),
        (xliff_1(unit("A", "甲"), files="ab"), [("a/u", "A", "甲", "translated"), ("b/u", "A", "甲", "translated")]),
        (
            xliff_2(
                '<group id="g" translate="no"><unit id="1" translate="yes"><segment><source>A</source></segment></unit>'
                '<unit id="2"><segment><source>B</source></segment>'
                '<segment><source><mrk id="m" translate="yes">C</mrk></source></segment></unit></group>'
            ),
            [("1", "A", "", "untranslated"), ("2/2", "C", "", "untranslated")],
        ),
        (
            xliff_2(
                '<unit id="1"><segment id="a" state="initial"><source>A</source><target>A</target></segment>'
                '<segment id="b" state="initial"><source>B</source><target>乙</target></segment></unit>'
            ),
            [("1/a", "A", "", "untranslated"), ("1/b", "B", "乙", "fuzzy")],
        ),
        (
            xliff_2(
                '<unit id="1"><originalData><data id="n">%s</data><data id="o">&lt;b></data><data id="c">&lt;/b></data>'
                '</originalData><segment><source><pc id="1" dataRefStart="o" dataRefEnd="c">Hi</pc> '
                '<ph id="2" dataRef="n"/><cp hex="001B"/></source></segment></unit>'
            ),
            [("1", "<b>Hi</b> %s\x1b", "", "untranslated")],
        ),
    ],
)
def test_xliff(write, text, expected):
    assert sides(write("any name.txt", text)) == expected


def test_xliff_gives_variants_notes_limits_and_lines(write):
    text = "\n" + unit("A", "甲", 'maxwidth="8" size-unit="char"').replace("</target>", "</target><note>Menu</note>")
    catalogue = read_catalogue(write("a.xlf", xliff_1(text, unit("B", "乙", 'maxwidth="80"'))), Pair())
    assert catalogue.languages.written() == "en_US-zh_TW"
    assert [(e.note, e.max_length, e.line) for e in catalogue.entries] == [("Menu", 8, 2), ("", None, 2)]


PO = r"""msgid ""
msgstr "Content-Type: text/plain; charset=KOI8-R\nLanguage: ru\n"

#. A button
#, fuzzy, max-length:12
msgctxt "verb"
msgid "Open"
msgstr "От"
"крыть\n"

msgid "%d file"
msgid_plural "%d files"
msgstr[0] "%d файл"
msgstr[1] ""

#~ msgid "Gone"
#~ msgstr "Нет"
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_po(tmp_path, line_end):
    (path := tmp_path / "messages").write_text(PO, encoding="koi8-r", newline=line_end)
    assert sides(path) == [
        ("", "Open", "Открыть\n", "fuzzy"),
        ("", "%d file", "%d файл", "translated"),
        ("", "%d files", "", "untranslated"),
    ]
    catalogue = read_catalogue(path, Pair())
    first, _, last = catalogue.entries
    assert (first.context, first.note, first.max_length, first.line, last.plural) == ("verb", "A button", 12, 4, "1")
    assert catalogue.languages == Pair(None, "ru")


def test_android(write):
    path = write(
        "values-pt-rBR/strings.xml",
        r"""<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
        <!-- A greeting --><string name="hi">D\'água &amp;
           <xliff:g id="name">%1$s</xliff:g>\n</string>
        <string name="app" translatable="false">X</string><string name="same">@string/hi</string>
        <plurals name="n"><item quantity="one"><b>um</b></item></plurals>
        <string-array name="days"><item>" seg "</item></string-array></resources>""",
    )
    catalogue = read_catalogue(path, Pair())
    texts = {entry.id: entry.target for entry in catalogue.entries}
    assert texts == {"hi": "D'água & %1$s\n", "n[one]": "<b>um</b>", "days[0]": " seg "}
    assert (catalogue.languages.target_locale, catalogue.entries[0].note) == ("pt_BR", "A greeting")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.xlf", "<xliff>\n<file>", "a.xlf, line 2: is not valid XML"),
        ("a.xlf", xliff_1(unit("<g>" * 300 + "</g>" * 300, "")), "depth"),
        ("a.xlf", '<!DOCTYPE xliff [<!ENTITY e SYSTEM "other.txt">]>' + xliff_1(unit("&e;", "")), "entities"),
        ("a.po", 'msgid "a"\nmsgstr "b"\nstray', "not a valid PO file.*line 3"),
        ("a.po", "", "no segments"),
        ("a.xml", '<resources><string name="a">1</string>\n<string name="a">2</string></resources>', "line 2.*twice"),
    ],
)
def test_a_broken_file_is_named(write, name, text, words):
    with pytest.raises(MtevalError, match=words):
        read_catalogue(write(name, text), Pair())


def test_size_has_a_limit(write, monkeypatch):
    monkeypatch.setattr(limits, "LOCALISATION_BYTES", 10)
    with pytest.raises(MtevalError, match="over the limit"):
        read_catalogue(write("a.po", PO), Pair())


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('<?xml version="1.0"?>\n<TS/>', "XML"),
        ("<root>\n<data>a</data>\n</root>\n", "XML"),
        ('<refset setid="a">\n<seg id="1">a</seg>', "XML"),
        ("<!doctype html>\n<p>a", "HTML"),
        ('{\n  "menu": {"open": "開く"}\n}', "JSON"),
        ('["開く", "閉じる"]', "JSON"),
        ('{"text": "a"}\n{"text": "b"}', "JSON"),
        ("ja:\n  open: 開く\n  close: 閉じる", "YAML"),
        ("open: 開く\nclose: 閉じる", "YAML"),
        ('/* Menu */\n"Open" = "開く";\n"Close" = "閉じる";', ".strings"),
        ("# Menu\nmenu.open=開く\nmenu.close = 閉じる", ".properties"),
        ("1\r\n00:00:01,000 --> 00:00:02,000\r\nやあ", "subtitle"),
        (b"PK\x03\x04", "docx"),
        (gzip.compress(b"a", mtime=0)[:-4], "gzip"),
    ],
)
def test_a_structured_file_is_never_plain_text(tmp_path, text, kind):
    (path := tmp_path / "ja.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(MtevalError, match=f"ja.txt: is .*{kind}"):
        read_segments(path)


@pytest.mark.parametrize(
    "text",
    [
        "Tom: Hello.\nMary: Hi.",
        "tom: hello\nmary: hi\ntom: bye\nmary: bye",
        "<b>Save</b>\n<b>Open</b>",
        "{name} left.\n[1] See above.",
        '["Yes"] he said.\nx = 1',
        "# Heading\n# Another",
        "1\n2",
    ],
)
def test_sentences_that_look_a_little_structured_are_plain_text(write, text):
    assert read_segments(write("a.txt", text)) == text.split("\n")
