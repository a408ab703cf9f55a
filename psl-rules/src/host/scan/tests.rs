extern crate std;

use std::io::Write;
use std::vec::Vec;

use super::masks::BlockMasks;
use super::*;

fn is_allowed(byte: u8, any_case: bool) -> bool {
    b"abcdefghijklmnopqrstuvwxyz0123456789-_.".contains(&byte)
        || any_case && byte.is_ascii_uppercase()
}

fn scan_naively(name: &[u8], any_case: bool) -> Option<u64> {
    let is_label = |label: &[u8]| {
        (1..=63).contains(&label.len()) && label.iter().all(|&byte| is_allowed(byte, any_case))
    };
    if name.len() > 253 || !name.split(|&byte| byte == b'.').all(is_label) {
        return None;
    }
    let offsets = name.len().saturating_sub(63)..name.len();
    let starts = offsets.filter(|&offset| offset == 0 || name[offset - 1] == b'.');
    Some(starts.map(|offset| 1 << (name.len() - offset)).sum())
}

fn generate_name(length: usize, label_length: usize) -> Vec<u8> {
    let mut letters = b"az09-_m".iter().cycle();
    let is_dot = |index| index % (label_length + 1) == label_length && index + 1 < length;
    (0..length).map(|index| if is_dot(index) { b'.' } else { *letters.next().unwrap() }).collect()
}

fn assert_scans_match_naive_scan(text: &[u8]) {
    let run = &text[..text.iter().take_while(|&&byte| is_allowed(byte, true)).count()];
    let name = run.trim_suffix(b".");
    let labels = scan_naively(name, true).map(|suffix_lengths| (name.len(), suffix_lengths));
    let expected_token = (run, run.iter().any(u8::is_ascii_uppercase), labels);
    let expected = (scan_naively(text, false), scan_naively(text, true));
    for cpu in InstructionSet::list_supported() {
        let actual = (scan::<false>(text, cpu), scan::<true>(text, cpu));
        assert_eq!(actual, expected, "{cpu:?}: {}", text.escape_ascii());
        for token in [Token::scan(text, cpu), Token::scan_any(text)] {
            let actual = (token.as_str().as_bytes(), token.has_upper_case(), token.find_labels());
            assert_eq!(actual, expected_token, "{cpu:?}: {}", text.escape_ascii());
        }
    }
}

#[test]
fn matches_naive_scan_at_every_length_and_position() {
    for length in (0..=135).chain(188..=196).chain(250..=256) {
        for label_length in [1, 6, 62, 63, 64] {
            let mut name = generate_name(length, label_length);
            assert_scans_match_naive_scan(&name);
            for position in 0..length {
                let original = name[position];
                for byte in [b'.', b'a', b'/', b'A', 0xae] {
                    name[position] = byte;
                    assert_scans_match_naive_scan(&name);
                }
                name[position] = original;
            }
        }
    }
}

fn assert_blocks_are_classified<const ANY_CASE: bool>(blocks: [[u8; 16]; 2]) {
    let build_masks = |is_set: &dyn Fn(u8) -> bool| {
        blocks.map(|block| (0..16).map(|lane| u16::from(is_set(block[lane])) << lane).sum())
    };
    let invalid = build_masks(&|byte| !is_allowed(byte, ANY_CASE));
    let expected = BlockMasks {
        dots: build_masks(&|byte| byte == b'.'),
        invalid,
        is_valid: invalid == [0; 2],
    };
    assert_eq!(classify_blocks::<ANY_CASE, 2>(blocks), expected, "{blocks:?}");
    assert_eq!(portable::classify_blocks::<ANY_CASE, 2>(blocks), expected, "{blocks:?}");
}

#[test]
fn vector_and_portable_paths_classify_every_byte_in_every_lane() {
    for byte in 0..=255 {
        assert_eq!(is_name_byte(byte), is_allowed(byte, true));
        for background in *b"az._" {
            for position in 0..32 {
                let mut blocks = [[background; 16]; 2];
                blocks[position / 16][position % 16] = byte;
                assert_blocks_are_classified::<false>(blocks);
                assert_blocks_are_classified::<true>(blocks);
            }
        }
    }
}

fn assert_dispatched_paths_match_block_path<const ANY_CASE: bool>(window: &[u8]) {
    let to_tuple = |masks: WindowMasks| Some((masks.dots, masks.invalid, masks.is_valid));
    let expected = scan_window_in_blocks::<ANY_CASE>(window).and_then(to_tuple);
    for cpu in InstructionSet::list_supported() {
        assert_eq!(
            scan_window::<ANY_CASE, _>(window, cpu, to_tuple),
            expected,
            "{cpu:?}: {window:?}"
        );
    }
}

#[test]
fn dispatched_paths_match_block_path_and_ignore_adjacent_bytes() {
    let instruction_sets: Vec<_> = InstructionSet::list_supported().collect();
    // The test harness does not capture this, so the log shows which kernels this processor lacks.
    writeln!(std::io::stderr(), "tested instruction sets: {instruction_sets:?}").unwrap();
    for length in 8..=64 {
        for byte in 0..=255 {
            let mut buffer = [b'.'; 192];
            buffer[64..][..length].copy_from_slice(&generate_name(length, 6));
            buffer[64 + usize::from(byte) % length] = byte;
            assert_dispatched_paths_match_block_path::<false>(&buffer[64..][..length]);
            assert_dispatched_paths_match_block_path::<true>(&buffer[64..][..length]);
        }
    }
}

#[test]
fn finds_the_start_of_a_label_of_every_length() {
    for start in [0, 2, 3, 7, 8, 64] {
        for end in start + 1..=start + MAX_LABEL_BYTES {
            let mut name = [b'a'; 140];
            name[end] = b'.';
            if start > 0 {
                name[start - 1] = b'.';
            }
            for name_length in [end, end + 2, end + 9] {
                assert_eq!(find_label_start(&name[..name_length], end), start, "{end}");
            }
        }
    }
}
