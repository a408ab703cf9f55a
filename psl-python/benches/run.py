"""Runs one suite of the Python benchmark, and prints Markdown. A wrong result is exit status 1."""

import argparse
import importlib
import os
from pathlib import Path

from harness import Settings


def run_benchmark() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suite", choices=["peers", "sets", "forms", "adapters", "spark_job", "scaling"]
    )
    parser.add_argument(
        "corpora_directory", type=Path, help="has hosts-dns.txt, hosts-web.txt and urls.txt"
    )
    parser.add_argument("--quick", action="store_true", help="use a tenth of the rows")
    parser.add_argument("--check", action="store_true", help="fail if a ratio is below its minimum")
    arguments = parser.parse_args()
    if arguments.suite != "scaling":
        # Polars reads this variable once, when it is imported.
        os.environ["POLARS_MAX_THREADS"] = "1"
    settings = Settings(arguments.corpora_directory, arguments.quick)
    importlib.import_module(arguments.suite).run_suite(settings)
    if arguments.check and settings.misses:
        raise SystemExit("\n".join(settings.misses))


if __name__ == "__main__":
    run_benchmark()
