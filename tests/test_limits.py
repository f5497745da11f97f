"""Past a limit, the command refuses within a cap on memory and processor time."""

import subprocess
import sys
import zipfile

import openpyxl
import pytest

resource = pytest.importorskip("resource")

SET = "id,source,match,A\n1,x,x,x\n"
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
TEXTS = {
    "segment": ("set.csv", f"id,reference,A\n1,{'x ' * 60_000},x\n", "over the limit of 100,000"),
    "pattern": ("set.csv", f"id,match,A\n1,{'x' * 30_000},x\n", "over 20,000 characters"),
    "repeats": ("set.csv", "id,match,A\n1,((x{999}){999}){999},x\n", "multiply to over"),
    "groups": ("set.csv", f"id,match,A\n1,{'(' * 5000}x{')' * 5000},x\n", "nested too deeply"),
    "json depth": ("set.json", "[" * 200_000, "not valid JSON"),
    "yaml depth": ("checkers.yaml", "[" * 200_000, "nest"),
    "yaml levels": ("checkers.yaml", "[" * 60 + "]" * 60, "nested more than 50"),
    "yaml aliases": ("checkers.yaml", LAUGHS, "aliases stand for over"),
}


def capped(folder, *arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    command = [sys.executable, "-m", "mteval", "score", *arguments]
    return subprocess.run(command, cwd=folder, preexec_fn=cap, capture_output=True, encoding="utf-8", check=False)


def assert_refused(done, name, words):
    assert done.returncode == 1
    assert name in done.stderr and words in done.stderr and "Traceback" not in done.stderr, done.stderr[-500:]


@pytest.mark.parametrize("case", TEXTS)
def test_text_files(case, write, tmp_path):
    name, text, words = TEXTS[case]
    write("set.csv", SET)
    write(name, text)
    arguments = ["set.csv", "--checkers", name] if name.endswith(".yaml") else [name]
    assert_refused(capped(tmp_path, *arguments), name, words)


def test_a_workbook_that_unpacks_too_far(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "set.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings.xml", "w") as part,
    ):
        for _ in range(101):
            part.write(bytes(10_000_000))
    assert_refused(capped(tmp_path, "set.xlsx"), "set.xlsx", "unpacks to")


def test_a_sheet_with_a_cell_in_its_far_corner(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "source", "x"
    book.save(tmp_path / "set.xlsx")
    assert_refused(capped(tmp_path, "set.xlsx"), "set.xlsx", "stray cells")


def test_many_slow_patterns_end_undecided(write, tmp_path):
    write("set.csv", "id,match,A\n" + "".join(f"{n},(a|aa)+(b{n}|c)$,{'a' * 70}c!\n" for n in range(500)))
    done = capped(tmp_path, "set.csv", "-f", "json")
    assert done.returncode == 0 and '"undecided": 500' in done.stdout
