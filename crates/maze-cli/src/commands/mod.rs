//! The commands, a file each.

mod algos;
mod animate;
mod check;
mod compare;
mod completions;
mod convert;
mod generate;
mod inspect;
mod play;
mod solve;
mod trace;
mod worksheet;

use std::ffi::OsString;

use anyhow::Result;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

/// Make mazes, and see how the algorithm shapes them. With no command, it makes a maze
#[derive(Parser)]
#[command(name = "maze", version, args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(after_help = generate::EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    generate: generate::Generate,
}

#[derive(Subcommand)]
enum Command {
    /// Show several generators side by side, and measure their textures
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Compare),
    /// List the generators
    Algos(algos::Algos),
    /// Find and draw the route through a maze in a file
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
    /// Tell whether a maze is perfect, measure it, and name the generator that it resembles
    #[command(after_help = inspect::EXAMPLES)]
    Inspect(inspect::Inspect),
    /// Test whether programs' mazes have the odds of the generator that they claim to be
    #[command(after_help = check::EXAMPLES)]
    Check(check::Check),
    /// Draw a maze in another format or look
    #[command(after_help = convert::EXAMPLES)]
    Convert(convert::Convert),
    /// Watch mazes being carved and solved, in the terminal or as a GIF
    #[command(after_help = animate::EXAMPLES)]
    Animate(animate::Animate),
    /// Follow a generator or solver step by step, on a small grid
    #[command(after_help = trace::EXAMPLES)]
    Trace(trace::Trace),
    /// Walk through a maze in the terminal
    #[command(after_help = play::EXAMPLES)]
    Play(play::Play),
    /// Make a PDF of puzzles with answer keys
    #[command(after_help = worksheet::EXAMPLES)]
    Worksheet(worksheet::Worksheet),
    /// Print the completions for a shell
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Completions),
}

fn definition() -> clap::Command {
    // A value such as -5 then reaches its parser, which says what is wrong with it.
    let lenient = |argument: Arg| {
        let is_optional = argument.get_num_args().is_some_and(|count| count.min_values() == 0);
        let is_path = argument.get_value_names().is_some_and(|names| names[0] == "FILE");
        let has_value = argument.get_action().takes_values() && !argument.is_positional();
        if has_value {
            argument.ignore_case(true).allow_hyphen_values(!is_optional && !is_path)
        } else {
            argument
        }
    };
    Cli::command().mut_args(lenient).mut_subcommands(|command| command.mut_args(lenient))
}

/// Runs one command line, whose first word is the program's name.
///
/// # Errors
/// Whatever the command would report.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> Result<()> {
    let cli = Cli::from_arg_matches(&definition().try_get_matches_from(arguments)?)?;
    match cli.command {
        None => cli.generate.run(),
        Some(Command::Compare(command)) => command.run(),
        Some(Command::Algos(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Inspect(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Animate(command)) => command.run(),
        Some(Command::Trace(command)) => command.run(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Worksheet(command)) => command.run(),
        Some(Command::Completions(command)) => command.run(definition()),
    }
}
