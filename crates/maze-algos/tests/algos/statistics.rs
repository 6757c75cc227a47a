use maze_algos::measure::{Flaws, Resemblance, Texture};
use maze_algos::statistics::{FEATURES, Sample, Turn, chi_square_tail, p_of_uniform};
use maze_algos::variants::VARIANTS;
use maze_algos::{GENERATORS, Recipe};
use maze_core::{AnyGrid, Grid, Maze, Square};
use petgraph::algo::dijkstra;
use proptest::prelude::*;
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::{any_grid, seeded, square};

fn features(maze: &Maze) -> maze_algos::statistics::Features {
    Sample::of(maze.grid(), std::slice::from_ref(maze), 1).moments.mean()
}

fn count(maze: &Maze, name: &str) -> f32 {
    features(maze)[FEATURES.iter().position(|feature| feature.name.starts_with(name)).unwrap()]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn turning_a_maze_turns_its_features(row in 0..GENERATORS.len(), width in 1..12_u32, height in 1..12_u32, seed: u64) {
        let maze = square(GENERATORS[row].name, width, height, seed);
        for turn in Turn::all(maze.grid()) {
            let turned = turn.maze(&maze);
            prop_assert_eq!(turn.features(&features(&maze)), features(&turned), "{:?}", turn);
            prop_assert_eq!(&turn.inverse().maze(&turned), &maze);
        }
    }

    #[test]
    fn features_agree_with_other_counts(grid in any_grid(), seed: u64) {
        let maze = Recipe::named("kruskal").unwrap().generate(&grid, seed).unwrap();
        let texture = Texture::of(&maze);
        prop_assert_eq!(count(&maze, "junctions"), texture.junctions as f32);
        prop_assert_eq!(count(&maze, "straights"), texture.straights as f32);
        let closed = grid.all_walls().iter().filter(|&wall| !maze.passages().contains(wall)).collect::<Vec<_>>();
        let detour = |wall| {
            let [a, b] = grid.ends(wall);
            dijkstra(&maze, a, Some(b), |_| 1)[&b]
        };
        let middling = closed.into_iter().filter(|&wall| (8..16).contains(&detour(wall))).count();
        prop_assert_eq!(count(&maze, "walls that take 8 to 15"), middling as f32);
    }

    #[test]
    fn every_variant_makes_perfect_mazes(width in 1..14_u32, height in 1..14_u32, seed: u64) {
        for variant in VARIANTS {
            let maze = variant.generate(Square::new(width, height).unwrap(), None, seed);
            prop_assert!(Flaws::of(&maze).is_perfect(), "{:?}", variant);
        }
    }

    #[test]
    fn the_chi_square_tail_is_that_of_statrs(degrees in 1..200_u32, times in 0.0..4.0) {
        let value = times * f64::from(degrees);
        let expected = ChiSquared::new(degrees.into()).unwrap().sf(value);
        prop_assert!((chi_square_tail(value, degrees) - expected).abs() < 1e-9);
    }
}

#[test]
fn p_values_of_like_samples_are_uniform_even_for_three_mazes() {
    let grid = AnyGrid::square(6, 5).unwrap();
    let make = |seed| square("division", 6, 5, seed);
    let reference = Sample::simulate(&grid, 600, 1, make);
    let p = |trial: u64| {
        let mazes = [0, 1, 2].map(|n| make(3 * trial + n));
        Sample::of(&grid, &mazes, 1).p_of_features(Turn::NONE, &reference)
    };
    let all: Vec<f64> = (0..400).map(p).collect();
    for (level, expected) in [(0.05, 6..40), (0.5, 160..240)] {
        let below = all.iter().filter(|&&p| p <= level).count();
        assert!(expected.contains(&below), "{below} of 400 below {level}");
    }
}

#[test]
fn few_counts_get_the_exact_p_value() {
    // Four tosses of a coin all fall alike one time in eight.
    assert!((p_of_uniform(&[4, 0]) - 0.125).abs() < 0.05);
    assert_eq!(p_of_uniform(&[2, 2]), 1.0);
    // Two standard deviations.
    assert!((p_of_uniform(&[5100, 4900]) - 0.0455).abs() < 1e-4);
}

fn names_first(resemblance: &mut Resemblance, maze: &Maze, name: &str) -> bool {
    resemblance.of(maze).first().is_some_and(|best| {
        best.generator.name == name || best.equals.iter().any(|equal| equal.name == name)
    })
}

#[test]
fn mazes_are_named_whichever_way_they_face_and_strangers_are_not() {
    let mut resemblance = Resemblance::default();
    for name in GENERATORS.iter().map(|generator| generator.name) {
        let turns = Turn::all(&AnyGrid::square(40, 40).unwrap()).cycle();
        let mazes = (0..24).zip(turns).map(|(seed, turn)| turn.maze(&square(name, 40, 40, seed)));
        let hits = mazes.filter(|maze| names_first(&mut resemblance, maze, name)).count();
        assert!(hits >= 19, "{name}: {hits}");
    }
    let all = resemblance.of(&square("aldous-broder", 40, 40, 2));
    let wilson = all.iter().find(|likeness| likeness.generator.name == "wilson").unwrap();
    assert_eq!(wilson.equals[0].name, "aldous-broder");
    assert!((all.iter().map(|likeness| likeness.probability).sum::<f64>() - 1.0).abs() < 1e-9);
    for stranger in ["backtracker:straight=95%", "kruskal:braid=1%"] {
        assert!(resemblance.of(&square(stranger, 40, 40, 1)).is_empty(), "{stranger}");
    }
}

#[test]
fn probabilities_come_true_as_often_as_they_say() {
    let (mut resemblance, mut given, mut hits) = (Resemblance::default(), 0.0, 0.0);
    for (name, seed) in GENERATORS.iter().flat_map(|row| (0..150).map(|seed| (row.name, seed))) {
        let all = resemblance.of(&square(name, 10, 10, seed));
        // Each family counts once.
        if all.iter().any(|likeness| likeness.generator.name == name) && all[0].probability < 0.9 {
            given += all[0].probability;
            hits += f64::from(all[0].generator.name == name);
        }
    }
    assert!(given > 200.0 && (hits / given - 1.0).abs() < 0.1, "{hits} of {given}");
}

#[test]
fn a_maze_too_large_to_simulate_is_still_named() {
    let mut resemblance = Resemblance::default();
    for name in GENERATORS.iter().map(|generator| generator.name) {
        assert!(names_first(&mut resemblance, &square(name, 300, 200, 1), name), "{name}");
    }
}
