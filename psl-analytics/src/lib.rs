//! What a cell or a line of data means.
