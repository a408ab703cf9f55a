"""Polars expressions, for eager, lazy and streaming queries. They do not need pyarrow.

`column` is a column name or an expression, and the result keeps its name.

The options are `icann`, `unicode` and `input_type`, as for `psl_core.extract`, and `suffix_list`.
"""

from typing import Unpack

import polars as pl

from ._native import ColumnKernel
from ._options import ColumnOptions, Output

__all__ = ["extract_domains", "extract_parts", "extract_suffixes"]

_EMPTY_COLUMN = pl.Series(dtype=pl.String)


def extract_domains(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return each row's registrable domain; null for a null or invalid row, or a public suffix."""
    return _build_expression("domains", column, options)


def extract_suffixes(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return each row's public suffix; null for a null or invalid row."""
    return _build_expression("suffixes", column, options)


def extract_parts(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return a struct of each row's parts. Its field `error` has the kind of an invalid row."""
    return _build_expression("parts", column, options)


def _build_expression(output: Output, column: str | pl.Expr, options: ColumnOptions) -> pl.Expr:
    if isinstance(column, str):
        column = pl.col(column)
    elif not isinstance(column, pl.Expr):
        raise TypeError(f"expected a column name or an expression, got {type(column).__name__}")
    kernel = ColumnKernel(output, **options)

    # Polars passes `return_dtype` as a keyword, and retries after a TypeError if it is rejected.
    def map_batch(series: pl.Series, **_: object) -> pl.Series:
        # Polars exports a Null column with a buffer that the Arrow format does not allow.
        if series.dtype == pl.Null:
            series = series.cast(pl.String)
        chunks = [pl.Series(series.name, chunk) for chunk in kernel(series)]
        return chunks[0] if len(chunks) == 1 else pl.concat(chunks)

    return_dtype = map_batch(_EMPTY_COLUMN).dtype if output == "parts" else pl.String
    return column.map_batches(map_batch, return_dtype=return_dtype, is_elementwise=True)
