//! `psl_core._native`: the scalar calls, sets of hosts, and the column kernel that every adapter uses.
//!
//! This crate only converts types; psl-analytics and psl-core decide every result. The doc comments of
//! exported items are their Python docstrings.

mod column;
mod cookie_scope;
mod domain;
mod domain_state;
mod error;
mod file;
mod host_set;
mod options;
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
        host_set::HostSet,
        suffix_list::SuffixList,
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("PINNED", SuffixList::pinned(module.py())?)
    }
}
