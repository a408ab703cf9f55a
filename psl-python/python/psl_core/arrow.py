"""Column functions for pyarrow.

`column` is any array or stream with the Arrow PyCapsule interface, of a string, binary or null
type, which may be dictionary or run-end encoded. The result has the same rows in the same order. It
is an `Array` if `column` is one and the result fits in one, or else a `ChunkedArray`.

The options are those of `psl_core.extract`, and `suffix_list`.
"""

from typing import Unpack

import pyarrow as pa

from ._native import ColumnKernel, HostSet
from ._options import ColumnOptions

__all__ = ["extract_domains", "extract_parts", "extract_sites", "extract_suffixes", "find_matches"]


def extract_domains(column: object, **options: Unpack[ColumnOptions]) -> pa.Array | pa.ChunkedArray:
    """Return each row's registrable domain; null for a null or invalid row, or a public suffix."""
    return run_kernel(ColumnKernel("domains", **options), column)


def extract_suffixes(
    column: object, **options: Unpack[ColumnOptions]
) -> pa.Array | pa.ChunkedArray:
    """Return each row's public suffix; null for a null or invalid row."""
    return run_kernel(ColumnKernel("suffixes", **options), column)


def extract_sites(column: object, **options: Unpack[ColumnOptions]) -> pa.Array | pa.ChunkedArray:
    """Return each row's registrable domain, or else its host or IP address; null if it has none."""
    return run_kernel(ColumnKernel("sites", **options), column)


def extract_parts(column: object, **options: Unpack[ColumnOptions]) -> pa.Array | pa.ChunkedArray:
    """Return a struct of each row's parts. Its field `error` has the kind of an invalid row."""
    return run_kernel(ColumnKernel("parts", **options), column)


def find_matches(column: object, host_set: HostSet) -> pa.Array | pa.ChunkedArray:
    """Return the longest entry of `host_set` that matches each row; null if none does."""
    return run_kernel(ColumnKernel("matches", host_set), column)


def run_kernel(kernel: ColumnKernel, column: object) -> pa.Array | pa.ChunkedArray:
    arrays = [pa.array(chunk) for chunk in kernel(column)]
    if len(arrays) == 1 and hasattr(column, "__arrow_c_array__"):
        return arrays[0]
    return pa.chunked_array(arrays)
