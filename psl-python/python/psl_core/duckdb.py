"""SQL functions for DuckDB. They need pyarrow and NumPy."""

from collections.abc import Callable
from contextlib import suppress
from typing import Unpack

import duckdb
import pyarrow as pa
from duckdb.func import FunctionNullHandling, PythonUDFType
from duckdb.sqltypes import BOOLEAN, VARCHAR, DuckDBPyType

from ._native import ColumnKernel
from ._options import SQL_FUNCTION_NAMES, ColumnOptions
from .arrow import run_kernel

__all__ = ["register_functions"]

# DuckDB keeps a borrowed pointer to each function in its catalog and in prepared statements, which
# outlive the connection object that owns the reference. So no function is ever released.
_REGISTERED_FUNCTIONS: list[Callable[[pa.ChunkedArray], pa.ChunkedArray]] = []


def register_functions(
    connection: duckdb.DuckDBPyConnection, *, prefix: str = "", **options: Unpack[ColumnOptions]
) -> None:
    """Register `registrable_domain(x)`, `public_suffix(x)` and `domain_parts(x)` on `connection`.

    `prefix` is added to each name, so that several sets of options can be in use. A later call with
    the same `prefix` replaces the functions. The options are `icann`, `unicode` and `input_type`,
    as for `psl_core.extract`, and `suffix_list`.
    """
    for output, name in SQL_FUNCTION_NAMES.items():
        function = _build_function(ColumnKernel(output, **options))
        _REGISTERED_FUNCTIONS.append(function)
        with suppress(duckdb.InvalidInputException):  # The function is not registered yet.
            connection.remove_function(prefix + name)
        connection.create_function(
            prefix + name,
            function,
            [VARCHAR],
            _convert_type(function(pa.nulls(0)).type),
            type=PythonUDFType.ARROW,
            # The default handling forbids a null result for a row that is not null.
            null_handling=FunctionNullHandling.SPECIAL,
        )


def _build_function(kernel: ColumnKernel) -> Callable[[pa.ChunkedArray], pa.ChunkedArray]:
    return lambda column: run_kernel(kernel, column)


def _convert_type(arrow_type: pa.DataType) -> DuckDBPyType:
    if pa.types.is_struct(arrow_type):
        return DuckDBPyType({field.name: _convert_type(field.type) for field in arrow_type})
    return BOOLEAN if pa.types.is_boolean(arrow_type) else VARCHAR
