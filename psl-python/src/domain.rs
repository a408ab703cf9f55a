//! The result of `parse` and `extract`.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use psl_analytics::{Extractor, Host, Record};
use psl_core::{ErrorKind, RuntimeList};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyString;

use crate::domain_state::{State, decode_fields, encode_fields};
use crate::error::{convert_host_error, convert_value_error};
use crate::string::{OptionalName, convert_substring, encode_value};

self_cell::self_cell!(
    /// An input, and its host. Borrowing the name saves a copy, and lets the attributes slice the input.
    struct HostCell {
        owner: PyBackedStr,
        #[covariant]
        dependent: Host,
    }
);

/// A valid host name in canonical form, and its parts. It compares and hashes by the host name.
///
/// Its pickle holds its parts, and not the list.
#[pyclass(module = "psl_core", frozen, eq, hash)]
pub struct Domain(HostCell);

impl Domain {
    /// Finds the host in `text`.
    pub fn extract(
        extractor: &Extractor<&RuntimeList>,
        text: &Bound<'_, PyString>,
    ) -> PyResult<Self> {
        let py = text.py();
        // An instance of a subclass could refer to its `Domain`, and that cycle would never be freed.
        if text.is_exact_instance_of::<PyString>()
            && let Ok(input) = PyBackedStr::try_from(text.clone())
        {
            let cell = HostCell::try_new(input, |input| {
                select_host(py, extractor.extract(input.as_bytes()))
            });
            return cell.map(Self);
        }
        Self::from_owned(py, select_host(py, extractor.extract(&encode_value(text)?))?.into_owned())
    }

    fn from_owned(py: Python<'_>, host: Host<'static>) -> PyResult<Self> {
        Ok(Self(HostCell::new(PyString::new(py, "").try_into()?, |_| host)))
    }

    fn borrow_host(&self) -> &Host<'_> {
        self.0.borrow_dependent()
    }

    fn convert_name<'py>(&self, py: Python<'py>, name: Option<Cow<'_, str>>) -> OptionalName<'py> {
        let input = self.0.borrow_owner();
        name.map(|name| convert_substring(&name, input.as_py_str().bind(py), input.as_bytes()))
            .transpose()
    }
}

fn select_host<'a>(py: Python<'_>, record: Record<'a>) -> PyResult<Host<'a>> {
    match record {
        Record::Host(host) => Ok(host),
        Record::Address(_) => Err(convert_host_error(py, ErrorKind::IpAddress)),
        Record::Error(error) => Err(convert_value_error(py, error)),
    }
}

impl PartialEq for Domain {
    fn eq(&self, other: &Self) -> bool {
        self.borrow_host().domain() == other.borrow_host().domain()
    }
}

impl Hash for Domain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.borrow_host().domain().hash(state);
    }
}

#[pymethods]
impl Domain {
    /// The whole name, in lower case and without a trailing dot.
    #[getter]
    fn host<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.convert_name(py, Some(self.borrow_host().name()))
    }

    /// The labels before the registrable domain, or None.
    #[getter]
    fn subdomain<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.convert_name(py, self.borrow_host().subdomain())
    }

    /// The label before the suffix, such as "example" in "www.example.co.uk", or None.
    #[getter]
    fn domain_label<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.convert_name(py, self.borrow_host().domain_label())
    }

    /// The suffix and one more label, or None if the host is itself a public suffix.
    #[getter]
    fn registrable_domain<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.convert_name(py, self.borrow_host().registrable_domain())
    }

    /// The public suffix.
    #[getter]
    fn suffix<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.convert_name(py, Some(self.borrow_host().suffix()))
    }

    /// The rule that determined the suffix, such as "co.uk" or "*.ck". The default rule is "*".
    #[getter]
    fn rule(&self) -> Cow<'_, str> {
        self.borrow_host().rule_text()
    }

    /// "icann" or "private"; None for the default rule, and for a list without sections.
    #[getter]
    fn section(&self) -> Option<&'static str> {
        Some(self.borrow_host().section()?.as_str())
    }

    /// Whether some rule ends in the last label of the host.
    #[getter]
    fn has_known_tld(&self) -> bool {
        self.borrow_host().has_known_tld()
    }

    /// Whether the whole host is a public suffix.
    #[getter]
    fn is_public_suffix(&self) -> bool {
        self.borrow_host().is_public_suffix()
    }

    /// Whether a wildcard rule makes the direct subdomains public suffixes, as for "kobe.jp".
    ///
    /// It always applies the private rules too.
    #[getter]
    fn is_wildcard_parent(&self) -> bool {
        self.borrow_host().domain().is_wildcard_parent()
    }

    /// Return whether this host is `parent`, or a subdomain of it with the same owner.
    ///
    /// This is the test for an allow-list. It always applies the private rules too.
    fn is_within(&self, parent: &Self) -> bool {
        self.borrow_host().domain().is_within(parent.borrow_host().domain())
    }

    fn __str__(&self) -> Cow<'_, str> {
        self.borrow_host().name()
    }

    fn __repr__(&self) -> String {
        let host = self.borrow_host();
        let domain = host.registrable_domain().unwrap_or("None".into());
        format!("<Domain {}, registrable domain {domain}, suffix {}>", host.name(), host.suffix())
    }

    #[staticmethod]
    fn _restore(py: Python<'_>, state: State) -> PyResult<Self> {
        let host = Host::from_fields(decode_fields(state)?);
        Self::from_owned(py, host.map_err(|error| convert_value_error(py, error))?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        Ok((
            py.get_type::<Self>().getattr("_restore")?,
            (encode_fields(self.borrow_host().to_fields()),),
        ))
    }
}
