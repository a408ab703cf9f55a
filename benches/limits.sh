#!/usr/bin/env bash
# Measures each limit at a tenth, just below and just above, under caps of 1 GiB and 20 seconds.
# Usage: benches/limits.sh [ETLD]. Needs GNU time. See docs/limits.md.
# shellcheck disable=SC2016  # The backticks in single quotes are Markdown.
set -euo pipefail
cd "$(dirname "$0")/.."
[ $# -eq 1 ] || cargo build --quiet --release -p psl-cli
etld=$(realpath "${1:-${CARGO_TARGET_DIR:-target}/release/etld}")
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
cd "$temp_directory"
export LC_ALL=C

run_case() { # case, size, expected status, arguments; the input is the file `input`
    local status=0
    (ulimit -v 1048576 && env time -q -f '%e %M' -o cost timeout 20 "$etld" "${@:4}" <input >/dev/null 2>&1) || status=$?
    [ "$status" -eq "$3" ] || { echo "$1, $2: status $status, not $3" >&2 && exit 1; }
    print_row "$1" "$2" "$([ "$3" -eq 0 ] && echo accepted || echo rejected)"
}
print_row() { # case, size, outcome; the measurement is in the file `cost`
    read -r seconds kilobytes <cost
    echo "| $1 | $2 | $3 | $seconds | $((kilobytes / 1000)) |"
}
generate_lines() { # printf format of a number, maximum total bytes
    awk -v format="$1" -v max_size="$2" 'BEGIN { while ((size += length(line = sprintf(format, n++)) + 1) <= max_size) print line }'
}
generate_entries() { awk -v count="$1" 'BEGIN { while (count-- > 0) print "ads" count ".example.com" }'; }
repeat_text() { awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }

echo '| input | size | outcome | seconds | peak memory, MB |'
echo '|---|---|---|--:|--:|'
run_list_cases() {
    for size in "1.6 MiB:$((16 << 20)) / 10:0" "16 MiB:$((16 << 20)):0" "just over:$((16 << 20)) + 300:2"; do
        IFS=: read -r name bytes status <<<"$size"
        generate_lines "$2" $((bytes)) >input
        run_case "$1" "$name" "$status" domain --list input example.com
    done
}
run_list_cases 'list of short rules' 'r%x.com'
run_list_cases 'list of 124-label rules' "$(repeat_text a. 123)t%x"

{ repeat_text a. 126 && echo b; } >input
run_case 'one rule' '127 labels' 0 suffix --list input "$(cat input)"
{ repeat_text a. 127 && echo b; } >input
run_case 'one rule' '128 labels' 2 suffix --list input b

for size in "0.4 MiB:209000:0" "4 MiB:2097000:0" "just over:2097200:1"; do
    IFS=: read -r name count status <<<"$size"
    { printf 'ftp://me@example.com/' && repeat_text ü "$count"; } >url
    for _ in 1 2 3 4 5 6 7 8 9 10; do cat url && echo; done >input
    run_case '10 URLs on the slow path' "$name" "$status" domain
done

# Distinct characters in one label make Punycode quadratic. All of these names are too long.
for count in 34 340 342; do
    name=$(awk -v count="$count" 'BEGIN { for (i = count; i > 0; i--) printf "%c%c%c", 229 + i % 4, 128 + int(i / 64), 128 + i % 64 }')
    repeat_text "$name.com\n" 1000 >input
    run_case '1,000 names that are slow in IDNA' "$((3 * count + 4)) bytes" 1 domain
done

for count in 2 20; do
    repeat_text 'www.example.co.uk\nhttps://example.org/a\n' $((count * 500000)) >input
    run_case '`domain`, two threads' "$count million lines" 0 domain --threads 2
done
run_case '`count` of two domains, two threads' '20 million lines' 0 count --threads 2
env time -q -f '%e %M' -o cost "$etld" parse --format json --threads 2 <input | { sleep 3 && cat >/dev/null; }
print_row '`parse --format json`, two threads, to a reader that waits 3 seconds' '20 million lines' accepted

for size in '100,000:100000' '1 million:1000000'; do
    seq -f 'domain%.0f.com' "${size#*:}" >input
    run_case '`count` of distinct domains, two threads' "${size%:*}" 0 count --threads 2
done

for size in '0.4 MiB:419000:0' '4 MiB:4194000:0' 'just over:4194400:2'; do
    IFS=: read -r name count status <<<"$size"
    { printf 'example.com' && repeat_text , "$count"; } >record
    for _ in 1 2 3 4 5 6 7 8 9 10; do cat record && echo; done >input
    run_case '10 CSV records of empty cells, two threads' "$name" "$status" domain --field 1 --threads 2
done

{ printf url && repeat_text , 16383 && echo && repeat_text 'example.com\n' 100000; } >input
run_case '100,000 short rows under a wide header, two threads' '16,384 columns' 0 domain --field url --threads 2
read -r _ kilobytes <cost
[ "$kilobytes" -lt 200000 ] || { echo "the wide header took $kilobytes kB, which is over 200 MB" >&2 && exit 1; }

for size in '128 levels:127:0' '129 levels:128:1' '2 million levels:1999999:1'; do
    IFS=: read -r name count status <<<"$size"
    { printf '{"url":"example.com","a":' && repeat_text '[' "$count" && repeat_text ']' "$count" && echo '}'; } >input
    run_case 'one nested JSON line' "$name" "$status" domain --field url
done

for count in 2 20; do
    repeat_text '{"url":"www.example.co.uk","size":1.5}\n' $((count * 1000000)) >input
    run_case '`count --sum` on JSON Lines, two threads' "$count million lines" 0 count --field url --sum size --threads 2
done

for size in '1 million:1000000:0' '10 million:10000000:0' 'just over:16000001:2'; do
    IFS=: read -r name count status <<<"$size"
    generate_entries "$count" >input
    run_case 'entries of `filter --under-file`' "$name" "$status" filter example.com --under-file input
done

head -c $((1 << 30)) /dev/zero | gzip -1 >input
run_case 'one line in a gzip file' '1 GiB' 1 domain
