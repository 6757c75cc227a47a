//! The rows that call the libraries.

use std::cell::LazyCell;
use std::hint::black_box;

use maze_algos::measure::{Flaws, Texture};
use maze_algos::solve::{Solver, distances};
use maze_algos::{GENERATORS, Recipe, Share, weave};
use maze_benches::{generating, maze, square, work};
use maze_core::{AnyGrid, Grid, Layout, Mask, Maze, Shape, Wrap};
use maze_render::{Figure, Format, Style, read};

use crate::{Matrix, Timed};

/// Sizes that nothing was tuned to.
const SIZES: [(u32, u32); 3] = [(1000, 37), (3, 5000), (2500, 1700)];

pub fn measure(matrix: &mut Matrix) {
    generators(matrix);
    shapes(matrix);
    for (width, height) in SIZES {
        let (grid, size) = (square(width, height), format!("{width}x{height}"));
        formats(matrix, &grid, &size);
        searches(matrix, &grid, &size);
    }
    drawings(matrix);
}

fn making<'a>(name: &str, grid: &'a AnyGrid) -> Timed<'a> {
    (generating(name.parse().expect("a known recipe"), grid), grid.cell_count())
}

fn backtracker(grid: &AnyGrid) -> (&'static str, Timed<'_>) {
    ("the backtracker", making("backtracker", grid))
}

fn generators(matrix: &mut Matrix) {
    let [usual, large, larger] = [256, 2000, 6325].map(|side| square(side, side));
    let million = square(1000, 1000);
    let label = "generate blobby 1000x1000".into();
    matrix.race(label, making("blobby", &million), backtracker(&million), Some(10.0));
    for generator in GENERATORS {
        let name = generator.name;
        for (width, height) in SIZES {
            let (label, grid) =
                (format!("generate {name} {width}x{height}"), square(width, height));
            matrix.race(
                label,
                making(name, &grid),
                ("itself at 256x256", making(name, &usual)),
                None,
            );
        }
        // The random walks and the heap each cost a logarithm or two more.
        let logarithms = (6325_f64.ln() / 2000_f64.ln()).powi(match name {
            "aldous-broder" | "origin-shift" => 2,
            "wilson" | "prim-weighted" | "blobby" => 1,
            _ => 0,
        });
        let smaller = ("itself at 2000x2000", making(name, &large));
        matrix.race(
            format!("scale {name} 6325x6325"),
            making(name, &larger),
            smaller,
            Some(1.5 * logarithms),
        );

        let (recipe, grid) = (Recipe::new(generator), &usual);
        let watched = work(move |seed| recipe.watch(grid, seed, &mut |event| _ = black_box(event)));
        let watched = ("itself, watched", (watched, usual.cell_count()));
        matrix.race(format!("unobserved {name} 256x256"), making(name, &usual), watched, None);
    }
}

