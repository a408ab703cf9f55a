import duckdb
import pyarrow as pa
import pytest
from support import LAYERED_LIST, compute_expected

from psl_core.duckdb import register_functions


@pytest.fixture
def connection():
    with duckdb.connect(config={"autoinstall_known_extensions": False}) as connection:
        yield connection


def compute_results(connection, column, **options):
    register_functions(connection, **options)
    connection.register("input", pa.table({"url": column}))
    query = "SELECT registrable_domain(url), public_suffix(url), domain_parts(url) FROM input"
    return tuple(column.to_pylist() for column in connection.sql(query).to_arrow_table().columns)


def test_agrees_with_scalar_on_cases(connection, case_rows, options):
    results = compute_results(connection, pa.array(case_rows), **options)
    assert results == compute_expected(case_rows, **options)


def test_agrees_with_scalar_on_corpora(connection, corpus_rows):
    results = compute_results(connection, pa.array(corpus_rows), suffix_list=LAYERED_LIST)
    assert results == compute_expected(corpus_rows, suffix_list=LAYERED_LIST)


def test_reads_slices_chunks_and_dictionaries(connection, case_rows):
    encoded = pa.array(case_rows).dictionary_encode()
    results = compute_results(connection, pa.chunked_array([encoded[3:50], encoded[100:]]))
    assert results == compute_expected(case_rows[3:50] + case_rows[100:])


def test_accepts_constants_and_enums(connection):
    register_functions(connection)
    query = (
        "SELECT public_suffix(NULL), public_suffix('a.co.uk'), public_suffix('a.de'::ENUM('a.de'))"
    )
    assert connection.sql(query).fetchall() == [(None, "co.uk", "de")]


def test_prefix_separates_options_and_registering_again_replaces(connection):
    query = "SELECT public_suffix('a.github.io'), icann_public_suffix('a.github.io')"
    register_functions(connection)
    register_functions(connection, prefix="icann_", icann=True)
    assert connection.sql(query).fetchall() == [("github.io", "io")]
    register_functions(connection, icann=True)
    assert connection.sql(query).fetchall() == [("io", "io")]


def test_wrong_type_is_named(connection):
    register_functions(connection)
    with pytest.raises(duckdb.BinderException, match="BIGINT"):
        connection.sql("SELECT registrable_domain(range) FROM range(3)").fetchall()
