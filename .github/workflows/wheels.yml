name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # One abi3 wheel per platform. Nothing is published.
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.100"
          # On Linux, this builds in a container with an old glibc.
          manylinux: "2_28"
          args: --release --strip --manifest-path psl-python/Cargo.toml --out dist
      - name: Install the wheel
        run: |
          wheels=(dist/*.whl)
          python -m pip install pytest "${wheels[0]}[arrow,polars,pandas,duckdb]"
      # .ci/python also runs the tests that start Spark.
      - run: python -m pytest --ignore tests/test_spark.py --deselect tests/test_docs.py::test_examples_print_the_documented_output
        working-directory: psl-python
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl
          if-no-files-found: error
