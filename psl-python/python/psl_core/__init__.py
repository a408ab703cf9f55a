"""Public suffix and registrable domain of a host name, a URL or an email address.

>>> import psl_core
>>> psl_core.registrable_domain("www.example.co.uk")
'example.co.uk'

The functions here use `PINNED`, the Public Suffix List that this release has compiled in. For
columns, use the submodules `arrow`, `polars`, `pandas`, `duckdb` and `spark`. Each is imported,
with its engine, on first use.
"""

from typing import TYPE_CHECKING

from ._native import PINNED, CookieScope, Domain, HostError, HostSet, ListError, SuffixList
from ._native import __version__ as __version__

# The adapters are left out, so that `from psl_core import *` imports no engine.
__all__ = [
    "PINNED",
    "CookieScope",
    "Domain",
    "HostError",
    "HostSet",
    "ListError",
    "SuffixList",
    "cookie_scope",
    "extract",
    "extract_domain",
    "extract_site",
    "is_public_suffix",
    "is_within",
    "parse",
    "registrable_domain",
    "same_site",
    "suffix",
]

cookie_scope = PINNED.cookie_scope
extract = PINNED.extract
extract_domain = PINNED.extract_domain
extract_site = PINNED.extract_site
is_public_suffix = PINNED.is_public_suffix
is_within = PINNED.is_within
parse = PINNED.parse
registrable_domain = PINNED.registrable_domain
same_site = PINNED.same_site
suffix = PINNED.suffix

if TYPE_CHECKING:
    from . import arrow as arrow
    from . import duckdb as duckdb
    from . import pandas as pandas
    from . import polars as polars
    from . import spark as spark
else:

    def __getattr__(name: str) -> object:
        if name not in ("arrow", "duckdb", "pandas", "polars", "spark"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        return import_module(f".{name}", __name__)
