from collections.abc import Iterable
from os import PathLike
from typing import Literal, Protocol, Self, Unpack, final

from ._options import ColumnOptions, Output

__all__ = [
    "PINNED",
    "ColumnKernel",
    "CookieScope",
    "Domain",
    "HostError",
    "HostSet",
    "ListError",
    "SuffixList",
    "__version__",
]

__version__: str
PINNED: SuffixList

class HostError(ValueError):
    """The input has no valid host name. `kind` is a stable code, such as "ip-address"."""

    kind: str

class ListError(ValueError):
    """The text is not a valid list of rules, or of a set's entries. The message names the line."""

@final
class Domain:
    """A valid host name in canonical form, and its parts."""

    @property
    def host(self) -> str: ...
    @property
    def subdomain(self) -> str | None: ...
    @property
    def domain_label(self) -> str | None: ...
    @property
    def registrable_domain(self) -> str | None: ...
    @property
    def suffix(self) -> str: ...
    @property
    def rule(self) -> str: ...
    @property
    def section(self) -> Literal["icann", "private"] | None: ...
    @property
    def has_known_tld(self) -> bool: ...
    @property
    def is_public_suffix(self) -> bool: ...
    @property
    def is_wildcard_parent(self) -> bool: ...
    def is_within(self, parent: Domain) -> bool:
        """Return whether this host is `parent`, or a subdomain of it with the same owner."""

    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class CookieScope:
    """The hosts to which a cookie applies. It is false if the cookie must be rejected."""

    @property
    def kind(self) -> Literal["host-only", "domain", "rejected"]: ...
    @property
    def domain(self) -> str | None: ...
    @property
    def code(self) -> str | None: ...
    @property
    def reason(self) -> str | None: ...
    def __bool__(self) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class SuffixList:
    """An immutable list of public suffix rules. It is thread-safe and picklable."""

    @staticmethod
    def from_file(path: str | PathLike[str]) -> SuffixList:
        """Load a whole list from the file at `path`."""

    @staticmethod
    def from_bytes(data: bytes) -> SuffixList:
        """Load a whole list from `data`, the contents of its file."""

    def with_rules(self, text: str, *, icann: bool = False) -> SuffixList:
        """Return a list that also has the rules in `text`, one per line."""

    @property
    def rule_count(self) -> int: ...
    @property
    def version(self) -> str | None: ...
    def suffix(
        self, host: str, *, icann: bool = False, unicode: bool = False, strict: bool = False
    ) -> str:
        """Return the public suffix of `host`."""

    def registrable_domain(
        self, host: str, *, icann: bool = False, unicode: bool = False, strict: bool = False
    ) -> str | None:
        """Return the public suffix of `host` and one more label, or None for a public suffix."""

    def is_public_suffix(self, host: str) -> bool:
        """Return whether `host` is a public suffix."""

    def parse(
        self, host: str, *, icann: bool = False, unicode: bool = False, strict: bool = False
    ) -> Domain:
        """Split `host` into its parts."""

    def extract(
        self,
        text: str,
        *,
        icann: bool = False,
        unicode: bool = False,
        strict: bool = False,
        input_type: Literal["auto", "host", "url", "email", "dns"] = "auto",
    ) -> Domain:
        """Find the host in `text`, a URL, an email address or a host name, and split it."""

    def extract_domain(
        self,
        text: str,
        *,
        icann: bool = False,
        unicode: bool = False,
        strict: bool = False,
        input_type: Literal["auto", "host", "url", "email", "dns"] = "auto",
    ) -> str | None:
        """Return `extract(text).registrable_domain`, without the cost of creating a `Domain`."""

    def extract_site(
        self,
        text: str,
        *,
        icann: bool = False,
        unicode: bool = False,
        strict: bool = False,
        input_type: Literal["auto", "host", "url", "email", "dns"] = "auto",
    ) -> str:
        """Return the registrable domain of `text`, or else its host, or else its IP address."""

    def same_site(self, a: str, b: str) -> bool:
        """Return whether hosts `a` and `b` are equal or have the same registrable domain."""

    def is_within(self, host: str, parent: str) -> bool:
        """Return whether `host` is `parent`, or a subdomain of it with the same owner."""

    def cookie_scope(self, host: str, attribute: str) -> CookieScope:
        """Return the scope of a cookie that `host` sets with the Domain `attribute`."""

@final
class HostSet:
    """An immutable set of names and IP addresses. It is thread-safe and picklable."""

    def __new__(
        cls,
        entries: Iterable[str | bytes | None],
        *,
        mode: Literal["within", "under"],
        **options: Unpack[ColumnOptions],
    ) -> Self: ...
    @staticmethod
    def from_file(
        path: str | PathLike[str],
        *,
        mode: Literal["within", "under"],
        **options: Unpack[ColumnOptions],
    ) -> HostSet:
        """Load a set from the file at `path`, which may be compressed with gzip or zstd."""

    @property
    def mode(self) -> Literal["within", "under"]: ...
    @property
    def skipped_count(self) -> int: ...
    def find(self, value: str) -> str | None:
        """Return the longest entry that matches the host in `value`, or None."""

    def __contains__(self, value: str, /) -> bool: ...
    def __len__(self) -> int: ...

class _ResultChunk(Protocol):
    def __arrow_c_array__(self, requested_schema: object = None) -> tuple[object, object]: ...

@final
class ColumnKernel:
    def __new__(
        cls,
        output: Output | Literal["matches"],
        host_set: HostSet | None = None,
        /,
        **options: Unpack[ColumnOptions],
    ) -> Self: ...
    def __call__(self, column: object) -> list[_ResultChunk]: ...
    def __getnewargs_ex__(self) -> tuple[tuple[str, HostSet | None], dict[str, object]]: ...
