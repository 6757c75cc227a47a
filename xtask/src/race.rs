//! `cargo xtask peers` and `cargo xtask matrix`.

use anyhow::Result;
use clap::Args;

use crate::cargo;

#[derive(Args)]
pub struct Rows {
    /// Run only the rows whose label has all these words; `a,b` stands for either
    words: Vec<String>,
}

impl Rows {
    /// Runs the benchmark of this name, which a feature of the same name builds.
    pub fn run(self, name: &str) -> Result<()> {
        cargo::run("build --release --package maze-cli", |command| command)?;
        let line =
            format!("run --release --package maze-benches --features {name} --bin {name} --");
        cargo::run(&line, |command| command.args(self.words))
    }
}
