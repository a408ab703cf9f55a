import importlib.metadata
import subprocess
import sys
import tomllib

from support import REPOSITORY

import psl_core


def test_version_is_the_workspace_version_which_list_updates_raise():
    manifest = tomllib.loads((REPOSITORY / "Cargo.toml").read_text(encoding="utf-8"))
    expected = manifest["workspace"]["package"]["version"]
    assert psl_core.__version__ == importlib.metadata.version("psl-core") == expected


def test_has_no_required_dependency():
    assert all("extra ==" in line for line in importlib.metadata.requires("psl-core"))


def test_engines_are_imported_only_on_first_use():
    script = """
import sys, psl_core
from psl_core import *
engines = {"pyarrow", "polars", "pandas", "duckdb", "pyspark", "numpy"}
assert not engines & sys.modules.keys()
sys.modules["pyarrow"] = None
expression = psl_core.polars.extract_parts("url")
import polars
assert polars.DataFrame({"url": ["a.b.com"]}).select(expression).item()["suffix"] == "com"
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_public_names_have_docstrings():
    classes = [psl_core.SuffixList, psl_core.Domain, psl_core.CookieScope, psl_core.HostSet]
    members = [getattr(cls, name) for cls in classes for name in dir(cls) if name[0] != "_"]
    for value in members + [getattr(psl_core, name) for name in psl_core.__all__]:
        assert value.__doc__, value
