import os
from unittest import mock

import pyarrow as pa
import pytest
from pyspark.errors import PythonException
from pyspark.sql import SparkSession
from pyspark.sql import functions as sf
from support import INVALID_UTF8_ROWS, LAYERED_LIST, OPTION_SETS, compute_expected

from psl_core.spark import extract_domains, extract_parts, extract_suffixes, register_functions


@pytest.fixture(scope="module")
def session(spark_environment):
    with (
        mock.patch.dict(os.environ, spark_environment),
        SparkSession.builder.getOrCreate() as session,
    ):
        yield session


def create_frame(session, rows):
    return session.createDataFrame(pa.table({"index": range(len(rows)), "url": rows})).repartition(
        2
    )


def collect_columns(frame):
    table = frame.toArrow().sort_by("index").drop_columns("index")
    return tuple(column.to_pylist() for column in table.columns)


def test_runs_on_two_executor_processes(session):
    # The driver is listed too.
    assert len(session.sparkContext._jsc.sc().statusTracker().getExecutorInfos()) == 3


def test_column_functions_agree_with_scalar_on_cases(session, case_rows):
    columns, expected = [], ()
    for options in OPTION_SETS.values():
        columns += [f("url", **options) for f in (extract_domains, extract_suffixes, extract_parts)]
        expected += compute_expected(case_rows, **options)
    aliased = [column.alias(f"result{index}") for index, column in enumerate(columns)]
    assert collect_columns(create_frame(session, case_rows).select("index", *aliased)) == expected


def test_sql_functions_agree_with_scalar_on_corpora(session, corpus_rows):
    register_functions(session, prefix="own_", suffix_list=LAYERED_LIST)
    frame = create_frame(session, corpus_rows).selectExpr(
        "index", "own_registrable_domain(url)", "own_public_suffix(url)", "own_domain_parts(url)"
    )
    assert collect_columns(frame) == compute_expected(corpus_rows, suffix_list=LAYERED_LIST)


def test_reads_binary_invalid_string_and_null_columns(session):
    frame = create_frame(session, [*INVALID_UTF8_ROWS, b"a.com"]).select(
        "index",
        extract_domains("url"),
        extract_parts(sf.col("url").cast("string"))["error"],
        extract_suffixes(sf.lit(None)),
    )
    assert collect_columns(frame) == (
        [None, None, None, "a.com"],
        ["invalid-utf8"] * 3 + [None],
        [None] * 4,
    )


def test_wrong_type_is_named(session):
    with pytest.raises(PythonException, match=r"TypeError: .*Int64"):
        session.range(1, numPartitions=1).select(extract_domains("id")).collect()
