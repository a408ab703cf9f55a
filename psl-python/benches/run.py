"""Runs one suite of the Python benchmark, and prints Markdown. A wrong result is exit status 1."""

import argparse
import importlib
import os
from pathlib import Path


def run_benchmark() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=["peers", "adapters", "spark_job", "scaling"])
    parser.add_argument(
        "corpora_directory", type=Path, help="has hosts-dns.txt, hosts-web.txt and urls.txt"
    )
    arguments = parser.parse_args()
    if arguments.suite != "scaling":
        # Polars reads this variable once, when it is imported.
        os.environ["POLARS_MAX_THREADS"] = "1"
    importlib.import_module(arguments.suite).run_suite(arguments.corpora_directory)


if __name__ == "__main__":
    run_benchmark()
