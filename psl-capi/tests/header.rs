//! Checks that the committed header is the one that the source generates.

use std::path::Path;

#[test]
fn header_matches_the_source() {
    let crate_directory = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(crate_directory.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let bindings = builder.with_src(crate_directory.join("src/ffi/mod.rs")).generate().unwrap();
    let mut header = Vec::new();
    bindings.write(&mut header);
    // curl is written in C89, which has no `//` comments and no comma after the last enumerator.
    let header = String::from_utf8(header).unwrap().replace(",\n}", "\n}");
    let header = header.lines().map(|line| line.split(" //").next().unwrap().trim_end());
    let header: String = header.flat_map(|line| [line, "\n"]).collect();
    expect_test::expect_file!["../include/libpsl.h"].assert_eq(&header);
}
