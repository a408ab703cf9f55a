//! Lists, and the scalar calls. The package's functions are the bound methods of `PINNED`.

use std::borrow::Cow;

use psl_core::limits::MAX_LIST_BYTES;
use psl_core::{Escaped, InputKind, RuntimeList};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyString};

use crate::cookie_scope::CookieScope;
use crate::domain::Domain;
use crate::error::{ListError, convert_host_error};
use crate::options::{InputType, ResultOptions};
use crate::rules::Rules;
use crate::string::{borrow_utf8, convert_substring};

/// The maximum number of chained `with_rules` calls. Each adds a stack frame to every lookup.
const MAX_LAYER_COUNT: usize = 100;

/// The call that created a list, which unpickling repeats.
enum Origin {
    Pinned,
    FromBytes(Py<PyBytes>),
    WithRules { base: Py<SuffixList>, text: Py<PyString> },
}

/// An immutable list of public suffix rules. It is thread-safe and picklable.
///
/// Use `PINNED`, or create a list with `from_file`, `from_bytes` or `with_rules`.
#[pyclass(module = "psl_core", frozen)]
pub struct SuffixList {
    pub rules: Rules,
    origin: Origin,
    layer_count: usize,
}

impl SuffixList {
    pub fn get_pinned(py: Python<'_>) -> PyResult<Py<Self>> {
        static PINNED: PyOnceLock<Py<SuffixList>> = PyOnceLock::new();
        let pinned = PINNED.get_or_try_init(py, || {
            Py::new(
                py,
                Self { rules: Rules::from_pinned(), origin: Origin::Pinned, layer_count: 0 },
            )
        })?;
        Ok(pinned.clone_ref(py))
    }

    /// `name` identifies `data` in the error message.
    fn load(data: Bound<'_, PyBytes>, name: &str) -> PyResult<Self> {
        let list = parse_list(data.py(), data.as_bytes(), name)?;
        Ok(Self { rules: list.into(), origin: Origin::FromBytes(data.unbind()), layer_count: 0 })
    }

    /// Returns the part of `host` that `find_part` selects under all rules, or that
    /// `select_icann_part` selects under the ICANN rules.
    #[inline(always)]
    fn lookup_part<'py>(
        &self,
        host: &Bound<'py, PyString>,
        options: ResultOptions,
        find_part: impl FnOnce(&str) -> Result<Option<Cow<'_, str>>, psl_core::Error>,
        select_icann_part: impl FnOnce(psl_core::Parts<'_>) -> Option<&str>,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        let (py, text) = (host.py(), borrow_utf8(host)?);
        let build_string = |part: &str| convert_substring(&options.format_name(part), host, text);
        let result = if options.icann {
            let domain = self.rules.list.parse(text);
            domain.map(|domain| select_icann_part(options.select_parts(&domain)).map(build_string))
        } else {
            find_part(text).map(|part| part.as_deref().map(build_string))
        };
        result.map_err(|error| convert_host_error(py, error))?.transpose()
    }
}

fn parse_list(py: Python<'_>, data: &[u8], name: &str) -> PyResult<RuntimeList> {
    py.detach(|| RuntimeList::from_bytes(data)).map_err(|error| {
        ListError::new_err(format!("{} is not a valid list:\n{error}", Escaped(name)))
    })
}

#[pymethods]
impl SuffixList {
    /// Load a whole list from the file at `path`. Raise `OSError` or `ListError` on failure.
    #[staticmethod]
    fn from_file(path: &Bound<'_, PyAny>) -> PyResult<Self> {
        // Python opens the file, so that an `OSError` has its usual attributes.
        let path = path.py().import("pathlib")?.call_method1("Path", (path,))?;
        let file = path.call_method1("open", ("rb",))?;
        // One byte over the limit is enough for the parser to reject the list.
        let data = file.call_method1("read", (MAX_LIST_BYTES + 1,));
        file.call_method0("close")?;
        Self::load(data?.cast_into()?, &path.str()?.to_string_lossy())
    }

    /// Load a whole list from `data`, the contents of its file. Raise `ListError` on failure.
    #[staticmethod]
    fn from_bytes(data: Bound<'_, PyBytes>) -> PyResult<Self> {
        Self::load(data, "`data`")
    }

    /// Return a list that also has the rules in `text`, one per line, as private rules.
    ///
    /// The longer suffix wins, so additional rules can separate owners but never merge them.
    /// Raise `ListError` if `text` is not a valid list.
    fn with_rules(slf: &Bound<'_, Self>, text: Bound<'_, PyString>) -> PyResult<Self> {
        let layer_count = slf.get().layer_count + 1;
        if layer_count > MAX_LAYER_COUNT {
            return Err(ListError::new_err(format!(
                "more than {MAX_LAYER_COUNT} chained calls of with_rules; pass all rules in one `text`"
            )));
        }
        let additional = parse_list(slf.py(), text.to_string_lossy().as_bytes(), "`text`")?;
        Ok(Self {
            rules: RuntimeList::from(slf.get().rules.list.with_rules(additional)).into(),
            origin: Origin::WithRules { base: slf.clone().unbind(), text: text.unbind() },
            layer_count,
        })
    }

    /// The number of rules.
    #[getter]
    fn get_rule_count(&self) -> usize {
        self.rules.list.info().rules()
    }

    /// The value of the list's VERSION comment, which starts with its date, or None.
    #[getter]
    fn get_version(&self) -> Option<&str> {
        self.rules.list.info().version()
    }

