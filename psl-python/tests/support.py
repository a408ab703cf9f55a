"""Test data, and the expected result of a column call, which the scalar call defines."""

import functools
import json
from pathlib import Path

import psl_core

REPOSITORY = Path(__file__).resolve().parents[2]
CORPORA_DIRECTORY = REPOSITORY.parent / "shared" / "corpora"

PART_NAMES = [
    "host",
    "subdomain",
    "domain_label",
    "registrable_domain",
    "suffix",
    "section",
    "has_known_tld",
]

LAYERED_LIST = psl_core.PINNED.with_rules("apps.example.com\n*.google.com\nexample.co.uk")

OPTION_SETS = {
    "default": {},
    "icann": {"icann": True},
    "unicode": {"unicode": True},
    "strict": {"strict": True},
    "host": {"input_type": "host"},
    "url": {"input_type": "url"},
    "email": {"input_type": "email"},
    "dns": {"input_type": "dns"},
    "layered": {"suffix_list": LAYERED_LIST},
}

# Bytes that are not UTF-8: in the host, in the path only, and past the first 64 bytes.
INVALID_UTF8_ROWS = [b"a\xff.com", b"https://a.com/\xc3", b"http://a.com/" + b"x" * 70 + b"\x80"]
INVALID_UTF8_ERRORS = ["invalid-utf8", None, None]


def load_cases(name):
    text = (REPOSITORY / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.split("\n") if line]


def load_case_rows():
    """Return the shared cases, nulls, and results of every length around the copy thresholds."""
    rows = [case["input"] for name in ("parse", "extract", "values") for case in load_cases(name)]
    rows += ["a.b.apps.example.com", "a$b.tracker.com", "", None, None]
    rows += [f"www.{'x' * length}.de" for length in range(1, 64)]
    rows += [f"{'x' * length}.de" for length in range(1, 64)]
    rows += [f"a.{'x' * length}" for length in range(1, 64)]
    return rows


@functools.cache
def load_corpus_rows():
    paths = sorted(CORPORA_DIRECTORY.glob("*.txt"))
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").split("\n")]
    return [None if index % 97 == 0 else line for index, line in enumerate(lines)]


def build_error_parts(kind):
    return dict.fromkeys(PART_NAMES) | {"error": kind}


def compute_parts(row, suffix_list=psl_core.PINNED, **options):
    if row is None:
        return None
    try:
        domain = suffix_list.extract(row, **options)
    except psl_core.HostError as error:
        return build_error_parts(error.kind)
    return {name: getattr(domain, name) for name in PART_NAMES} | {"error": None}


def compute_site(row, suffix_list=psl_core.PINNED, **options):
    try:
        return None if row is None else suffix_list.extract_site(row, **options)
    except psl_core.HostError:
        return None


def compute_expected(rows, **options):
    """Return the lists of registrable domains, suffixes, sites and parts for `rows`."""
    parts = [compute_parts(row, **options) for row in rows]
    domains = [row and row["registrable_domain"] for row in parts]
    sites = [compute_site(row, **options) for row in rows]
    return domains, [row and row["suffix"] for row in parts], sites, parts
