"""SQL functions for DuckDB. They need pyarrow and NumPy."""

from collections.abc import Callable
from contextlib import suppress
from typing import Unpack

import duckdb
import pyarrow as pa
from duckdb.func import FunctionNullHandling, PythonUDFType
from duckdb.sqltypes import BOOLEAN, VARCHAR, DuckDBPyType

from ._native import ColumnKernel, HostSet
from ._options import SQL_FUNCTION_NAMES, ColumnOptions

__all__ = ["register_functions", "register_host_set"]

# DuckDB keeps a borrowed pointer to each function in its catalog and in prepared statements, which
# outlive the connection object that owns the reference. So no function is ever released.
_REGISTERED_FUNCTIONS: list[Callable[[pa.ChunkedArray], pa.Array]] = []


def register_functions(
    connection: duckdb.DuckDBPyConnection, *, prefix: str = "", **options: Unpack[ColumnOptions]
) -> None:
    """Register `registrable_domain(x)`, `public_suffix(x)`, `site(x)` and `domain_parts(x)`.

    `prefix` is added to each name, so that several sets of options can be in use. A later call with
    the same `prefix` replaces the functions. The options are those of `psl_core.extract`, and
    `suffix_list`.
    """
    for output, name in SQL_FUNCTION_NAMES.items():
        _register_kernel(connection, prefix + name, ColumnKernel(output, **options))


def register_host_set(connection: duckdb.DuckDBPyConnection, name: str, host_set: HostSet) -> None:
    """Register `name(x)`, which gives the longest entry of `host_set` that matches, or NULL.

    A later call with the same `name` replaces the function, but `host_set` stays in memory until
    the process ends.
    """
    _register_kernel(connection, name, ColumnKernel("matches", host_set))


def _register_kernel(
    connection: duckdb.DuckDBPyConnection, name: str, kernel: ColumnKernel
) -> None:
    def map_batch(column: pa.ChunkedArray) -> pa.Array:
        # A vector has 2,048 rows, so its result is one array.
        [chunk] = kernel(column)
        return pa.array(chunk)

    _REGISTERED_FUNCTIONS.append(map_batch)
    with suppress(duckdb.InvalidInputException):  # The function is not registered yet.
        connection.remove_function(name)
    connection.create_function(
        name,
        map_batch,
        [VARCHAR],
        _convert_type(map_batch(pa.nulls(0)).type),
        type=PythonUDFType.ARROW,
        # The default handling forbids a null result for a row that is not null.
        null_handling=FunctionNullHandling.SPECIAL,
    )


def _convert_type(arrow_type: pa.DataType) -> DuckDBPyType:
    if pa.types.is_struct(arrow_type):
        return DuckDBPyType({field.name: _convert_type(field.type) for field in arrow_type})
    return BOOLEAN if pa.types.is_boolean(arrow_type) else VARCHAR
