//! What the comparison sheet shows, held against mazes that are made one by one.

use crate::Desk;

struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

fn picture(line: &str) -> Picture {
    let ppm = Desk::new().bytes(&format!("{line} --format ppm"));
    let parts: Vec<&[u8]> = ppm.splitn(4, |&byte| byte == b'\n').collect();
    let width = String::from_utf8_lossy(parts[1]).split(' ').next().unwrap().parse().unwrap();
    Picture { width, pixels: parts[3].as_chunks().0.to_vec() }
}

impl Picture {
    /// The pixel at an offset from the middle of the red dot.
    fn beside_dot(&self) -> impl Fn(f64, f64) -> [u8; 3] {
        let red = Vec::from_iter(
            (0..self.pixels.len()).filter(|&at| self.pixels[at] == [0xe8, 0x35, 0x2e]),
        );
        assert!((50..150).contains(&red.len()), "{} red pixels", red.len());
        let mean = |of: &dyn Fn(&usize) -> usize| {
            red.iter().map(of).sum::<usize>() as f64 / red.len() as f64 + 0.5
        };
        let (x, y) = (mean(&|at| at % self.width), mean(&|at| at / self.width));
        move |right, down| self.pixels[(y + down) as usize * self.width + (x + right) as usize]
    }
}

/// Each label of an SVG, with its left end, baseline, width and size.
fn labels(svg: &str) -> Vec<(&str, [f64; 4])> {
    let labels = svg.split("<text ").skip(1).map(|tag| {
        let number = |name: &str| {
            tag.split_once(&format!("{name}=\""))
                .unwrap()
                .1
                .split('"')
                .next()
                .unwrap()
                .parse()
                .unwrap()
        };
        (tag.split(['>', '<']).nth(1).unwrap(), ["x", "y", "textLength", "font-size"].map(number))
    });
    labels.filter(|(text, _)| !text.is_empty()).collect()
}

#[test]
fn the_flood_is_grown_from_the_dot_and_read_from_there() {
    for (algo, start) in
        [("backtracker", "--start center"), ("prim", "--start center"), ("kruskal", "")]
    {
        let sheet = picture(&format!("compare --algos {algo} --rows flood --runs 1 --seed 3"));
        let alone = picture(&format!(
            "--algo {algo} {start} --entrance center --size 200 --seed 3 --style flood --cell-size 1"
        ));
        let shown = sheet.beside_dot();
        let is_same = |&at: &usize| {
            let [x, y] = [at % 200, at / 200].map(|at| (at as f64 - 100.0) * 2.01);
            shown(x, y) == alone.pixels[at]
        };
        assert!((0..40_000).filter(is_same).count() > 39_000, "{algo}");
    }
}

#[test]
fn the_river_runs_where_that_maze_has_passages() {
    let sheet = picture("compare --algos prim --rows river --size 8 --runs 1 --seed 3");
    let text =
        Desk::new().text("--algo prim --start center --size 12 --seed 3 --closed --format blocks");
    let shown = sheet.beside_dot();
    for (y, line) in text.lines().enumerate().take(24).skip(1) {
        for (x, tile) in line.chars().enumerate().take(24).skip(1) {
            let [right, down] = [x, y].map(|at| (at as f64 - 13.0) * 398.0 / 24.0);
            assert_eq!(shown(right, down) == [255; 3], tile == '#', "{x},{y}");
        }
    }
}

#[test]
fn the_sheet_and_the_slide_give_the_measured_figures_and_define_them() {
    let (desk, line) = (Desk::new(), "compare --seed 4 --runs 3");
    let report = desk.json(&format!("{line} --json"));
    desk.bytes("--algo prim --size 40 --seed 4 -o m.json");
    let first = desk.json("inspect m.json --json");
    for layout in ["", "--slide"] {
        let svg = desk.text(&format!("{line} {layout} --format svg"));
        let words = Vec::from_iter(labels(&svg).into_iter().map(|label| label.0)).join(" ");
        let mut expected = [
            "Maze",
            "Dead ends",
            "River",
            "Flood",
            "that have one passage",
            "from entrance to exit",
        ]
        .map(String::from)
        .to_vec();
        for generator in report["generators"].as_array().unwrap() {
            let mean = |key| generator["measures"][key]["mean"].as_f64().unwrap();
            expected.extend([
                format!("{:.1}%", 100.0 * mean("dead_ends")),
                format!(" {:.0} ", mean("route_length")),
            ]);
        }
        if layout.is_empty() {
            expected.push(format!(
                "{} dead ends route of {} moves",
                first["dead_ends"], first["route_length"]
            ));
        }
        expected.iter().for_each(|phrase| assert!(words.contains(phrase), "{phrase} in {words}"));
    }
}

#[test]
fn no_label_leaves_the_page_or_runs_into_another() {
    for options in [
        "--algos all --rows maze,river",
        "--slide --algos all --rows river",
        "--slide --algos all --rows maze,dead-ends,river --shape hex",
        "--slide --levels 3",
        "--slide --view solvers",
        "--slide --algos prim,dfs,eller,wilson:straight=90%:braid=10% --rows maze,route,junctions,distance,dead-ends,river",
    ] {
        let svg = Desk::new()
            .text(&format!("compare --seed 1 --runs 1 --size 10 {options} --format svg"));
        let size = svg.split('"').nth(7).unwrap();
        assert!(size == "0 0 1920 1080" || !options.contains("--slide"));
        let page = Vec::from_iter(size.split(' ').map(|side| side.parse::<f64>().unwrap()));
        let labels = labels(&svg);
        for (at, &(text, [x, y, width, size])) in labels.iter().enumerate() {
            assert!(
                x >= 0.0 && x + width <= page[2] && y >= 0.7 * size && y <= page[3],
                "{options}: {text}"
            );
            for &(other, [left, base, length, height]) in &labels[..at] {
                let meets = x < left + length
                    && left < x + width
                    && y - 0.7 * size < base
                    && base - 0.7 * height < y;
                assert!(!meets, "{options}: {text} on {other}");
            }
        }
    }
}

#[test]
fn a_layout_or_a_colour_that_the_report_has_no_use_for_is_named() {
    for (line, option) in [
        ("--rows flood", "--rows"),
        ("--rows flood,flood -o a.png", "twice"),
        ("--slide --view heat -o a.png", "--slide"),
        ("--palette magma --rows maze -o a.png", "--palette"),
        ("--cycle 9 -o a.csv", "--cycle"),
        ("--wall-color red --rows flood -o a.png", "--wall-color"),
    ] {
        assert!(Desk::new().stderr(&format!("compare {line}"), 2).contains(option), "{line}");
    }
}
