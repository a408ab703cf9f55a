name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup default 1.100
      - run: cargo test

  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup default 1.100 && rustup component add clippy rustfmt
      - run: cargo fmt --all --check
      - run: cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
      - run: cargo doc --workspace --no-deps --all-features
        env:
          RUSTDOCFLAGS: -D warnings
      - run: cargo test -p psl-examples --examples
      - run: cargo test --locked -p psl-capi
      - run: .ci/features
      - name: Run the official test vectors
        run: |
          curl --fail --silent --show-error --create-dirs --output ../shared/vectors/publicsuffix-tests.txt \
            https://raw.githubusercontent.com/publicsuffix/list/e1b8015c/tests/tests.txt
          cargo test -p psl-tests --test suite -- --ignored publicsuffix_org | tee vectors.log
          grep --quiet ' 1 passed' vectors.log
