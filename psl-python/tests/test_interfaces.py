"""A value has one result in the command, in the scalar call and in every engine."""

import csv
import io
import json
import os
import subprocess

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from support import REPOSITORY, compute_parts, load_cases

import psl_core

ETLD_PATH = os.environ.get("ETLD", REPOSITORY / "target" / "debug" / "etld")


class Interfaces:
    """Each method returns the parts of `values`, and the entries of `host_set` that match them."""

    def __init__(self, request, values, host_set=None, **options):
        self.request, self.values, self.options = request, values, options
        self.host_set = host_set or psl_core.HostSet(["example.com"], mode="under", **options)

    def run_scalar(self):
        parts = [compute_parts(value, **self.options) for value in self.values]
        return parts, [self.host_set.find(value) for value in self.values]

    def run_arrow(self):
        column = pa.array(self.values)
        parts = psl_core.arrow.extract_parts(column, **self.options)
        return parts.to_pylist(), psl_core.arrow.find_matches(column, self.host_set).to_pylist()

    def run_polars(self):
        frame = pl.DataFrame({"value": self.values}).select(
            parts=psl_core.polars.extract_parts("value", **self.options),
            entry=psl_core.polars.find_matches("value", self.host_set),
        )
        return frame["parts"].to_list(), frame["entry"].to_list()

    def run_pandas(self):
        series = pd.Series(self.values)
        parts = pa.Table.from_pandas(psl_core.pandas.extract_parts(series, **self.options))
        entries = pa.array(psl_core.pandas.find_matches(series, self.host_set))
        return parts.to_pylist(), entries.to_pylist()

    def run_duckdb(self):
        with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
            psl_core.duckdb.register_functions(connection, **self.options)
            psl_core.duckdb.register_host_set(connection, "blocked", self.host_set)
            query = "SELECT domain_parts(x), blocked(x) FROM unnest(?) t(x)"
            rows = connection.execute(query, [self.values]).fetchall()
        return [row[0] for row in rows], [row[1] for row in rows]

    def run_spark(self):
        session = self.request.getfixturevalue("spark_session")
        psl_core.spark.register_functions(session, **self.options)
        psl_core.spark.register_host_set(session, "blocked", self.host_set)
        frame = session.createDataFrame(pa.table({"x": self.values})).coalesce(1)
        table = frame.selectExpr("domain_parts(x)", "blocked(x)").toArrow()
        return table[0].to_pylist(), table[1].to_pylist()

    def run_command(self):
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_ALL)
        writer.writerows([("index", "value"), *enumerate(self.values)])
        arguments = ["parse", "--format", "json", "--field", "value"]
        arguments += ["--input-type", self.options["input_type"]]
        output = subprocess.run(
            [ETLD_PATH, *arguments], input=text.getvalue().encode(), capture_output=True, timeout=60
        )
        records = [json.loads(line) for line in output.stdout.splitlines()]
        parts = [
            {"registrable_domain": record.get("domain"), "error": record.get("error")}
            for record in records
        ]
        return parts, None


ENGINE_NAMES = ["scalar", "arrow", "polars", "pandas", "duckdb", "spark"]


@pytest.mark.parametrize("name", ["command", *ENGINE_NAMES])
def test_value_has_one_result(request, name):
    all_cases = load_cases("values")
    for input_type in sorted({case["input_type"] for case in all_cases}):
        cases = [case for case in all_cases if case["input_type"] == input_type]
        interfaces = Interfaces(request, [case["input"] for case in cases], input_type=input_type)
        parts, _ = getattr(interfaces, f"run_{name}")()
        for case, row in zip(cases, parts, strict=True):
            expected = case.get("domain"), case.get("error")
            assert (row["registrable_domain"], row["error"]) == expected, case


@pytest.mark.parametrize("name", ENGINE_NAMES)
def test_set_gives_the_longest_entry(request, name):
    entries = ["example.com", "ads.example.com", "@@||ok.example.com^", "127.0.0.1", "github.io"]
    expected = {
        "https://www.example.com/": "example.com",
        "a.b.ADS.example.com.": "ads.example.com",
        "a.ok.example.com": None,
        "http://2130706433/": "127.0.0.1",
        "alice.github.io": "github.io",
        "notexample.com": None,
        "a..example.com": None,
    }
    interfaces = Interfaces(request, list(expected), psl_core.HostSet(entries, mode="under"))
    assert getattr(interfaces, f"run_{name}")()[1] == list(expected.values())
