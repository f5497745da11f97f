"""Any input gives a result or our own error, and what is written reads back equal."""

import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval import MtevalError
from mteval.files.sheets import write_table
from mteval.files.table import read_table
from mteval.files.yamlfile import dump_yaml, parse_yaml
from mteval.testset.columns import TESTSET
from mteval.testset.load import load_testset
from mteval.testset.translations import load_translations

AWKWARD = ['"', '""', ",", ";", "\t", "\n", "\r\n", "\r", " ", "=1+1", "#N/A", "None", "no", "010", "_x000D_", "\\"]
AWKWARD += ["\u2028", "\x85", "\x1b", "猫", "😀", ": ", "- ", "'", "<b>", "&amp;"]
texts = st.lists(st.sampled_from(AWKWARD) | st.characters(codec="utf-8", exclude_characters="\0"), max_size=6).map(
    "".join
)
PIECES = ["id", "source", "reference", "question", "weight", "translation", "system", "A", "1", "2", *AWKWARD]
PIECES += ["{", "}", "[", "]", '"id":', '"items":', '"source_sentence":', '"positive_tokens":', "null", "&a ", "*a"]
jumbles = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "xlsx"])
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=4))
def test_a_written_table_reads_back_equal(suffix, pairs):
    rows = [[str(number), *pair] for number, pair in enumerate(pairs)]
    with tempfile.TemporaryDirectory() as folder:
        write_table(path := Path(folder, f"a.{suffix}"), ["id", "source", "reference"], rows)
        read = [row.cells for row in read_table(path, TESTSET).rows]
    assert [[cell if cell.strip() else "" for cell in row] for row in read] == [
        [cell if cell.strip() else "" for cell in row] for row in rows
    ]


@given(st.dictionaries(texts, st.lists(texts, min_size=1, max_size=3), min_size=1, max_size=3))
def test_written_yaml_reads_back_equal(data):
    assert parse_yaml(dump_yaml(data), "a.yaml").data == data


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "json", "txt", "xlsx", "xls", "ods"])
@given(
    st.sampled_from([b"", b"id,source,A\n", b"id\treference\tA\n", b"PK\3\4"]), jumbles.map(str.encode) | st.binary()
)
def test_any_file_gives_a_result_or_an_error_that_names_it(suffix, start, content):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, f"a.{suffix}")).write_bytes(start + content)
        try:
            testset = load_testset(path)
            systems = load_translations(testset, [path]).systems
        except MtevalError as error:
            assert path.name in str(error)
        else:
            assert {len(own) for own in systems.values()} == {len(testset.items)}


@given(jumbles)
def test_any_yaml_gives_a_document_or_our_error(text):
    with suppress(MtevalError):
        assert parse_yaml(text, "a.yaml").data is not None
