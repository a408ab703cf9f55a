"""Polars expressions, for eager, lazy and streaming queries. They do not need pyarrow.

`column` is a column name or an expression, and the result keeps its name.

The options are those of `psl_core.extract`, and `suffix_list`.
"""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

import polars as pl

from ._native import ColumnKernel, HostSet
from ._options import ColumnOptions

__all__ = ["extract_domains", "extract_parts", "extract_sites", "extract_suffixes", "find_matches"]

_EMPTY_COLUMN = pl.Series(dtype=pl.String)


def extract_domains(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return each row's registrable domain; null for a null or invalid row, or a public suffix."""
    return _build_expression(column, ColumnKernel("domains", **options))


def extract_suffixes(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return each row's public suffix; null for a null or invalid row."""
    return _build_expression(column, ColumnKernel("suffixes", **options))


def extract_sites(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return each row's registrable domain, or else its host or IP address; null if it has none."""
    return _build_expression(column, ColumnKernel("sites", **options))


def extract_parts(column: str | pl.Expr, **options: Unpack[ColumnOptions]) -> pl.Expr:
    """Return a struct of each row's parts. Its field `error` has the kind of an invalid row."""
    kernel = ColumnKernel("parts", **options)
    return _build_expression(column, kernel, _map_batch(kernel, [_EMPTY_COLUMN]).dtype)


def find_matches(column: str | pl.Expr, host_set: HostSet) -> pl.Expr:
    """Return the longest entry of `host_set` that matches each row; null if none does."""
    return _build_expression(column, ColumnKernel("matches", host_set))


def _build_expression(
    column: str | pl.Expr, kernel: ColumnKernel, return_dtype: pl.DataType = _EMPTY_COLUMN.dtype
) -> pl.Expr:
    if not isinstance(column, str | pl.Expr):
        raise TypeError(f"expected a column name or an expression, got {type(column).__name__}")
    # `Expr.map_batches` wraps the function in a closure, which only cloudpickle can serialize.
    return pl.map_batches([column], partial(_map_batch, kernel), return_dtype, is_elementwise=True)


# Polars passes `return_dtype` as a keyword, and retries after a TypeError if it is rejected.
def _map_batch(kernel: ColumnKernel, columns: Sequence[pl.Series], **_: object) -> pl.Series:
    [series] = columns
    # Polars exports a Null column with a buffer that the Arrow format does not allow.
    if series.dtype == pl.Null:
        series = series.cast(pl.String)
    chunks = [pl.Series(series.name, chunk) for chunk in kernel(series)]
    return chunks[0] if len(chunks) == 1 else pl.concat(chunks)
