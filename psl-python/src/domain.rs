//! The result of `parse` and `extract`.

use std::hash::{Hash, Hasher};

use psl_core::{InputKind, Parts};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::convert_host_error;
use crate::options::ResultOptions;
use crate::rules::Rules;
use crate::string::{borrow_utf8, convert_substring};

/// A valid host name in canonical form, and its parts. It compares and hashes by the host name.
#[pyclass(module = "psl_core", frozen, eq, hash)]
pub struct Domain {
    /// May borrow from `input`, so it is never cloned or moved out.
    domain: psl_core::Domain<'static>,
    /// The UTF-8 form of `input`.
    input_text: &'static str,
    input: Py<PyString>,
    options: ResultOptions,
    /// The `SuffixList` that produced `domain`, which unpickling calls again.
    suffix_list: Py<PyAny>,
}

type Name<'py> = PyResult<Bound<'py, PyString>>;
type OptionalName<'py> = PyResult<Option<Bound<'py, PyString>>>;

impl Domain {
    /// Extracts the host from `input` under `rules`, which belong to `suffix_list`.
    #[inline(always)]
    #[expect(unsafe_code, reason = "copying the host would cost a tenth of the call")]
    pub fn extract(
        input: &Bound<'_, PyString>,
        kind: InputKind,
        options: ResultOptions,
        rules: &Rules,
        suffix_list: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        // SAFETY: the UTF-8 form of a `str` is immutable and lives as long as the object, which the
        // result owns. The methods return only references that are bound to `&self`.
        let input_text = unsafe { &*std::ptr::from_ref(borrow_utf8(input)?) };
        let domain = rules.extract_as(input_text, kind);
        Ok(Self {
            domain: domain.map_err(|error| convert_host_error(input.py(), error))?,
            input_text,
            input: input.clone().unbind(),
            options,
            suffix_list: suffix_list.clone().unbind(),
        })
    }

    #[inline]
    fn get_parts(&self) -> Parts<'_> {
        self.options.select_parts(&self.domain)
    }

    #[inline]
    fn convert_name<'py>(&self, py: Python<'py>, name: &str) -> Name<'py> {
        convert_substring(&self.options.format_name(name), self.input.bind(py), self.input_text)
    }
}

impl PartialEq for Domain {
    fn eq(&self, other: &Self) -> bool {
        self.domain == other.domain
    }
}

impl Hash for Domain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.domain.hash(state);
    }
}

#[pymethods]
impl Domain {
    /// The whole name, in lower case and without a trailing dot.
    #[getter]
    fn get_host<'py>(&self, py: Python<'py>) -> Name<'py> {
        self.convert_name(py, self.domain.as_str())
    }

    /// The labels before the registrable domain, or None.
    #[getter]
    fn get_subdomain<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.get_parts().subdomain().map(|name| self.convert_name(py, name)).transpose()
    }

    /// The label before the suffix, such as "example" in "www.example.co.uk", or None.
    #[getter]
    fn get_domain_label<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.get_parts().domain_label().map(|name| self.convert_name(py, name)).transpose()
    }

    /// The suffix and one more label, or None if the host is itself a public suffix.
    #[getter]
    fn get_registrable_domain<'py>(&self, py: Python<'py>) -> OptionalName<'py> {
        self.get_parts().registrable_domain().map(|name| self.convert_name(py, name)).transpose()
    }

    /// The public suffix.
    #[getter]
    fn get_suffix<'py>(&self, py: Python<'py>) -> Name<'py> {
        self.convert_name(py, self.get_parts().suffix())
    }

    /// The rule that determined the suffix, such as "co.uk" or "*.ck". The default rule is "*".
    #[getter]
    fn get_rule(&self) -> String {
        let rule = self.get_parts().rule();
        [rule.kind().prefix(), &self.options.format_name(rule.name())].concat()
    }

    /// "icann" or "private"; None for the default rule, and for a list without sections.
    #[getter]
    fn get_section(&self) -> Option<&'static str> {
        Some(self.get_parts().rule().section()?.as_str())
    }

    /// Whether some rule ends in the last label of the host.
    #[getter]
    fn has_known_tld(&self) -> bool {
        self.domain.has_known_tld()
    }

    /// Whether the whole host is a public suffix.
    #[getter]
    fn is_public_suffix(&self) -> bool {
        self.get_parts().is_public_suffix()
    }

    /// Return whether this host is `parent`, or a subdomain of it with the same owner.
    ///
    /// This is the test for an allow-list. It always applies the private rules too.
    fn is_within(&self, parent: &Self) -> bool {
        self.domain.is_within(&parent.domain)
    }

    fn __str__<'py>(&self, py: Python<'py>) -> Name<'py> {
        self.get_host(py)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<Domain {}, suffix {}>", self.get_host(py)?, self.get_suffix(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (&str,))> {
        let keywords = self.options.to_keywords(py)?;
        let method = self.suffix_list.getattr(py, "parse")?;
        let parse = py.import("functools")?.call_method("partial", (method,), Some(&keywords))?;
        Ok((parse, (self.domain.as_str(),)))
    }
}
