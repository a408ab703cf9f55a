"""Column functions and SQL functions for Spark. Every executor must be able to import `psl_core`.

`column` is a column name or a `Column`, of a string, binary or null type.

The options are those of `psl_core.extract`, and `suffix_list`.
"""

from __future__ import annotations

import functools
import pickle
from typing import TYPE_CHECKING, Unpack, cast

import pyarrow as pa
from pyspark.sql import Column, SparkSession
from pyspark.sql.pandas.types import from_arrow_type

from ._native import ColumnKernel, HostSet
from ._options import SQL_FUNCTION_NAMES, ColumnOptions, Output
from .arrow import run_kernel

try:
    from pyspark.sql.functions import arrow_udf  # type: ignore[attr-defined]  # Not in the stubs.
except ImportError as error:
    raise ImportError("psl_core.spark needs PySpark 4.1 or later, for `arrow_udf`") from error

if TYPE_CHECKING:
    from pyspark.sql._typing import UserDefinedFunctionLike

__all__ = [
    "extract_domains",
    "extract_parts",
    "extract_sites",
    "extract_suffixes",
    "find_matches",
    "register_functions",
    "register_host_set",
]


def extract_domains(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return each row's registrable domain; null for a null or invalid row, or a public suffix."""
    return _build_part_udf("domains", options)(column)


def extract_suffixes(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return each row's public suffix; null for a null or invalid row."""
    return _build_part_udf("suffixes", options)(column)


def extract_sites(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return each row's registrable domain, or else its host or IP address; null if it has none."""
    return _build_part_udf("sites", options)(column)


def extract_parts(column: str | Column, **options: Unpack[ColumnOptions]) -> Column:
    """Return a struct of each row's parts. Its field `error` has the kind of an invalid row."""
    return _build_part_udf("parts", options)(column)


def find_matches(column: str | Column, host_set: HostSet) -> Column:
    """Return the longest entry of `host_set` that matches each row; null if none does."""
    return _build_udf("find_matches", ColumnKernel("matches", host_set))(column)


def register_functions(
    session: SparkSession, *, prefix: str = "", **options: Unpack[ColumnOptions]
) -> None:
    """Register `registrable_domain(x)`, `public_suffix(x)`, `site(x)` and `domain_parts(x)`.

    `prefix` is added to each name, so that several sets of options can be in use. A later call with
    the same `prefix` replaces the functions.
    """
    for output, name in SQL_FUNCTION_NAMES.items():
        session.udf.register(prefix + name, _build_part_udf(output, options))


def register_host_set(session: SparkSession, name: str, host_set: HostSet) -> None:
    """Register `name(x)`, which gives the longest entry of `host_set` that matches, or NULL."""
    session.udf.register(name, _build_udf(name, ColumnKernel("matches", host_set)))


def _build_part_udf(output: Output, options: ColumnOptions) -> UserDefinedFunctionLike:
    return _build_udf(SQL_FUNCTION_NAMES[output], ColumnKernel(output, **options))


def _build_udf(name: str, kernel: ColumnKernel) -> UserDefinedFunctionLike:
    shared_kernel = cast("ColumnKernel", _SharedKernel(kernel))

    # Spark selects the kind of UDF from these annotations.
    def map_batch(column: pa.Array) -> pa.Array:
        return run_kernel(shared_kernel, column)

    map_batch.__name__ = name
    return_type = from_arrow_type(run_kernel(kernel, pa.nulls(0)).type)
    return cast("UserDefinedFunctionLike", arrow_udf(map_batch, return_type))


class _SharedKernel:
    """Unpickles as `kernel`, which each worker process builds only once.

    Spark broadcasts the pickle of a UDF, but unpickles it for every task, and that would rebuild
    the hash table of a set or the trie of a list.
    """

    def __init__(self, kernel: ColumnKernel) -> None:
        self.kernel = kernel

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return _load_kernel, (pickle.dumps(self.kernel),)


@functools.lru_cache(maxsize=8)
def _load_kernel(data: bytes) -> object:
    return pickle.loads(data)
