use serde_json::{Value, json};

use crate::Desk;

const WEAVE: &str = "--weave 60% --size 9x7 --algo kruskal --solve --format json";

#[test]
fn each_maze_of_a_count_is_that_of_its_own_seed_and_of_its_command() {
    let desk = Desk::new();
    let lines = desk.text(&format!("{WEAVE} --seed 5 --count 3"));
    let mazes: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_ne!(mazes[0]["crossings"], mazes[1]["crossings"]);
    for (maze, seed) in mazes.iter().zip(5..) {
        assert_eq!(*maze, desk.json(&format!("{WEAVE} --seed {seed}")));
        let command = maze["command"].as_str().unwrap().strip_prefix("maze ").unwrap();
        assert_eq!(maze["passages"], desk.json(command)["passages"]);
    }
}

#[test]
fn a_comparison_measures_the_maze_of_each_seed() {
    let desk = Desk::new();
    let route =
        |seed| desk.json(&format!("{WEAVE} --seed {seed}"))["path"].as_array().unwrap().len() - 1;
    let figures =
        desk.json("compare --weave 60% --size 9x7 --algos kruskal --seed 5 --runs 4 --json");
    let mean = (5..9).map(route).sum::<usize>() as f64 / 4.0;
    assert_eq!(
        figures["generators"][0]["measures"]["route_length"]["mean"],
        json!(mean),
        "{figures}"
    );
}

#[test]
fn a_saved_weave_reads_back_and_has_a_version_that_older_readers_refuse() {
    let desk = Desk::new();
    desk.text(&format!("{WEAVE} --seed 1 -o saved.json"));
    let (saved, again) =
        (desk.json(&format!("{WEAVE} --seed 1")), desk.json("solve saved.json --format json"));
    assert_eq!((&saved["version"], &saved["cells"]), (&json!(2), &json!(63 + 11)));
    for key in ["crossings", "passages", "path"] {
        assert_eq!(saved[key], again[key]);
    }
    assert_eq!(desk.json("--shape octagon --seed 1 --format json")["version"], 1);
}

#[test]
fn origin_shift_is_known_for_an_equal_of_wilson() {
    let desk = Desk::new();
    desk.text("--algo origin-shift --size 60 --seed 1 -o one.json");
    let best = &desk.json("inspect one.json --json")["resembles"][0];
    assert_eq!(
        (&best["algo"], &best["equals"]),
        (&json!("wilson"), &json!(["aldous-broder", "origin-shift"]))
    );
}

#[test]
fn a_picture_of_a_weave_is_refused_and_not_read_as_a_flat_maze() {
    let desk = Desk::new();
    desk.text("animate --weave 3% --size 12 --seed 1 -o few.gif");
    for file in ["few.png", "few.ppm", "few.svg"] {
        desk.text(&format!("--weave 3% --size 12 --seed 1 -o {file}"));
    }
    for file in desk.names() {
        for command in ["inspect", "solve"] {
            assert!(desk.stderr(&format!("{command} {file}"), 2).contains("a weave"), "{file}");
        }
    }
}
