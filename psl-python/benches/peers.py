"""Compares psl-core with other tools, in CPU time on one thread. No peer downloads a list."""

import gc
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import chdb.session
import polars as pl
import polars_tldextract
import pyarrow as pa
import pyarrow.parquet as pq
import pydomainextractor
import tldextract
from harness import Corpus, Settings, load_corpus, measure_seconds, print_table

import psl_core

LIST_PATH = Path(__file__).resolve().parents[2] / "data" / "public_suffix_list.dat"
COLUMN_ROW_COUNT = 1_000_000

# The peers have other lists and validate less, so a few of their results differ from ours.
MIN_AGREEMENT = 0.95


@dataclass(frozen=True)
class Comparison:
    operation: str
    baseline: str
    row_count: int
    run_subject: Callable[[], object]
    run_baseline: Callable[[], object]
    baseline_domains: Sequence[str | None]
    minimum: float


def start_clickhouse(directory: Path) -> Any:
    config_path = directory / "config.xml"
    config_path.write_text(f"""<clickhouse>
        <top_level_domains_path>{LIST_PATH.parent}/</top_level_domains_path>
        <top_level_domains_lists><psl>{LIST_PATH.name}</psl></top_level_domains_lists>
        <send_crash_reports><enabled>false</enabled></send_crash_reports>
    </clickhouse>""")
    session = chdb.session.Session(f"{directory / 'database'}?config-file={config_path}")
    session.query("SET max_threads = 1")
    return session


def compare_clickhouse(corpus: Corpus, session: Any, directory: Path, row_count: int) -> Comparison:
    column = corpus.build_column(row_count)
    corpus.check_domains(psl_core.arrow.extract_domains(column), row_count)
    path = directory / f"{corpus.name}.parquet"
    pq.write_table(pa.table({"url": column}), path)
    session.query("CREATE OR REPLACE TABLE input (url String) ENGINE = Memory")
    session.query(f"INSERT INTO input SELECT url FROM file('{path}')")
    query = "SELECT cutToFirstSignificantSubdomainCustom(url, 'psl') FROM input"
    output = session.query(f"{query} LIMIT {len(corpus.rows)}", "TSVRaw")
    is_url = corpus.name == "urls"
    return Comparison(
        "column",
        "ClickHouse",
        row_count,
        lambda: psl_core.arrow.extract_domains(column),
        lambda: session.query(query, "Null"),
        output.bytes().decode().split("\n")[:-1],
        minimum=1.5 if is_url else 3,
    )


def compare_polars(corpus: Corpus, row_count: int) -> Comparison:
    frame = pl.DataFrame({"url": corpus.build_column(row_count)})
    subject = psl_core.polars.extract_domains("url")
    baseline = polars_tldextract.registrable_domain("url", include_private=True, parallel=False)
    corpus.check_domains(frame.select(subject).to_series(), row_count)
    return Comparison(
        "Polars expression",
        "polars-tldextract",
        row_count,
        lambda: frame.select(subject),
        lambda: frame.select(baseline),
        frame.head(len(corpus.rows)).select(baseline).to_series().to_list(),
        minimum=6,
    )


def build_loop(statement: str, rows: list[str], **names: object) -> Callable[[], object]:
    """Compile a loop that runs `statement` for each `row`, without the cost of a wrapper call."""
    loop = f"for row in rows:\n try: {statement}\n except ValueError: pass"
    timer = timeit.Timer(loop, "gc.enable()", globals={"gc": gc, "rows": rows, **names})
    return partial(timer.timeit, 1)


def join_parts(split: Callable[[str], dict[str, str]], row: str) -> str | None:
    try:
        return "{domain}.{suffix}".format_map(split(row))
    except ValueError:
        return None


def compare_scalars(corpus: Corpus) -> Iterator[Comparison]:
    rows = corpus.rows
    is_url = corpus.name == "urls"
    find_domain = psl_core.extract_domain if is_url else psl_core.registrable_domain
    for row, expected in zip(rows, corpus.domains, strict=True):
        if expected and find_domain(row) != expected:
            raise SystemExit(f"{corpus.name}: {find_domain.__name__} differs from extract")
    subjects = {f"`{find_domain.__name__}`": build_loop("find(row)", rows, find=find_domain)}
    if is_url:
        statement = "extract(row).registrable_domain"
        subjects["`extract` and an attribute"] = build_loop(
            statement, rows, extract=psl_core.extract
        )
    else:
        split = pydomainextractor.DomainExtractor().extract
        yield Comparison(
            "`registrable_domain`",
            "PyDomainExtractor",
            len(rows),
            subjects["`registrable_domain`"],
            # It returns the parts, and is not charged for joining them.
            build_loop("split(row)", rows, split=split),
            [join_parts(split, row) for row in rows],
            minimum=2.5,
        )
    extractor = tldextract.TLDExtract(
        suffix_list_urls=(), cache_dir=None, include_psl_private_domains=True
    )
    domains = [extractor(row).top_domain_under_public_suffix for row in rows]
    run_baseline = build_loop(
        "extract(row).top_domain_under_public_suffix", rows, extract=extractor
    )
    for name, run_subject in subjects.items():
        yield Comparison(
            name, "tldextract", len(rows), run_subject, run_baseline, domains, minimum=25
        )


def measure_comparison(corpus: Corpus, comparison: Comparison, settings: Settings) -> list[str]:
    pairs = zip(corpus.domains, comparison.baseline_domains, strict=True)
    agreement = sum((a or "") == (b or "") for a, b in pairs) / len(corpus.rows)
    if agreement < MIN_AGREEMENT:
        raise SystemExit(f"{comparison.baseline} agrees on only {agreement:.1%} of {corpus.name}")
    subject, baseline = measure_seconds(
        comparison.run_subject, comparison.run_baseline, clock=time.process_time
    )
    ratio = baseline / subject
    name = f"{comparison.operation} on {corpus.name}, against {comparison.baseline}"
    settings.check_minimum(name, ratio, comparison.minimum)
    return [
        comparison.operation,
        corpus.name,
        comparison.baseline,
        *(f"{seconds / comparison.row_count * 1e9:.1f}" for seconds in (subject, baseline)),
        f"{ratio:.2f}",
        f"{agreement:.1%}",
    ]


def generate_rows(settings: Settings) -> Iterator[list[str]]:
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        session = start_clickhouse(directory)
        for corpus_name in ("hosts-dns", "hosts-web", "urls"):
            corpus = load_corpus(settings, corpus_name)
            row_count = settings.scale_count(COLUMN_ROW_COUNT)
            for comparison in [
                compare_clickhouse(corpus, session, directory, row_count),
                compare_polars(corpus, row_count),
                *compare_scalars(corpus),
            ]:
                yield measure_comparison(corpus, comparison, settings)
        session.close()


def run_suite(settings: Settings) -> None:
    header = ["operation", "corpus", "baseline", "psl-core, ns", "baseline, ns", "ratio"]
    print_table([*header, "agreement"], generate_rows(settings))
