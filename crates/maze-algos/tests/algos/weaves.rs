use std::collections::HashMap;

use maze_algos::{Share, scatter_items, weave};
use maze_core::{AnyGrid, Grid, Layout, Mask, Maze, Shape};
use petgraph::algo::connected_components;
use proptest::prelude::*;

use crate::seeded;

#[test]
fn the_count_of_crossings_is_exact_and_every_choice_equally_likely() {
    // Five places could be crossings, so there are ten ways to choose two.
    let (layout, mut counts) = (Layout::new(Shape::Square, 5, 5), HashMap::new());
    for seed in 0..3000 {
        let grid = weave(&layout, "40%".parse().unwrap(), seed).unwrap();
        assert_eq!(grid.cell_count(), 27);
        *counts.entry(grid.crossings()).or_insert(0.0) += 1.0;
    }
    let chi: f64 = counts.values().map(|&seen: &f64| (seen - 300.0).powi(2) / 300.0).sum();
    assert!(counts.len() == 10 && chi < 33.7, "{counts:?}");
}

#[test]
fn no_item_is_hidden_in_a_tunnel() {
    let mut maze = Maze::new(weave(&Layout::new(Shape::Square, 9, 9), Share::HALF, 1).unwrap());
    scatter_items(&mut maze, Share::HALF, Share::HALF, 1).unwrap();
    assert_eq!(maze.items().count(), 79);
    assert!(maze.items().all(|(cell, _)| !maze.grid().is_tunnel(cell)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn crossings_cut_nothing_off(inside in prop::collection::vec(prop::bool::weighted(0.92), 196)) {
        let mask = Mask::from_fn(14, 14, |x, y| inside[(14 * y + x) as usize]).ok();
        let layout = Layout { mask, ..Layout::new(Shape::Square, 14, 14) };
        let grids = [weave(&layout, "1".parse().unwrap(), 0).unwrap(), AnyGrid::new(layout).unwrap()];
        let [woven, plain] = grids.map(|grid| connected_components(&Maze::of_tiles(grid)));
        prop_assert_eq!(woven, plain);
    }
}
