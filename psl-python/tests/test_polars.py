import io
import sys
from unittest import mock

import polars as pl
import pytest
from support import INVALID_UTF8_ERRORS, INVALID_UTF8_ROWS, LAYERED_LIST, compute_expected

from psl_core.polars import extract_domains, extract_parts, extract_sites, extract_suffixes


def compute_results(series, engine="in-memory", **options):
    query = pl.LazyFrame({"url": series}).select(
        domain=extract_domains("url", **options),
        suffix=extract_suffixes(pl.col("url"), **options),
        site=extract_sites("url", **options),
        parts=extract_parts("url", **options),
    )
    frame = query.collect(engine=engine)
    assert frame.schema == query.collect_schema()
    return tuple(column.to_list() for column in frame)


def test_agrees_with_scalar_on_cases(case_rows, options):
    assert compute_results(pl.Series(case_rows), **options) == compute_expected(
        case_rows, **options
    )


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_agrees_with_scalar_on_corpora(corpus_rows, engine):
    results = compute_results(pl.Series(corpus_rows), engine, suffix_list=LAYERED_LIST)
    assert results == compute_expected(corpus_rows, suffix_list=LAYERED_LIST)


@pytest.mark.parametrize("dtype", [pl.String, pl.Binary, pl.Categorical, pl.Enum])
def test_reads_slices_and_chunks(case_rows, dtype):
    if dtype is pl.Enum:
        dtype = pl.Enum(sorted(set(case_rows) - {None}))
    series = pl.Series(case_rows).cast(dtype)
    chunked = pl.concat([series[3:50], series[9:9], series[100:]], rechunk=False)
    assert compute_results(chunked) == compute_expected(case_rows[3:50] + case_rows[100:])


@pytest.mark.parametrize("rows", [[], [None, None]])
def test_null_column_gives_nulls(rows):
    assert compute_results(pl.Series(rows, dtype=pl.Null)) == (rows,) * 4


def test_invalid_utf8_affects_only_its_row():
    *_, parts = compute_results(pl.Series([*INVALID_UTF8_ROWS, b"a.com"]))
    assert [row["error"] for row in parts] == [*INVALID_UTF8_ERRORS, None]


def test_works_in_groups_lists_and_filters():
    frame = pl.DataFrame({"key": [1, 2, 1], "url": ["a.b.com", "c.org", "x.d.net"]})
    grouped = frame.group_by("key", maintain_order=True).agg(extract_domains("url"))
    assert grouped["url"].to_list() == [["b.com", "d.net"], ["c.org"]]
    suffixes = grouped["url"].list.eval(extract_suffixes(pl.element()))
    assert suffixes.to_list() == [["com", "net"], ["org"]]
    assert frame.filter(extract_domains("url") == "c.org")["key"].to_list() == [2]


def test_expression_serializes_without_cloudpickle():
    with mock.patch.dict(sys.modules, cloudpickle=None):
        data = extract_domains("url", suffix_list=LAYERED_LIST).meta.serialize()
    expression = pl.Expr.deserialize(io.BytesIO(data))
    frame = pl.DataFrame({"url": ["a.b.apps.example.com"]}).select(expression)
    assert frame.to_dicts() == [{"url": "b.apps.example.com"}]


def test_wrong_type_is_named():
    with pytest.raises(TypeError, match="Int64"):
        pl.DataFrame({"url": [1]}).select(extract_domains("url"))
    with pytest.raises(TypeError, match="Series"):
        extract_domains(pl.Series(["a.com"]))
