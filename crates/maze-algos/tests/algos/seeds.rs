//! A seed gives the same maze for ever. A change to seeds.txt breaks that promise, so new lines may
//! be added to it, but none may change without an entry in the changelog.

use maze_algos::{GENERATORS, Recipe, Share, scatter_items, weave};
use maze_core::{AnyGrid, Grid, Layout, Mask, Maze, Shape, Wrap};

/// FNV-1a over cell numbers, which do not depend on how a grid lays out its indices.
fn hash(maze: &Maze) -> u64 {
    let grid = maze.grid();
    let mut passages: Vec<_> =
        maze.passages().iter().map(|wall| grid.ends(wall).map(|end| grid.number(end))).collect();
    passages.sort_unstable();
    let numbers = passages
        .into_iter()
        .flatten()
        .chain(maze.items().map(|(cell, item)| 2 * grid.number(cell) + item as usize));
    numbers.fold(0xcbf2_9ce4_8422_2325, |hash, number| {
        (hash ^ number as u64).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn every_generator_gives_its_pinned_walls_on_every_grid() {
    let of = |shape| Layout::new(shape, 14, if shape == Shape::Polar { 14 } else { 10 });
    let grids = [
        ("square", of(Shape::Square)),
        ("large", Layout::new(Shape::Square, 300, 260)),
        ("hex", of(Shape::Hex)),
        ("triangle", of(Shape::Triangle)),
        ("polar", of(Shape::Polar)),
        ("octagon", of(Shape::Octagon)),
        ("octagon-levels", Layout { levels: 3, ..of(Shape::Octagon) }),
        ("weave", weave(&of(Shape::Square), Share::HALF, 2027).unwrap().layout().into_owned()),
        ("levels", Layout { levels: 3, ..of(Shape::Square) }),
        ("hex-levels", Layout { levels: 3, ..of(Shape::Hex) }),
        ("wrap", Layout { wrap: Wrap { x: true, y: true }, ..of(Shape::Square) }),
        (
            "mask",
            Layout {
                mask: Mask::from_fn(14, 10, |x, y| x != 4 && (x * y) % 7 != 3).ok(),
                ..of(Shape::Square)
            },
        ),
    ];
    let knobs = [
        "backtracker:horizontal=70%:straight=20%",
        "wilson:straight=80%",
        "growing-tree:pick=newest+2oldest+random",
        "prim:braid=40%",
    ];
    let pinned: Vec<&str> = include_str!("seeds.txt").lines().collect();
    let mut now = Vec::new();
    for (grid_name, layout) in grids {
        let grid = AnyGrid::new(layout).unwrap();
        for name in GENERATORS
            .iter()
            .filter(|generator| generator.suits(&grid))
            .map(|generator| generator.name)
            .chain(knobs)
        {
            let mut maze = name.parse::<Recipe>().unwrap().generate(&grid, 2027).unwrap();
            if grid_name == "wrap" {
                // Items keep off the ends, and these were pinned with the ends in the corners.
                maze.set_ends(grid.get((0, 0)).unwrap(), &[grid.get((13, 9)).unwrap()]).unwrap();
            }
            if knobs.contains(&name) {
                scatter_items(&mut maze, "5%".parse().unwrap(), "10%".parse().unwrap(), 2027)
                    .unwrap();
            }
            now.push(format!("{grid_name} {name} {:016x}", hash(&maze)));
        }
    }
    let lost: Vec<_> = pinned.iter().filter(|&line| !now.iter().any(|new| new == line)).collect();
    assert!(lost.is_empty(), "these seeds' mazes have changed: {lost:#?}");
    now.retain(|line| !pinned.contains(&line.as_str()));
    assert!(now.is_empty(), "pin these in seeds.txt:\n{}", now.join("\n"));
}
