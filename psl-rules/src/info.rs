//! A list's rule counts and version.

cfg_select! {
    feature = "alloc" => {
        type Text = alloc::borrow::Cow<'static, str>;

        const fn borrow_text(text: &'static str) -> Text {
            Text::Borrowed(text)
        }

        const fn get_str(text: &Text) -> &str {
            match text {
                Text::Borrowed(text) => text,
                Text::Owned(text) => text.as_str(),
            }
        }
    }
    _ => {
        type Text = &'static str;

        const fn borrow_text(text: &'static str) -> Text {
            text
        }

        const fn get_str(text: &Text) -> &str {
            text
        }
    }
}

/// The numbers of distinct rules in a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleCounts {
    /// All rules.
    pub total: usize,
    /// The ICANN rules; `None` if the list has no sections.
    pub icann: Option<usize>,
    /// The wildcard rules.
    pub wildcard: usize,
    /// The exception rules.
    pub exception: usize,
}

/// A list's rule counts and, where its file had them, its version, date and commit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListInfo {
    pub(crate) counts: RuleCounts,
    pub(crate) version: Option<Text>,
    pub(crate) commit: Option<Text>,
}

// These are free functions, so that users cannot reach them through the re-exported type.

/// Creates the info of a compiled list.
pub const fn build_list_info(
    counts: RuleCounts,
    version: Option<&'static str>,
    commit: Option<&'static str>,
) -> ListInfo {
    const fn borrow_option(text: Option<&'static str>) -> Option<Text> {
        match text {
            Some(text) => Some(borrow_text(text)),
            None => None,
        }
    }
    ListInfo { counts, version: borrow_option(version), commit: borrow_option(commit) }
}

/// The rule counts of `info`.
pub const fn get_rule_counts(info: &ListInfo) -> RuleCounts {
    info.counts
}

/// `info` plus the rules of a `layer`. The result has sections only if `info` has them.
pub const fn add_layer_counts(mut info: ListInfo, layer: RuleCounts) -> ListInfo {
    info.counts.total += layer.total;
    info.counts.wildcard += layer.wildcard;
    info.counts.exception += layer.exception;
    if let (Some(base_count), Some(layer_count)) = (info.counts.icann, layer.icann) {
        info.counts.icann = Some(base_count + layer_count);
    }
    info
}

/// Clones `info` in a `const` context.
pub const fn clone_static_info(info: &'static ListInfo) -> ListInfo {
    build_list_info(info.counts, info.version(), info.commit())
}

const fn get_optional_str(text: &Option<Text>) -> Option<&str> {
    match text {
        Some(text) => Some(get_str(text)),
        None => None,
    }
}

impl ListInfo {
    /// The number of distinct rules. A layered list has the sum of its layers.
    pub const fn rules(&self) -> usize {
        self.counts.total
    }

    /// How many rules are in the ICANN section; `None` if the list has no sections.
    pub fn icann_rules(&self) -> Option<usize> {
        self.counts.icann
    }

    /// How many rules are private; `None` if the list has no sections.
    pub fn private_rules(&self) -> Option<usize> {
        self.counts.icann.map(|icann_count| self.counts.total - icann_count)
    }

    /// How many rules are wildcards, such as `*.ck`.
    pub const fn wildcard_rules(&self) -> usize {
        self.counts.wildcard
    }

    /// How many rules are exceptions, such as `!www.ck`.
    pub const fn exception_rules(&self) -> usize {
        self.counts.exception
    }

    /// The value of the `VERSION` comment, such as `2026-12-23_14-22-00_UTC`.
    pub const fn version(&self) -> Option<&str> {
        get_optional_str(&self.version)
    }

    /// The date that the version starts with, such as `2026-12-23`.
    pub fn date(&self) -> Option<&str> {
        let date = self.version()?.get(..10)?;
        let pattern = date.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
        pattern.eq(*b"0000-00-00").then_some(date)
    }

    /// The value of the `COMMIT` comment: the upstream commit that the list came from.
    pub const fn commit(&self) -> Option<&str> {
        get_optional_str(&self.commit)
    }
}
