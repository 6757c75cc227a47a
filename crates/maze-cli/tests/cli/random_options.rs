//! Whatever options meet, the command ends in one of its documented ways, and the command that it
//! records makes the same file again.

use std::cell::Cell;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::{Desk, MAZE};

/// Each option and its values. Most are good, so that many lines get past the parser.
const GRID: &[&str] = &[
    "--size 1|2|1x7|7x1|4|6x4|4|9|0|1000000",
    "--shape square|hex|triangle|polar|octagon",
    "--weave 0|40%|1|2",
    "--levels 1|2|5|4294967296",
    "--wrap x|y|both",
    "--mask mask.txt|parts.txt|m.png|m.json|-m.txt|{a,b}$!é.txt",
    "--text I|i.|I|-é| ",
    "--font a.ttf|mask.txt",
    "--start 0,0|1,1|0,0,1|99,0|center|random",
    "--braid 0|30%|1|1|nan",
    "--horizontal 1%|99%|70%|0",
    "--straight 1%|99%|50%|2",
    "--pick oldest|9newest+random",
    "--rooms 1|2|3|0|99",
    "--room-size 2|2..9|1",
    "--sparse 0|30%|1",
    "--unicursal",
];
const ALGO: &[&str] = &[
    "--algo dfs|prim|kruskal|wilson|eller|division|growing-tree|aldous-broder|origin-shift|blobby|hunt-and-kill",
];
const ALGOS: &[&str] = &["--algos all|prim|dfs,dfs|sidewinder,wilson:braid=1"];
const ENDS: &[&str] = &[
    "--entrance 0,0|center|farthest|random|1,0",
    "--exit 0,0|center|farthest|random|1,1,1",
    "--closed",
];
const DRAWING: &[&str] = &[
    "--solver bfs|dfs|a-star|wall-follower|dead-end-filling",
    "--shade distance|examined",
    "--style walls|flood|river|flood|river|pipes|pipes",
    "--palette magma|dusk|Grey",
    "--cycle 2|5|0",
    "--highlight dead-ends|junctions",
    "--river-color teal",
    "--cell-size 1|2|7|-1",
    "--wall-size 1|9",
    "--floor-color transparent|gold",
    "--wall-color navy|white|#123",
    "-o out.png|out.svg|out.pdf|out.ppm|out.txt|out.json|out.tmx|out.map|out.dot|out.jsonl|out.npz",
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
            &[
                "--count 2",
                "--unique",
                "--solve",
                "--traps 1|10%",
                "--treasure 50%",
                "--scenarios 3",
            ],
        ],
    ),
    (
        "compare --seed 1 --runs 2",
        &[
            GRID,
            ALGOS,
            ENDS,
            &[
                "--view heat|odds|solvers|growth",
                "--rows river|flood,maze|junctions,distance,route",
                "--slide",
                "--palette dusk",
                "--cycle 9",
                "--json",
                "-o out.png|out.html|out.csv|out.pdf|out.json|out.md",
            ],
        ],
    ),
    (
        "animate --seed 1 --duration .2 -o out.gif",
        &[GRID, ALGOS, ENDS, &["--solve", "--solver wall-follower", "--cell-size 1|5"]],
    ),
    (
        "worksheet --seed 1 -o out.pdf",
        &[
            GRID,
            ALGO,
            ENDS,
            &[
                "--quiz",
                "--per-page 2|20",
                "--difficulty easy|hard|easy..medium",
                "--shapes hex,square|polar",
                "--paper 6x9in|a5|2x2in",
                "--landscape",
                "--margin 0|15mm",
                "--gutter 1cm",
                "--keys-per-page 4|20",
                "--book",
                "--plain",
                "--style pipes",
                "--wall-size 1|3",
                "--title |Go!|{a,b}|it's (1)|-x|~|Zoë\\$HOME",
            ],
        ],
    ),
    ("solve FILE", &[ENDS, DRAWING, &["--json"]]),
    ("convert FILE", &[ENDS, DRAWING, &["--solve", "--scenarios 2"]]),
    (
        "inspect FILE",
        &[ENDS, &["--json", "--style flood|river", "-o out.png|out.svg|out.txt|out.tmx"]],
    ),
];

/// The command that a file records.
fn recorded(name: &str, bytes: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let between =
        |start: &str, end: &str| Some(text.split_once(start)?.1.split_once(end)?.0.to_owned());
    match name.rsplit_once('.')?.1 {
        "png" => {
            let reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().ok()?;
            let mut chunks = reader.info().uncompressed_latin1_text.iter();
            let plain =
                chunks.find(|chunk| chunk.keyword == "Comment").map(|chunk| chunk.text.clone());
            plain.or_else(|| reader.info().utf8_text.first()?.get_text().ok())
        }
        "json" => Some(
            serde_json::from_slice::<serde_json::Value>(bytes).ok()?["command"].as_str()?.into(),
        ),
        "svg" => Some(between("<desc>", "</desc>")?.replace("&apos;", "'")),
        "md" => between("Made by `", "`."),
        "gif" => {
            // A comment comes in blocks, each after its length.
            let start = bytes.windows(12).position(|words| words == b"maze animate")?;
            let (mut at, mut comment) = (start - 1, Vec::new());
            while let length @ 1.. = usize::from(bytes[at]) {
                comment.extend(&bytes[at + 1..][..length]);
                at += 1 + length;
            }
            String::from_utf8(comment).ok()
        }
        "pdf" => {
            between("/Subject (", ")\n").map(|text| text.replace("\\\\", "\\")).or_else(|| {
                let hex = between("/Subject <FEFF", ">")?;
                let unit = |at: usize| u16::from_str_radix(&hex[at..at + 4], 16).unwrap();
                String::from_utf16(&Vec::from_iter((0..hex.len()).step_by(4).map(unit))).ok()
            })
        }
        _ => None,
    }
}

