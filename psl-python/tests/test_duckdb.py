import subprocess
import sys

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
    connection.register("input", pa.table({"x": column}))
    query = "SELECT registrable_domain(x), public_suffix(x), site(x), domain_parts(x) FROM input"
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


# Each script leaves DuckDB with the only reference to a function, and then sets `query`.
LIFETIME_SCRIPTS = {
    "closed cursor": """
with connection.cursor() as cursor:
    register_functions(cursor)
del cursor
query = QUERY
""",
    "prepared statement": """
register_functions(connection)
connection.execute("PREPARE lookup AS " + QUERY)
connection.execute("EXECUTE lookup").fetchall()
register_functions(connection)
register_functions(connection, prefix="icann_", icann=True)
query = "EXECUTE lookup"
""",
    "other database": """
register_functions(connection.cursor())
register_functions(connect(), icann=True)
query = QUERY
""",
}


@pytest.mark.parametrize("script", LIFETIME_SCRIPTS.values(), ids=LIFETIME_SCRIPTS.keys())
def test_functions_outlive_their_registration(script):
    # A failure may be a segmentation fault, so the script runs in its own process.
    program = f"""
import gc, duckdb
from psl_core.duckdb import register_functions
connect = lambda: duckdb.connect(config={{"autoinstall_known_extensions": False}})
connection = connect()
QUERY = "SELECT registrable_domain(x), public_suffix(x) FROM (VALUES ('a.b.github.io')) t(x)"
{script}
gc.collect()
# These functions reuse the memory of any that was released.
other_functions = [lambda column: column for _ in range(10_000)]
assert connection.execute(query).fetchone() == ("b.github.io", "github.io")
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
