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

/// A list's rule counts and, where its file had them, its version, date and commit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListInfo {
    pub(crate) rules: usize,
    pub(crate) icann_rules: Option<usize>,
    pub(crate) version: Option<Text>,
    pub(crate) commit: Option<Text>,
}

/// Creates the info of a compiled list. It is a free function, so that users cannot reach it through
/// the re-exported type.
pub const fn build_list_info(
    rules: usize,
    icann_rules: Option<usize>,
    version: Option<&'static str>,
    commit: Option<&'static str>,
) -> ListInfo {
    const fn borrow_option(text: Option<&'static str>) -> Option<Text> {
        match text {
            Some(text) => Some(borrow_text(text)),
            None => None,
        }
    }
    ListInfo { rules, icann_rules, version: borrow_option(version), commit: borrow_option(commit) }
}

/// `info` with `rule_count` more rules, which are private if the list has sections.
pub const fn add_private_rules(mut info: ListInfo, rule_count: usize) -> ListInfo {
    info.rules += rule_count;
    info
}

/// Clones `info` in a `const` context.
pub const fn clone_static_info(info: &'static ListInfo) -> ListInfo {
    build_list_info(info.rules, info.icann_rules, info.version(), info.commit())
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
        self.rules
    }

    /// How many rules are in the ICANN section; `None` if the list has no sections.
    pub fn icann_rules(&self) -> Option<usize> {
        self.icann_rules
    }

    /// How many rules are private; `None` if the list has no sections.
    pub fn private_rules(&self) -> Option<usize> {
        self.icann_rules.map(|icann| self.rules - icann)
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
