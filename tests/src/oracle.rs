//! The algorithm of publicsuffix.org, word for word. It shares no code with the product.

use std::collections::BTreeMap;

use psl_core::Section;

use crate::names::canonicalize_host;

/// A list, matched by trying each rule.
pub struct Oracle {
    /// By last label. No other rule can match, and trying those too would only take longer.
    rules: BTreeMap<String, Vec<Rule>>,
    has_sections: bool,
}

struct Rule {
    /// Right to left, in Punycode.
    labels: Vec<String>,
    is_exception: bool,
    section: Option<Section>,
}

/// What a list says of one name.
#[derive(Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Expected<'a> {
    pub suffix: &'a str,
    pub domain: Option<&'a str>,
    pub subdomain: Option<&'a str>,
    pub rule: String,
    pub section: Option<Section>,
}

impl Oracle {
    /// Reads a clean list.
    pub fn new(text: &str) -> Self {
        let has_sections = text.contains("===BEGIN ICANN DOMAINS===");
        let mut section = has_sections.then_some(Section::Private);
        let mut rules = BTreeMap::<_, Vec<_>>::new();
        for line in text.lines() {
            if line.contains("===BEGIN ICANN") {
                section = Some(Section::Icann);
            } else if line.contains("===END ICANN") {
                section = Some(Section::Private);
            }
            let Some(rule) = line.split_whitespace().next().filter(|rule| !rule.starts_with("//"))
            else {
                continue;
            };
            let name =
                canonicalize_host(rule.trim_start_matches(['!', '*', '.'])).expect("a valid rule");
            let wildcard = rule.starts_with('*').then_some("*");
            let labels: Vec<_> = name.rsplit('.').chain(wildcard).map(String::from).collect();
            let is_exception = rule.starts_with('!');
            rules.entry(labels[0].clone()).or_default().push(Rule {
                labels,
                is_exception,
                section,
            });
        }
        Self { rules, has_sections }
    }

    /// The result for a canonical name under all rules.
    pub fn lookup<'a>(&self, name: &'a str) -> Expected<'a> {
        self.lookup_filtered(name, |_| true)
    }

    /// The result under the ICANN rules, if the list has sections.
    pub fn lookup_icann<'a>(&self, name: &'a str) -> Option<Expected<'a>> {
        self.has_sections
            .then(|| self.lookup_filtered(name, |rule| rule.section == Some(Section::Icann)))
    }

    /// Whether the list has section markers.
    pub fn has_sections(&self) -> bool {
        self.has_sections
    }

    /// Whether some rule ends in the name's last label.
    pub fn has_known_tld(&self, name: &str) -> bool {
        !self.get_rules_for_tld(name).is_empty()
    }

    /// Whether `*.name` is a rule.
    pub fn is_wildcard_parent(&self, name: &str) -> bool {
        self.find_wildcard(name).is_some()
    }

    /// The section of the rule `*.name`, if there is such a rule.
    pub fn find_wildcard(&self, name: &str) -> Option<Option<Section>> {
        let is_wildcard = |rule: &&Rule| rule.labels.iter().eq(name.rsplit('.').chain(["*"]));
        self.get_rules_for_tld(name).iter().find(is_wildcard).map(|rule| rule.section)
    }

    /// Each rule, in Punycode.
    pub fn rules(&self) -> impl Iterator<Item = String> {
        self.rules.values().flatten().map(Rule::format)
    }

    fn get_rules_for_tld(&self, name: &str) -> &[Rule] {
        self.rules.get(name.rsplit('.').next().unwrap_or(name)).map_or(&[], Vec::as_slice)
    }

    fn lookup_filtered<'a>(&self, name: &'a str, applies: impl Fn(&Rule) -> bool) -> Expected<'a> {
        let labels: Vec<&str> = name.rsplit('.').collect();
        let matches = |rule: &&Rule| {
            rule.labels.len() <= labels.len()
                && rule
                    .labels
                    .iter()
                    .zip(&labels)
                    .all(|(rule_label, label)| rule_label == label || rule_label == "*")
        };
        // An exception prevails, then the most labels. Of two equally long, report the literal one.
        let rank = |rule: &&Rule| {
            (rule.is_exception, rule.labels.len(), !rule.labels.contains(&"*".into()))
        };
        let default = Rule { labels: vec!["*".into()], is_exception: false, section: None };
        let matching =
            self.get_rules_for_tld(name).iter().filter(matches).filter(|rule| applies(rule));
        let rule = matching.max_by_key(rank).unwrap_or(&default);

        let count = rule.labels.len() - usize::from(rule.is_exception);
        let take_last =
            |count: usize| Some(&name[name.len() - labels.get(..count)?.join(".").len()..]);
        let domain = take_last(count + 1);
        Expected {
            suffix: take_last(count).expect("a rule is no longer than its match"),
            domain,
            subdomain: domain.and_then(|domain| name.strip_suffix(domain)?.strip_suffix('.')),
            rule: rule.format(),
            section: rule.section,
        }
    }
}

impl Rule {
    fn format(&self) -> String {
        let labels: Vec<&str> = self.labels.iter().rev().map(String::as_str).collect();
        format!("{}{}", if self.is_exception { "!" } else { "" }, labels.join("."))
    }
}
