//! `cargo xtask web`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cargo;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn run() -> Result<()> {
    let rustup = || Command::new("rustup").args(["target", "add", TARGET]).status();
    ensure!(
        has_target() || (rustup().is_ok() && has_target()),
        "this Rust has no {TARGET} target, and rustup could not add it. Install your distribution's \
         package of it, or conda-forge's `rust` and `rust-std-{TARGET}` with their bin/ first on PATH"
    );
    // Only this build is a cdylib, so no native one links a library that nobody loads.
    let line = format!("rustc --package maze-web --lib --crate-type cdylib --target {TARGET}");
    cargo::run(&line, |cargo| cargo.args(["--profile", "wasm"]))?;
    let built = cargo::target().join(TARGET).join("wasm");
    cargo::run("run --package xtask-bind --features tools --profile tool --", |cargo| {
        cargo.arg(built.join("maze_web.wasm"))
    })?;

    let script = fs::read_to_string(built.join("bound.js"))?;
    let page = maze_web::playground(&script, &fs::read(built.join("bound.wasm"))?)?;
    let folder = cargo::target().join("web");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("index.html"), page)?;
    println!("{}", folder.join("index.html").display());
    Ok(())
}

fn has_target() -> bool {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let asked = rustc.args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}
