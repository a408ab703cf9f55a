//! Lists, and the scalar calls. The package's functions are the bound methods of `PINNED`.

use std::borrow::Cow;

use psl_analytics::{Extractor, Options, Record, ValueError};
use psl_core::{Escaped, InputKind, RuntimeList, Section, read_list_bytes};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyBytes, PyString};

use crate::cookie_scope::CookieScope;
use crate::domain::Domain;
use crate::error::{ListError, convert_host_error, convert_options_error, convert_value_error};
use crate::file::File;
use crate::options::{InputType, build_options};
use crate::string::{OptionalName, borrow_utf8, convert_substring, encode_value};

/// The maximum number of chained `with_rules` calls. Each adds a stack frame to every lookup.
const MAX_LAYER_COUNT: usize = 100;

/// The call that created a list, which unpickling repeats.
enum Origin {
    Pinned,
    FromBytes(Py<PyBytes>),
    WithRules { base: Py<SuffixList>, text: Py<PyString>, icann: bool },
}

/// An immutable list of public suffix rules. It is thread-safe and picklable.
///
/// Use `PINNED`, or create a list with `from_file`, `from_bytes` or `with_rules`.
#[pyclass(module = "psl_core", frozen)]
pub struct SuffixList {
    pub list: RuntimeList,
    origin: Origin,
    layer_count: usize,
}

impl SuffixList {
    pub fn pinned(py: Python<'_>) -> PyResult<Py<Self>> {
        static PINNED: PyOnceLock<Py<SuffixList>> = PyOnceLock::new();
        let pinned = PINNED.get_or_try_init(py, || {
            Py::new(
                py,
                Self { list: psl_core::PINNED.into(), origin: Origin::Pinned, layer_count: 0 },
            )
        })?;
        Ok(pinned.clone_ref(py))
    }

    /// Returns the name that `select_name` selects from the record of `text`.
    fn extract_name<'py>(
        &self,
        text: &Bound<'py, PyString>,
        options: Options,
        select_name: impl for<'r> FnOnce(&'r Record<'_>) -> Result<Option<Cow<'r, str>>, ValueError>,
    ) -> OptionalName<'py> {
        let extractor = self.build_extractor(options)?;
        let value = encode_value(text)?;
        let record = extractor.extract(&value);
        let name = select_name(&record).map_err(|error| convert_value_error(text.py(), error))?;
        name.map(|name| convert_substring(&name, text, &value)).transpose()
    }

    fn build_extractor(&self, options: Options) -> PyResult<Extractor<&RuntimeList>> {
        Extractor::new(&self.list, options).map_err(convert_options_error)
    }
}

/// Returns the part of `host` that psl-core's `find_part` finds. Without options, that equals the
/// extractor's result, and is faster.
fn find_exact_part<'py>(
    host: &Bound<'py, PyString>,
    find_part: impl FnOnce(&str) -> Result<Option<Cow<'_, str>>, psl_core::Error>,
) -> OptionalName<'py> {
    let text = borrow_utf8(host)?;
    let part = find_part(text).map_err(|error| convert_host_error(host.py(), error))?;
    part.map(|part| convert_substring(&part, host, text.as_bytes())).transpose()
}

/// Calls `parse` without the GIL. `name` identifies its input in the error message.
fn parse_list(
    py: Python<'_>,
    name: &str,
    parse: impl Send + FnOnce() -> Result<RuntimeList, psl_core::ListError>,
) -> PyResult<RuntimeList> {
    py.detach(parse)
        .map_err(|error| ListError::new_err(format!("{name} is not a valid list:\n{error}")))
}

#[pymethods]
impl SuffixList {
    /// Load a whole list from the file at `path`. Raise `OSError` or `ListError` on failure.
    ///
    /// Unlike `from_bytes`, it rejects prose, such as the error message of a failed download.
    #[staticmethod]
    fn from_file(path: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (file, name) = File::open(path)?;
        let data = read_list_bytes(file)?;
        let list = parse_list(path.py(), &name, || RuntimeList::from_complete_list(&data))?;
        let origin = Origin::FromBytes(PyBytes::new(path.py(), &data).unbind());
        Ok(Self { list, origin, layer_count: 0 })
    }

