//! Runs the `console` blocks of the README and the docs. The blocks of a page share one directory.

use std::path::Path;

use crate::support::TestDirectory;

#[test]
fn console_examples_match_the_output() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .chain([root.join("README.md")])
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let mut example_count = 0;
    for page in pages {
        let (directory, text) = (TestDirectory::new(), std::fs::read_to_string(&page).unwrap());
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            // A page shows a sample file by printing it, and that output defines the file.
            if let Some(name) = line.strip_prefix("cat ")
                && !name.contains(' ')
                && !directory.path().join(name).exists()
            {
                directory.write_file(name, format!("{expected}\n"));
            }
            let printed = directory.run_script(&format!("exec 2>&1; {line}")).stdout;
            assert!(
                printed.lines().map(str::trim_end).eq(expected.lines()),
                "{}: {line}\n{printed}",
                page.display()
            );
            example_count += 1;
        }
    }
    assert!(example_count >= 10);
}
