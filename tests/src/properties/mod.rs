//! What must hold for every input. Each function panics if it does not.

mod batch;
mod layered;
mod lookup;
mod policy;
mod split;

pub use batch::assert_batch_matches_single_calls;
pub use layered::assert_layers_match_oracles;
pub use lookup::{assert_every_node_matches_oracle, assert_lookups_match_oracle};
pub use policy::assert_policies_match_oracle;
pub use split::{assert_lenient_split_matches_oracle, assert_split_matches_parse};
