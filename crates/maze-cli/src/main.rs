//! The `maze` command.

fn main() -> std::process::ExitCode {
    maze_cli::main()
}
