import signal

import pyarrow as pa
import pyarrow.compute as pc
import pytest
from support import build_error_parts, compute_expected

from psl_core._native import ColumnKernel
from psl_core.arrow import extract_domains, extract_parts, extract_sites, extract_suffixes

RESULT_TYPES = {
    pa.string(): pa.string(),
    pa.large_string(): pa.large_string(),
    pa.string_view(): pa.string_view(),
    pa.binary(): pa.string(),
    pa.large_binary(): pa.large_string(),
    pa.binary_view(): pa.string_view(),
}
parametrize_types = pytest.mark.parametrize("arrow_type", RESULT_TYPES, ids=str)


def compute_results(column, **options):
    functions = (extract_domains, extract_suffixes, extract_sites, extract_parts)
    results = [function(column, **options) for function in functions]
    for result in results:
        result.validate(full=True)
    return tuple(result.to_pylist() for result in results)


@parametrize_types
def test_agrees_with_scalar_on_cases(case_rows, options, arrow_type):
    column = pa.array(case_rows, arrow_type)
    assert compute_results(column, **options) == compute_expected(case_rows, **options)
    assert extract_domains(column).type == RESULT_TYPES[arrow_type]


def test_agrees_with_scalar_on_corpora(corpus_rows, options):
    column = pa.array(corpus_rows)
    assert compute_results(column, **options) == compute_expected(corpus_rows, **options)


@parametrize_types
def test_reads_slices_and_chunks(case_rows, arrow_type):
    rows = case_rows * 3
    column = pa.array(rows, arrow_type)
    for start, end in [(0, 0), (5, 5), (1, 2), (3, 259), (163, len(rows))]:
        assert compute_results(column[start:end]) == compute_expected(rows[start:end])
    chunked = pa.chunked_array([column[:7], column[7:7], column[7:300], column[300:]])
    assert compute_results(chunked) == compute_expected(rows)
    assert compute_results(pa.chunked_array([], arrow_type)) == ([],) * 4


def test_result_is_chunked_if_the_input_is():
    assert isinstance(extract_domains(pa.array(["a.com"])), pa.StringArray)
    assert isinstance(extract_domains(pa.chunked_array([["a.com"]])), pa.ChunkedArray)


@parametrize_types
@pytest.mark.parametrize("key_type", [pa.int16(), pa.uint32(), pa.int64()], ids=str)
def test_decodes_dictionaries(case_rows, arrow_type, key_type):
    keys = [None if index % 11 == 0 else index * 7 % len(case_rows) for index in range(1000)]
    column = pa.DictionaryArray.from_arrays(
        pa.array(keys, key_type), pa.array(case_rows, arrow_type)
    )
    rows = [None if key is None else case_rows[key] for key in keys]
    assert compute_results(column[3:]) == compute_expected(rows[3:])


@pytest.mark.parametrize(
    "arrow_type", [pa.null(), pa.string(), pa.dictionary(pa.int8(), pa.string())], ids=str
)
def test_null_column_gives_nulls(arrow_type):
    assert compute_results(pa.nulls(300, arrow_type)) == ([None] * 300,) * 4


@pytest.mark.parametrize("run_end_type", [pa.int16(), pa.int32(), pa.int64()], ids=str)
@pytest.mark.parametrize("arrow_type", [pa.string(), pa.string_view()], ids=str)
def test_decodes_runs(case_rows, run_end_type, arrow_type):
    run_ends = pa.array(range(3, 3 * len(case_rows) + 1, 3), run_end_type)
    column = pa.RunEndEncodedArray.from_arrays(run_ends, pa.array(case_rows, arrow_type))
    rows = [row for row in case_rows for _ in range(3)]
    assert compute_results(column[4:-4]) == compute_expected(rows[4:-4])


def test_reads_fixed_size_binary():
    rows = ["a.b.de", None, "c..com", "co.uk."]
    assert compute_results(pa.array(rows, pa.binary(6))[1:]) == compute_expected(rows[1:])


