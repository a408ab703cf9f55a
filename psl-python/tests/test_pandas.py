import pandas as pd
import pyarrow as pa
import pytest
from support import LAYERED_LIST, build_error_parts, compute_expected

from psl_core.pandas import extract_domains, extract_parts, extract_sites, extract_suffixes


def assert_matches_scalar(series, rows, **options):
    *names, parts = compute_expected(rows, **options)
    functions = (extract_domains, extract_suffixes, extract_sites)
    for function, values in zip(functions, names, strict=True):
        expected = pd.Series(values, index=series.index, name=series.name, dtype="str")
        pd.testing.assert_series_equal(function(series, **options), expected)
    frame = extract_parts(series, **options)
    pd.testing.assert_index_equal(frame.index, series.index)
    records = pa.Table.from_pandas(frame, preserve_index=False).to_pylist()
    assert records == [row or build_error_parts(None) for row in parts]


def test_agrees_with_scalar_on_cases(case_rows, options):
    assert_matches_scalar(pd.Series(case_rows), case_rows, **options)


def test_agrees_with_scalar_on_corpora(corpus_rows):
    assert_matches_scalar(pd.Series(corpus_rows), corpus_rows, suffix_list=LAYERED_LIST)


@pytest.mark.parametrize(
    "dtype", ["str", object, "string[python]", "category", pd.ArrowDtype(pa.string())], ids=str
)
def test_keeps_index_and_name_of_slices_and_chunks(case_rows, dtype):
    series = pd.Series(case_rows, dtype=dtype, name="url")
    # The index has duplicates, and is not sorted.
    combined = pd.concat([series[5:], series[::-2]])
    assert_matches_scalar(combined, case_rows[5:] + case_rows[::-2])


@pytest.mark.parametrize("dtype", [float, object, "category", "str"])
@pytest.mark.parametrize("row_count", [0, 3])
def test_missing_column_gives_missing_values(dtype, row_count):
    assert_matches_scalar(pd.Series([float("nan")] * row_count, dtype=dtype), [None] * row_count)


@pytest.mark.parametrize("dtype", [object, "string[python]"])
def test_lone_surrogate_affects_only_its_row(dtype):
    rows = ["a.com", "a\ud800.com", None, "https://b.com/\udc80"]
    assert_matches_scalar(pd.Series(rows, dtype=dtype), rows)


@pytest.mark.parametrize("dtype", [object, "category"])
def test_slice_with_only_numbers_is_missing(dtype):
    assert_matches_scalar(pd.Series(["a.com", 1, 2], dtype=dtype)[1:], [None, None])


def test_non_text_value_in_object_column_is_missing():
    series = pd.Series(["a.com", 42, b"b.com", pd.NA, pd.NaT, ["c.com"]], dtype=object)
    assert_matches_scalar(series, ["a.com", None, "b.com", None, None, None])


@pytest.mark.parametrize(
    ("column", "type_name"),
    [
        (pd.Series([1.5, None]), "Float64"),
        (pd.Series([1j]), "complex"),
        (pd.DataFrame({"url": ["a.com"]}), "DataFrame"),
    ],
)
def test_wrong_type_is_named(column, type_name):
    with pytest.raises(TypeError, match=type_name):
        extract_domains(column)
