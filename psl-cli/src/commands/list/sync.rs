//! `etld list sync`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use psl_core::{Escaped, ListFile, RuleChange};

use super::format::{format_rule_change, format_rule_count};
use crate::args::list::SyncArgs;
use crate::exit::ExitStatus;
use crate::list_io::atomic_write::write_atomically;
use crate::list_io::file;
use crate::list_io::source::ListSource;
use crate::output::stdout::print_result;

/// A source is rejected as damaged if its rule count is under this percentage of the target's.
const MIN_SOURCE_PERCENT: usize = 90;

/// A target is not a copy of the list if the source has under this percentage of its rules.
const MIN_SHARED_PERCENT: usize = 50;

/// The same for a target without markers, in which the user's rules look like upstream's.
const MIN_SHARED_PERCENT_WITHOUT_MARKERS: usize = 90;

pub fn sync_list(args: &SyncArgs) -> Result<ExitStatus> {
    let location = ListSource::parse(&args.from)?;
    let source_bytes = location.read_bytes(Duration::from_secs(args.timeout))?;
    let source = file::parse_complete_list(&source_bytes, &location)?;
    let may_lack_sections = args.rules_only && matches!(location, ListSource::File(_));
    ensure!(
        source.info().icann_rules().is_some() || may_lack_sections,
        "{location} has no section markers and may be truncated; to accept it, pass a local file \
         to --from together with --rules-only"
    );

    let target_name = args.to.display().to_string();
    let target_bytes = read_target(&args.to)?;
    let target =
        target_bytes.as_deref().map(|bytes| file::parse_complete_list(bytes, &target_name));
    let target = target.transpose().context("refusing to overwrite the file; delete it first")?;
    let report = |status: ExitStatus, message: &str| {
        print_result(&format!("{}\n", Escaped(message))).map(|()| status)
    };
    let failure_context = || format!("cannot update {target_name} from {location}");

    let counts = ChangeCounts::compute(target.as_ref(), &source);
    if let Some(target) = &target
        && !needs_update(target, &source, &counts, args).with_context(failure_context)?
    {
        return report(ExitStatus::Success, &format!("{target_name} is up to date"));
    }
    if args.check {
        return report(ExitStatus::Failure, &format!("{target_name} is stale"));
    }

    let text =
        build_text(target.as_ref(), &source, args.rules_only).with_context(failure_context)?;
    let merged = file::parse_list(text.as_bytes(), "the source plus the file's own rules")
        .with_context(failure_context)?;
    let punycode_text = args.punycode.then(|| merged.to_punycode());
    write_atomically(&args.to, punycode_text.as_ref().unwrap_or(&text))
        .with_context(|| format!("cannot write {target_name}"))?;
    if let Some(target) = &target {
        let changes = target.diff(&merged).into_iter();
        let removals = changes.filter(|change| matches!(change, RuleChange::Removed(_)));
        print_result(&removals.map(|change| format_rule_change(&change)).collect::<String>())?;
    }
    let (rules, added, removed) = (format_rule_count(&merged), counts.added, counts.removed);
    let message = format!("wrote {rules} to {target_name}: {added} added, {removed} removed");
    report(ExitStatus::Success, &message)
}

/// Returns `None` if the file does not exist or has only white space.
fn read_target(path: &Path) -> Result<Option<Vec<u8>>> {
    if path.symlink_metadata().is_err() {
        return Ok(None);
    }
    ensure!(path.is_file(), "{} is not a regular file or a link to one", path.display());
    Ok(Some(file::read_bytes(path)?).filter(|bytes| !bytes.trim_ascii().is_empty()))
}

/// The changes from the target, without its custom rules, to the source.
#[derive(Default, PartialEq)]
struct ChangeCounts {
    added: usize,
    moved: usize,
    removed: usize,
}

impl ChangeCounts {
    fn compute(target: Option<&ListFile>, source: &ListFile) -> Self {
        let Some(target) = target else {
            return Self { added: source.info().rules(), ..Self::default() };
        };
        let mut counts = Self::default();
        for change in target.diff_without_custom_rules(source) {
            match change {
                RuleChange::Added(_) => counts.added += 1,
                RuleChange::Moved { .. } => counts.moved += 1,
                RuleChange::Removed(_) => counts.removed += 1,
            }
        }
        counts
    }
}

/// Whether `target` is stale. It is an error if replacing it with `source` looks like a mistake.
fn needs_update(
    target: &ListFile,
    source: &ListFile,
    counts: &ChangeCounts,
    args: &SyncArgs,
) -> Result<bool> {
    let has_form = if args.rules_only { target.is_rules_only() } else { target.is_vendored() };
    let has_spelling = !args.punycode || target.is_punycode();
    if has_form && has_spelling && *counts == ChangeCounts::default() {
        return Ok(false);
    }
    if let (Some(source_version), Some(target_version)) =
        (source.info().version(), target.info().version())
        && is_older_version(source_version, target_version)
        && !args.allow_downgrade
    {
        ensure!(
            args.check,
            "the source's version, {source_version}, is older than the file's, {target_version}; \
             to accept it, pass --allow-downgrade"
        );
        return Ok(false);
    }

    let source_count = source.info().rules();
    let shared_count = source_count - counts.added;
    let target_count = shared_count + counts.removed;
    let min_shared_percent = match target.info().icann_rules() {
        Some(_) => MIN_SHARED_PERCENT,
        None => MIN_SHARED_PERCENT_WITHOUT_MARKERS,
    };
    ensure!(
        shared_count * 100 >= target_count * min_shared_percent,
        "the file is not a copy of the list: the source has only {shared_count} of its \
         {target_count} rules, under {min_shared_percent}%; to overwrite it, delete it first"
    );
    ensure!(
        source_count * 100 >= target_count * MIN_SOURCE_PERCENT,
        "the source has {}, under {MIN_SOURCE_PERCENT}% of the {target_count} in the file",
        format_rule_count(source)
    );
    Ok(true)
}

/// Compares the numbers in two versions, such as `2026-12-23_14-22-00_UTC`, from left to right.
fn is_older_version(version: &str, other: &str) -> bool {
    fn parse_numbers(version: &str) -> impl Iterator<Item = u64> {
        version.split(|character: char| !character.is_ascii_digit()).flat_map(str::parse)
    }
    let first_difference = parse_numbers(version).zip(parse_numbers(other)).find(|(a, b)| a != b);
    first_difference.is_some_and(|(number, other_number)| number < other_number)
}

/// Returns the new content of the target.
fn build_text(target: Option<&ListFile>, source: &ListFile, rules_only: bool) -> Result<String> {
    let vendored = match target {
        // Without markers, the next sync could not tell these rules from upstream's.
        Some(target) if rules_only && target.has_custom_rules() => bail!(
            "--rules-only cannot preserve the rules outside the file's section markers; move them \
             to another file first"
        ),
        Some(target) if rules_only && target.has_custom_comments(source) => bail!(
            "--rules-only cannot preserve the file's own comments; move them to another file first"
        ),
        _ if rules_only => return Ok(source.to_rules_only()),
        Some(target) => target.merge_into(source),
        None => source.to_vendored(),
    };
    vendored.context("the source has no section markers")
}
