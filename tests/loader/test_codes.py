"""docs/diagnostics.md lists every code that the source can report, and no other."""

import ast
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]
TEXTS = [
    path.read_text(encoding="utf-8")
    for folder in ("euchre_dsl", "cli")
    for path in (ROOT / folder).rglob("*.py")
]
TREES = [ast.parse(text) for text in TEXTS]
PAGE = (ROOT / "docs" / "diagnostics.md").read_text(encoding="utf-8")
DOCUMENTED = set(re.findall(r"^\| `([a-z-]+)` \|", PAGE, re.MULTILINE))


def nodes(*kinds, trees=TREES):
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kinds)]


def code_positions():
    """For each function or class that takes `code: str`, which argument that is."""
    positions = defaultdict(set)
    for node in nodes(ast.FunctionDef, ast.ClassDef):
        if isinstance(node, ast.FunctionDef):
            fields = [(arg.arg, arg.annotation) for arg in node.args.args if arg.arg != "self"]
        else:
            typed = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            fields = [(ast.unparse(line.target), line.annotation) for line in typed]
        for index, (name, kind) in enumerate(fields):
            if name == "code" and kind and ast.unparse(kind) == "str":
                positions[node.name].add(index)
    return positions


def reported_codes():
    positions, values = code_positions(), []
    for call in nodes(ast.Call):
        name = ast.unparse(call.func).rpartition(".")[2]
        values += [arg for index, arg in enumerate(call.args) if index in positions.get(name, ())]
        values += [keyword.value for keyword in call.keywords if keyword.arg == "code"]
    # Tables of (code, message, hint).
    reporting = [tree for text, tree in zip(TEXTS, TREES, strict=True) if "Diagnostic(" in text]
    for table in nodes(ast.Dict, trees=reporting):
        rows = [row for row in table.values if isinstance(row, ast.Tuple) and len(row.elts) == 3]
        values += [row.elts[0] for row in rows]
    texts = {str(value.value) for value in values if isinstance(value, ast.Constant)}
    return {text for text in texts if re.fullmatch("[a-z-]+", text)}


def test_every_code_is_documented():
    codes = reported_codes()
    assert {"unknown-option", "type-mismatch", "overflow"} <= codes
    assert codes - DOCUMENTED == set()


def test_every_documented_code_is_in_the_source():
    assert DOCUMENTED - {node.value for node in nodes(ast.Constant)} == set()
