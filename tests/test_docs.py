"""The manual's examples run, with fewer games, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

import cardwright

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOTHING_TO_TUNE = [f"--goal={goal}=off" for goal in ("decks", "endings", "win")]
TUTORIAL = ROOT / "docs" / "new-game.md"


def blocks(page):
    return re.findall(r"^```(python|sh)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def commands(block):
    lines = [shlex.split(line, comments=True) for line in block.splitlines()]
    return [words[1:] for words in lines if words[:1] == ["cardwright"]]


RUNNABLE = [
    page
    for page in PAGES
    if page != TUTORIAL and any(kind == "python" or commands(code) for kind, code in blocks(page))
]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cardwright.lab.study.SEARCHER", "search:1")
    monkeypatch.setattr("cardwright.cli.serving.run_server", lambda *_: print("Serving"))
    for kind, code in blocks(page):
        if kind == "python":
            exec(code, {})
        for words in commands(code) if kind == "sh" else []:
            fewer = ["--games", 2, "--jobs", 1] if words[0] in ("simulate", "report", "compare", "sweep") else []
            fewer = ["--games", 20, "--jobs", 1, *NOTHING_TO_TUNE] if words[0] == "tune" else fewer
            assert run(*words, *fewer, typed="1\n1\n")


def test_the_tutorial_quotes_the_example_as_it_is():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "examples" / "kites" / "kites").glob("*.py"))
    quoted = [part for kind, code in blocks(TUTORIAL) if kind == "python" for part in re.split(r"\n\n+", code.strip())]
    assert quoted
    assert [part for part in quoted if part not in source] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_public_name_is_in_the_manual():
    from cardwright import authoring

    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in [*cardwright.__all__, *authoring.__all__] if f"`{name}" not in manual] == []
