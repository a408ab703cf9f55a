//! The functions that look up a name.

use std::ffi::{c_char, c_int};
use std::ptr;

use psl_core::Section;

use super::{borrow_string, call_or};
use crate::{Context, RuleFilter};

/// For `psl_is_public_suffix2`: the rules of the ICANN section.
pub const PSL_TYPE_ICANN: c_int = 1;
/// For `psl_is_public_suffix2`: the rules of the private section.
pub const PSL_TYPE_PRIVATE: c_int = 2;
/// For `psl_is_public_suffix2`: ignore the default rule, which matches any name of one label.
pub const PSL_TYPE_NO_STAR_RULE: c_int = 4;
/// For `psl_is_public_suffix2`: all rules.
pub const PSL_TYPE_ANY: c_int = PSL_TYPE_ICANN | PSL_TYPE_PRIVATE;

/// Returns 1 if `domain` is a public suffix or an argument is NULL, and otherwise 0.
///
/// One leading and one trailing dot are ignored. The parent of a wildcard rule, such as `kobe.jp`,
/// counts as a public suffix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_is_public_suffix(
    psl: Option<&Context>,
    domain: *const c_char,
) -> c_int {
    // SAFETY: both functions have the same contract.
    unsafe { psl_is_public_suffix2(psl, domain, PSL_TYPE_ANY) }
}

/// Like `psl_is_public_suffix`, under the rules that the `PSL_TYPE_` flags in `flags` select.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_is_public_suffix2(
    psl: Option<&Context>,
    domain: *const c_char,
    flags: c_int,
) -> c_int {
    // SAFETY: the header requires a C string or null.
    let domain = unsafe { borrow_string(domain) };
    let section = match flags & !PSL_TYPE_NO_STAR_RULE {
        PSL_TYPE_ICANN => Some(Section::Icann),
        PSL_TYPE_PRIVATE => Some(Section::Private),
        _ => None,
    };
    let filter = RuleFilter { section, excludes_default_rule: flags & PSL_TYPE_NO_STAR_RULE != 0 };
    call_or(true, || Some(psl?.is_public_suffix(domain?.to_bytes(), filter))).into()
}

/// Returns a pointer to the public suffix inside `domain`: `co.uk` in `www.example.co.uk`.
///
/// Returns NULL if an argument is NULL or `domain` has no suffix, as `192.0.2.1` has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_unregistrable_domain(
    psl: Option<&Context>,
    domain: *const c_char,
) -> *const c_char {
    // SAFETY: the header requires a C string or null.
    let name = unsafe { borrow_string(domain) };
    call_or(ptr::null(), || Some(domain.wrapping_add(psl?.find_suffix_offset(name?.to_bytes())?)))
}

/// Returns a pointer to the registrable domain inside `domain`: `example.co.uk` in
/// `www.example.co.uk`.
///
/// Returns NULL if an argument is NULL, or if `domain` is a public suffix, is an IP address or starts
/// with a dot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_registrable_domain(
    psl: Option<&Context>,
    domain: *const c_char,
) -> *const c_char {
    // SAFETY: the header requires a C string or null.
    let name = unsafe { borrow_string(domain) };
    call_or(ptr::null(), || Some(domain.wrapping_add(psl?.find_domain_offset(name?.to_bytes())?)))
}

/// Returns 1 if `hostname` may set a cookie whose Domain attribute is `cookie_domain`, and 0 if it
/// may not or an argument is NULL.
///
/// Without its leading dots, `cookie_domain` must equal `hostname`, or be a parent of it that is
/// longer than its public suffix. The comparison is bytewise, so pass both in the same letter case
/// and script. If the two are equal and a public suffix, store the cookie as host-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn psl_is_cookie_domain_acceptable(
    psl: Option<&Context>,
    hostname: *const c_char,
    cookie_domain: *const c_char,
) -> c_int {
    // SAFETY: the header requires C strings or null.
    let (host, domain) = unsafe { (borrow_string(hostname), borrow_string(cookie_domain)) };
    call_or(false, || Some(psl?.is_cookie_domain_acceptable(host?.to_bytes(), domain?.to_bytes())))
        .into()
}