/// Types `command` into an interactive bash, which also expands `!`.
fn replay(desk: &Desk, command: &str) -> Vec<u8> {
    let path = format!("{}:/usr/bin:/bin", Path::new(MAZE).parent().unwrap().display());
    let mut bash = assert_cmd::Command::new("bash");
    bash.current_dir(desk.path("")).env("PATH", path).env("HISTFILE", "");
    bash.write_stdin(format!("set -o history -H\n{command}\n")).output().unwrap().stdout
}

#[test]
fn no_combination_panics_hangs_or_leaves_a_stray_file_and_recorded_commands_replay() {
    let inputs = Desk::new();
    for mask in ["mask.txt", "-m.txt", "{a,b}$!é.txt"] {
        inputs.put(mask, ".###\n##.#\n####\n#...");
    }
    inputs.put("a.ttf", dejavu::serif::bold());
    inputs.put("parts.txt", "#.#.\n.#.#\n#.##\n..##");
    inputs.put("one.txt", "###\n# #\n###");
    inputs.put("rooms.txt", "######\n#S  ##\n#  #E#\n######");
    inputs.bytes("--size 3 --seed 1 --cell-size 1 -o m.png");
    inputs.bytes("--shape polar --size 3 --levels 2 --braid 1 --solve --seed 1 -o m.json");
    inputs.bytes("--size 4 --seed 1 --output=-it\\'s!.txt");
    let before = inputs.names();
    let mazes = ["one.txt", "rooms.txt", "m.png", "m.json", "-it's!.txt", "parts.txt"];

    for (start, groups) in COMMANDS {
        let cases = std::env::var("OPTION_CASES").map_or(60, |cases| cases.parse().unwrap());
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(3),
            failure_persistence: None,
            max_shrink_iters: 50,
            ..ProptestConfig::default()
        };
        let choices = (any::<Index>(), prop::collection::vec(any::<(Index, Index)>(), 0..7));
        let (done, replayed) = (Cell::new(0), Cell::new(0));
        let result = TestRunner::new(config).run(&choices, |(file, choices)| {
            let desk = Desk::new();
            before.iter().for_each(|name| desk.put(name, inputs.get(name)));
            let mut words: Vec<String> = Vec::new();
            // Half of the lines that name no file get one that records its command.
            let usual_output =
                Some(("-o out.png", file)).filter(|_| file.index(2) == 0 && !start.contains("-o"));
            let chosen =
                choices.iter().map(|&(option, value)| (*option.get(&groups.concat()), value));
            for (option, value) in chosen.chain(usual_output) {
                let (name, values) = option.split_once(' ').unzip();
                let name = name.unwrap_or(option);
                if !words.iter().any(|word| word.split('=').next() == Some(name)) {
                    let value = values.map(|values| *value.get(&Vec::from_iter(values.split('|'))));
                    words.push(value.map_or(name.into(), |value| format!("{name}={value}")));
                }
            }
            if start.ends_with("FILE") {
                words.extend(["--", mazes[file.index(12) % 6]].map(String::from));
            }
            let output =
                desk.command(start.trim_end_matches("FILE")).args(&words).output().unwrap();
            let story = format!("{start} {words:?}\n{}", String::from_utf8_lossy(&output.stderr));
            if output.status.code() == Some(2) {
                prop_assert!(story.contains("error: ") && desk.names() == before, "{story}");
                return Ok(());
            }
            prop_assert!(matches!(output.status.code(), Some(0 | 1)), "{story}");
            done.set(done.get() + 1);
            for name in desk.names().into_iter().filter(|name| !before.contains(name)) {
                prop_assert!(!name.starts_with('.'), "{story}");
                if let Some(command) = recorded(&name, &desk.get(&name)).filter(|_| cfg!(unix)) {
                    prop_assert!(replay(&desk, &command) == desk.get(&name), "{story}{command}");
                    replayed.set(replayed.get() + 1);
                }
            }
            Ok(())
        });
        result.unwrap();
        let (done, replayed) = (done.get(), replayed.get());
        assert!(
            4 * done > cases && (10 * replayed > cases || !cfg!(unix)),
            "{start}: {done} ran, {replayed} replayed"
        );
    }
}

#[test]
#[cfg(unix)]
fn any_title_and_file_name_reaches_the_command_as_it_was() {
    use std::os::unix::ffi::OsStrExt;
    let titles =
        ["Go!x", "{a,b}", "it's", "-x", "~", "$HOME `id`", "a\\b", "two\nlines", "", "#1 *", "Zoë"];
    for title in titles {
        let name = [b"\xe9!", title.as_bytes()].concat();
        let remake = maze_lab::Remake::default()
            .with("title", title)
            .file(std::ffi::OsStr::from_bytes(&name).as_ref());
        let typed = replay(&Desk::new(), &remake.to_string().replacen("maze", "printf %s=", 1));
        assert_eq!(typed, [b"--title=", title.as_bytes(), b"=", &name, b"="].concat(), "{remake}");
    }
}
