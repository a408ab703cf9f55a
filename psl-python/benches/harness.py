"""Corpora, timing and result checks for the benchmark."""

import random
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyarrow as pa

import psl_core


@dataclass(frozen=True)
class Settings:
    """The arguments of a run, and the minimums that it has missed."""

    corpora_directory: Path
    is_quick: bool
    misses: list[str] = field(default_factory=list)

    def scale_count(self, row_count: int) -> int:
        return row_count // 10 if self.is_quick else row_count

    def check_minimum(self, name: str, ratio: float, minimum: float) -> None:
        if ratio < minimum:
            self.misses.append(f"{name}: the ratio {ratio:.2f} is below the minimum {minimum:g}")


@dataclass(frozen=True)
class Corpus:
    """The shuffled lines of a file, and the registrable domain of each by the scalar call."""

    name: str
    rows: list[str]
    domains: list[str | None]

    def build_column(self, row_count: int) -> pa.Array:
        return repeat_values(self.rows, row_count)

    def check_domains(self, result: object, row_count: int) -> None:
        """Check `result`, an Arrow array or stream, against `build_column(row_count)`."""
        actual = pa.chunked_array([result] if isinstance(result, pa.Array) else result)
        if not actual.cast(pa.string()).equals(
            pa.chunked_array([repeat_values(self.domains, row_count)])
        ):
            raise SystemExit(f"{self.name}: the result differs from that of the scalar call")


def load_corpus(settings: Settings, name: str) -> Corpus:
    rows = (settings.corpora_directory / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    random.Random(0).shuffle(rows)
    # Splitting again allocates the strings in their shuffled order.
    return build_corpus(name, "\n".join(rows).split("\n"))


def build_corpus(name: str, rows: list[str], **options: Any) -> Corpus:
    return Corpus(name, rows, [find_domain(row, **options) for row in rows])


def find_domain(row: str, **options: Any) -> str | None:
    try:
        return psl_core.extract(row, **options).registrable_domain
    except psl_core.HostError:
        return None


def repeat_values(values: Sequence[str | None], row_count: int) -> pa.Array:
    array = pa.array(values, pa.string())
    full_count, remainder = divmod(row_count, len(array))
    return pa.concat_arrays([array] * full_count + [array[:remainder]])


def measure_seconds(
    *operations: Callable[[], object],
    clock: Callable[[], float] = time.perf_counter,
    sample_count: int = 5,
) -> list[float]:
    """Run `operations` in turns, and return the median duration of each."""
    samples: list[list[float]] = [[] for _ in operations]
    for _ in range(sample_count):
        for operation, durations in zip(operations, samples, strict=True):
            start = clock()
            operation()
            durations.append(clock() - start)
    return [statistics.median(durations) for durations in samples]


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("|", " | ".join(header), "|")
    print("|---" * len(header) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
