//! The batch lookup.

use psl_core::{BatchBuffer, BatchOptions, InputKind, List, Matcher};

const INPUT_KINDS: [InputKind; 5] =
    [InputKind::Auto, InputKind::Host, InputKind::Url, InputKind::Email, InputKind::Dns];

/// Under every option, the batch call gives the result of `extract_as` for each of `rows`.
pub fn assert_batch_matches_single_calls(list: &List<impl Matcher>, rows: &[&str]) {
    let mut buffer = BatchBuffer::new();
    for (kind, icann_only) in INPUT_KINDS.into_iter().flat_map(|kind| [(kind, false), (kind, true)])
    {
        let options = BatchOptions::new(kind).with_icann_only(icann_only);
        let results = list.lookup_batch(rows, options, &mut buffer);
        assert_eq!(results.len(), rows.len());
        for (input, result) in rows.iter().zip(results) {
            let single = list.extract_as(input, kind);
            assert_eq!(result.err(), single.as_ref().err().copied(), "{input:?} {options:?}");
            let (Ok(row), Ok(domain)) = (result, single) else { continue };
            let parts = domain.icann().filter(|_| icann_only).unwrap_or(domain.parts());
            assert_eq!(
                (row.host(), row.suffix(), row.registrable_domain()),
                (domain.as_str(), parts.suffix(), parts.registrable_domain()),
                "{input:?} {options:?}"
            );
            assert_eq!(
                (row.subdomain(), row.rule(), row.has_known_tld(), row.is_wildcard_parent()),
                (
                    parts.subdomain(),
                    parts.rule(),
                    parts.has_known_tld(),
                    parts.is_wildcard_parent()
                ),
                "{input:?} {options:?}"
            );
            assert_eq!(&row.host()[row.suffix_offset()..], row.suffix());
            assert!(row.input_range().is_none_or(|range| &input[range] == row.host()), "{input:?}");
        }
    }
}
