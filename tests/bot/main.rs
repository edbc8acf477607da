//! End-to-end tests: the real binary, played through a strict test Bot API.

#[path = "../support/mod.rs"]
mod support;

mod test_api;