    /// Return the public suffix of `host`. Raise `HostError` if it is not a valid host name.
    ///
    /// `icann` ignores the private rules. `unicode` decodes Punycode in the result.
    #[pyo3(signature = (host, *, icann = false, unicode = false))]
    fn suffix<'py>(
        &self,
        host: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        self.lookup_part(
            host,
            ResultOptions::new(&self.rules.list, icann, unicode)?,
            |text| self.rules.find_suffix(text).map(Some),
            |parts| Some(parts.suffix()),
        )
    }

    /// Return the public suffix of `host` and one more label, or None if `host` is a public suffix.
    ///
    /// `icann` ignores the private rules. `unicode` decodes Punycode in the result.
    /// Raise `HostError` if `host` is not a valid host name. For a URL, call `extract`.
    #[pyo3(signature = (host, *, icann = false, unicode = false))]
    fn registrable_domain<'py>(
        &self,
        host: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        self.lookup_part(
            host,
            ResultOptions::new(&self.rules.list, icann, unicode)?,
            |text| self.rules.find_domain(text),
            |parts| parts.registrable_domain(),
        )
    }

    /// Return whether `host` is a public suffix. Raise `HostError` if it is not a valid host name.
    fn is_public_suffix(&self, host: &Bound<'_, PyString>) -> PyResult<bool> {
        let result = self.rules.list.is_public_suffix(borrow_utf8(host)?);
        result.map_err(|error| convert_host_error(host.py(), error))
    }

    /// Split `host` into its parts. Raise `HostError` if it is not a valid host name.
    ///
    /// `icann` ignores the private rules. `unicode` decodes Punycode in the result.
    #[pyo3(signature = (host, *, icann = false, unicode = false))]
    fn parse(
        slf: &Bound<'_, Self>,
        host: &Bound<'_, PyString>,
        icann: bool,
        unicode: bool,
    ) -> PyResult<Domain> {
        let options = ResultOptions::new(&slf.get().rules.list, icann, unicode)?;
        Domain::extract(host, InputKind::Host, options, &slf.get().rules, slf)
    }

    /// Find the host in `text`, a URL, an email address or a host name, and split it as `parse` does.
    ///
    /// `input_type` is "auto", "host", "url", "email" or "dns". For untrusted input, do not use
    /// "auto". Raise `HostError` if `text` has no valid host name.
    #[pyo3(
        signature = (text, *, icann = false, unicode = false, input_type = InputType::default()),
        text_signature = "($self, text, *, icann=False, unicode=False, input_type='auto')"
    )]
    fn extract(
        slf: &Bound<'_, Self>,
        text: &Bound<'_, PyString>,
        icann: bool,
        unicode: bool,
        input_type: InputType,
    ) -> PyResult<Domain> {
        let options = ResultOptions::new(&slf.get().rules.list, icann, unicode)?;
        Domain::extract(text, input_type.0, options, &slf.get().rules, slf)
    }

    /// Return `extract(text).registrable_domain`, without the cost of creating a `Domain`.
    #[pyo3(
        signature = (text, *, icann = false, unicode = false, input_type = InputType::default()),
        text_signature = "($self, text, *, icann=False, unicode=False, input_type='auto')"
    )]
    fn extract_domain<'py>(
        &self,
        text: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
        input_type: InputType,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        let options = ResultOptions::new(&self.rules.list, icann, unicode)?;
        let input = borrow_utf8(text)?;
        let domain = self.rules.extract_as(input, input_type.0);
        let domain = domain.map_err(|error| convert_host_error(text.py(), error))?;
        let name = options.select_parts(&domain).registrable_domain();
        name.map(|name| convert_substring(&options.format_name(name), text, input)).transpose()
    }

    /// Return whether hosts `a` and `b` are equal or have the same registrable domain.
    ///
    /// IP addresses compare by value. Raise `HostError` for any other invalid host name.
    fn same_site(&self, a: &Bound<'_, PyString>, b: &Bound<'_, PyString>) -> PyResult<bool> {
        let result = self.rules.list.same_site(borrow_utf8(a)?, borrow_utf8(b)?);
        result.map_err(|error| convert_host_error(a.py(), error))
    }

    /// Return the scope of a cookie that `host` sets with the Domain `attribute` ("" if it has none).
    ///
    /// This follows RFC 6265, section 5.3. Invalid input gives a rejected scope, not an exception.
    fn cookie_scope(
        &self,
        host: &Bound<'_, PyString>,
        attribute: &Bound<'_, PyString>,
    ) -> CookieScope {
        // A lone surrogate becomes U+FFFD, which no valid name has.
        self.rules.list.cookie_scope(&host.to_string_lossy(), &attribute.to_string_lossy()).into()
    }

    fn __repr__(&self) -> String {
        let version = Escaped(self.get_version().unwrap_or("unknown"));
        format!("<SuffixList of {} rules, version {version}>", self.get_rule_count())
    }

    fn __reduce__(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match &self.origin {
            Origin::Pinned => "PINNED".into_py_any(py),
            Origin::FromBytes(data) => {
                (py.get_type::<Self>().getattr("from_bytes")?, (data,)).into_py_any(py)
            }
            Origin::WithRules { base, text } => {
                (base.getattr(py, "with_rules")?, (text,)).into_py_any(py)
            }
        }
    }
}