    /// Load a whole list from `data`, the contents of its file. Raise `ListError` on failure.
    #[staticmethod]
    fn from_bytes(data: Bound<'_, PyBytes>) -> PyResult<Self> {
        let bytes = data.as_bytes();
        let list = parse_list(data.py(), "`data`", || RuntimeList::from_bytes(bytes))?;
        Ok(Self { list, origin: Origin::FromBytes(data.unbind()), layer_count: 0 })
    }

    /// Return a list that also has the rules in `text`, one per line.
    ///
    /// They are private rules, or ICANN rules if `icann` is true. The longer suffix wins, so they can
    /// separate owners but never merge them. Raise `ListError` if `text` has an invalid line.
    #[pyo3(signature = (text, *, icann = false))]
    fn with_rules(slf: &Bound<'_, Self>, text: Bound<'_, PyString>, icann: bool) -> PyResult<Self> {
        let layer_count = slf.get().layer_count + 1;
        if layer_count > MAX_LAYER_COUNT {
            return Err(ListError::new_err(format!(
                "more than {MAX_LAYER_COUNT} chained calls of with_rules; pass all rules in one `text`"
            )));
        }
        let section = if icann { Section::Icann } else { Section::Private };
        let rules = text.to_string_lossy();
        let additional = parse_list(slf.py(), "`text`", || {
            RuntimeList::from_additional_rules(rules.as_bytes(), section)
        })?;
        Ok(Self {
            list: slf.get().list.with_rules(additional).into(),
            origin: Origin::WithRules { base: slf.clone().unbind(), text: text.unbind(), icann },
            layer_count,
        })
    }

    /// The number of rules.
    #[getter]
    fn rule_count(&self) -> usize {
        self.list.info().rules()
    }

    /// The value of the list's VERSION comment, which starts with its date, or None.
    #[getter]
    fn version(&self) -> Option<&str> {
        self.list.info().version()
    }

