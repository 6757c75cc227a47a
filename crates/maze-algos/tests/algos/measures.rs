use maze_algos::Recipe;
use maze_algos::measure::{Flaws, LongestPath, Summary, Texture, effort};
use maze_core::*;
use petgraph::algo::{connected_components, dijkstra};
use proptest::prelude::*;

use crate::solvers::any_maze;
use crate::{any_grid, by_hand, seeded};

#[test]
fn a_corridor() {
    let t = Texture::of(&by_hand(4, 1, &[&[(0, 0), (1, 0), (2, 0), (3, 0)]]));
    assert_eq!((t.dead_ends, t.straights, t.turns, t.junctions, t.crossroads), (2, 2, 0, 0, 0));
    assert_eq!((t.horizontal_bias, t.straight_run, t.river), (1.0, 3.0, 3.0));
    assert_eq!((t.longest_path, t.route_length, t.choices), (3, Some(3), Some(0)));
}

/// A cross, with each arm bent clockwise at the border.
fn pinwheel() -> Maze {
    by_hand(
        3,
        3,
        &[&[(0, 0), (0, 1), (1, 1), (2, 1), (2, 2)], &[(2, 0), (1, 0), (1, 1), (1, 2), (0, 2)]],
    )
}

#[test]
fn a_pinwheel() {
    let t = Texture::of(&pinwheel());
    assert_eq!((t.dead_ends, t.straights, t.turns, t.junctions, t.crossroads), (4, 0, 4, 0, 1));
    assert_eq!((t.horizontal_bias, t.straight_run, t.river), (0.0, 8.0 / 6.0, 2.0));
    assert_eq!((t.longest_path, t.route_length, t.choices), (4, Some(4), Some(1)));
    assert_eq!(effort(&pinwheel()), Some(4 + 2 + 2));
}

#[test]
fn a_comb() {
    let t = Texture::of(&by_hand(
        3,
        3,
        &[&[(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2)], &[(1, 0), (1, 1), (1, 2)]],
    ));
    assert_eq!((t.dead_ends, t.straights, t.turns, t.junctions, t.crossroads), (3, 3, 2, 1, 0));
    assert_eq!((t.horizontal_bias, t.straight_run, t.river), (-0.5, 2.0, 8.0 / 3.0));
    assert_eq!((t.longest_path, t.route_length, t.choices), (6, Some(4), Some(2)));
}

#[test]
fn a_maze_without_passages() {
    let t = Texture::of(&by_hand(2, 2, &[]));
    assert_eq!(
        (t.dead_ends, t.river, t.straight_run, t.longest_path, t.route_length),
        (0, 0.0, 0.0, 0, None)
    );
}

#[test]
fn summaries_give_the_sample_deviation() {
    let summary: Summary = [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().collect();
    assert!(
        (summary.mean() - 5.0).abs() < 1e-12
            && (summary.deviation() - (32.0_f64 / 7.0).sqrt()).abs() < 1e-12
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_longest_path_is_exact_with_loops(ragged in any_maze(), seed: u64) {
        let braided = "prim:braid=50%".parse::<Recipe>().unwrap().generate(ragged.grid(), seed);
        for maze in [braided.unwrap(), ragged] {
            let from = |cell| dijkstra(&maze, cell, None, |_| 1);
            let eccentricity = |cell| from(cell).into_values().max();
            let texture = Texture::of(&maze);
            prop_assert_eq!(Some(texture.longest_path), maze.grid().cells().filter_map(eccentricity).max());
            let LongestPath { ends, moves, is_exact } = LongestPath::around(&maze, maze.entrance());
            prop_assert_eq!(Some(moves), from(maze.entrance()).into_keys().filter_map(eccentricity).max());
            prop_assert!(from(ends[0])[&ends[1]] == moves && is_exact && texture.is_longest_path_exact);
        }
    }

    #[test]
    fn the_longest_path_of_a_perfect_maze_is_exact(grid in any_grid(), seed: u64) {
        let maze = Recipe::named("kruskal").unwrap().generate(&grid, seed).unwrap();
        let ends = grid.cells().filter(|&cell| maze.open_sides(cell).len() == 1);
        let longest = ends.flat_map(|cell| dijkstra(&maze, cell, None, |_| 1).into_values()).max();
        prop_assert_eq!(Texture::of(&maze).longest_path, longest.unwrap_or(0));
        prop_assert!(Flaws::of(&maze).is_perfect());
    }

    #[test]
    fn flaws_are_real(maze in any_maze()) {
        let flaws = Flaws::of(&maze);
        prop_assert_eq!(flaws.regions, connected_components(&maze));
        prop_assert_eq!(flaws.loops > 0, petgraph::algo::is_cyclic_undirected(&maze));

        let cells = &flaws.a_loop;
        prop_assert_eq!(cells.len() >= 3, flaws.loops > 0);
        prop_assert_eq!(cells.iter().collect::<std::collections::HashSet<_>>().len(), cells.len());
        prop_assert!(cells.iter().zip(cells.iter().cycle().skip(1)).all(|(&a, &b)| maze.linked(a).any(|c| c == b)));

        prop_assert_eq!(flaws.a_sealed_region.is_empty(), flaws.sealed_regions == 0);
        if let Some(&first) = flaws.a_sealed_region.first() {
            let region = dijkstra(&maze, first, None, |_| 1);
            prop_assert!(region.len() == flaws.a_sealed_region.len() && !region.contains_key(&maze.entrance()));
        }
    }
}
