//! The `maze` command: its arguments, its files and the terminal.
//!
//! This library is how the project's own tools run the command. To make mazes in a program, use
//! `maze-lab`, `maze-algos` and `maze-render`.

mod commands;
mod export;
mod options;
mod stop;
mod system;
mod table;

use std::process::ExitCode;

pub use commands::run;
use stop::Stop;
pub use system::interrupt::watch as watch_signals;
use system::note;

/// Reports the error, if there is one, and gives the exit status.
pub fn conclude(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    match error.downcast_ref::<Stop>() {
        Some(Stop::ClosedPipe) => ExitCode::SUCCESS,
        Some(cause) => {
            note(cause);
            ExitCode::from(1)
        }
        None => {
            note(format!("error: {}{error:#}{}", option_at_fault(&error), options::remedy(&error)));
            ExitCode::from(2)
        }
    }
}

/// The library's errors know no option by name.
fn option_at_fault(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref() {
        Some(maze_lab::Error::Entrance(_)) => "--entrance: ",
        Some(maze_lab::Error::Exit(_)) => "--exit: ",
        Some(maze_lab::Error::Generators { .. }) => "--algos: ",
        _ => "",
    }
}
