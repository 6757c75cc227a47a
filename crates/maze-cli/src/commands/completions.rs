//! `maze completions`.

use anyhow::Result;
use clap::Args;
use clap_complete::Shell;

use crate::system::Destination;

pub const EXAMPLES: &str = "Examples:
  maze completions bash > maze.bash
  maze completions zsh > _maze";

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut definition: clap::Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition, "maze", &mut script);
        Destination::stdout().print(script)
    }
}
