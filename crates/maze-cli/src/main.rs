//! The `maze` command.

fn main() -> std::process::ExitCode {
    maze_cli::watch_signals();
    maze_cli::conclude(maze_cli::run(std::env::args_os()))
}
