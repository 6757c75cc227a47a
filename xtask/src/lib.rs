//! Runs the Rust code in the manual as tests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
mod library {}
