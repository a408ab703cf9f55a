"""Compares `find_matches` with each engine's own query, in CPU time on one thread.

That query splits each host into its parents, joins them with the entries, and keeps the longest.
"""

import random
import time
from collections.abc import Callable, Iterator

import duckdb
import polars as pl
import pyarrow as pa
from harness import (
    Corpus,
    Settings,
    build_corpus,
    load_corpus,
    measure_seconds,
    print_table,
    repeat_values,
)

import psl_core

ROW_COUNT = 1_000_000
ENTRY_COUNT = 100_000
MINIMUM = 5

# Our query and the engine's own. Each returns the longest matching entry of every row, in order.
Queries = tuple[Callable[[], pa.ChunkedArray], Callable[[], pa.ChunkedArray]]


def generate_entries(corpus: Corpus) -> list[str]:
    """Return some hosts and domains of `corpus`, and many similar names that are not in it."""
    generator = random.Random(0)
    domains = sorted({domain for domain in corpus.domains if domain})
    entries = {*generator.sample(corpus.rows, 2000), *generator.sample(domains, 500)}
    while len(entries) < ENTRY_COUNT:
        subdomain = generator.choice(["", "", "ads.", "cdn.t."])
        entries.add(f"{subdomain}x{generator.randrange(1000)}-{generator.choice(domains)}")
    return sorted(entries)


def prepare_polars(hosts: pa.Array, entries: list[str], host_set: psl_core.HostSet) -> Queries:
    frame, entry_frame = pl.LazyFrame({"host": hosts}), pl.LazyFrame({"entry": entries})
    subject = frame.select(psl_core.polars.find_matches("host", host_set))
    labels = frame.with_row_index().select("index", labels=pl.col("host").str.split("."))
    matches = (
        labels.with_columns(start=pl.int_ranges(pl.col("labels").list.len()))
        .explode("start")
        .select("index", "start", entry=pl.col("labels").list.slice("start").list.join("."))
        .join(entry_frame, on="entry", how="semi")
        .group_by("index")
        .agg(pl.col("entry").sort_by("start").first())
    )
    baseline = (
        frame.with_row_index()
        .join(matches, on="index", how="left", maintain_order="left")
        .select("entry")
    )
    return lambda: pa.table(subject.collect())[0], lambda: pa.table(baseline.collect())[0]


def prepare_duckdb(hosts: pa.Array, entries: list[str], host_set: psl_core.HostSet) -> Queries:
    connection = duckdb.connect(config={"threads": 1, "autoinstall_known_extensions": False})
    connection.from_arrow(pa.table({"host": hosts})).create("input")
    connection.from_arrow(pa.table({"entry": entries})).create("entries")
    psl_core.duckdb.register_host_set(connection, "find_match", host_set)
    subject = "SELECT find_match(host) FROM input"
    baseline = """
        WITH labels AS (SELECT rowid AS id, string_split(host, '.') AS labels FROM input),
        starts AS (SELECT id, labels, generate_subscripts(labels, 1) AS start FROM labels),
        matches AS (
            SELECT id, arg_min(entry, start) AS entry
            FROM starts JOIN entries ON entry = array_to_string(labels[start:], '.') GROUP BY id
        )
        SELECT entry FROM input LEFT JOIN matches ON id = input.rowid ORDER BY input.rowid
    """
    return (
        lambda: pa.table(connection.sql(subject))[0],
        lambda: pa.table(connection.sql(baseline))[0],
    )


def generate_rows(corpus: Corpus, settings: Settings) -> Iterator[list[str]]:
    # The engines' queries do not validate or normalize, so they get only valid, canonical hosts.
    pairs = zip(corpus.rows, corpus.domains, strict=True)
    rows = [row for row, domain in pairs if domain and psl_core.extract(row).host == row]
    corpus = build_corpus(corpus.name, rows)
    row_count, entries = settings.scale_count(ROW_COUNT), generate_entries(corpus)
    host_set = psl_core.HostSet(entries, mode="under")
    expected = pa.chunked_array([repeat_values(list(map(host_set.find, rows)), row_count)])
    for name, prepare in {"Polars": prepare_polars, "DuckDB": prepare_duckdb}.items():
        queries = prepare(corpus.build_column(row_count), entries, host_set)
        if not all(run_query().cast(pa.string()).equals(expected) for run_query in queries):
            raise SystemExit(f"{name}: a result differs from that of HostSet.find")
        subject, baseline = measure_seconds(*queries, clock=time.process_time)
        settings.check_minimum(name, baseline / subject, MINIMUM)
        times = [f"{seconds / row_count * 1e9:.1f}" for seconds in (subject, baseline)]
        yield [name, *times, f"{baseline / subject:.1f}"]


def run_suite(settings: Settings) -> None:
    header = ["engine", "`find_matches`, ns", "the engine's own query, ns", "ratio"]
    print_table(header, generate_rows(load_corpus(settings, "hosts-dns"), settings))
