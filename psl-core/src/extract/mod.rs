//! Extracts the host from a URL, an email address, `host:port` or a certificate name.
//!
//! `fast_path` handles plain `http` and `https` URLs. [`extract_host`] handles every input,
//! including those and bare names, and does not depend on the type of the list.

mod authority;
mod email;
mod fast_path;
mod forms;
mod schemeless;
mod url;

pub(crate) use self::fast_path::scan_url_or_name;
pub(crate) use self::forms::extract_host;
