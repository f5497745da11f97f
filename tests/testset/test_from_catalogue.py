import pytest

import mteval
from mteval.errors import MtevalError
from mteval.testset.load import load_testset
from mteval.testset.translations import load_translations


def po(*messages):
    return "\n".join(
        f'msgctxt "{context}"\nmsgid "{source}"\nmsgstr "{target}"\n' for context, source, target in messages
    )


def xliff(*units, target="ja"):
    body = "".join(f'<trans-unit id="{k}"><source>{s}</source><target>{t}</target></trans-unit>' for k, s, t in units)
    return f'<xliff version="1.2"><file source-language="en" target-language="{target}">{body}</file></xliff>'


def android(**texts):
    return "<resources>" + "".join(f'<string name="{k}">{text}</string>' for k, text in texts.items()) + "</resources>"


def joined(testset, path):
    given = load_translations(load_testset(testset), [path])
    return next(iter(given.systems.values())), [warning.kind for warning in given.warnings]


MESSAGES = [("verb", "Open", "開く"), ("state", "Open", "営業中"), ("", "Save", "保存")]


def test_po_joins_by_context_and_source_even_after_mining(write, tmp_path):
    reference = write("ref.po", po(*MESSAGES))
    delivery = write("acme.po", po(("", "New", "新規"), ("state", "Open", "開店"), ("", "Save", "セーブ")))
    mteval.mine(reference, languages="en-ja").save(mined := tmp_path / "set.csv")
    assert joined(reference, delivery) == joined(mined, delivery) == (("", "開店", "セーブ"), ["input.spare_entries"])
    assert list(load_testset(mined).positions) == ["1", "2", "3"]  # an id is never the sentence, which may be sealed


def test_xliff_joins_by_id_unless_the_sources_say_that_it_was_renumbered(write):
    table = write("set.csv", "id,source,reference\n1,Open,開く\n2,Save,保存\n3,Quit,終了")
    edited = xliff((3, "Quit", "c"), (2, "Save it", "b"), (1, "Open", "a"))
    assert joined(table, write("a.xlf", edited)) == (("a", "b", "c"), ["input.moved"])
    assert joined(table, write("b.xlf", xliff((1, "Save", "b"), (2, "Quit", "c")))) == (("", "b", "c"), [])


def test_android_sources_and_references_join_by_name(write):
    plural = '<plurals name="n"><item quantity="{}">{}</item></plurals></resources>'.format
    source = write("values/s.xml", android(b="Save", a="Open").replace("</resources>", plural("other", "%d files")))
    first = write("values-ru/s.xml", android(a="Открыть").replace("</resources>", plural("few", "%d файла")))
    loaded = load_testset(first, source=source, references=[write("second.xml", android(a="Откройте"))])
    assert [(item.id, item.source, item.references) for item in loaded.items] == [
        ("a", "Open", ("Открыть", "Откройте")),
        ("n[few]", "%d files", ("%d файла",)),
    ]


def test_a_fuzzy_entry_is_scored_but_is_no_reference(write):
    path = write("a.po", "#, fuzzy\n" + po(*MESSAGES))
    assert load_testset(path).items[0].references == ()
    assert joined(path, path) == (("開く", "営業中", "保存"), ["input.fuzzy_translations"])


def test_a_file_of_other_keys_or_another_language(write):
    with pytest.raises(MtevalError, match="never joined by position"):
        joined(write("ref.txt", "開く"), write("s.xml", android(a="開く")))
    korean = write("ko.xlf", xliff((1, "Open", "열기"), target="ko"))
    assert joined(write("ja.xlf", xliff((1, "Open", "開く"))), korean)[1] == ["input.other_language"]


def test_ids_that_are_sentences_give_way_to_numbers(write):
    path = write("xcode.xliff", xliff(("Open it", "Open it", "開く"), ("save", "Save", "保存")))
    assert list(load_testset(path).positions) == ["1", "2"]
    assert joined(path, path) == (("開く", "保存"), [])
