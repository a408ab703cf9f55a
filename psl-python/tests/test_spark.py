import pickle
import subprocess
import sys

import pyarrow as pa
import pytest
from pyspark.errors import PythonException
from pyspark.sql import functions as sf
from support import (
    INVALID_UTF8_ERRORS,
    INVALID_UTF8_ROWS,
    LAYERED_LIST,
    OPTION_SETS,
    compute_expected,
)

from psl_core import HostSet
from psl_core._native import ColumnKernel
from psl_core.spark import (
    _SharedKernel,
    extract_domains,
    extract_parts,
    extract_sites,
    extract_suffixes,
    find_matches,
    register_functions,
)


def create_frame(spark_session, rows):
    return spark_session.createDataFrame(
        pa.table({"index": range(len(rows)), "url": rows})
    ).repartition(2)


def collect_columns(frame):
    table = frame.toArrow().sort_by("index").drop_columns("index")
    return tuple(column.to_pylist() for column in table.columns)


def test_runs_on_two_executor_processes(spark_session):
    # The driver is listed too.
    assert len(spark_session.sparkContext._jsc.sc().statusTracker().getExecutorInfos()) == 3


def test_column_functions_agree_with_scalar_on_cases(spark_session, case_rows):
    functions = (extract_domains, extract_suffixes, extract_sites, extract_parts)
    columns, expected = [], ()
    for options in OPTION_SETS.values():
        columns += [function("url", **options) for function in functions]
        expected += compute_expected(case_rows, **options)
    aliased = [column.alias(f"result{index}") for index, column in enumerate(columns)]
    assert (
        collect_columns(create_frame(spark_session, case_rows).select("index", *aliased))
        == expected
    )


def test_sql_functions_agree_with_scalar_on_corpora(spark_session, corpus_rows):
    register_functions(spark_session, prefix="own_", suffix_list=LAYERED_LIST)
    frame = create_frame(spark_session, corpus_rows).selectExpr(
        "index",
        "own_registrable_domain(url)",
        "own_public_suffix(url)",
        "own_site(url)",
        "own_domain_parts(url)",
    )
    assert collect_columns(frame) == compute_expected(corpus_rows, suffix_list=LAYERED_LIST)


def test_reads_binary_invalid_string_and_null_columns(spark_session):
    frame = create_frame(spark_session, [*INVALID_UTF8_ROWS, b"a.com"]).select(
        "index",
        extract_domains("url"),
        extract_parts(sf.col("url").cast("string"))["error"],
        extract_suffixes(sf.lit(None)),
    )
    assert collect_columns(frame) == (
        [None, "a.com", "a.com", "a.com"],
        [*INVALID_UTF8_ERRORS, None],
        [None] * 4,
    )


def test_large_set_is_broadcast(spark_session):
    # Spark moves a UDF whose pickle is over 1 MiB to a broadcast variable.
    host_set = HostSet((f"host{index}.example.com" for index in range(100_000)), mode="under")
    frame = create_frame(spark_session, ["a.host7.example.com", "example.com"])
    result = frame.select("index", find_matches("url", host_set))
    assert collect_columns(result) == (["host7.example.com", None],)


def test_worker_builds_a_kernel_once():
    data = pickle.dumps(_SharedKernel(ColumnKernel("matches", HostSet(["a.com"], mode="under"))))
    assert pickle.loads(data) is pickle.loads(data)


def test_old_pyspark_is_named():
    script = "import pyspark.sql.functions as f; del f.arrow_udf; import psl_core.spark"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert b"needs PySpark 4.1" in result.stderr


def test_wrong_type_is_named(spark_session):
    with pytest.raises(PythonException, match=r"TypeError: .*Int64"):
        spark_session.range(1, numPartitions=1).select(extract_domains("id")).collect()
