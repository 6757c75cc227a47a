//! Generators, solvers and measures on shapes from outside, whose cells have many sides.

use maze_algos::measure::Texture;
use maze_algos::{GENERATORS, Recipe, solve};
use maze_core::{AnyGrid, Grid, Heading, Layout, Maze, Wrap};
use petgraph::algo::{connected_components, dijkstra, is_cyclic_undirected};

use crate::custom;

fn on(grid: &AnyGrid, recipe: &str, seed: u64) -> Maze {
    recipe.parse::<Recipe>().unwrap().generate(grid, seed).unwrap()
}

#[test]
fn every_maze_is_perfect_and_is_solved_and_measured() {
    for grid in custom::grids() {
        let names = GENERATORS.iter().filter(|it| it.suits(&grid)).map(|it| it.name);
        for name in names.chain(["backtracker:horizontal=99%:straight=1%", "wilson:straight=80%"]) {
            let maze = on(&grid, name, 1);
            assert!(!is_cyclic_undirected(&maze), "{name}");
            assert_eq!(connected_components(&maze), grid.part_count(), "{name}");

            let moves = dijkstra(&maze, maze.entrance(), None, |_| 1)[&maze.exits()[0]];
            for solver in solve::Solver::ALL {
                assert_eq!(solver.solve(&maze).outcome.route().map(<[_]>::len), Some(moves + 1));
            }
            let texture = Texture::of(&maze);
            let of_degree = |test: fn(usize) -> bool| {
                grid.cells().filter(|&cell| test(maze.linked(cell).count())).count()
            };
            assert_eq!(texture.route_length, Some(moves));
            assert_eq!(
                [texture.dead_ends, texture.crossroads],
                [of_degree(|n| n == 1), of_degree(|n| n > 3)]
            );
            let headings =
                grid.cells().flat_map(|cell| maze.open_sides(cell).map(move |side| (cell, side)));
            let flat = headings
                .map(|(cell, side)| grid.heading(cell, side))
                .filter(|way| !way.is_stairs());
            let votes: Vec<f64> =
                flat.map(|way| if way.is_horizontal() { 1.0 } else { -1.0 }).collect();
            assert!(
                (texture.horizontal_bias - votes.iter().sum::<f64>() / votes.len() as f64).abs()
                    < 1e-9
            );
        }
        assert!(is_cyclic_undirected(&on(&grid, "prim:braid=100%", 1)));
    }
}

#[test]
fn kruskal_in_blocks_finds_the_tree_that_prim_does() {
    let web = Layout::new(custom::WEB, 200, 150);
    let torus = Layout { wrap: Wrap { x: true, y: true }, ..web.clone() };
    for layout in [torus, Layout { levels: 2, ..web }] {
        let grid = AnyGrid::new(layout).unwrap();
        assert!(on(&grid, "kruskal", 1) == on(&grid, "prim-weighted", 1));
    }
}

#[test]
fn a_lean_has_its_odds_among_many_sides() {
    // Four of the twelve sides are horizontal, so at 80% they weigh 4 × 4 against 8 × 1.
    let grid = AnyGrid::new(Layout::new(custom::WEB, 5, 5)).unwrap();
    let recipe: Recipe = "backtracker:horizontal=80%:start=2,2".parse().unwrap();
    let starts_horizontally = |&seed: &u64| {
        let mut first = None;
        let mut see = |event| {
            if let maze_core::Event::Open(wall) = event {
                first.get_or_insert(wall);
            }
        };
        recipe.watch(&grid, seed, &mut see).unwrap();
        let [a, b] = grid.ends(first.unwrap());
        grid.heading(a, grid.side_towards(a, b).unwrap()) == Heading::East
    };
    let count = (0..3000).filter(starts_horizontally).count();
    assert!((1900..2100).contains(&count), "{count}");
}
