"""Each game's manual and its tests must name the same rules and worked examples."""

import ast
import re
from pathlib import Path

import pytest

import cardwright
from cardwright.library import package_file, rules_of


def ids_in_manual(rules):
    return re.findall(r"^- \*\*([A-Z]-E?\d+)\*\*", package_file(rules, "rules.md"), re.MULTILINE)


def ids_in_tests(source):
    tests = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    ]
    marks = [
        mark
        for test in tests
        for mark in test.decorator_list
        if isinstance(mark, ast.Call) and ast.unparse(mark.func) == "rule"
    ]
    return {argument.value for mark in marks for argument in mark.args}


@pytest.mark.parametrize("name", cardwright.game_names())
def test_every_rule_and_example_has_a_test(name):
    rules = rules_of(name)
    folder = Path(__file__).parent / rules.package.rpartition(".")[2]
    proved = {id_ for path in folder.glob("test_*.py") for id_ in ids_in_tests(path.read_text(encoding="utf-8"))}
    numbered = ids_in_manual(rules)
    assert len(numbered) == len(set(numbered)) > 0
    assert proved == set(numbered)
    assert {option.rule for option in rules.options} <= proved


def test_only_a_mark_on_a_test_counts():
    source = '# J-01\n@rule("J-02")\ndef helper(): ...\n@rule("J-03")\ndef test_it(): "J-04"'
    assert ids_in_tests(source) == {"J-03"}
