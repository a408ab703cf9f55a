import gc
import pickle
import traceback
import weakref

import pytest
from support import LAYERED_LIST, compute_parts, load_cases

import psl_core


@pytest.mark.parametrize("name", ["parse", "extract"])
def test_matches_shared_cases(name):
    function = getattr(psl_core, name)
    for case in load_cases(name):
        try:
            domain = function(case["input"])
        except psl_core.HostError as error:
            assert {"input": case["input"], "error": error.kind} == case
            continue
        assert case == {
            "input": case["input"],
            "host": domain.host,
            "subdomain": domain.subdomain,
            "domain": domain.registrable_domain,
            "suffix": domain.suffix,
            "rule": domain.rule,
            "section": domain.section,
            "icann_domain": function(case["input"], icann=True).registrable_domain,
        }


@pytest.mark.parametrize("icann", [False, True])
@pytest.mark.parametrize("unicode", [False, True])
def test_part_functions_agree_with_parse(icann, unicode):
    for case in load_cases("parse"):
        host = case["input"]
        if "error" in case:
            for function in (psl_core.suffix, psl_core.registrable_domain):
                with pytest.raises(psl_core.HostError) as raised:
                    function(host, icann=icann, unicode=unicode)
                assert raised.value.kind == case["error"]
            continue
        domain = psl_core.parse(host, icann=icann, unicode=unicode)
        assert psl_core.suffix(host, icann=icann, unicode=unicode) == domain.suffix
        result = psl_core.registrable_domain(host, icann=icann, unicode=unicode)
        assert result == domain.registrable_domain
        assert domain.is_public_suffix == (result is None)


def test_extract_domain_agrees_with_extract(case_rows, options):
    keywords = dict(options)
    suffix_list = keywords.pop("suffix_list", psl_core.PINNED)
    for row in filter(None, case_rows):
        try:
            result = suffix_list.extract_domain(row, **keywords), None
        except psl_core.HostError as error:
            result = None, error.kind
        parts = compute_parts(row, **options)
        assert result == (parts["registrable_domain"], parts["error"])


def test_policies_match_shared_cases():
    format_flag = {True: "yes", False: "no"}.get
    checks = {
        "suffix": lambda host: format_flag(psl_core.is_public_suffix(host)),
        "same-site": lambda a, b: format_flag(psl_core.same_site(a, b)),
        "cookie": lambda host, attribute="": psl_core.cookie_scope(host, attribute).kind,
    }
    cases = [case for case in load_cases("check") if case["check"][0] in checks]
    assert {case["check"][0] for case in cases} == checks.keys()
    for case in cases:
        name, *arguments = case["check"]
        assert checks[name](*arguments) == case["answer"], case


def test_cookie_scope_is_false_only_if_rejected():
    scope = psl_core.cookie_scope("www.example.com", ".Example.com")
    assert (bool(scope), scope.domain, scope.code, scope.reason) == (
        True,
        "example.com",
        None,
        None,
    )
    assert psl_core.cookie_scope("www.example.com", "")
    scope = psl_core.cookie_scope("www.example.com", "com")
    assert (bool(scope), scope.domain) == (False, None)
    assert scope.code == "public-suffix" and "public suffix" in scope.reason
    assert not psl_core.cookie_scope("a\ud800.example.com", "example.com")


def test_unicode_applies_to_every_part():
    domain = psl_core.parse("ä.XN--85X722F.公司.cn", unicode=True)
    assert (domain.host, domain.subdomain, domain.domain_label) == ("ä.食狮.公司.cn", "ä", "食狮")
    assert (domain.registrable_domain, domain.suffix) == ("食狮.公司.cn", "公司.cn")
    assert domain.rule == "公司.cn"


def test_domain_compares_by_host():
    domain = LAYERED_LIST.extract("https://Ä.b.apps.example.com./", unicode=True)
    assert len({domain, psl_core.parse("ä.b.apps.example.com")}) == 1
    assert domain != psl_core.parse("example.com")


