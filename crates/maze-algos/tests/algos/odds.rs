//! Chi-square tests of every generator against the exact odds of its rule.

use std::collections::BTreeMap;

use maze_algos::{GENERATORS, Recipe, weave};
use maze_core::{AnyGrid, Grid, Layout, Shape, Wrap};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::rules::{self, Rule, Tree, exact_odds};

const MAZES: u64 = 30_000;

/// How likely a fit this poor would be, if `recipe` had these odds.
fn fit(recipe: &str, grid: &AnyGrid, odds: &BTreeMap<Tree, f64>) -> f64 {
    let recipe: Recipe = recipe.parse().unwrap();
    let mut counts: BTreeMap<Tree, f64> = odds.keys().map(|tree| (tree.clone(), 0.0)).collect();
    for seed in 0..MAZES {
        match counts.get_mut(&recipe.generate(grid, seed).unwrap().passages().iter().collect()) {
            Some(count) => *count += 1.0,
            None => return 0.0,
        }
    }
    let expected = odds.values().map(|odds| odds * MAZES as f64);
    let chi: f64 = counts
        .values()
        .zip(expected)
        .map(|(seen, expected)| (seen - expected).powi(2) / expected)
        .sum();
    ChiSquared::new(odds.len() as f64 - 1.0).unwrap().sf(chi)
}

fn odds_of(name: &str, grid: &AnyGrid) -> BTreeMap<Tree, f64> {
    let rule: Rule = match name {
        "backtracker" | "growing-tree:pick=newest" => rules::backtracker,
        "prim" => rules::prim,
        "kruskal" | "prim-weighted" => rules::kruskal,
        "prim-cells" => rules::prim_cells,
        "hunt-and-kill" => rules::hunt_and_kill,
        "growing-tree" => rules::growing_tree,
        "growing-tree:pick=2oldest+newest" => rules::oldest_or_newest,
        "eller" => rules::eller,
        "sidewinder" => rules::sidewinder,
        "binary-tree" => rules::binary_tree,
        "division" => rules::division,
        "blobby" => return rules::blobby_odds(grid, &grid.cells().collect()),
        "wilson" | "aldous-broder" | "origin-shift" => {
            let trees = exact_odds(grid, rules::prim);
            return trees.keys().map(|tree| (tree.clone(), 1.0 / trees.len() as f64)).collect();
        }
        _ => panic!("write down the rule of {name} in rules.rs"),
    };
    exact_odds(grid, rule)
}

fn check(name: &str, grid: &AnyGrid) {
    let fit = fit(name, grid, &odds_of(name, grid));
    assert!(fit > 1e-4, "{name} on {:?}: p = {fit}", grid.layout());
}

#[test]
fn every_generator_has_the_odds_of_its_rule() {
    for generator in GENERATORS {
        let is_slow_to_enumerate =
            ["kruskal", "prim-weighted", "growing-tree", "blobby"].contains(&generator.name);
        check(
            generator.name,
            &AnyGrid::square(3, if is_slow_to_enumerate { 2 } else { 3 }).unwrap(),
        );
    }
    check("eller", &AnyGrid::square(5, 2).unwrap());
}

#[test]
fn the_odds_hold_on_another_shape() {
    let hex = AnyGrid::new(Layout::new(Shape::Hex, 2, 2)).unwrap();
    GENERATORS
        .iter()
        .filter(|generator| generator.suits(&hex))
        .for_each(|generator| check(generator.name, &hex));
}

#[test]
fn the_odds_hold_where_cells_differ_in_their_neighbours() {
    let cylinder = Wrap { x: true, y: false };
    for layout in [
        Layout { wrap: cylinder, ..Layout::new(Shape::Square, 3, 2) },
        Layout { levels: 2, ..Layout::new(Shape::Square, 3, 1) },
        Layout::new(Shape::Triangle, 5, 2),
        Layout::new(Shape::Polar, 2, 2),
    ] {
        let grid = AnyGrid::new(layout).unwrap();
        for name in ["backtracker", "prim", "prim-cells", "wilson", "aldous-broder", "origin-shift"]
        {
            check(name, &grid);
        }
    }
}

#[test]
fn the_odds_hold_on_octagons_and_on_a_weave() {
    let octagons = AnyGrid::new(Layout::new(Shape::Octagon, 2, 2)).unwrap();
    let suited = GENERATORS.iter().filter(|generator| generator.suits(&octagons));
    suited.for_each(|generator| check(generator.name, &octagons));
    let woven = weave(&Layout::new(Shape::Square, 3, 3), "100%".parse().unwrap(), 0).unwrap();
    for name in ["backtracker", "hunt-and-kill", "origin-shift"] {
        check(name, &woven);
    }
}

#[test]
fn the_odds_hold_in_a_cell_of_64_sides() {
    let wheel = AnyGrid::new(Layout::new(crate::custom::WHEEL, 64, 4)).unwrap();
    let suited = GENERATORS.iter().filter(|generator| generator.suits(&wheel));
    assert!(suited.map(|generator| check(generator.name, &wheel)).count() >= 9);
}

#[test]
fn pick_rules_have_their_odds() {
    for name in ["growing-tree:pick=newest", "growing-tree:pick=2oldest+newest"] {
        check(name, &AnyGrid::square(3, 2).unwrap());
    }
}

#[test]
fn the_test_notices_a_slight_bias() {
    // Kruskal's odds on 2x3 are 1/14 and 5/84, against a uniform 1/15.
    let grid = AnyGrid::square(3, 2).unwrap();
    let kruskal = odds_of("kruskal", &grid);
    assert_eq!(kruskal.values().filter(|&&odds| (odds - 1.0 / 14.0).abs() < 1e-12).count(), 9);
    assert!(fit("wilson", &grid, &kruskal) < 1e-9);
}
