//! The result of `cookie_scope`.

use pyo3::prelude::*;

/// The hosts to which a cookie applies. It is false if the cookie must be rejected.
#[pyclass(module = "psl_core", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub struct CookieScope {
    /// "host-only", "domain" or "rejected".
    kind: &'static str,
    /// The canonical domain of the cookie if `kind` is "domain", or else None.
    domain: Option<String>,
    /// The cause if `kind` is "rejected", or else None.
    reason: Option<String>,
}

impl From<psl_core::CookieScope<'_>> for CookieScope {
    fn from(scope: psl_core::CookieScope<'_>) -> Self {
        let (kind, domain, reason) = match scope {
            psl_core::CookieScope::HostOnly => ("host-only", None, None),
            psl_core::CookieScope::Domain(domain) => ("domain", Some(domain.into_owned()), None),
            psl_core::CookieScope::Rejected(reason) => ("rejected", None, Some(reason.to_string())),
        };
        Self { kind, domain, reason }
    }
}

#[pymethods]
impl CookieScope {
    fn __bool__(&self) -> bool {
        self.reason.is_none()
    }

    fn __repr__(&self) -> String {
        match (&self.domain, &self.reason) {
            (Some(detail), _) | (_, Some(detail)) => {
                format!("<CookieScope {}: {detail}>", self.kind)
            }
            _ => format!("<CookieScope {}>", self.kind),
        }
    }
}
