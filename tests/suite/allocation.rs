use std::hint::black_box;

use psl_core::{AllowedSuffix, BatchBuffer, BatchOptions, InputKind, RuntimeList};

fn count_allocations(operation: impl FnOnce()) -> u64 {
    allocation_counter::measure(operation).count_total
}

#[test]
fn lower_case_ascii_lookup_does_not_allocate() {
    let loaded: RuntimeList = crate::CASES_TEXT.parse().unwrap();
    let allowed = AllowedSuffix::new("example.com").unwrap();
    let long = format!("{0}.{0}.example.com", "a".repeat(60));
    for host in [
        "www.example.com",
        "a.b.example.co.uk.",
        "t.co",
        "com",
        "a.b.ck",
        "xn--bcher-kva.de",
        "a.0day",
        &long,
    ] {
        let count = count_allocations(|| {
            black_box((
                psl_core::suffix(host).unwrap(),
                psl_core::registrable_domain(host).unwrap(),
            ));
            black_box((psl_core::parse(host).unwrap().into_suffix(), loaded.parse(host).unwrap()));
            black_box((
                psl_core::is_public_suffix(host).unwrap(),
                psl_core::extract(host).unwrap(),
            ));
            black_box((psl_core::same_site(host, host).unwrap(), allowed.allows(host)));
            let _ = black_box(psl_core::cookie_scope(host, host));
        });
        assert_eq!(count, 0, "{host}");
    }
    assert_eq!(count_allocations(|| drop(black_box(psl_core::suffix("EXAMPLE.COM")))), 1);
}

#[test]
fn plain_url_does_not_allocate() {
    for input in [
        "https://www.example.com/Ä?b#c",
        " HTTP://my-site.org:8080\n",
        "example.com:80/a",
        "me@example.com",
    ] {
        assert_eq!(
            count_allocations(|| drop(black_box(psl_core::extract(input).unwrap()))),
            0,
            "{input}"
        );
    }
}

#[test]
fn split_does_not_allocate_for_ascii_in_any_case() {
    let long = format!("{0}.{0}.Example.COM", "A".repeat(60));
    for host in ["WWW.Example.CO.UK.", "T.CO", &long, "A$B.Example.com", "A..COM", "1.2.3.4"] {
        let count = count_allocations(|| {
            let _ = black_box((psl_core::split_host(host), psl_core::is_public_suffix(host)));
            black_box(psl_core::split_host_lenient(host.as_bytes()));
        });
        assert_eq!(count, 0, "{host}");
    }
}

#[test]
fn batch_does_not_allocate_with_a_reused_buffer() {
    let rows =
        ["a.example.com", "A.Example.com.", "bücher.de", "a..com", "", "https://A.com:8080/a"];
    let mut buffer = BatchBuffer::new();
    for kind in [InputKind::Host, InputKind::Dns, InputKind::Auto] {
        let mut run_batch = || {
            let results = psl_core::lookup_batch(&rows, BatchOptions::new(kind), &mut buffer);
            assert!(results.flatten().count() >= 3);
        };
        run_batch();
        assert_eq!(count_allocations(run_batch), 0, "{kind}");
    }
}
