//! A host name, and its parts under the options of an extractor.

use std::borrow::Cow;

use bstr::ByteSlice;
use psl_core::{Domain, DomainFields, Parts, RuleKind, Section, to_reversible_unicode};

use crate::error::ValueError;

/// A valid host name, from [`Record::host`](crate::Record::host).
///
/// Its parts follow the options `icann_only` and `unicode` of the extractor. The rule is looked up
/// only if a method needs it.
#[derive(Clone, Debug)]
pub struct Host<'a> {
    pub(crate) domain: Domain<'a>,
    /// The invalid labels that `InputKind::Dns` ignored, and the dot after them.
    pub(crate) ignored_labels: Cow<'a, [u8]>,
    pub(crate) icann_only: bool,
    pub(crate) unicode: bool,
}

/// A [`Host`] as plain data, from which it can be rebuilt without its list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostFields {
    /// The name and its rules.
    pub domain: DomainFields,
    /// As in [`Options`](crate::Options).
    pub icann_only: bool,
    /// As in [`Options`](crate::Options).
    pub unicode: bool,
}

impl<'a> Host<'a> {
    /// The whole name, in lower case and without a trailing dot.
    #[inline]
    pub fn name(&self) -> Cow<'_, str> {
        self.format_name(self.domain.as_str())
    }

    /// The public suffix.
    #[inline(always)]
    pub fn suffix(&self) -> Cow<'_, str> {
        self.format_name(self.parts().suffix())
    }

    /// The suffix and one more label; `None` if the name is itself a public suffix.
    #[inline(always)]
    pub fn registrable_domain(&self) -> Option<Cow<'_, str>> {
        Some(self.format_name(self.parts().registrable_domain()?))
    }

    /// The labels before the registrable domain, if there are any.
    #[inline]
    pub fn subdomain(&self) -> Option<Cow<'_, str>> {
        Some(self.format_name(self.parts().subdomain()?))
    }

    /// The label before the suffix: `example` in `www.example.co.uk`.
    #[inline]
    pub fn domain_label(&self) -> Option<Cow<'_, str>> {
        Some(self.format_name(self.parts().domain_label()?))
    }

    /// The rule that decided the suffix, such as `co.uk` or `*.ck`. The default rule is `*`.
    #[inline]
    pub fn rule_text(&self) -> Cow<'_, str> {
        let rule = self.parts().rule();
        match rule.kind() {
            RuleKind::Normal => self.suffix(),
            RuleKind::Default => rule.kind().prefix().into(),
            kind => [kind.prefix(), &self.format_name(rule.name())].concat().into(),
        }
    }

    /// The section of that rule; `None` for the default rule, and in a list without sections.
    #[inline]
    pub fn section(&self) -> Option<Section> {
        self.parts().section()
    }

    /// Whether some rule ends in the last label.
    #[inline]
    pub fn has_known_tld(&self) -> bool {
        self.domain.has_known_tld()
    }

    /// Whether the whole name is a public suffix.
    #[inline]
    pub fn is_public_suffix(&self) -> bool {
        self.parts().is_public_suffix()
    }

    /// Whether the name has no dot, as placeholders such as `-` and `null` do.
    #[inline]
    pub fn is_single_label(&self) -> bool {
        self.is_public_suffix() && !self.domain.as_str().contains('.')
    }

    /// The canonical name in Punycode, with its parts under all rules.
    #[inline]
    pub fn domain(&self) -> &Domain<'a> {
        &self.domain
    }

    /// The parts in Punycode, under the rules that the options select.
    #[inline(always)]
    pub fn parts(&self) -> Parts<'_> {
        if self.icann_only
            && let Some(parts) = self.domain.icann()
        {
            return parts;
        }
        self.domain.parts()
    }

    /// The canonical name, after any invalid labels that `InputKind::Dns` ignored. It distinguishes
    /// `a$1.example.com` from `a$2.example.com`, which have the same [`name`](Self::name).
    #[inline]
    pub fn full_name(&self) -> Cow<'_, [u8]> {
        let name = self.domain.as_str().as_bytes();
        if self.ignored_labels.is_empty() {
            return name.into();
        }
        let mut labels = self.ignored_labels.to_ascii_lowercase();
        if !labels.is_ascii() {
            labels = ["。", "．", "｡"].iter().fold(labels, |labels, dot| labels.replace(dot, "."));
        }
        labels.extend_from_slice(name);
        labels.into()
    }

    /// The same host, independent of the value's lifetime.
    #[inline]
    pub fn into_owned(self) -> Host<'static> {
        let Self { domain, ignored_labels, icann_only, unicode } = self;
        let ignored_labels = ignored_labels.into_owned().into();
        Host { domain: domain.into_owned(), ignored_labels, icann_only, unicode }
    }

    /// The fields from which [`from_fields`](Self::from_fields) rebuilds this value, apart from the
    /// ignored labels of its [`full_name`](Self::full_name).
    pub fn to_fields(&self) -> HostFields {
        let Self { icann_only, unicode, .. } = *self;
        HostFields { domain: self.domain.to_fields(), icann_only, unicode }
    }

    /// Rebuilds a value from the result of [`to_fields`](Self::to_fields).
    ///
    /// # Errors
    ///
    /// As for [`Domain::from_fields`].
    pub fn from_fields(fields: HostFields) -> Result<Self, ValueError> {
        let HostFields { domain, icann_only, unicode } = fields;
        let domain = Domain::from_fields(&domain)?;
        Ok(Self { domain, ignored_labels: Cow::Borrowed(&[]), icann_only, unicode })
    }

    #[inline(always)]
    fn format_name<'b>(&self, name: &'b str) -> Cow<'b, str> {
        if self.unicode { to_reversible_unicode(name) } else { Cow::Borrowed(name) }
    }
}
