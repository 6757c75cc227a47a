//! The command, run as a user runs it.

mod check;
mod compare;
mod faults;
mod files;
mod generate;
mod levels;
mod looks;
mod manual;
mod print;
mod random_options;
mod sets;
mod sheet;
#[cfg(unix)]
mod terminal;
mod weaves;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

const MAZE: &str = env!("CARGO_BIN_EXE_maze");

/// An empty folder to run the command in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(MAZE);
        command
            .current_dir(self.0.path())
            .args(shell_words::split(line).unwrap())
            .timeout(Duration::from_secs(120));
        command
    }

    /// The stdout of a run that succeeds.
    fn bytes(&self, line: &str) -> Vec<u8> {
        self.command(line).assert().success().get_output().stdout.clone()
    }

    fn text(&self, line: &str) -> String {
        String::from_utf8(self.bytes(line)).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_slice(&self.bytes(line)).unwrap()
    }

    /// The stderr of a run that ends with `status`.
    fn stderr(&self, line: &str, status: i32) -> String {
        String::from_utf8_lossy(&self.command(line).assert().code(status).get_output().stderr)
            .into()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }
}