/// Each kind of grid, with about `side` squared cells.
fn kinds(side: u32) -> [(&'static str, AnyGrid); 8] {
    let of = |shape, side| Layout::new(shape, side, side);
    let wide = side * 9 / 8;
    let is_in_disc = |x: u32, y: u32| {
        x.abs_diff(wide / 2).pow(2) + y.abs_diff(wide / 2).pow(2) < wide * wide / 4
    };
    [
        ("hex", of(Shape::Hex, side)),
        ("triangle", of(Shape::Triangle, side)),
        ("polar", of(Shape::Polar, side * 4 / 7)),
        ("octagon", of(Shape::Octagon, side)),
        ("weave", woven(side, 1).layout().into_owned()),
        ("levels", Layout { levels: 4, ..of(Shape::Square, side / 2) }),
        ("wrap", Layout { wrap: Wrap { x: true, y: true }, ..of(Shape::Square, side) }),
        (
            "mask",
            Layout { mask: Mask::from_fn(wide, wide, is_in_disc).ok(), ..of(Shape::Square, wide) },
        ),
    ]
    .map(|(name, layout)| (name, AnyGrid::new(layout).expect("a valid layout")))
}

fn woven(side: u32, seed: u64) -> AnyGrid {
    weave(&Layout::new(Shape::Square, side, side), Share::HALF, seed).expect("a square layout")
}

fn shapes(matrix: &mut Matrix) {
    for side in [40, 700] {
        let plain = square(side, side);
        let weaving = (work(move |seed| woven(side, seed)), woven(side, 1).cell_count());
        matrix.race(format!("shape weave crossings {side}"), weaving, backtracker(&plain), None);
        for (kind, grid) in kinds(side) {
            for name in GENERATORS
                .iter()
                .filter(|generator| generator.suits(&grid))
                .map(|generator| generator.name)
            {
                let yardstick = ("the square grid", making(name, &plain));
                matrix.race(
                    format!("shape {kind} {name} {side}"),
                    making(name, &grid),
                    yardstick,
                    Some(if ["octagon", "weave"].contains(&kind) { 3.0 } else { 2.0 }),
                );
            }
        }
    }
}

/// Counts bytes, and keeps the optimiser from leaving them unwritten.
struct Sink;

impl std::io::Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Work on mazes that are made on first use. There are several, lest the processor learn one.
fn on_mazes<'a, T>(
    name: &'a str,
    grid: &'a AnyGrid,
    mut each: impl FnMut(&Maze) -> T + 'a,
) -> Timed<'a> {
    let count = (300_000 / grid.cell_count()).max(1);
    let mazes = LazyCell::new(move || {
        (0..count as u64).map(|seed| maze(name, grid, seed)).collect::<Vec<_>>()
    });
    (
        work(move |_| mazes.iter().for_each(|maze| drop(black_box(each(maze))))),
        count * grid.cell_count(),
    )
}

fn formats(matrix: &mut Matrix, grid: &AnyGrid, size: &str) {
    use Format::{Ascii, Blocks, Json, Matrix as Digits, MovingAi, Png, Ppm, Unicode};
    let fine = &Style { cell_size: Some(1), wall_size: Some(1), ..Style::default() };
    for &format in Format::ALL {
        let target = [Ascii, Blocks, Digits, Unicode, Ppm, Png].contains(&format).then_some(0.25);
        let writing = on_mazes("backtracker", grid, move |maze| {
            format.write(maze, fine, Sink).expect("a maze")
        });
        matrix.race(format!("write {} {size}", format.name()), writing, backtracker(grid), target);
    }
    for format in [Ascii, Blocks, Digits, Unicode, Json, Ppm, Png, MovingAi] {
        let file = LazyCell::new(|| {
            let mut file = Vec::new();
            format.write(&maze("backtracker", grid, 1), fine, &mut file).expect("a maze");
            file
        });
        let reading = (work(|_| read::maze(&file).expect("our own file")), grid.cell_count());
        matrix.race(format!("read {} {size}", format.name()), reading, backtracker(grid), None);
    }
}

fn searches(matrix: &mut Matrix, grid: &AnyGrid, size: &str) {
    for name in ["backtracker", "prim", "kruskal"] {
        matrix.race(
            format!("measure {name} {size}"),
            on_mazes(name, grid, Texture::of),
            backtracker(grid),
            Some(3.0),
        );
    }
    matrix.race(
        format!("flaws kruskal {size}"),
        on_mazes("kruskal", grid, Flaws::of),
        backtracker(grid),
        None,
    );
    for solver in Solver::ALL {
        let solving = on_mazes("kruskal", grid, |maze| solver.solve(maze));
        matrix.race(format!("solve {} {size}", solver.name()), solving, backtracker(grid), None);
    }
}

fn drawings(matrix: &mut Matrix) {
    let style = &Style { cell_size: Some(5), wall_size: Some(1), ..Style::default() };
    for ((kind, small), (_, large)) in kinds(200).into_iter().zip(kinds(632)) {
        for format in [Format::Png, Format::Svg, Format::Pdf] {
            let draw = move |maze: &Maze| {
                let shade = distances(maze, maze.entrance());
                format
                    .write(Figure { shade: Some(&shade), ..maze.into() }, style, Sink)
                    .expect("a maze");
            };
            let smaller = ("a tenth of the cells", on_mazes("prim", &small, draw));
            matrix.race(
                format!("draw {kind} {} 632", format.name()),
                on_mazes("prim", &large, draw),
                smaller,
                Some(1.5),
            );
        }
    }
}
