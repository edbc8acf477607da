//! How much the reader takes on.

/// The most characters in an answer.
pub(crate) const MAX_CHARS: usize = 500;

/// The most brackets that may be open at once.
pub(crate) const MAX_DEPTH: usize = 32;
