//! The `maze` command: its arguments, its files and the terminal.
//!
//! This library is how the project's own tools run the command, and add benchmark times to a
//! comparison. To make mazes in a program, use `maze-algos` and `maze-render`.

mod batches;
mod blueprint;
mod commands;
mod export;
mod lots;
mod options;
mod remake;
mod resize;
mod scenarios;
mod stop;
mod system;
mod table;

use std::ffi::OsString;
use std::process::ExitCode;

pub use commands::compare::Timings;
use stop::Stop;
pub use system::interrupt::watch as watch_signals;
use system::note;

/// Reports the error, if there is one, and gives the exit status.
pub fn conclude(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    match error.downcast_ref() {
        Some(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Some(Stop::NoRoute(cause)) => {
            note(cause);
            ExitCode::from(1)
        }
        None => {
            note(format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Runs one command line, whose first word is the program's name. `maze compare` shows `timings`.
///
/// # Errors
/// Whatever the command would report.
pub fn run(
    arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    timings: Option<&Timings>,
) -> anyhow::Result<()> {
    commands::run(arguments, timings)
}
