use maze_algos::measure::Texture;
use maze_algos::{Error, GENERATORS, Recipe, Share, weave};
use maze_core::*;
use petgraph::algo::{connected_components, is_cyclic_undirected};
use proptest::prelude::*;

use crate::{any_grid, seeded, square};

pub fn assert_spans(maze: &Maze, name: &str) {
    assert!(!is_cyclic_undirected(maze), "{name} made a loop");
    let parts = connected_components(&Maze::of_tiles(maze.grid().clone()));
    assert_eq!(connected_components(maze), parts, "{name} sealed something off");
}

pub fn replayed(recipe: Recipe, grid: &AnyGrid, seed: u64) -> WallSet {
    let (mut passages, walls) = (WallSet::new(grid.wall_bound()), grid.all_walls());
    let mut replay = |event| match event {
        Event::Open(wall) => assert!(passages.insert(wall)),
        Event::Close(wall) => assert!(passages.remove(wall)),
        Event::Mark(cell, _) | Event::Focus(cell) => assert!(grid.contains(cell), "{recipe}"),
        Event::Refuse(wall) => {
            assert!(walls.contains(wall) && !passages.contains(wall), "{recipe}")
        }
        _ => {}
    };
    recipe.watch(grid, seed, &mut replay).unwrap();
    passages
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_generator_spans_every_grid_that_it_suits(grid in any_grid(), seed: u64) {
        for generator in GENERATORS {
            match Recipe::new(generator).generate(&grid, seed) {
                Ok(maze) => assert_spans(&maze, generator.name),
                Err(error) => {
                    prop_assert!(!grid.layout().is_plain_square());
                    prop_assert!(matches!(error, Error::NeedsRows { .. }), "{error}");
                }
            }
        }
    }

    #[test]
    fn every_generator_spans_any_rectangle(width in 1..140_u32, height in 1..12_u32, seed: u64) {
        for generator in GENERATORS {
            assert_spans(&square(generator.name, width, height, seed), generator.name);
            assert_spans(&square(generator.name, height, width, seed), generator.name);
        }
    }

    #[test]
    fn the_events_add_up_to_the_unobserved_maze(grid in any_grid(), seed: u64, braid: bool) {
        for generator in GENERATORS.iter().filter(|generator| generator.suits(&grid)) {
            let mut recipe = Recipe::new(generator);
            recipe.knobs.braid = braid.then(|| "50%".parse().unwrap());
            let maze = recipe.generate(&grid, seed).unwrap();
            prop_assert_eq!(&replayed(recipe, &grid, seed), maze.passages(), "{}", recipe);
        }
    }

    #[test]
    fn weighted_prim_is_kruskal(grid in any_grid(), seed: u64) {
        let [prim, kruskal] = ["prim-weighted", "kruskal"].map(|name| Recipe::named(name).unwrap().generate(&grid, seed));
        prop_assert_eq!(prim, kruskal);
    }
}

#[test]
fn kruskal_in_blocks_is_still_the_minimum_spanning_tree() {
    let holes = Mask::from_fn(300, 200, |x, y| (x * x + 3 * y * y) % 7 != 0).unwrap();
    let torus = Wrap { x: true, y: true };
    let mut layouts = vec![
        Layout::new(Shape::Polar, 170, 170),
        Layout { levels: 4, wrap: torus, ..Layout::new(Shape::Hex, 160, 120) },
        Layout { levels: 2, mask: Some(holes.clone()), ..Layout::new(Shape::Square, 300, 200) },
        Layout { levels: 70, ..Layout::new(Shape::Square, 40, 35) },
    ];
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle, Shape::Octagon] {
        let sizes = [
            (300, 200),
            (127, 128),
            (2, 20_000),
            (3, 9_000),
            (9_000, 3),
            (20_000, 1),
            (14, 30_000),
            (45, 70),
        ];
        layouts.extend(sizes.map(|(width, height)| Layout::new(shape, width, height)));
        layouts.push(Layout { wrap: torus, ..Layout::new(shape, 300, 200) });
        layouts.push(Layout { wrap: torus, ..Layout::new(shape, 4, 6_000) });
        layouts.push(Layout { mask: Some(holes.clone()), ..Layout::new(shape, 300, 200) });
    }
    layouts.extend(
        [(1, 20_000), (1_100, 1_100)]
            .map(|(width, height)| Layout::new(Shape::Square, width, height)),
    );
    for (width, height) in [(300, 200), (3, 9_000), (45, 70)] {
        let woven = weave(&Layout::new(Shape::Square, width, height), Share::HALF, 1).unwrap();
        layouts.push(woven.layout().into_owned());
    }
    for layout in layouts {
        let grid = AnyGrid::new(layout).unwrap();
        let [prim, kruskal] = ["prim-weighted", "kruskal"]
            .map(|name| Recipe::named(name).unwrap().generate(&grid, 5));
        assert!(
            prim == kruskal,
            "{:?} {}x{}",
            grid.layout().shape,
            grid.layout().width,
            grid.layout().height
        );
    }
}

#[test]
fn watching_or_counting_does_not_change_a_large_maze() {
    let grid = AnyGrid::square(400, 330).unwrap();
    for generator in GENERATORS {
        let (recipe, done) = (Recipe::new(generator), std::cell::Cell::new(0));
        let maze = recipe.generate(&grid, 3).unwrap();
        assert!(
            maze == recipe
                .generate_with_progress(&grid, 3, &|more| done.set(done.get() + more))
                .unwrap()
        );
        assert!(
            (60_000..=grid.cell_count()).contains(&done.get()),
            "{recipe} reported {}",
            done.get()
        );
        assert!(&replayed(recipe, &grid, 3) == maze.passages(), "{recipe}");
    }
}

/// The figures are means of Walter Pullen's Daedalus 3.5; binary-tree's is exact.
#[test]
fn dead_end_shares_match_the_literature() {
    for (name, percent, slack) in [
        ("backtracker", 10.0, 0.25),
        ("prim", 32.3, 0.25),
        ("kruskal", 30.5, 0.25),
        ("prim-cells", 35.5, 0.25),
        ("prim-weighted", 30.5, 0.25),
        ("wilson", 29.3, 0.25),
        ("aldous-broder", 29.3, 0.25),
        ("origin-shift", 29.3, 0.25),
        ("hunt-and-kill", 10.0, 1.0),
        ("eller", 29.0, 1.0),
        ("sidewinder", 27.7, 0.25),
        ("binary-tree", 25.01, 0.2),
    ] {
        let dead_ends: usize =
            (0..30).map(|seed| Texture::of(&square(name, 100, 100, seed)).dead_ends).sum();
        let measured = dead_ends as f64 / 30.0 / 100.0;
        assert!((measured - percent).abs() < slack, "{name}: {measured}");
    }
}

#[test]
fn a_refusal_names_the_generators_that_work() {
    let hex = AnyGrid::new(Layout::new(Shape::Hex, 4, 4)).unwrap();
    let message = Recipe::named("eller").unwrap().generate(&hex, 0).unwrap_err().to_string();
    assert!(message.contains("wilson") && !message.contains("sidewinder"), "{message}");
}
