#!/usr/bin/env python3
"""Compares the C library with the system's libpsl, and prints Markdown tables.

Needs make, a C compiler, pkg-config, curl, and the Debian packages libpsl-dev and psl-make-dafsa.
"""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

CRATE = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
sys.path.append(str(CRATE / "tests"))
import clients  # noqa: E402

# .ci/capi builds with the same path, so that the two share one build.
DIST_FILE = CRATE.parent / "target/capi/distribution.dat"
CORPORA = ["hosts-dns", "hosts-web"]
MINIMUM_LOOKUP_RATIO = 12
# The two are expected to be equal, so this is 1 less an allowance for noise.
MINIMUM_CURL_RATIO = 0.97


def build_programs(prefix: Path) -> None:
    """Installs the library, the program `lookups` and the pinned list's DAFSA in `prefix`."""
    pinned_list = CRATE.parent / "data/public_suffix_list.dat"
    commands: list[list[str | Path]] = [
        ["make", "--silent", "-C", CRATE, "install", f"PREFIX={prefix}", f"DISTFILE={DIST_FILE}"],
        ["cc", "-O2", f"-I{prefix}/include", CRATE / "benches/lookups.c", "-o", prefix / "lookups"],
        ["psl-make-dafsa", "--output-format=binary", pinned_list, prefix / "list.dafsa"],
    ]
    for command in commands:
        subprocess.run(command, check=True, stdout=sys.stderr)


def benchmark_lookups(prefix: Path, corpora: Path, sample_count: int) -> list[str]:
    """Prints the table of lookups, and returns the rows that miss their minimum."""
    directory = subprocess.check_output(["pkg-config", "--variable=libdir", "libpsl"], text=True)
    libraries = [prefix / "lib/libpsl.so.5", Path(directory.strip(), "libpsl.so.5")]
    command = [*map(str, [prefix / "lookups", *libraries, prefix / "list.dafsa", sample_count])]
    print("| function | input | libpsl | psl-core | ratio | psl-core, loaded list | ratio |")
    print("|---|---|--:|--:|--:|--:|--:|")
    missed_rows = []
    for corpus in CORPORA:
        lines = (corpora / f"{corpus}.txt").read_text().splitlines()
        # Before version 0.23, libpsl has wrong results for a name with a trailing dot.
        hosts = [line.removesuffix(".") for line in lines]
        random.Random(0).shuffle(hosts)
        samples = defaultdict(list)
        output = subprocess.check_output(command, input="\n".join(hosts), text=True)
        for line in output.splitlines():
            function, *times = line.split()
            samples[function].append(map(float, times))
        for function, rows in samples.items():
            reference, builtin, loaded = map(median, zip(*rows, strict=True))
            cells = [f"{ours:.0f} ns | {reference / ours:.1f}x" for ours in (builtin, loaded)]
            print(f"| `{function}` | {corpus} | {reference:,.0f} ns | {' | '.join(cells)} |")
            if reference / builtin < MINIMUM_LOOKUP_RATIO:
                missed_rows.append(f"{function} on {corpus}")
    return missed_rows


def compare_curl_runs(prefix: Path, newest_list: str, sample_count: int) -> float:
    """Prints the row for `newest_list`, and returns the ratio of libpsl's time to ours."""
    # The first directory has no library, so the dynamic linker falls back to libpsl.
    samples: dict[str, list[float]] = {str(prefix / "include"): [], str(prefix / "lib"): []}
    with clients.serve_cookies() as port:
        for index in range(sample_count):
            # The order alternates, so that neither library always follows the other.
            for directory, times in sorted(samples.items(), reverse=index % 2 == 1):
                start = time.perf_counter()
                clients.run_client(clients.build_curl_command(port), LD_LIBRARY_PATH=directory)
                times.append(1000 * (time.perf_counter() - start))
    reference, ours = map(median, samples.values())
    print(f"| {newest_list} | {reference:.2f} ms | {ours:.2f} ms | {reference / ours:.2f}x |")
    return reference / ours


def benchmark_curl(prefix: Path, sample_count: int) -> list[str]:
    """Prints the table of curl runs, and returns the rows that miss their minimum."""
    print("\n| one curl request, when the newest list is | libpsl | psl-core | ratio |")
    print("|---|--:|--:|--:|")
    shutil.copyfile(prefix / "list.dafsa", DIST_FILE)
    try:
        os.utime(DIST_FILE, (0, 0))
        ratio = compare_curl_runs(prefix, "the built-in one", sample_count)
        os.utime(DIST_FILE, (0, 2**31 - 1))
        compare_curl_runs(prefix, "a DAFSA file", sample_count)
    finally:
        DIST_FILE.unlink()
    return ["curl with the built-in list"] if ratio < MINIMUM_CURL_RATIO else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpora", type=Path, help="a directory with hosts-dns.txt and hosts-web.txt"
    )
    parser.add_argument(
        "--quick", action="store_true", help="take one sample, to check the results"
    )
    parser.add_argument("--check", action="store_true", help="fail if a ratio misses its minimum")
    arguments = parser.parse_args()
    for corpus in CORPORA:
        if not (arguments.corpora / f"{corpus}.txt").is_file():
            parser.error(f"{arguments.corpora} has no {corpus}.txt")
    with tempfile.TemporaryDirectory() as directory:
        prefix = Path(directory)
        build_programs(prefix)
        missed_rows = benchmark_lookups(prefix, arguments.corpora, 1 if arguments.quick else 21)
        missed_rows += benchmark_curl(prefix, 1 if arguments.quick else 301)
    if arguments.check and missed_rows:
        sys.exit(f"below the minimum: {', '.join(missed_rows)}")


if __name__ == "__main__":
    main()
