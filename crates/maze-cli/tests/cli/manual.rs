//! Every `maze` command in the help and in the docs runs.

use std::path::Path;

use crate::Desk;

/// Runs the lines in order, in a folder that has the files which examples may take for granted.
fn run<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let desk = Desk::new();
    for options in ["-o maze.txt", "-o maze.png", "-o maze.json", "--scenarios 3 -o maze.map"] {
        desk.bytes(&format!("--seed 1 {options}"));
    }
    desk.put("heart.txt", ".##.##.\n#######\n.#####.\n...#...");
    let commands = lines.filter_map(|line| {
        let line = line.trim();
        line.strip_prefix("maze ").or(line.strip_prefix("cargo run -p maze-cli -- "))
    });
    let run = |line: &str| {
        let line = line.split(" > ").next().unwrap();
        if line.starts_with("play") || (line.starts_with("animate") && !line.contains(" -o ")) {
            // These get as far as they can without a terminal, and so past the parser.
            assert!(desk.stderr(line, 2).contains("no terminal"), "{line}");
        } else {
            desk.bytes(line);
        }
    };
    commands.map(run).count()
}

#[test]
fn the_examples_in_the_help_run() {
    for command in [
        "",
        "compare",
        "solve",
        "inspect",
        "convert",
        "animate",
        "play",
        "trace",
        "worksheet",
        "completions",
    ] {
        let help = Desk::new().text(&format!("{command} --help"));
        assert!(run(help.split_once("Examples:").unwrap().1.lines()) > 1);
    }
}

#[test]
fn the_commands_in_the_docs_run() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = std::fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.is_file())
        .chain([root.join("README.md"), root.join("crates/maze-cli/README.md")]);
    let count = |page: String| {
        run(page
            .split("```sh")
            .skip(1)
            .flat_map(|block| block.split("```").next().unwrap().lines()))
    };
    assert!(pages.map(|path| count(std::fs::read_to_string(path).unwrap())).sum::<usize>() > 20);
}
