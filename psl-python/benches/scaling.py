"""Measures the speedup of two threads, and the peak memory of streaming queries (Linux only)."""

import multiprocessing
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import duckdb
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
from harness import Corpus, Settings, load_corpus, measure_seconds, print_table, repeat_values

import psl_core

FILE_ROW_COUNT = 1_000_000

DomainCounts = dict[str | None, int]


def count_with_pyarrow(paths: list[str]) -> DomainCounts:
    counts: Counter[str | None] = Counter()
    for path in paths:
        for batch in pq.ParquetFile(path).iter_batches(FILE_ROW_COUNT, use_threads=False):
            values, frequencies = psl_core.arrow.extract_domains(batch[0]).value_counts().flatten()
            counts.update(dict(zip(values.to_pylist(), frequencies.to_pylist(), strict=True)))
    return counts


def count_with_polars(paths: list[str]) -> DomainCounts:
    query = pl.scan_parquet(paths).group_by(psl_core.polars.extract_domains("url")).len()
    return dict(query.collect(engine="streaming").iter_rows())


def count_with_duckdb(paths: list[str]) -> DomainCounts:
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    psl_core.duckdb.register_functions(connection)
    query = "SELECT registrable_domain(url), count(*) FROM read_parquet(?) GROUP BY ALL"
    return dict(connection.execute(query, [paths]).fetchall())


def measure_peak_memory(
    count_domains: Callable[[list[str]], DomainCounts], paths: list[str]
) -> tuple[DomainCounts, int]:
    """Return the result of `count_domains`, and the peak resident size of this process in MiB."""
    counts = count_domains(paths)
    # Unlike `ru_maxrss`, this excludes the memory of the parent process.
    peak_kib = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return counts, int(peak_kib) // 1024


def generate_memory_rows(corpus: Corpus, path: Path, settings: Settings) -> Iterator[list[str]]:
    pq.write_table(pa.table({"url": corpus.build_column(FILE_ROW_COUNT)}), path)
    expected = Counter(repeat_values(corpus.domains, FILE_ROW_COUNT).to_pylist())
    engines = {
        "pyarrow": count_with_pyarrow,
        "Polars": count_with_polars,
        "DuckDB": count_with_duckdb,
    }
    for name, count_domains in engines.items():
        row = [name]
        for file_count in map(settings.scale_count, (10, 100)):
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
                future = executor.submit(
                    measure_peak_memory, count_domains, [str(path)] * file_count
                )
                counts, peak_mib = future.result()
            if counts != {domain: count * file_count for domain, count in expected.items()}:
                raise SystemExit(f"{name}: the counts differ from those of the scalar call")
            row.append(str(peak_mib))
        yield row


def measure_thread_speedup(corpus: Corpus) -> float:
    columns = [corpus.build_column(FILE_ROW_COUNT)] * 20
    with ThreadPoolExecutor(1) as one_thread, ThreadPoolExecutor(2) as two_threads:
        for result in two_threads.map(psl_core.arrow.extract_domains, columns[:4]):
            corpus.check_domains(result, FILE_ROW_COUNT)
        serial, parallel = measure_seconds(
            lambda: sum(map(len, one_thread.map(psl_core.arrow.extract_domains, columns))),
            lambda: sum(map(len, two_threads.map(psl_core.arrow.extract_domains, columns))),
        )
    return serial / parallel


def run_suite(settings: Settings) -> None:
    corpus = load_corpus(settings, "hosts-dns")
    print(f"Two Python threads are {measure_thread_speedup(corpus):.2f} times as fast as one.\n")
    with tempfile.TemporaryDirectory() as directory:
        print_table(
            ["engine", "10 million rows, peak MiB", "100 million rows, peak MiB"],
            generate_memory_rows(corpus, Path(directory, "input.parquet"), settings),
        )
