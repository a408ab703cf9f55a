"""The types that the adapters share."""

from typing import Literal, TypeAlias, TypedDict

from ._native import SuffixList

Output: TypeAlias = Literal["domains", "suffixes", "sites", "parts"]

SQL_FUNCTION_NAMES: dict[Output, str] = {
    "domains": "registrable_domain",
    "suffixes": "public_suffix",
    "sites": "site",
    "parts": "domain_parts",
}


class ColumnOptions(TypedDict, total=False):
    """The keyword arguments of a column call or a `HostSet`."""

    icann: bool
    """Whether to ignore the private rules. The default is False."""
    unicode: bool
    """Whether to decode Punycode in the results. The default is False."""
    strict: bool
    """Whether a host is invalid if its top-level domain is unknown. The default is False."""
    input_type: Literal["auto", "host", "url", "email", "dns"]
    """How to read each row. The default is "auto"."""
    suffix_list: SuffixList | None
    """The list of rules. The default is `PINNED`."""
