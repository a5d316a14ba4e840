"""The SQL keeps to what SQLite 3.34 knows, whichever one the tests run on."""

import ast
import re
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "data"
_FUNCTIONS = (
    *("unixepoch", "format", "timediff", "concat", "concat_ws", "string_agg", "octet_length"),
    *("unhex", "unistr", "if", "sign", "ceil", "ceiling", "floor", "trunc", "mod", "pi"),
    *("pow", "power", "sqrt", "exp", "ln", "log", "log2", "log10", "median", "percentile"),
    *(r"jsonb\w*", "json_pretty", "json_error_position"),
)
# Each with the release that brought it, and an example.
LATER = {
    r"ON CONFLICT\s+DO UPDATE": (
        "3.35",
        "ON CONFLICT DO UPDATE SET b = 1",
    ),
    r"\bRETURNING\b": ("3.35", "DELETE FROM a RETURNING b"),
    r"ALTER TABLE \w+\s+DROP\b": ("3.35", "ALTER TABLE a DROP COLUMN b"),
    r"\bMATERIALIZED\b": ("3.35", "WITH a AS MATERIALIZED (SELECT 1) SELECT * FROM a"),
    r"[),]\s*STRICT\b": ("3.37", "CREATE TABLE a (b INT) STRICT"),
    r"table_list": ("3.37", "PRAGMA table_list"),
    r"->": ("3.38", "SELECT a ->> 'b'"),
    r"\b(RIGHT|FULL)( OUTER)? JOIN": ("3.39", "SELECT * FROM a FULL JOIN b"),
    r"\bDISTINCT FROM\b": ("3.39", "SELECT 1 IS DISTINCT FROM 2"),
    r"(?i:group_concat|json_group_array)\([^()]*ORDER BY": ("3.44", "group_concat(a ORDER BY b)"),
    rf"\b(?i:{'|'.join(_FUNCTIONS)})\(": ("3.35 or later", "SELECT unixepoch()"),
}


def all_sql():
    for path in DATA.rglob("*.sql"):
        yield path.name, re.sub("--.*", "", path.read_text("utf-8"))
    for path in DATA.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield f"{path.name}:{node.lineno}", node.value


SQL = [*all_sql()]


@pytest.mark.parametrize("pattern", LATER, ids=[example for _, example in LATER.values()])
def test_no_statement_needs_a_later_sqlite(pattern):
    release, example = LATER[pattern]
    assert re.search(pattern, example)
    assert not [place for place, sql in SQL if re.search(pattern, sql)], f"It needs {release}"
