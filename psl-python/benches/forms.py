"""Times a column of each ordinary form of input against bare hosts, in CPU time on one thread."""

import time
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from harness import Corpus, Settings, build_corpus, load_corpus, measure_seconds, print_table

import psl_core

ROW_COUNT = 1_000_000


@dataclass(frozen=True)
class Form:
    name: str
    format_row: Callable[[str], str]
    minimum: float
    options: dict[str, Any] = field(default_factory=dict)


def format_address(host: str) -> str:
    return ".".join(map(str, zlib.crc32(host.encode()).to_bytes(4)))


FORMS = [
    Form("`host:443`", "{}:443".format, 0.4),
    Form("`host/path`", "{}/index.html".format, 0.4),
    Form("`user@host`", "user@{}".format, 0.4),
    Form("upper case", str.upper, 0.4),
    Form("mixed case", str.title, 0.4),
    Form("a trailing dot", "{}.".format, 0.7),
    Form("an IPv4 address", format_address, 0.4),
    Form("an IPv4 address in a URL", lambda host: f"http://{format_address(host)}/", 0.4),
    Form("quoted", '"{}"'.format, 0.3),
    Form("`*.host`", "*.{}".format, 0.3),
    Form("an invalid name", lambda host: host.replace(".", "..", 1), 0.2),
    Form("`strict=True`", str, 0.85, {"strict": True}),
    Form("`unicode=True`", str, 0.85, {"unicode": True}),
]


def generate_rows(hosts: Corpus, settings: Settings) -> Iterator[list[str]]:
    row_count = settings.scale_count(ROW_COUNT)
    run_baseline = partial(psl_core.arrow.extract_domains, hosts.build_column(row_count))
    for form in FORMS:
        corpus = build_corpus(form.name, list(map(form.format_row, hosts.rows)), **form.options)
        column = corpus.build_column(row_count)
        run_subject = partial(psl_core.arrow.extract_domains, column, **form.options)
        corpus.check_domains(run_subject(), row_count)
        subject, baseline = measure_seconds(run_subject, run_baseline, clock=time.process_time)
        settings.check_minimum(form.name, baseline / subject, form.minimum)
        yield [form.name, f"{subject / row_count * 1e9:.1f}", f"{baseline / subject:.2f}"]


def run_suite(settings: Settings) -> None:
    header = ["form", "ns per row", "speed, relative to bare hosts"]
    print_table(header, generate_rows(load_corpus(settings, "hosts-dns"), settings))