    /// Return the public suffix of `host`. Raise `HostError` if it is not a valid host name.
    ///
    /// The options are as for `parse`.
    #[pyo3(signature = (host, *, icann = false, unicode = false, strict = false))]
    fn suffix<'py>(
        &self,
        host: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
    ) -> OptionalName<'py> {
        if !(icann || unicode || strict) {
            return find_exact_part(host, |text| self.list.suffix(text).map(Some));
        }
        let options = build_options(InputKind::Host, icann, unicode, strict);
        self.extract_name(host, options, |record| Ok(Some(record.host()?.suffix())))
    }

    /// Return the public suffix of `host` and one more label, or None if `host` is a public suffix.
    ///
    /// The options are as for `parse`. Raise `HostError` if `host` is not a valid host name. For a URL,
    /// call `extract_domain`.
    #[pyo3(signature = (host, *, icann = false, unicode = false, strict = false))]
    fn registrable_domain<'py>(
        &self,
        host: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
    ) -> OptionalName<'py> {
        if !(icann || unicode || strict) {
            return find_exact_part(host, |text| self.list.registrable_domain(text));
        }
        self.extract_domain(host, icann, unicode, strict, InputType(InputKind::Host))
    }

    /// Return whether `host` is a public suffix. Raise `HostError` if it is not a valid host name.
    fn is_public_suffix(&self, host: &Bound<'_, PyString>) -> PyResult<bool> {
        let result = self.list.is_public_suffix(borrow_utf8(host)?);
        result.map_err(|error| convert_host_error(host.py(), error))
    }

    /// Split `host` into its parts. Raise `HostError` if it is not a valid host name.
    ///
    /// `icann` ignores the private rules. `unicode` decodes Punycode in the result. `strict` rejects a
    /// host whose top-level domain is not in the list.
    #[pyo3(signature = (host, *, icann = false, unicode = false, strict = false))]
    fn parse(
        &self,
        host: &Bound<'_, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
    ) -> PyResult<Domain> {
        self.extract(host, icann, unicode, strict, InputType(InputKind::Host))
    }

    /// Find the host in `text`, a URL, an email address or a host name, and split it as `parse` does.
    ///
    /// `input_type` is "auto", "host", "url", "email" or "dns". "auto" and "dns" first remove padding,
    /// quotes and defanging. For untrusted input, use one of the others. Raise `HostError` if `text`
    /// has no valid host name.
    #[pyo3(
        signature = (text, *, icann = false, unicode = false, strict = false, input_type = InputType::default()),
        text_signature = "($self, text, *, icann=False, unicode=False, strict=False, input_type='auto')"
    )]
    fn extract(
        &self,
        text: &Bound<'_, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
        input_type: InputType,
    ) -> PyResult<Domain> {
        let options = build_options(input_type.0, icann, unicode, strict);
        Domain::extract(&self.build_extractor(options)?, text)
    }

    /// Return `extract(text).registrable_domain`, without the cost of creating a `Domain`.
    #[pyo3(
        signature = (text, *, icann = false, unicode = false, strict = false, input_type = InputType::default()),
        text_signature = "($self, text, *, icann=False, unicode=False, strict=False, input_type='auto')"
    )]
    fn extract_domain<'py>(
        &self,
        text: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
        input_type: InputType,
    ) -> OptionalName<'py> {
        let options = build_options(input_type.0, icann, unicode, strict);
        self.extract_name(text, options, |record| Ok(record.host()?.registrable_domain()))
    }

    /// Return the site of `text`: its registrable domain, or else its host, or else its IP address.
    ///
    /// The options are as for `extract`. Raise `HostError` if `text` has no valid host or address.
    #[pyo3(
        signature = (text, *, icann = false, unicode = false, strict = false, input_type = InputType::default()),
        text_signature = "($self, text, *, icann=False, unicode=False, strict=False, input_type='auto')"
    )]
    fn extract_site<'py>(
        &self,
        text: &Bound<'py, PyString>,
        icann: bool,
        unicode: bool,
        strict: bool,
        input_type: InputType,
    ) -> OptionalName<'py> {
        let options = build_options(input_type.0, icann, unicode, strict);
        self.extract_name(text, options, |record| match record.site() {
            None => record.host().map(|_| None),
            site => Ok(site),
        })
    }

    /// Return whether hosts `a` and `b` are equal or have the same registrable domain.
    ///
    /// IP addresses compare by value. Raise `HostError` for any other invalid host name.
    fn same_site(&self, a: &Bound<'_, PyString>, b: &Bound<'_, PyString>) -> PyResult<bool> {
        let result = self.list.same_site(borrow_utf8(a)?, borrow_utf8(b)?);
        result.map_err(|error| convert_host_error(a.py(), error))
    }

    /// Return whether `host` is `parent`, or a subdomain of it with the same owner.
    ///
    /// This is the test for an allow-list. Raise `HostError` if either is not a valid host name.
    fn is_within(
        &self,
        host: &Bound<'_, PyString>,
        parent: &Bound<'_, PyString>,
    ) -> PyResult<bool> {
        let result = self.list.is_within(borrow_utf8(host)?, borrow_utf8(parent)?);
        result.map_err(|error| convert_host_error(host.py(), error))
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
        self.list.cookie_scope(&host.to_string_lossy(), &attribute.to_string_lossy()).into()
    }

    fn __repr__(&self) -> String {
        let version = Escaped(self.version().unwrap_or("unknown"));
        format!("<SuffixList of {} rules, version {version}>", self.rule_count())
    }

    fn __reduce__(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        match &self.origin {
            Origin::Pinned => "PINNED".into_py_any(py),
            Origin::FromBytes(data) => {
                (py.get_type::<Self>().getattr("from_bytes")?, (data,)).into_py_any(py)
            }
            Origin::WithRules { base, text, icann } => {
                let (method, keywords) =
                    (base.getattr(py, "with_rules")?, [("icann", icann)].into_py_dict(py)?);
                let add_rules =
                    py.import("functools")?.call_method("partial", (method,), Some(&keywords))?;
                (add_rules, (text,)).into_py_any(py)
            }
        }
    }
}
