//! The project's own chores, run as `cargo xtask`.

mod cargo;
mod compare;
mod docs;
mod race;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// The project's own chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Benchmark generators, and write their sheet, timings and lesson page to target/compare
    Compare(compare::Compare),
    /// Write the playground, with the engine as WebAssembly, to target/web/index.html
    Web,
    /// Remake the pictures and the texture table in docs/
    Docs,
    /// Race the generators against other libraries, and print the ratios
    Peers(race::Rows),
    /// Time every path through the library and the command, the worst first
    Matrix(race::Rows),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Compare(compare) => compare.run(),
        Task::Web => web::run(),
        Task::Docs => docs::run(),
        Task::Peers(rows) => rows.run("peers"),
        Task::Matrix(rows) => rows.run("matrix"),
    };
    maze_cli::conclude(result)
}
