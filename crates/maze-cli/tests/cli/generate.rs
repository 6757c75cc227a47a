use petgraph::algo::{connected_components, dijkstra};
use petgraph::graph::UnGraph;

use crate::Desk;

#[test]
fn the_default_maze_of_each_shape_fits_a_terminal() {
    for options in [
        "--algo prim",
        "--shape hex",
        "--shape triangle",
        "--shape polar",
        "--levels 2",
        "--levels 3",
        "--shape hex --wrap both",
    ] {
        let text = Desk::new().text(options);
        assert!(
            text.lines().count() <= 22 && text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}

#[test]
fn a_picked_seed_is_shown_and_gives_the_same_maze() {
    let desk = Desk::new();
    let output = desk.command("").output().unwrap();
    assert_eq!(
        desk.bytes(&format!("--{}", String::from_utf8_lossy(&output.stderr))),
        output.stdout
    );
}

#[test]
fn maze_i_has_seed_plus_i_and_seeds_wrap_round() {
    let desk = Desk::new();
    let each = ["18446744073709551615", "0", "1"]
        .map(|seed| desk.text(&format!("--size 4 --seed {seed}")));
    let line = "--size 4 --seed 18446744073709551615 --count 3";
    assert_eq!(desk.text(line), each.join("\n"));
    assert_eq!(desk.text(&format!("{line} --format json")).lines().count(), 3);
    desk.bytes(&format!("{line} -o m.txt"));
    assert_eq!(desk.names(), ["m-0.txt", "m-1.txt", "m-2.txt"]);
    assert_eq!(desk.get("m-2.txt"), each[2].as_bytes());
}

#[test]
fn json_is_a_tree_with_a_shortest_path_on_every_shape() {
    for grid in [
        "--size 1",
        "--size 1x9",
        "--size 9x1",
        "--shape hex --levels 2",
        "--shape triangle --wrap x",
        "--shape polar",
    ] {
        let maze = Desk::new().json(&format!("{grid} --algo wilson --solve --format json"));
        let number = |value: &serde_json::Value| value.as_u64().unwrap() as u32;
        let mut graph = UnGraph::<(), ()>::default();
        (0..number(&maze["cells"])).for_each(|_| _ = graph.add_node(()));
        graph.extend_with_edges(
            maze["passages"]
                .as_array()
                .unwrap()
                .iter()
                .map(|pair| (number(&pair[0]), number(&pair[1]))),
        );
        assert_eq!((connected_components(&graph), graph.edge_count() + 1), (1, graph.node_count()));
        let moves = dijkstra(&graph, number(&maze["entrance"]).into(), None, |_| 1)
            [&petgraph::graph::NodeIndex::from(number(&maze["exits"][0]))];
        assert_eq!(maze["path"].as_array().unwrap().len(), moves + 1);
    }
}

#[test]
fn ends_at_farthest_span_the_longest_path() {
    let desk = Desk::new();
    desk.bytes("--size 12 --seed 20 --braid 50% --entrance farthest --exit farthest -o m.json");
    let report = desk.json("inspect m.json --json");
    assert!(report["route_length"] == 47 && report["longest_path"] == 47);
    assert!(!desk.text("inspect m.json").contains("at least"));
}

#[test]
fn a_longest_path_that_takes_too_long_to_prove_is_at_least_so_long() {
    // Round a thin tube every cell lies as far out as every other, so no search rules out many.
    let (desk, tube) = (Desk::new(), "--size 60000x8 --wrap x --braid 1 --seed 1");
    let report = desk.json(&format!("compare {tube} --algos prim --runs 1 --json -o table.md"));
    assert_eq!(report["generators"][0]["measures"]["longest_path"]["at_least"], true);
    assert!(String::from_utf8(desk.get("table.md")).unwrap().contains("| at least "));
}

#[test]
fn a_png_records_the_command_that_remakes_it_but_no_folder() {
    let desk = Desk::new();
    desk.put("my mask.txt", "####\n#..#\n####");
    let mask = shell_words::quote(desk.path("my mask.txt").to_str().unwrap()).into_owned();
    for line in [
        "--algo DFS --straight .8 --exit 1,1 --exit center --solve --shade --traps 5% --wall-color '#123' --count 2 -o a.png",
        &format!("--mask {mask} --closed -o a-1.png"),
        "compare --runs 2 --size 9 --algos prim,dfs:braid=1 -o a-1.png",
    ] {
        desk.bytes(line);
        let png = desk.get("a-1.png");
        let command = png::Decoder::new(std::io::Cursor::new(&png))
            .read_info()
            .unwrap()
            .info()
            .uncompressed_latin1_text[0]
            .text
            .clone();
        assert!(!command.contains('/'), "{command}");
        assert!(desk.bytes(command.strip_prefix("maze ").unwrap()) == png, "{command}");
    }
}

#[test]
fn output_is_the_same_at_any_number_of_threads() {
    let desk = Desk::new();
    for line in [
        "--size 9 --count 3000 --solve",
        "--algo kruskal --size 900 --cell-size 2 --format png",
        "--shape hex --size 210 --cell-size 3 --shade --format png",
        "compare --runs 60 --json",
        "worksheet --count 2",
        "animate --algos prim,kruskal --size 8 --duration 1 --format gif",
    ] {
        let [one, three] = ["1", "3"].map(|threads| {
            desk.command(line)
                .args(["--seed", "4"])
                .env("RAYON_NUM_THREADS", threads)
                .assert()
                .success()
                .get_output()
                .stdout
                .clone()
        });
        assert!(one == three, "{line}");
    }
}

#[test]
fn a_mask_in_parts_is_announced() {
    let desk = Desk::new();
    desk.put("m.txt", "##.###\n##.###");
    assert!(desk.stderr("--mask m.txt --seed 1 --solve", 0).contains("2 separate parts"));
    assert!(
        desk.stderr("--mask m.txt --seed 1 --solve --entrance 0,0 --exit 5,1", 1)
            .contains("no route")
    );
}
