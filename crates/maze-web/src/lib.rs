//! One web page, with two sources of answers.
//!
//! The page in `page/` draws what it is handed, and knows no rule of mazes. In the [`playground`]
//! it asks the [`Engine`], which is this crate as WebAssembly. In a [`lesson`] it looks up answers
//! that were recorded beforehand.

mod answers;
mod catalogue;
mod engine;
#[cfg(target_arch = "wasm32")]
mod entry;
mod files;
mod opening;
mod page;
mod recorded;
mod settings;
mod walk;

pub use engine::Engine;
pub use page::playground;
pub use recorded::lesson;
