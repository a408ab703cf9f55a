"""Times a Spark job on 10 rows and on 10 million, in wall time with one task thread."""

import os
import sys
import tempfile
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from adapters import HEADER, LARGE_ROW_COUNT, SMALL_ROW_COUNT, format_row
from harness import Corpus, Settings, load_corpus, measure_seconds, print_table, repeat_values
from pyspark.sql import SparkSession

import psl_core


def measure_job(session: SparkSession, corpus: Corpus, row_count: int, path: Path) -> float:
    pq.write_table(pa.table({"url": corpus.build_column(row_count)}), path)
    expected = pc.sum(pc.binary_length(repeat_values(corpus.domains, row_count))).as_py()
    frame = session.read.parquet(str(path))

    def run_job() -> None:
        domains = frame.select(psl_core.spark.extract_domains("url").alias("domain"))
        if domains.selectExpr("sum(octet_length(domain))").collect()[0][0] != expected:
            raise SystemExit("Spark: the total length differs from that of the scalar results")

    # A large job takes about ten seconds, and the small jobs before it have warmed up the JVM.
    return measure_seconds(run_job, sample_count=1 if row_count > SMALL_ROW_COUNT else 5)[0]


def run_suite(settings: Settings) -> None:
    corpus = load_corpus(settings, "hosts-dns")
    large_row_count = settings.scale_count(LARGE_ROW_COUNT)
    os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    builder = SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false")
    builder = builder.config("spark.ui.showConsoleProgress", "false")
    with tempfile.TemporaryDirectory() as directory, builder.getOrCreate() as session:
        durations = [
            measure_job(session, corpus, row_count, Path(directory, f"{row_count}.parquet"))
            for row_count in (SMALL_ROW_COUNT, large_row_count)
        ]
    print_table(HEADER, [format_row("Spark", large_row_count, *durations)])
