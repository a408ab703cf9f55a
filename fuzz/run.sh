#!/usr/bin/env bash
# Usage: fuzz/run.sh TARGET [SECONDS]
# Runs one target of fuzz/fuzz_targets, or each in turn if TARGET is `all`, under AddressSanitizer and
# seeded from the test data. Needs cargo-fuzz, and psl-make-dafsa for the target `dafsa`.
set -euo pipefail
cd "$(dirname "$0")/.."
# The flags of AddressSanitizer are unstable, and this lets a stable compiler accept them.
export RUSTC_BOOTSTRAP=1

# Usage: write_reader_seeds DIRECTORY
write_reader_seeds() {
    # The three final bytes of a seed select no prefix, the column options and the read size.
    # 4 selects the column `url`, 9 and 19 add a delimiter, 44 CSV quoting, and 64 a sum.
    for choice in 0 1 2 3 4 9 19 44 64; do
        local options
        printf -v options '0\\x%02xx' "$choice"
        printf 'sep=;\r\nTitle\nid;url\n1; "a;""b""\nc" ;27" wide\n%b' "$options" >"$1/csv-$choice"
        printf '#separator \\x09\n#fields\tid\turl\n#types\n1\t-\n#close\n%b' "$options" >"$1/zeek-$choice"
        printf '#Version: 1.0\n#Fields: id url\n1 a.com\n2 -\n%b' "$options" >"$1/w3c-$choice"
        printf '{"id":1.5,"url":"a\\u002ecom"}\n{"url":[{"id":null}]}\n%b' "$options" >"$1/json-$choice"
    done
}

# Usage: write_name_seeds DIRECTORY
write_name_seeds() {
    {
        sed -E 's/^\{"input": "(([^"\\]|\\.)*)".*/\1/; s/\\(["\\])/\1/g' tests/cases/{parse,extract,values}.jsonl
        printf '%s\n' '0.0.0.0 a.com # note' '@@||a.com^' 'address=/a.com/0.0.0.0' '(1)a(3)com(0)'
        awk '!/^\/\// && NR % 10 == 0 { sub(/^!/, ""); sub(/\*/, "x"); print }' data/public_suffix_list.dat
    } | awk -v directory="$1" '{ file = directory "/seed" NR; printf "%s", $0 >file; close(file) }'
}

# Usage: write_seeds TARGET DIRECTORY
write_seeds() {
    mkdir -p "$2"
    case $1 in
    list) cp tests/lists/*.dat tests/compile/lists/*.dat psl-macros/snapshots/*.dat "$2" ;;
    readers) write_reader_seeds "$2" ;;
    dafsa)
        for encoding in utf-8 ascii; do
            psl-make-dafsa --output-format=binary --encoding=$encoding psl-capi/tests/rules.dat "$2/$encoding"
        done
        ;;
    *) write_name_seeds "$2" ;;
    esac
}

targets=${1:?usage: fuzz/run.sh TARGET [SECONDS]}
[ "$targets" != all ] || targets=$(cargo fuzz list)
for target in $targets; do
    write_seeds "$target" "fuzz/corpus/$target"
    cargo fuzz run "$target" -- -max_total_time="${2:-600}" -max_len=1200 -print_final_stats=1
done
