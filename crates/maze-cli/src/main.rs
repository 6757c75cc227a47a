//! The `maze` command.

fn main() -> std::process::ExitCode {
    maze_cli::conclude(maze_cli::run(std::env::args_os(), None))
}
