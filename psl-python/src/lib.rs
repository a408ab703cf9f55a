//! `psl_core._native`: psl-core's scalar calls, and the column kernel that every adapter uses.
//!
//! The doc comments of exported items are their Python docstrings.

mod column;
mod cookie_scope;
mod domain;
mod error;
mod options;
mod rules;
mod string;
mod suffix_list;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        column::ColumnKernel,
        cookie_scope::CookieScope,
        domain::Domain,
        error::{HostError, ListError},
        suffix_list::SuffixList,
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("PINNED", SuffixList::get_pinned(module.py())?)
    }
}
