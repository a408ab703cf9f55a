//! The result of `parse` and `extract`.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use psl_analytics::Host;
use pyo3::prelude::*;

use crate::domain_state::{State, decode_fields, encode_fields};
use crate::error::convert_value_error;

/// A valid host name in canonical form, and its parts. It compares and hashes by the host name.
///
/// Its pickle holds its parts, and not the list.
#[pyclass(module = "psl_core", frozen, eq, hash)]
pub struct Domain(pub Host<'static>);

impl PartialEq for Domain {
    fn eq(&self, other: &Self) -> bool {
        self.0.domain() == other.0.domain()
    }
}

impl Hash for Domain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.domain().hash(state);
    }
}

#[pymethods]
impl Domain {
    /// The whole name, in lower case and without a trailing dot.
    #[getter]
    fn host(&self) -> Cow<'_, str> {
        self.0.name()
    }

    /// The labels before the registrable domain, or None.
    #[getter]
    fn subdomain(&self) -> Option<Cow<'_, str>> {
        self.0.subdomain()
    }

    /// The label before the suffix, such as "example" in "www.example.co.uk", or None.
    #[getter]
    fn domain_label(&self) -> Option<Cow<'_, str>> {
        self.0.domain_label()
    }

    /// The suffix and one more label, or None if the host is itself a public suffix.
    #[getter]
    fn registrable_domain(&self) -> Option<Cow<'_, str>> {
        self.0.registrable_domain()
    }

    /// The public suffix.
    #[getter]
    fn suffix(&self) -> Cow<'_, str> {
        self.0.suffix()
    }

    /// The rule that determined the suffix, such as "co.uk" or "*.ck". The default rule is "*".
    #[getter]
    fn rule(&self) -> Cow<'_, str> {
        self.0.rule_text()
    }

    /// "icann" or "private"; None for the default rule, and for a list without sections.
    #[getter]
    fn section(&self) -> Option<&'static str> {
        Some(self.0.section()?.as_str())
    }

    /// Whether some rule ends in the last label of the host.
    #[getter]
    fn has_known_tld(&self) -> bool {
        self.0.has_known_tld()
    }

    /// Whether the whole host is a public suffix.
    #[getter]
    fn is_public_suffix(&self) -> bool {
        self.0.is_public_suffix()
    }

    /// Whether a wildcard rule makes the direct subdomains public suffixes, as for "kobe.jp".
    ///
    /// It always applies the private rules too.
    #[getter]
    fn is_wildcard_parent(&self) -> bool {
        self.0.domain().is_wildcard_parent()
    }

    /// Return whether this host is `parent`, or a subdomain of it with the same owner.
    ///
    /// This is the test for an allow-list. It always applies the private rules too.
    fn is_within(&self, parent: &Self) -> bool {
        self.0.domain().is_within(parent.0.domain())
    }

    fn __str__(&self) -> Cow<'_, str> {
        self.host()
    }

    fn __repr__(&self) -> String {
        let domain = self.registrable_domain().unwrap_or("None".into());
        format!("<Domain {}, registrable domain {domain}, suffix {}>", self.host(), self.suffix())
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, state: State) -> PyResult<Self> {
        let host = Host::from_fields(decode_fields(state)?);
        host.map(Self).map_err(|error| convert_value_error(py, error))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (encode_fields(self.0.to_fields()),)))
    }
}
