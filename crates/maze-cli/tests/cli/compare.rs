use crate::Desk;

#[test]
fn every_form_of_the_table_has_the_figures_of_the_single_mazes() {
    let desk = Desk::new();
    let lengths = [5, 6, 7].map(|seed| {
        let maze = desk.json(&format!("--algo prim --size 30 --seed {seed} --solve --format json"));
        maze["path"].as_array().unwrap().len() as f64 - 1.0
    });
    let mean = lengths.iter().sum::<f64>() / 3.0;
    let deviation =
        (lengths.iter().map(|length| (length - mean).powi(2)).sum::<f64>() / 2.0).sqrt();

    let line = "compare --algos dfs,prim --size 30 --seed 5 --runs 3";
    let figures =
        &desk.json(&format!("{line} --json"))["generators"][1]["measures"]["route_length"];
    assert!(
        (figures["mean"].as_f64().unwrap() - mean).abs()
            + (figures["sd"].as_f64().unwrap() - deviation).abs()
            < 1e-9
    );
    let form = |format| desk.text(&format!("{line} --format {format}"));
    for text in [form("text"), form("md"), unpacked(&form("html"))] {
        assert!(text.contains(&format!("{mean:.0} ± {deviation:.0}")));
    }
    let csv = desk.bytes(&format!("{line} --format csv"));
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect();
    assert!((rows[1]["route_length_mean"].parse::<f64>().unwrap() - mean).abs() < 1e-9);
}

#[test]
fn all_generators_fit_80_columns_on_any_shape() {
    for grid in ["", "--shape hex", "--shape polar", "--levels 2"] {
        let text = Desk::new().text(&format!("compare --algos all --runs 2 {grid}"));
        assert!(
            text.contains("Shown at") && text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}

#[test]
fn a_knob_goes_to_the_generators_that_take_it() {
    let report = Desk::new()
        .json("compare --algos dfs,dfs:straight=10%,kruskal --straight 90% --runs 1 --json");
    let names = [0, 1, 2].map(|at| report["generators"][at]["algo"].as_str().unwrap());
    assert_eq!(names, ["backtracker:straight=90%", "backtracker:straight=10%", "kruskal"]);
}

#[test]
fn each_view_teaches_its_lesson() {
    let figures = |options: &str, key: &str| -> Vec<f64> {
        let report = Desk::new().json(&format!("compare --seed 1 --json {options}"));
        report["generators"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["measures"][key].as_f64().unwrap())
            .collect()
    };
    assert_eq!(
        figures("--view heat --algos binary-tree,wilson --size 6 --runs 300", "always_open"),
        [10.0, 0.0]
    );
    assert_eq!(figures("--view odds --algos wilson,dfs --runs 9000", "seen"), [192.0, 88.0]);
    let exponents =
        figures("--view growth --algos prim,wilson,dfs --size 128 --runs 60", "exponent");
    assert!(
        exponents.iter().zip([1.0, 1.25, 1.75]).all(|(found, known)| (found - known).abs() < 0.1),
        "{exponents:?}"
    );
}

#[test]
fn the_lesson_and_the_gif_keep_to_their_sizes() {
    let desk = Desk::new();
    assert!(desk.bytes("compare --algos all --runs 2 --format html").len() < 3_000_000);
    assert!(
        desk.bytes("animate --algos dfs,prim,kruskal --size 30 --solve --format gif").len()
            < 2_000_000
    );
}

#[test]
fn coordinates_move_with_a_smaller_specimen() {
    let desk = Desk::new();
    let mazes = |options: &str| {
        let text = desk.text(&format!("compare --seed 1 --runs 1 {options}"));
        Vec::from_iter(text.lines().filter(|line| line.contains('█')).map(String::from))
    };
    let shown = mazes("--start 39,39 --exit 0,39");
    assert!(shown.len() >= 12 && shown != mazes(""));
    assert_eq!(shown, mazes("--size 12 --start 11,11 --exit 0,11"));
}

#[test]
fn an_animated_solver_that_gives_up_says_so() {
    let line = "animate --size 6 --solver dead-end-filling --braid 1 --duration 1 -o a.gif";
    assert!(Desk::new().stderr(line, 1).contains("cannot finish"));
}

/// The recordings and figures in a lesson page.
fn unpacked(page: &str) -> String {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let packed = page.split(['>', '<']).find(|text| text.starts_with("H4sI")).unwrap();
    let bytes = BASE64_STANDARD.decode(packed).unwrap();
    std::io::read_to_string(flate2::read::GzDecoder::new(&bytes[..])).unwrap()
}
