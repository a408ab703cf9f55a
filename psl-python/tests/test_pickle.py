import pickle
from pathlib import Path

import pyarrow as pa
import pytest
from support import LAYERED_LIST, PART_NAMES, load_cases

import psl_core

ATTRIBUTE_NAMES = [*PART_NAMES, "rule", "is_public_suffix", "is_wildcard_parent"]


def get_attributes(domain):
    return [getattr(domain, name) for name in ATTRIBUTE_NAMES]


@pytest.mark.parametrize("icann", [False, True])
@pytest.mark.parametrize("unicode", [False, True])
def test_domain_pickles_its_parts_without_the_list(icann, unicode):
    hosts = [case["input"] for case in load_cases("parse") if "error" not in case]
    parent = psl_core.parse("example.com")
    for host in [*hosts, "ä.b.apps.example.com", "kobe.jp"]:
        domain = LAYERED_LIST.parse(host, icann=icann, unicode=unicode)
        data = pickle.dumps(domain)
        copy = pickle.loads(data)
        assert b"PINNED" not in data and len(data) < 200 + len(domain.host.encode("punycode")) * 2
        assert copy == domain and get_attributes(copy) == get_attributes(domain)
        assert copy.is_within(parent) == domain.is_within(parent)


@pytest.mark.parametrize("attribute", ["", "example.com", "com"])
def test_cookie_scope_survives_pickling(attribute):
    scope = psl_core.cookie_scope("www.example.com", attribute)
    assert pickle.loads(pickle.dumps(scope)) == scope


def test_loads_the_pickles_of_release_0_2_0():
    """The file is a dictionary that psl-core 0.2.0 pickled, with an object of every kind."""
    objects = pickle.loads((Path(__file__).parent / "data" / "release-0.2.0.pickle").read_bytes())
    assert objects.pop("pinned") is psl_core.PINNED
    suffixes = {
        "loaded": ("a.apps.co.uk", "apps.co.uk"),
        "layered": ("a.apps.example.com", "apps.example.com"),
        "layer_with_markers": ("x.b.test", "b.test"),
        # `from_file` now rejects this text.
        "prose": ("a.corp", "corp"),
        # In these, a word that was ignored after a rule would now conflict with another rule.
        "word_in_other_section": ("x.b.com", "b.com"),
        "word_is_exception": ("a.www.ck", "ck"),
        "layer_word_is_exception": ("x.b.a.test", "a.test"),
    }
    for name, (host, expected) in suffixes.items():
        assert objects.pop(name).suffix(host) == expected, name
    domains = {
        "domain": ("www.bücher.github.io", "github.io"),
        "icann_domain": ("a.b.apps.co.uk", "co.uk"),
        "layered_domain": ("a.b.apps.example.com", "apps.example.com"),
        "prose_domain": ("a.b.rate", "rate"),
    }
    for name, expected in domains.items():
        domain = objects.pop(name)
        assert (domain.host, domain.suffix) == expected
    assert objects.pop("function")("https://www.example.com/") == "example.com"
    assert objects.pop("method")("a.apps.co.uk") == "apps.co.uk"
    [chunk] = objects.pop("kernel")(pa.array(["a.b.apps.co.uk", "xn--bcher-kva.uk"]))
    assert pa.array(chunk).to_pylist() == ["apps.co.uk", "bücher.uk"]
    assert objects.pop("host_error").kind == "empty-label"
    assert isinstance(objects.pop("list_error"), psl_core.ListError)
    assert not objects