def test_domain_repr_has_the_main_parts():
    expected = "<Domain www.example.co.uk, registrable domain example.co.uk, suffix co.uk>"
    assert repr(psl_core.parse("www.example.co.uk")) == expected


def test_str_subclass_that_holds_its_domain_is_collected():
    class Host(str):
        pass

    host = Host("example.com")
    host.domain = psl_core.parse(host)
    reference = weakref.ref(host)
    del host
    gc.collect()
    assert reference() is None


@pytest.mark.parametrize(
    "name", ["suffix", "registrable_domain", "parse", "extract", "extract_domain", "extract_site"]
)
def test_strict_rejects_an_unknown_tld(name):
    function = getattr(psl_core, name)
    assert function("report.pdf") and function("example.com", strict=True)
    with pytest.raises(psl_core.HostError) as raised:
        function("report.pdf", strict=True)
    assert raised.value.kind == "unknown-tld"


@pytest.mark.parametrize("input_type", ["host", "url", "email"])
def test_exact_input_types_do_not_clean(input_type):
    text = "a@example[.]com" if input_type == "email" else "example[.]com"
    assert psl_core.extract_domain(text) == "example.com"
    with pytest.raises(psl_core.HostError):
        psl_core.extract_domain(text, input_type=input_type)


def test_site_is_the_domain_the_host_or_the_address():
    sites = {
        "https://www.example.com./": "example.com",
        "s3.amazonaws.com": "s3.amazonaws.com",
        "http://localhost:3000/": "localhost",
        "http://2130706433/": "127.0.0.1",
        "http://[2001:DB8:0::1]/": "[2001:db8::1]",
    }
    assert {text: psl_core.extract_site(text) for text in sites} == sites
    with pytest.raises(psl_core.HostError):
        psl_core.extract_site("999.1.1.1")


def test_wildcard_parent():
    hosts = ["kobe.jp", "a.kobe.jp", "example.com"]
    assert [psl_core.parse(host).is_wildcard_parent for host in hosts] == [True, False, False]


@pytest.mark.parametrize("prefix", ["https://", "Jürgen Müller <j@"])
def test_domain_outlives_its_input(prefix):
    suffix = ">" if "<" in prefix else "/ü"
    domains = [psl_core.extract(f"{prefix}www.host{index}.com{suffix}") for index in range(1000)]
    expected = [f"host{index}.com" for index in range(1000)]
    assert [domain.registrable_domain for domain in domains] == expected


def test_is_within_respects_owners():
    parse = psl_core.parse
    assert parse("api.example.com").is_within(parse("example.com"))
    assert not parse("notexample.com").is_within(parse("example.com"))
    assert not parse("a.github.io", icann=True).is_within(parse("github.io", icann=True))


def test_is_within_uses_the_rules_of_its_list():
    assert psl_core.is_within("a.apps.example.com", "Example.com.")
    assert not LAYERED_LIST.is_within("a.apps.example.com", "example.com")


def test_result_is_plain_str_for_a_subclass():
    class Host(str):
        pass

    assert type(psl_core.registrable_domain(Host("example.com"))) is str


@pytest.mark.parametrize(
    "function",
    [
        psl_core.suffix,
        psl_core.registrable_domain,
        psl_core.is_public_suffix,
        psl_core.parse,
        psl_core.extract,
        psl_core.extract_domain,
        psl_core.extract_site,
        lambda host: psl_core.is_within("example.com", host),
        lambda host: psl_core.same_site("example.com", host),
    ],
)
def test_errors_have_a_kind_and_omit_the_input(function):
    for host, kind in [("hunter2\ud800.com", "invalid-utf8"), ("hunter2..com", "empty-label")]:
        with pytest.raises(ValueError) as raised:
            function(host)
        assert pickle.loads(pickle.dumps(raised.value)).kind == kind
        text = "".join(traceback.format_exception(raised.value)) + repr(raised.value)
        assert "hunter2" not in text
    with pytest.raises(TypeError, match="int"):
        function(1)


def test_unknown_input_type_lists_the_valid_ones():
    with pytest.raises(ValueError, match=r"input_type: .*`email`"):
        psl_core.extract("example.com", input_type="mail")
