import gzip
import pickle

import pandas as pd
import pytest
from support import LAYERED_LIST

from psl_core import HostSet, ListError

BLOCK_LIST = """\
[Adblock Plus 2.0]
||ads.example.com^
@@||ok.ads.example.com^
0.0.0.0 a.example.org localhost # comment
*.zip
name
/banner/
"""


def test_modes_differ_across_owners():
    within, under = (HostSet(["amazonaws.com"], mode=mode) for mode in ("within", "under"))
    assert (within.mode, under.mode) == ("within", "under")
    assert "https://www.amazonaws.com/" in within
    assert "bucket.s3.amazonaws.com" not in within
    assert under.find("bucket.s3.amazonaws.com") == "amazonaws.com"
    for value in ["notamazonaws.com", "a..amazonaws.com", "", "\ud800.amazonaws.com"]:
        assert value not in under and under.find(value) is None


def test_accepts_any_iterable_and_ignores_blanks():
    host_set = HostSet(iter(["A.com\n", b"a.com", None, "", "# comment", "zip"]), mode="under")
    assert (len(host_set), host_set.skipped_count) == (2, 0)
    assert repr(host_set) == "<HostSet of 2 entries, mode under>"


@pytest.mark.parametrize("encode", [bytes, gzip.compress])
def test_from_file_reports_skipped_lines(tmp_path, encode):
    path = tmp_path / "list.txt"
    path.write_bytes(encode(BLOCK_LIST.encode()))
    with pytest.warns(UserWarning, match=r"list\.txt: .* 2, and the first is line 6") as warnings:
        host_set = HostSet.from_file(path, mode="under")
    assert warnings[0].filename == __file__
    for copy in (host_set, pickle.loads(pickle.dumps(host_set))):
        assert (len(copy), copy.skipped_count, copy.mode) == (3, 2, "under")
        values = ["x.ads.example.com", "ok.ads.example.com", "a.example.org", "a.zip", "a.name"]
        expected = ["ads.example.com", None, "a.example.org", "zip", None]
        assert [copy.find(value) for value in values] == expected


def test_options_apply_and_survive_pickling():
    entries = ["example.com", "xn--bcher-kva.de"]
    host_set = HostSet(
        entries, mode="within", suffix_list=LAYERED_LIST, unicode=True, input_type="host"
    )
    for copy in (host_set, pickle.loads(pickle.dumps(host_set))):
        assert copy.find("www.bücher.de") == "bücher.de"
        assert "a.apps.example.com" not in copy and "https://example.com/" not in copy
    assert "a.github.io" in HostSet(["github.io"], mode="within", icann=True)


@pytest.mark.parametrize(
    ("entries", "mode", "error_type", "message"),
    [
        (["a.com", "https://b.com/"], "within", ListError, "line 2"),
        (["co.uk"], "within", ListError, 'mode="under"'),
        (["https://b.com/"], "under", ListError, "no entries; line 1"),
        ([], "under", ListError, "no entries"),
        (["a.com"], "exact", ValueError, "mode: .*within"),
        ("a.com", "under", TypeError, "got str"),
        (pd.DataFrame({"name": ["a.com"]}), "under", TypeError, "got DataFrame"),
        (["a.com", 1.5], "under", TypeError, "got float"),
        ((1 // 0 for _ in "a"), "under", ZeroDivisionError, "zero"),
    ],
)
def test_errors_name_the_cause(entries, mode, error_type, message):
    with pytest.raises(error_type, match=message):
        HostSet(entries, mode=mode)


@pytest.mark.parametrize(
    ("block", "block_count", "message"),
    [
        (b"a.b\n" * 1_000_000, 17, "line 16000001: .* 16 million entries"),
        (b"\n" * 1_000_000, 65, "64 million lines"),
        (b"a" * 2**20, 1025, "1 GiB"),
    ],
    ids=["entries", "lines", "bytes"],
)
def test_source_over_a_limit_is_rejected(tmp_path, block, block_count, message):
    (tmp_path / "list.gz").write_bytes(gzip.compress(block) * block_count)
    with pytest.raises(ListError, match=message):
        HostSet.from_file(tmp_path / "list.gz", mode="under")


def test_mode_has_no_default():
    with pytest.raises(TypeError, match="mode"):
        HostSet(["a.com"])


def test_file_errors_name_the_file(tmp_path):
    path = tmp_path / "list.gz"
    with pytest.raises(FileNotFoundError, match=r"list\.gz"):
        HostSet.from_file(path, mode="under")
    path.write_bytes(gzip.compress(b"a.com\nb.com\n")[:-3])
    with pytest.raises(ListError, match=r"list\.gz"):
        HostSet.from_file(path, mode="under")
