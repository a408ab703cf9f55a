#!/usr/bin/env bash
# Usage: fuzz/run.sh TARGET [SECONDS]
# Runs one target of fuzz/fuzz_targets under AddressSanitizer, seeded from the test data. Needs
# cargo-fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=fuzz/corpus/$1
mkdir -p "$corpus"
if [ "$1" = list ]; then
    cp tests/lists/*.dat tests/compile/lists/*.dat psl-macros/snapshots/*.dat "$corpus"
elif [ "$1" = readers ]; then
    # The two final bytes of a seed select the options.
    for options in 0x 1x 2x 4x 5x :x; do
        printf 'sep=;\r\nTitle\nid;url\n1; "a;""b""\nc" ;27" wide\n%s' "$options" >"$corpus/csv-$options"
        printf '#separator \\x09\n#fields\tid\turl\n#types\n1\t-\n#close\n%s' "$options" >"$corpus/zeek-$options"
    done
else
    {
        sed -E 's/^\{"input": "(([^"\\]|\\.)*)".*/\1/; s/\\(["\\])/\1/g' tests/cases/{parse,extract}.jsonl
        awk '!/^\/\// && NR % 10 == 0 { sub(/^!/, ""); sub(/\*/, "x"); print }' data/public_suffix_list.dat
    } | awk -v directory="$corpus" '{ file = directory "/seed" NR; printf "%s", $0 >file; close(file) }'
fi
# The flags of AddressSanitizer are unstable, and RUSTC_BOOTSTRAP lets a stable compiler accept them.
RUSTC_BOOTSTRAP=1 cargo fuzz run "$1" -- -max_total_time="${2:-600}" -max_len=1200 -print_final_stats=1
