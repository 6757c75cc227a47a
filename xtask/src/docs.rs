//! `cargo xtask docs`.

use std::fs;

use anyhow::{Context, Result};
use maze_algos::{GENERATORS, Knob};

use crate::cargo;

/// Each picture's file, and the options that make it.
const PICTURES: [(&str, &str); 16] = [
    ("compare.png", "compare --seed 1"),
    ("slide.png", "compare --slide --seed 1"),
    ("heat.png", "compare --view heat --algos binary-tree,prim,kruskal --seed 1"),
    ("odds.png", "compare --view odds --algos wilson,kruskal,backtracker --seed 1"),
    ("growth.png", "compare --view growth --algos prim,wilson,backtracker --seed 1"),
    (
        "carving.gif",
        "animate --algos backtracker,prim,kruskal --size 20 --cell-size 11 --duration 8 --seed 1",
    ),
    ("hex.png", "--shape hex --size 12x13 --cell-size 7 --seed 1 --solve"),
    ("triangle.png", "--shape triangle --size 16x9 --cell-size 14 --algo wilson --seed 1 --solve"),
    ("rooms.png", "--size 26x18 --rooms 5 --cell-size 9 --wall-size 2 --seed 1"),
    ("sparse.png", "--size 26x18 --sparse 40% --cell-size 7 --wall-size 4 --seed 1"),
    ("dungeon.png", "--size 26x18 --rooms 5 --sparse 50% --cell-size 7 --wall-size 4 --seed 1"),
    ("unicursal.png", "--size 26x18 --unicursal --cell-size 9 --wall-size 2 --seed 1"),
    ("octagon.png", "--shape octagon --size 15x11 --cell-size 9 --seed 1 --solve"),
    ("weave.png", "--weave 50% --size 17x12 --cell-size 25 --seed 1 --solve"),
    ("polar.png", "--shape polar --size 7 --cell-size 10 --seed 1 --solve"),
    ("name.png", "--text MIA --style pipes --cell-size 9 --floor-color #ffe9a8 --seed 1 --solve"),
];
/// The same for each generator.
const LOOKS: [(&str, &str); 3] = [
    ("", "--size 24 --cell-size 9 --wall-size 1 --highlight dead-ends --solve"),
    ("-river", "--size 48 --cell-size 5 --style river --entrance center"),
    ("-flood", "--size 240 --cell-size 1 --style flood --entrance center"),
];
const TABLE: &str = "compare --algos all --size 100 --seed 1";

pub fn run() -> Result<()> {
    std::env::set_current_dir(cargo::workspace().join("docs"))?;
    fs::create_dir_all("pictures")?;
    for (file, options) in PICTURES {
        maze(&format!("{options} -o pictures/{file}"))?;
    }
    for generator in GENERATORS {
        let start = if generator.takes(Knob::Start) { ":start=center" } else { "" };
        for (ending, options) in LOOKS {
            let name = generator.name;
            maze(&format!(
                "--algo {name}{start} {options} --seed 1 -o pictures/{name}{ending}.png"
            ))?;
        }
    }
    Ok(fs::write("textures.md", refreshed(&fs::read_to_string("textures.md")?)?)?)
}

fn maze(line: &str) -> Result<()> {
    maze_cli::run(["maze"].into_iter().chain(line.split(' ')))
}

/// The textures page, with each generator's steps and the table of measures made anew.
fn refreshed(page: &str) -> Result<String> {
    let file = tempfile::Builder::new().suffix(".md").tempfile()?.into_temp_path();
    let words =
        ["maze"].into_iter().chain(TABLE.split(' ')).chain(["-o"]).map(std::ffi::OsStr::new);
    maze_cli::run(words.chain([file.as_os_str()]))?;
    let mut page = with_part(page, "table", &fs::read_to_string(file)?)?;
    for generator in GENERATORS {
        let steps = (1..).zip(generator.steps).map(|(number, step)| format!("{number}. {step}\n"));
        let steps = format!("\n{}\n", steps.collect::<String>());
        page = with_part(&page, &format!("steps of {}", generator.name), &steps)?;
    }
    Ok(page)
}

/// Puts `text` between the marks of the part called `name`.
fn with_part(page: &str, name: &str, text: &str) -> Result<String> {
    let (start, end) = (format!("<!-- {name} -->\n"), format!("<!-- end of {name} -->"));
    let parts =
        page.split_once(&start).and_then(|(before, rest)| Some((before, rest.split_once(&end)?.1)));
    let (before, after) =
        parts.with_context(|| format!("docs/textures.md needs the marks {start:?} and {end:?}"))?;
    Ok([before, &start, text, &end, after].concat())
}

#[test]
fn the_textures_page_is_fresh() {
    let page = include_str!("../../docs/textures.md").replace('\r', "");
    assert!(refreshed(&page).unwrap() == page, "run `cargo xtask docs`");
}
