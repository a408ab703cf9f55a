//! The methods that `Domain`, `Parts` and `BatchRow` share with `HostSplit`, which implements them.

/// Defines the methods for a type that has `split()`, which returns the `HostSplit` of its canonical
/// name. `$receiver` is `Self` or `&Self`, and the results live for `$lifetime`.
macro_rules! define_accessors {
    ($receiver:ty, $lifetime:lifetime) => {
        /// The public suffix: `co.uk` in `www.example.co.uk`.
        #[inline]
        pub fn suffix(self: $receiver) -> &$lifetime str {
            self.split().suffix()
        }

        /// The suffix and one more label; `None` if the name is itself a public suffix.
        #[inline]
        pub fn registrable_domain(self: $receiver) -> Option<&$lifetime str> {
            self.split().registrable_domain()
        }

        /// The labels before the registrable domain, if there are any.
        #[inline]
        pub fn subdomain(self: $receiver) -> Option<&$lifetime str> {
            self.split().subdomain()
        }

        /// The label before the suffix: `example` in `www.example.co.uk`.
        #[inline]
        pub fn domain_label(self: $receiver) -> Option<&$lifetime str> {
            self.split().domain_label()
        }

        /// The suffix and `label_count` more labels (eTLD+N); `None` if the name has fewer.
        #[inline]
        pub fn suffix_plus(self: $receiver, label_count: usize) -> Option<&$lifetime str> {
            self.split().suffix_plus(label_count)
        }

        /// Whether the whole name is a public suffix.
        #[inline]
        pub fn is_public_suffix(self: $receiver) -> bool {
            self.split().is_public_suffix()
        }

        /// Whether `*.name` is a rule, as for `sch.uk`. The direct subdomains of such a name are
        /// public suffixes, so a wildcard certificate for it would cover several owners.
        #[inline]
        pub fn is_wildcard_parent(self: $receiver) -> bool {
            self.split().is_wildcard_parent()
        }

        /// Whether some rule ends in the name's last label.
        #[inline]
        pub fn has_known_tld(self: $receiver) -> bool {
            self.split().has_known_tld()
        }

        /// The rule that decided the suffix.
        #[inline]
        pub fn rule(self: $receiver) -> $crate::Rule<$lifetime> {
            let split = self.split();
            $crate::Rule { host: split.input(), rule: split.complete_match().all() }
        }

        /// The form of that rule.
        #[inline]
        pub fn rule_kind(self: $receiver) -> $crate::RuleKind {
            self.split().rule_kind()
        }

        /// The section of that rule; `None` for the default rule, and in a list without sections.
        #[inline]
        pub fn section(self: $receiver) -> Option<$crate::Section> {
            self.split().section()
        }
    };
}

pub(crate) use define_accessors;
