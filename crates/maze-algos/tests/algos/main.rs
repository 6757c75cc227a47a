//! Generators, solvers and measures, each judged by something independent.

#[path = "../../../maze-core/tests/custom/mod.rs"]
mod custom;
mod events;
mod generators;
mod knobs;
mod measures;
mod odds;
mod outside;
mod rules;
mod seeds;
mod shapes;
mod solvers;
mod statistics;
mod weaves;

use maze_algos::{Recipe, weave};
use maze_core::{AnyGrid, Layout, Mask, Maze, Shape, Wrap};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any shape, with or without levels, wrapping, crossings and a ragged mask.
fn any_grid() -> impl Strategy<Value = AnyGrid> {
    let rarely = || prop::bool::weighted(0.25);
    let mask = prop::option::weighted(0.3, prop::collection::vec(prop::bool::weighted(0.7), 144));
    (prop::sample::select(Shape::ALL), 1..13_u32, 1..13_u32, rarely(), rarely(), rarely(), mask)
        .prop_filter_map(
            "the shape cannot tile this",
            |(shape, width, height, has_levels, x, y, mask)| {
                let levels = if has_levels { 3 } else { 1 };
                if shape == Shape::Polar {
                    return AnyGrid::new(Layout { levels, ..Layout::new(shape, width, width) })
                        .ok();
                }
                let mask = mask.and_then(|inside| {
                    Mask::from_fn(width, height, |x, y| inside[(12 * y + x) as usize]).ok()
                });
                let (wrap, crossings) = (Wrap { x, y }, None);
                let layout = Layout { shape, width, height, levels, wrap, mask, crossings };
                let woven =
                    weave(&layout, "80%".parse().unwrap(), 1).ok().filter(|_| width % 2 == 1);
                woven.or_else(|| AnyGrid::new(layout).ok())
            },
        )
}

fn square(recipe: &str, width: u32, height: u32, seed: u64) -> Maze {
    let grid = AnyGrid::square(width, height).unwrap();
    recipe.parse::<Recipe>().unwrap().generate(&grid, seed).unwrap()
}

/// A maze with a passage along each of these chains of cells.
fn by_hand(width: u32, height: u32, chains: &[&[(u32, u32)]]) -> Maze {
    let mut maze = Maze::new(AnyGrid::square(width, height).unwrap());
    for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
        maze.set_passage(pair[0], pair[1], true).unwrap();
    }
    maze
}
