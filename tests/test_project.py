"""What holds the project together: the order of imports, the docs, and the wheel."""

import ast
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mteval
from tests.released.surface import commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
LAYERS = (
    "__main__; cli; __init__; api; web; report agents authoring; analysis; run; checking metrics; testset chat; "
    "files; languages; messages spool; bundled errors limits progress version"
)
DEPTH = {package: depth for depth, layer in enumerate(LAYERS.split(";")) for package in layer.split()}


def imported_parts(path):
    """The packages and top-level modules of mteval that a file imports, wherever in the file."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for top, part, *_ in (f"{prefix}{alias.name}.".split(".") for alias in node.names):
                if top == "mteval":
                    yield part if part in DEPTH else "__init__"


def test_imports_run_one_way():
    paths = [path.relative_to(ROOT) for path in (ROOT / "mteval").rglob("*.py")]
    parts = {path: path.parts[1].removesuffix(".py") for path in paths}
    assert set(parts.values()) == set(DEPTH)
    backwards = [
        f"{path} imports {other}"
        for path, part in parts.items()
        for other in imported_parts(ROOT / path)
        if other != part and DEPTH[other] <= DEPTH[part]
    ]
    assert backwards == []


def test_help_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "mteval", "--help"], capture_output=True, text=True
    )
    assert "score" in done.stdout
    assert re.findall(r"\| +(numpy|pandas|regex|rich|pydantic)$", done.stderr, re.MULTILINE) == []


@pytest.mark.parametrize("form", ["json", "text"])
def test_a_run_of_metrics_imports_nothing_that_it_does_not_use(inputs, form):
    arguments = ["score", str(inputs / "story-ref.txt"), str(inputs / "slipped.txt"), str(inputs / "story-ref.txt")]
    script = (
        f"import sys, mteval.cli as c; c.main({[*arguments, '-f', form]}, standalone_mode=False); print(*sys.modules)"
    )
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.splitlines()[-1]
    ours = (
        r"mteval\.(?:languages\.words|authoring|checking\.(?:rules|questions|wordings|patterns)|analysis\.vocabulary)"
    )
    libraries = "pandas|scipy|sklearn|pydantic|yaml|sacrebleu|jiwer|joblib|lxml|MeCab|openai|openpyxl"
    assert b"mteval.metrics.measure" in modules
    assert re.findall(rf"(?<!\S)(?:{ours}|{libraries})\b", modules.decode()) == []


def test_help_still_works_once_every_command_is_imported(cli):
    names = {name.split()[1] for name, _ in commands()}
    assert names <= set(cli("--help").output.split())


def test_every_command_and_public_name_is_documented():
    assert [name for name, _ in commands() if name not in MANUAL] == []
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in mteval.__all__ if not re.search(rf"`(mteval\.)?{name}\b", page)] == []


def test_every_option_in_the_docs_exists():
    known = dict(commands())
    unknown = []
    for name, rest in re.findall(r"(?m)(?:^|`)(mteval (?:agent )?[a-z]+) ([^`\n]*)", MANUAL):
        if name in known:
            options = {flag for option in known[name].params for flag in (*option.opts, *option.secondary_opts)}
            used = re.findall(r"(?<!\S)--?[a-z][a-z-]*", re.sub(r"'.*?'|\".*?\"|   .*", "", rest))
            unknown += [f"{name} {flag}" for flag in used if flag not in {*options, "--help"}]
    assert unknown == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_demo_runs_from_the_wheel_alone(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(unpacked := tmp_path / "site")
    for folder in ("mteval", "testsets", "checkers", "reports"):
        shipped = unpacked / ("mteval" if folder == "mteval" else f"mteval/_data/{folder}")
        files = [path.relative_to(ROOT / folder) for path in (ROOT / folder).rglob("*.*") if path.suffix != ".pyc"]
        assert [path for path in files if not (shipped / path).exists()] == []
    script = "import mteval.bundled as b, mteval.cli as c; assert '_data' in b.TESTSETS.parts; c.main(['demo'])"
    subprocess.run([sys.executable, "-c", script], cwd=unpacked, check=True, capture_output=True)
    assert {"report.html", "report.xlsx"} <= {path.name for path in (unpacked / "mteval-demo").iterdir()}
