import pickle

import pytest
from support import REPOSITORY

import psl_core
from psl_core import PINNED, ListError, SuffixList


def test_from_file_loads_the_pinned_list():
    loaded = SuffixList.from_file(REPOSITORY / "data" / "public_suffix_list.dat")
    assert (loaded.rule_count, loaded.version) == (PINNED.rule_count, PINNED.version)
    assert loaded.suffix("a.github.io", icann=True) == "io"


@pytest.mark.parametrize("data", [b"uk\nco.uk\n", b"\xef\xbb\xbfUK\r\n\r\nco.uk", b"uk\rco.uk\r"])
def test_from_file_normalizes_bom_and_line_endings(tmp_path, data):
    (tmp_path / "list.dat").write_bytes(data)
    loaded = SuffixList.from_file(str(tmp_path / "list.dat"))
    assert (loaded.rule_count, loaded.suffix("a.co.uk")) == (2, "co.uk")


def test_errors_name_the_cause(tmp_path):
    path = tmp_path / "list.dat"
    with pytest.raises(FileNotFoundError, match=r"list\.dat"):
        SuffixList.from_file(path)
    path.write_text("uk\nco..uk")
    with pytest.raises(ListError, match=r"list\.dat is not a valid list:\nline 2"):
        SuffixList.from_file(path)
    path.write_text("Rate limit exceeded")
    with pytest.raises(ListError, match="line 1"):
        SuffixList.from_file(path)
    path.write_bytes(b"com\n" + b"\n" * (16 << 20))
    with pytest.raises(ListError, match="16 MiB"):
        SuffixList.from_file(path)
    with pytest.raises(ListError, match="line 1"):
        PINNED.with_rules("a\ud800.com")


def test_icann_needs_sections():
    with pytest.raises(ValueError, match="section"):
        SuffixList.from_bytes(b"com").suffix("a.com", icann=True)


def test_with_rules_adds_private_rules():
    layered = PINNED.with_rules("apps.example.com")
    assert not layered.same_site("a.apps.example.com", "b.apps.example.com")
    assert layered.parse("a.apps.example.com").section == "private"
    assert layered.suffix("a.apps.example.com", icann=True) == "com"
    assert psl_core.same_site("a.apps.example.com", "b.apps.example.com")


def test_with_rules_adds_icann_rules():
    layered = PINNED.with_rules("apps.example.com", icann=True)
    for suffix_list in (layered, pickle.loads(pickle.dumps(layered))):
        domain = suffix_list.parse("a.apps.example.com", icann=True)
        assert (domain.suffix, domain.section) == ("apps.example.com", "icann")


@pytest.mark.parametrize("text", ["", "// No tenants yet.\n"])
def test_with_rules_accepts_text_without_rules(text):
    assert PINNED.with_rules(text).rule_count == PINNED.rule_count


def test_layer_count_is_limited():
    layered = PINNED
    for index in range(100):
        layered = layered.with_rules(f"layer{index}.com")
    assert pickle.loads(pickle.dumps(layered)).is_public_suffix("layer0.com")
    with pytest.raises(ListError, match="100"):
        layered.with_rules("example.com")


def test_pickle_holds_the_rules_instead_of_the_path(tmp_path):
    path = tmp_path / "list.dat"
    path.write_text("a.test")
    data = pickle.dumps(SuffixList.from_file(path).with_rules("b.test").suffix)
    path.unlink()
    suffix = pickle.loads(data)
    assert [suffix(host) for host in ("x.a.test", "x.b.test", "x.co.uk")] == [
        "a.test",
        "b.test",
        "uk",
    ]
    assert pickle.loads(pickle.dumps(PINNED)) is PINNED
