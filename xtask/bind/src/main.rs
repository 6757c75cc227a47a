//! Given the compiled engine, writes `bound.js` and `bound.wasm` beside it, for the page to embed.

mod font;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let compiled = PathBuf::from(std::env::args_os().nth(1).context("name a .wasm file")?);
    let mut bound = Bindgen::new()
        .input_path(&compiled)
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    fs::write(compiled.with_file_name("bound.js"), bound.js())?;
    let mut module = bound.wasm_mut().emit_wasm();
    font::thin(&mut module)?;
    Ok(fs::write(compiled.with_file_name("bound.wasm"), module)?)
}
