#!/usr/bin/env bash
# Usage: .github/prepare-update.sh OUTPUT_DIRECTORY [OPTION FOR `etld list sync`...]
# Syncs the pinned list. If its rules changed, increments the patch version, and writes update.patch and
# the pull request's body.md to OUTPUT_DIRECTORY.
set -euo pipefail
output_directory=$(mkdir -p "$1" && cd "$1" && pwd)
shift
cd "$(dirname "$0")/.."
list=data/public_suffix_list.dat
run_etld() { cargo run --quiet --locked -- "$@"; }

cp "$list" "$output_directory/old.dat"
run_etld list sync --punycode "$@"
status=0
run_etld list diff "$output_directory/old.dat" "$list" >"$output_directory/diff.txt" || status=$?
[ "$status" -eq 1 ] || exit "$status"

old_version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
new_version=${old_version%.*}.$((${old_version##*.} + 1))
sed -i -e "s/^version = \"$old_version\"/version = \"$new_version\"/" -e "s/version = \"=$old_version\"/version = \"=$new_version\"/" Cargo.toml
cargo update --quiet --workspace
git diff >"$output_directory/update.patch"

# No valid rule has a backtick, so none can end the block. GitHub's limit is 65,536 characters.
{
    echo '```text'
    awk '{ size += length + 1 } size < 60000; END { if (size >= 60000) print "... " NR " changes in total" }' "$output_directory/diff.txt"
    echo '```'
} >"$output_directory/body.md"
