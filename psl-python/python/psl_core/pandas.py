"""Column functions for pandas. They need pyarrow.

The result has the index of `series`. As with the `.str` methods, a value of an object column that
is neither `str` nor `bytes` counts as missing.

The options are those of `psl_core.extract`, and `suffix_list`.
"""

from __future__ import annotations

from contextlib import suppress
from typing import Any, Unpack

import pandas as pd
import pyarrow as pa

from . import arrow
from ._native import HostSet
from ._options import ColumnOptions

__all__ = ["extract_domains", "extract_parts", "extract_sites", "extract_suffixes", "find_matches"]

_STRING_DTYPE = pd.StringDtype("pyarrow", na_value=float("nan"))


def extract_domains(series: pd.Series[Any], **options: Unpack[ColumnOptions]) -> pd.Series[str]:
    """Return each row's registrable domain; NaN for a missing or invalid row or a public suffix."""
    return _convert_from_arrow(arrow.extract_domains(_convert_to_arrow(series), **options), series)


def extract_suffixes(series: pd.Series[Any], **options: Unpack[ColumnOptions]) -> pd.Series[str]:
    """Return each row's public suffix; NaN for a missing or invalid row."""
    return _convert_from_arrow(arrow.extract_suffixes(_convert_to_arrow(series), **options), series)


def extract_sites(series: pd.Series[Any], **options: Unpack[ColumnOptions]) -> pd.Series[str]:
    """Return each row's registrable domain, or else its host or IP address; NaN if it has none."""
    return _convert_from_arrow(arrow.extract_sites(_convert_to_arrow(series), **options), series)


def extract_parts(series: pd.Series[Any], **options: Unpack[ColumnOptions]) -> pd.DataFrame:
    """Return a frame of each row's parts. Its column `error` has the kind of an invalid row."""
    parts = arrow.extract_parts(_convert_to_arrow(series), **options)
    columns = {
        field.name: _convert_array(values)
        for field, values in zip(parts.type, parts.flatten(), strict=True)
    }
    return pd.DataFrame(columns, index=series.index, copy=False)


def find_matches(series: pd.Series[Any], host_set: HostSet) -> pd.Series[str]:
    """Return the longest entry of `host_set` that matches each row; NaN if none does."""
    return _convert_from_arrow(arrow.find_matches(_convert_to_arrow(series), host_set), series)


def _convert_to_arrow(series: pd.Series[Any]) -> pa.Array | pa.ChunkedArray:
    if not isinstance(series, pd.Series):
        raise TypeError(f"expected a pandas Series, got {type(series).__name__}")
    if not pd.api.types.is_string_dtype(series.dtype) and series.isna().all():
        # A column that has only missing values is usually `float64`.
        return pa.nulls(len(series))
    # The results of a large type need no conversion to pandas's `str`.
    arrow_type = pa.large_binary() if series.dtype == object else None
    with suppress(pa.ArrowException, UnicodeEncodeError):
        return pa.array(series, arrow_type)
    # Only the dtype decides, so that every slice of a column is accepted if the column is.
    if series.dtype.kind != "O":
        raise TypeError(f"expected a string or binary column, got {series.dtype}")
    # The values have mixed types or lone surrogates. pyarrow's error would repeat the input.
    return pa.array([_encode_value(value) for value in series], pa.large_binary())


def _encode_value(value: object) -> bytes | None:
    if isinstance(value, str):
        # A lone surrogate becomes invalid UTF-8, as in the scalar calls.
        return value.encode("utf-8", "surrogatepass")
    return value if isinstance(value, bytes) else None


def _convert_array(values: pa.Array | pa.ChunkedArray) -> pd.api.extensions.ExtensionArray:
    dtype: Any = pd.BooleanDtype() if pa.types.is_boolean(values.type) else _STRING_DTYPE
    result: pd.api.extensions.ExtensionArray = dtype.__from_arrow__(values)
    return result


def _convert_from_arrow(
    values: pa.Array | pa.ChunkedArray, source: pd.Series[Any]
) -> pd.Series[str]:
    return pd.Series(_convert_array(values), index=source.index, name=source.name, copy=False)
