//! Writers and readers, each judged by a decoder that we did not write or by a round trip.

mod animation;
#[path = "../../../maze-core/tests/custom/mod.rs"]
mod custom;
mod damage;
mod edges;
mod exchange;
mod foreign;
mod foreign_pictures;
mod looks;
mod pictures;
mod round_trips;
mod saved;
mod shapes;
mod text;

use image::RgbImage;
use maze_algos::Recipe;
use maze_core::{AnyGrid, Layout, Mask, Maze, Shape, Wrap};
use maze_render::{Figure, Format, Style};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

fn on(grid: &AnyGrid, recipe: &str, seed: u64) -> Maze {
    recipe.parse::<Recipe>().unwrap().generate(grid, seed).unwrap()
}

fn square(width: u32, height: u32, seed: u64) -> Maze {
    on(&AnyGrid::square(width, height).unwrap(), "kruskal", seed)
}

/// A ring with a notch, and an island apart from it.
fn ring() -> Option<Mask> {
    let rows = ["######..", "######.#", "##..##.#", "##..##..", "######..", ".###.#.."];
    Mask::from_fn(8, 6, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#').ok()
}

/// Every shape: plain, on levels, wrapped and masked.
fn grids() -> Vec<AnyGrid> {
    let variants = |&shape: &Shape| {
        let plain = Layout::new(shape, if shape == Shape::Polar { 6 } else { 8 }, 6);
        [
            Layout { levels: 3, ..plain.clone() },
            Layout { wrap: Wrap { x: true, y: true }, ..plain.clone() },
            Layout { wrap: Wrap { x: true, y: false }, ..plain.clone() },
            Layout { mask: ring(), ..plain.clone() },
            plain,
        ]
    };
    Shape::ALL.iter().flat_map(variants).filter_map(|layout| AnyGrid::new(layout).ok()).collect()
}

fn sized(cell: u32, wall: u32) -> Style {
    Style { cell_size: Some(cell), wall_size: Some(wall), ..Style::default() }
}

fn bytes<'a>(format: Format, figure: impl Into<Figure<'a>>, style: &Style) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(figure, style, &mut bytes).unwrap();
    bytes
}

fn picture<'a>(format: Format, figure: impl Into<Figure<'a>>, style: &Style) -> RgbImage {
    image::load_from_memory(&bytes(format, figure, style)).unwrap().into_rgb8()
}

fn read(text: impl AsRef<[u8]>) -> Maze {
    maze_render::read::maze(text.as_ref()).unwrap().maze
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    maze_render::read::maze(text.as_ref()).unwrap_err().to_string()
}

/// What the reader asks about a file, if anything.
fn question(text: impl AsRef<[u8]>) -> Option<maze_render::read::Question> {
    match maze_render::read::maze(text.as_ref()) {
        Err(maze_render::read::Error::Unclear { question, .. }) => Some(question),
        _ => None,
    }
}
