//! The commands that read a maze.

use serde_json::json;

use crate::Desk;

const LOOP_AND_SEALED: &str = "\
+   +---+---+
|       |   |
+   +   +---+
|           |
+---+---+   +
";

#[test]
fn solve_reports_the_route_and_reads_stdin() {
    let output =
        Desk::new().command("solve - --json").write_stdin(LOOP_AND_SEALED).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&report["moves"], &report["unit"], &report["path"][3]),
        (&json!(3), &json!("cell"), &json!([2, 1]))
    );
}

#[test]
fn no_route_is_an_answer_with_status_1() {
    let desk = Desk::new();
    desk.put("m.txt", LOOP_AND_SEALED);
    for solver in ["bfs", "dfs", "a-star", "wall-follower", "dead-end-filling"] {
        let run = desk
            .command(&format!("solve m.txt --exit 2,0 --json --solver {solver}"))
            .assert()
            .code(1);
        assert!(run.get_output().stdout.starts_with(br#"{"moves":null"#));
    }
    assert!(desk.stderr("solve m.txt --solver dead-end-filling", 1).contains("cannot finish"));
}

#[test]
fn inspect_says_where_the_flaws_are_and_draws_them() {
    let desk = Desk::new();
    desk.put("m.txt", LOOP_AND_SEALED);
    let report = desk.json("inspect m.txt --json -o flaws.txt");
    assert_eq!(
        [&report["perfect"], &report["loops"], &report["regions"]],
        [&json!(false), &json!(1), &json!(2)]
    );
    assert_eq!(report["a_sealed_region"], json!([[2, 0]]));
    assert!(String::from_utf8(desk.get("flaws.txt")).unwrap().contains("| *   * | ! |"));
}

#[test]
fn inspect_names_equals_together() {
    let desk = Desk::new();
    desk.bytes("--algo prim-weighted --size 60 --seed 1 -o m.png");
    let best = &desk.json("inspect m.png --json")["resembles"][0];
    assert_eq!((&best["algo"], &best["equals"]), (&json!("kruskal"), &json!(["prim-weighted"])));
}

#[test]
fn converting_json_to_json_changes_nothing() {
    let desk = Desk::new();
    desk.bytes("--shape polar --levels 2 --traps 10% --solve --braid 20% -o m.json");
    assert_eq!(desk.bytes("convert m.json --format json"), desk.get("m.json"));
}

#[test]
fn exported_scenarios_are_answered_with_their_own_lengths() {
    let desk = Desk::new();
    desk.bytes("--size 9 --braid 1 --scenarios 20 -o m.map");
    assert!(desk.stderr("solve m.map --scen m.scen", 0).contains("20 of 20"));
    desk.put("open.map", "type octile\nheight 3\nwidth 3\nmap\n...\n...\n.@.");
    desk.put("open.scen", "version 1\n0 open.map 3 3 0 0 2 2 0");
    let length = desk.json("solve open.map --scen open.scen --json")["length"].as_f64().unwrap();
    assert!((length - (2.0 + 2_f64.sqrt())).abs() < 1e-6, "{length}");
    assert!(desk.stderr("solve m.map --scen open.scen", 2).contains("line 2"));
}

#[test]
fn a_scenario_with_a_blocked_end_is_reported_and_the_rest_are_answered() {
    let desk = Desk::new();
    desk.put("m.map", "type octile\nheight 1\nwidth 3\nmap\n..@");
    desk.put("m.scen", "version 1\n0 m.map 3 1 0 0 2 0 2\n0 m.map 3 1 0 0 1 0 1");
    let run = desk.command("solve m.map --scen m.scen --json").assert().code(1);
    let rows = serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter();
    let rows: Vec<serde_json::Value> = rows.map(Result::unwrap).collect();
    assert!(rows[0]["length"].is_null() && rows[0]["reason"] == "2,0 is no open tile of this map");
    assert_eq!((rows.len(), &rows[1]["length"]), (2, &json!(1.0)));
}

#[test]
fn scenarios_replace_only_our_own_unchanged_file() {
    let desk = Desk::new();
    desk.bytes("--scenarios 2 --seed 1 -o arena.map");
    assert!(desk.stderr("--scenarios 3 --seed 2 -o arena.map", 0).contains("replacing arena.scen"));
    let (map, ours) = (desk.get("arena.map"), String::from_utf8(desk.get("arena.scen")).unwrap());
    let published = "version 1\n0\tarena.map\t39\t21\t1\t1\t1\t2\t1.00000000\n";
    desk.bytes("--seed 1 -o m.json");
    for theirs in [published, "", &ours.replacen("\t1\t", "\t3\t", 1)] {
        desk.put("arena.scen", theirs);
        for command in ["--seed 3", "convert m.json"] {
            let message = desk.stderr(&format!("{command} --scenarios 2 -o arena.map"), 2);
            assert!(message.contains("arena.scen"), "{message}");
            assert_eq!(
                (&desk.get("arena.map"), &desk.get("arena.scen")[..]),
                (&map, theirs.as_bytes())
            );
        }
    }
}

#[test]
fn numbered_files_are_all_checked_before_any_is_replaced() {
    let desk = Desk::new();
    desk.put("m-0.map", "precious");
    desk.put("m-2.scen", "theirs");
    std::fs::create_dir(desk.path("m-4.map")).unwrap();
    for (options, cause) in [("--count 3 --scenarios 1", "m-2.scen"), ("--count 5", "m-4.map")] {
        assert!(desk.stderr(&format!("{options} -o m.map"), 2).contains(cause));
        assert_eq!((desk.names().len(), desk.get("m-0.map")), (3, b"precious".into()));
    }
}

#[test]
fn a_tiled_map_gets_a_tileset_but_a_repainted_one_is_kept() {
    let desk = Desk::new();
    desk.bytes("-o a.tmx");
    assert!(desk.get("maze-tiles.png").starts_with(b"\x89PNG"));
    desk.put("maze-tiles.png", "my art");
    desk.bytes("-o b.tmx");
    assert_eq!(desk.get("maze-tiles.png"), b"my art");
}

#[test]
fn a_maze_in_one_long_winding_corridor_is_inspected_in_good_time() {
    let desk = Desk::new();
    let row = |y: usize| {
        (0..127)
            .map(|x| if y.is_multiple_of(2) || x == y % 4 / 2 * 126 { '#' } else { '.' })
            .collect::<String>()
    };
    desk.put("snake.txt", (0..127).map(row).collect::<Vec<_>>().join("\n"));
    desk.bytes("--mask snake.txt -o m.json");
    assert_eq!(desk.json("inspect m.json --json")["longest_path"], 8190);
}

#[test]
fn what_a_reader_asks_names_the_option_that_answers_it() {
    let desk = Desk::new();
    desk.put("open.txt", "0 1 0\n0 1 0\n0 0 0\n0 1 0\n");
    assert!(desk.stderr("solve open.txt", 2).contains("--wall"));
    assert_eq!(desk.json("solve open.txt --wall 1 --json")["moves"], 5);
    assert!(desk.stderr("solve open.txt --floor 0 --entrance 1,0", 2).contains("is a wall"));
    desk.put("dots.txt", "######\n#. . #\n# .  #\n######\n");
    assert!(desk.stderr("solve dots.txt", 2).contains("--entrance and --exit"));
    assert_eq!(desk.json("solve dots.txt --entrance 1,1 --exit 4,2 --json")["moves"], 4);
}

#[test]
fn solve_takes_the_mazes_of_a_file_in_turn_and_other_commands_take_one() {
    let desk = Desk::new();
    desk.put("all.txt", desk.bytes("--size 5 --seed 1 --count 3"));
    assert_eq!(desk.bytes("solve all.txt"), desk.bytes("--size 5 --seed 1 --count 3 --solve"));
    assert!(desk.stderr("convert all.txt", 2).contains("--index"));
    assert_eq!(desk.bytes("convert all.txt --index 2"), desk.bytes("--size 5 --seed 3"));
    assert!(desk.stderr("convert all.txt --index 3", 2).contains("number 2"));
}

#[test]
fn a_picture_without_cells_is_solved_on_its_pixels() {
    let desk = Desk::new();
    desk.bytes("--shape hex --size 6 --seed 1 -o hex.png");
    assert_eq!(desk.json("solve hex.png --json -o solved.png")["unit"], "pixel");
    assert!(desk.stderr("solve solved.png --shade -o again.png", 2).contains("--shade"));
    assert!(desk.stderr("convert hex.png", 2).contains("maze solve"));
}