def test_reads_small_slices_of_views_with_many_buffers(case_rows):
    column = pa.concat_arrays([pa.array([row], pa.string_view()) for row in case_rows])
    assert len(column.buffers()) > 100
    chunked = pa.chunked_array([column[start : start + 7] for start in range(0, len(column), 7)])
    assert compute_results(chunked) == compute_expected(case_rows)
    assert extract_domains(column[:0]).type == pa.string_view()


def test_released_stream_is_an_error():
    class Column:
        def __arrow_c_stream__(self):
            return capsule

    capsule = pa.chunked_array([["a.com"]]).__arrow_c_stream__()
    assert extract_domains(Column()).to_pylist() == ["a.com"]
    with pytest.raises(TypeError, match="released"):
        extract_domains(Column())


def test_signal_interrupts_a_column():
    # Without the check, the call would return its result, and the handler would run after it.
    kernel = ColumnKernel("domains")
    column = pa.chunked_array([pa.array(["ü" * 40 + "..de"] * 10_000)] * 2000)
    results = []
    previous_handler = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            results.extend(map(kernel, [column]))
    finally:
        signal.signal(signal.SIGALRM, previous_handler)
    assert not results


def test_value_under_a_null_is_ignored():
    _, offsets, data = pa.array(["a.com", "b.com"]).buffers()
    column = pa.Array.from_buffers(pa.string(), 2, [pa.py_buffer(b"\x02"), offsets, data])
    assert compute_results(column) == compute_expected([None, "b.com"])


@pytest.mark.parametrize(("binary_type", "string_type"), list(RESULT_TYPES.items())[3:], ids=str)
def test_invalid_utf8_in_the_host_is_an_error_of_its_row(binary_type, string_type):
    # One byte at every index of the host, and a character that is split between two rows.
    host = b"x" * 40 + b"." + b"y" * 40 + b".com"
    invalid_rows = [host[:index] + b"\xff" + host[index:] for index in range(len(host))]
    invalid_rows += [b"a.com\xc3", b"\xa4.com"]
    column = pa.array([b"a.com/\xff", *invalid_rows, b"http://\xff@b.com"], binary_type)
    for typed_column in (column, column.view(string_type)):
        domains, _, _, parts = compute_results(typed_column)
        assert domains == ["a.com", *[None] * len(invalid_rows), "b.com"]
        assert parts[1:-1] == [build_error_parts("invalid-utf8")] * len(invalid_rows)


def test_splits_result_before_offsets_overflow():
    domain = "x" * 63 + "." + "y" * 63
    row_count = 2**31 // len(domain) + 1000
    keys = pa.repeat(pa.scalar(0, pa.int8()), row_count)
    result = extract_domains(pa.DictionaryArray.from_arrays(keys, pa.array([domain])))
    assert (result.type, result.num_chunks, len(result)) == (pa.string(), 2, row_count)
    assert pc.all(pc.equal(result, domain), skip_nulls=False).as_py()


@pytest.mark.parametrize(
    ("column", "type_name"),
    [
        (pa.array([1]), "Int64"),
        (pa.chunked_array([], pa.float64()), "Float64"),
        (pa.array([1]).dictionary_encode(), "Dictionary.*Int64"),
        (pa.array([["a.com"]]), "List"),
        (pa.table({"url": ["a.com"]}), "Struct"),
        (["a.com"], "list"),
        (None, "NoneType"),
    ],
)
def test_wrong_type_is_named(column, type_name):
    with pytest.raises(TypeError, match=type_name):
        extract_domains(column)


def test_invalid_options_are_rejected():
    with pytest.raises(TypeError, match="private"):
        extract_domains(pa.nulls(0), private=True)
    with pytest.raises(TypeError, match="SuffixList"):
        extract_domains(pa.nulls(0), suffix_list="list.dat")
