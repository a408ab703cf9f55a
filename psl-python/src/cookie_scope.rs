//! The result of `cookie_scope`.

use pyo3::prelude::*;

/// The hosts to which a cookie applies. It is false if the cookie must be rejected.
#[pyclass(module = "psl_core", frozen, eq, hash)]
#[derive(Default, PartialEq, Hash)]
pub struct CookieScope {
    /// The canonical domain of the cookie if `kind` is "domain", or else None.
    #[pyo3(get)]
    domain: Option<String>,
    /// A stable code for the cause, such as "public-suffix", if `kind` is "rejected", or else None.
    #[pyo3(get)]
    code: Option<String>,
    /// The cause in words if `kind` is "rejected", or else None.
    #[pyo3(get)]
    reason: Option<String>,
}

impl From<psl_core::CookieScope<'_>> for CookieScope {
    fn from(scope: psl_core::CookieScope<'_>) -> Self {
        match scope {
            psl_core::CookieScope::HostOnly => Self::default(),
            psl_core::CookieScope::Domain(domain) => {
                Self { domain: Some(domain.into_owned()), ..Self::default() }
            }
            psl_core::CookieScope::Rejected(refusal) => Self {
                domain: None,
                code: Some(refusal.as_str().into()),
                reason: Some(refusal.to_string()),
            },
        }
    }
}

#[pymethods]
impl CookieScope {
    /// "host-only", "domain" or "rejected".
    #[getter]
    fn kind(&self) -> &'static str {
        match (&self.domain, &self.code) {
            (_, Some(_)) => "rejected",
            (Some(_), None) => "domain",
            (None, None) => "host-only",
        }
    }

    fn __bool__(&self) -> bool {
        self.code.is_none()
    }

    fn __repr__(&self) -> String {
        match self.domain.as_ref().or(self.reason.as_ref()) {
            Some(detail) => format!("<CookieScope {}: {detail}>", self.kind()),
            None => format!("<CookieScope {}>", self.kind()),
        }
    }

    #[staticmethod]
    fn _restore(domain: Option<String>, code: Option<String>, reason: Option<String>) -> Self {
        Self { domain, code, reason }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<impl IntoPyObject<'py>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        Ok((restore, (&self.domain, &self.code, &self.reason)))
    }
}
