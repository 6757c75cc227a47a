//! Whatever options meet, the command ends in one of its documented ways.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::Desk;

/// Each option and its values. Most are good, so that many lines get past the parser.
const GRID: &[&str] = &[
    "--size 1|2|1x7|7x1|4|6x4|4|9|0|1000000",
    "--shape square|hex|triangle|polar",
    "--levels 1|2|5|4294967296",
    "--wrap x|y|both",
    "--mask mask.txt|parts.txt|m.png|m.json",
    "--start 0,0|1,1|0,0,1|99,0",
    "--braid 0|30%|1|1|nan",
    "--horizontal 1%|99%|70%|0",
    "--straight 1%|99%|50%|2",
    "--pick oldest|9newest+random",
];
const ALGO: &[&str] =
    &["--algo dfs|prim|kruskal|wilson|eller|division|growing-tree|aldous-broder|hunt-and-kill"];
const ALGOS: &[&str] = &["--algos all|prim|dfs,dfs|sidewinder,wilson:braid=1"];
const ENDS: &[&str] =
    &["--entrance 0,0|center|farthest|1,0", "--exit 0,0|center|farthest|1,1,1", "--closed"];
const DRAWING: &[&str] = &[
    "--solver bfs|dfs|a-star|wall-follower|dead-end-filling",
    "--shade distance|examined",
    "--cell-size 1|2|7|-1",
    "--wall-size 1|9",
    "--wall-color navy|white",
    "-o out.png|out.svg|out.pdf|out.ppm|out.txt|out.json|out.tmx|out.map|out.dot",
    "-o out.png|out.svg|out.pdf",
    "--format blocks|matrix|unicode|braille|png",
];
const COMMANDS: &[(&str, &[&[&str]])] = &[
    (
        "--seed 1",
        &[
            GRID,
            ALGO,
            ENDS,
            DRAWING,
            &["--count 2", "--solve", "--traps 1|10%", "--treasure 50%", "--scenarios 3"],
        ],
    ),
    (
        "compare --seed 1 --runs 2",
        &[
            GRID,
            ALGOS,
            ENDS,
            &["--view heat|odds|solvers|growth", "--json", "-o out.png|out.html|out.csv|out.pdf"],
        ],
    ),
    (
        "animate --seed 1 --duration .2 -o out.gif",
        &[GRID, ALGOS, ENDS, &["--solve", "--solver wall-follower", "--cell-size 1|5"]],
    ),
    (
        "worksheet --seed 1 -o out.pdf",
        &[GRID, ALGO, ENDS, &["--quiz", "--per-page 2|20", "--difficulty easy|hard", "--title ''"]],
    ),
    ("solve FILE", &[ENDS, DRAWING, &["--json"]]),
    ("convert FILE", &[ENDS, DRAWING, &["--solve", "--scenarios 2"]]),
    ("inspect FILE", &[ENDS, &["--json", "-o out.png|out.svg|out.txt|out.tmx"]]),
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("OPTION_CASES").map_or(300, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_combination_panics_hangs_or_leaves_a_stray_file(
        (command, file) in any::<(Index, Index)>(),
        choices in prop::collection::vec(any::<(Index, Index)>(), 0..7),
    ) {
        let desk = Desk::new();
        desk.put("mask.txt", ".###\n##.#\n####\n#...");
        desk.put("parts.txt", "#.#.\n.#.#\n#.##\n..##");
        desk.put("one.txt", "###\n# #\n###");
        desk.put("rooms.txt", "######\n#S  ##\n#  #E#\n######");
        desk.put("m.png", desk.bytes("--size 3 --seed 1 --cell-size 1 --format png"));
        desk.put("m.json", desk.bytes("--shape polar --size 3 --levels 2 --braid 1 --solve --seed 1 --format json"));
        let before = desk.names();

        let (start, groups) = command.get(COMMANDS);
        let mut line = start.replace("FILE", file.get::<String>(&before));
        for (option, value) in choices {
            let option = *option.get(&groups.concat());
            let (name, values) = option.split_once(' ').unwrap_or((option, ""));
            if !line.contains(&format!(" {name} ")) {
                line += &format!(" {name} {}", value.get(&values.split('|').collect::<Vec<_>>()));
            }
        }
        let output = desk.command(&line).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        match output.status.code() {
            Some(0 | 1) => prop_assert!(desk.names().iter().all(|name| !name.starts_with('.')), "{line}"),
            Some(2) => prop_assert!(message.contains("error: ") && desk.names() == before, "{line}\n{message}"),
            _ => prop_assert!(false, "{line}\n{message}"),
        }
    }
}
