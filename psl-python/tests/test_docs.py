"""Runs the `python` blocks of docs/python.md in order, and compares its `text` blocks to stdout."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from support import REPOSITORY

import psl_core

PREAMBLE = """
import duckdb, functools
duckdb.connect = functools.partial(duckdb.connect, config={"autoinstall_known_extensions": False})
del duckdb, functools
"""


def find_blocks(language):
    page = (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)


def create_executor_python(directory):
    """Create an interpreter that has every installed package except psl_core."""
    venv.create(directory, symlinks=True)
    site_packages = Path(sysconfig.get_path("purelib", vars={"base": directory}))
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if not path.name.startswith("psl_core"):
            (site_packages / path.name).symlink_to(path)
    return directory / "bin" / "python"


def test_examples_print_the_documented_output(tmp_path, spark_environment):
    executor_python = create_executor_python(tmp_path / "executor")
    assert subprocess.run([executor_python, "-c", "import psl_core"], cwd=tmp_path).returncode == 1
    (tmp_path / "empty").mkdir()
    result = subprocess.run(
        [sys.executable, "-c", "\n".join([PREAMBLE, *find_blocks("python")])],
        cwd=tmp_path / "empty",
        env=spark_environment | {"PYSPARK_PYTHON": str(executor_python)},
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout == "".join(find_blocks("text"))


def test_migration_table_has_the_documented_results():
    page = (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| .* \| `(extract(?:_domain|_site)?\(.*)` \| `(.*)` \|$", page, re.MULTILINE
    )
    assert len(rows) >= 6
    names = vars(psl_core) | {"url": "https://a.blog.github.io/"}
    for expression, expected in rows:
        assert eval(expression, names) == eval(expected), expression
