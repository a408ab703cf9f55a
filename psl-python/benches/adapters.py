"""Times each adapter on 10 rows and on 10 million, in wall time on one thread."""

import timeit
from collections.abc import Callable, Iterator
from functools import partial

import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
from harness import Corpus, Settings, load_corpus, measure_seconds, print_table

import psl_core

SMALL_ROW_COUNT = 10
LARGE_ROW_COUNT = 10_000_000

# Loads a column into an engine, and returns the call to time. That call returns Arrow data.
Prepare = Callable[[pa.Array], Callable[[], object]]


def prepare_arrow(column: pa.Array) -> Callable[[], object]:
    return lambda: psl_core.arrow.extract_domains(column)


def prepare_arrow_parts(column: pa.Array) -> Callable[[], object]:
    return lambda: psl_core.arrow.extract_parts(column).field("registrable_domain")


def prepare_polars(column: pa.Array) -> Callable[[], object]:
    frame = pl.DataFrame({"url": column})
    return lambda: frame.select(psl_core.polars.extract_domains("url")).to_series()


def prepare_pandas(column: pa.Array) -> Callable[[], object]:
    series = pd.Series(column, dtype="str")
    return lambda: psl_core.pandas.extract_domains(series)


def prepare_duckdb(column: pa.Array) -> Callable[[], object]:
    connection = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    psl_core.duckdb.register_functions(connection)
    connection.register("input", pa.table({"url": column}))
    query = "SELECT registrable_domain(url) FROM input"
    return lambda: pa.table(connection.sql(query))[0]


ADAPTERS: dict[str, Prepare] = {
    "pyarrow": prepare_arrow,
    "pyarrow, extract_parts": prepare_arrow_parts,
    "Polars": prepare_polars,
    "pandas": prepare_pandas,
    "DuckDB": prepare_duckdb,
}


def generate_rows(corpus: Corpus, large_row_count: int) -> Iterator[list[str]]:
    for name, prepare in ADAPTERS.items():
        durations = []
        for row_count in (SMALL_ROW_COUNT, large_row_count):
            operation = prepare(corpus.build_column(row_count))
            corpus.check_domains(operation(), row_count)
            # One small call is too short to time.
            call_count = 50 if row_count == SMALL_ROW_COUNT else 1
            [seconds] = measure_seconds(partial(timeit.timeit, operation, number=call_count))
            durations.append(seconds / call_count)
        yield format_row(name, large_row_count, *durations)


def format_row(name: str, row_count: int, small_seconds: float, large_seconds: float) -> list[str]:
    return [name, f"{small_seconds * 1e6:.1f}", f"{large_seconds / row_count * 1e9:.1f}"]


HEADER = ["adapter", "10 rows, µs per call", "10 million rows, ns per row"]


def run_suite(settings: Settings) -> None:
    corpus = load_corpus(settings, "hosts-dns")
    print_table(HEADER, generate_rows(corpus, settings.scale_count(LARGE_ROW_COUNT)))
