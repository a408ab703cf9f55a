//! Security decisions on top of the lookup. Each one rejects invalid input.

mod allowed_suffix;
mod ancestry;
mod cookie;
mod error;
mod site;

pub use allowed_suffix::AllowedSuffix;
pub use cookie::CookieScope;
pub use error::Refusal;
pub use site::Site;
