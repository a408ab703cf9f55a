"""Column functions and SQL functions for Spark. Every executor must be able to import `psl_core`.

`column` is a column name or a `Column`, of a string, binary or null type.

The options are `icann`, `unicode` and `input_type`, as for `psl_core.extract`, and `suffix_list`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack, cast

import pyarrow as pa
from pyspark.sql import Column, SparkSession
from pyspark.sql.functions import arrow_udf  # type: ignore[attr-defined]  # Missing from the stubs.
from pyspark.sql.pandas.types import from_arrow_type

from ._native import ColumnKernel
from ._options import SQL_FUNCTION_NAMES, ColumnOptions, Output
from .arrow import run_kernel

if TYPE_CHECKING:
    from pyspark.sql._typing import UserDefinedFunctionLike

__all__ = ["extract_domains", "extract_parts", "extract_suffixes", "register_functions"]


def extract_domains(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return each row's registrable domain; null for a null or invalid row, or a public suffix."""
    return _build_udf("domains", options)(column)


def extract_suffixes(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return each row's public suffix; null for a null or invalid row."""
    return _build_udf("suffixes", options)(column)


def extract_parts(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return a struct of each row's parts. Its field `error` has the kind of an invalid row."""
    return _build_udf("parts", options)(column)


def register_functions(
    session: SparkSession, *, prefix: str = "", **options: Unpack[ColumnOptions]
) -> None:
    """Register `registrable_domain(x)`, `public_suffix(x)` and `domain_parts(x)` in Spark SQL.

    `prefix` is added to each name, so that several sets of options can be in use. A later call with
    the same `prefix` replaces the functions.
    """
    for output, name in SQL_FUNCTION_NAMES.items():
        session.udf.register(prefix + name, _build_udf(output, options))


def _build_udf(output: Output, options: ColumnOptions) -> UserDefinedFunctionLike:
    kernel = ColumnKernel(output, **options)

    # Spark selects the kind of UDF from these annotations.
    def map_batch(column: pa.Array) -> pa.Array:
        return run_kernel(kernel, column)

    map_batch.__name__ = SQL_FUNCTION_NAMES[output]
    return_type = from_arrow_type(map_batch(pa.nulls(0)).type)
    return cast("UserDefinedFunctionLike", arrow_udf(map_batch, return_type))
