//! The 24 card game: four cards, + − × ÷, make 24.

mod puzzle;

pub use puzzle::{Hand, ParseHandError};
