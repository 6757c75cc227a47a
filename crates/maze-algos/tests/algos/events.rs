//! A hand trace can be written from the events alone.

use std::collections::{BTreeMap, BTreeSet};

use maze_algos::{GENERATORS, Recipe};
use maze_core::{AnyGrid, Cell, Event, Grid, Id, Role, Wall, WallSet};
use petgraph::unionfind::UnionFind;
use proptest::prelude::*;

use crate::{any_grid, seeded};

fn events(recipe: &str, grid: &AnyGrid, seed: u64) -> Vec<Event> {
    let mut events = Vec::new();
    recipe.parse::<Recipe>().unwrap().watch(grid, seed, &mut |event| events.push(event)).unwrap();
    events
}

/// Each wall that was looked at, with its weight if it has one, and whether it opened.
fn verdicts(events: &[Event]) -> Vec<(Wall, Option<u32>, bool)> {
    let mut weights = BTreeMap::new();
    let verdict = |event: &Event| match *event {
        Event::Weigh(wall, weight) => weights.insert(wall, weight).map(|_| panic!("weighed twice")),
        Event::Open(wall) => Some((wall, weights.get(&wall).copied(), true)),
        Event::Refuse(wall) => Some((wall, weights.get(&wall).copied(), false)),
        _ => None,
    };
    events.iter().filter_map(verdict).collect()
}

#[test]
fn every_numbered_step_runs_and_no_other() {
    for generator in GENERATORS {
        let recipe: Recipe = format!("{}:braid=50%", generator.name).parse().unwrap();
        let events = events(&recipe.to_string(), &AnyGrid::square(8, 8).unwrap(), 1);
        assert_eq!(events[0], Event::Step(1), "{recipe}");
        let number = |event| if let Event::Step(number) = event { Some(number) } else { None };
        let numbers: BTreeSet<_> = events.into_iter().filter_map(number).collect();
        assert_eq!(numbers, (1..=generator.steps.len() + 1).collect(), "{recipe}");
        assert_eq!(recipe.steps().count(), numbers.len());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn these_decide_each_wall_once_and_refuse_just_the_loops(grid in any_grid(), seed: u64) {
        for name in ["kruskal", "prim", "prim-weighted"] {
            let (mut sets, mut left) = (UnionFind::new(grid.cell_bound()), grid.all_walls());
            for (n, (wall, weight, opens)) in (1..).zip(verdicts(&events(name, &grid, seed))) {
                let [a, b] = grid.ends(wall).map(Id::index);
                prop_assert!(left.remove(wall), "{name}");
                prop_assert_eq!(opens, sets.union(a, b), "{}", name);
                prop_assert!(name != "kruskal" || weight == Some(n), "not in order of weight");
            }
            prop_assert!(left.is_empty(), "{name}");
        }
    }

    #[test]
    fn kruskal_and_weighted_prim_show_the_same_weights(grid in any_grid(), seed: u64) {
        let [kruskal, prim] = ["kruskal", "prim-weighted"]
            .map(|name| BTreeSet::from_iter(verdicts(&events(name, &grid, seed))));
        prop_assert_eq!(kruskal, prim);
    }

    #[test]
    fn origin_shift_has_a_perfect_maze_at_every_turn(grid in any_grid(), seed: u64) {
        let (mut open, mut origins) = (WallSet::new(grid.wall_bound()), BTreeSet::new());
        for event in events("origin-shift", &grid, seed) {
            match event {
                Event::Open(wall) | Event::Close(wall) => open.toggle(wall),
                Event::Mark(cell, Role::Origin) => _ = origins.insert(cell),
                Event::Turn => {
                    let mut sets = UnionFind::new(grid.cell_bound());
                    let mut ends = open.iter().map(|wall| grid.ends(wall).map(Id::index));
                    prop_assert!(ends.all(|[a, b]| sets.union(a, b)), "a loop");
                    prop_assert_eq!(open.len(), grid.cell_count() - grid.part_count());
                }
                _ => {}
            }
        }
        prop_assert_eq!(origins.len(), grid.cell_count());
    }

    #[test]
    fn the_stack_and_the_walk_are_paths_at_every_turn(grid in any_grid(), seed: u64) {
        for (name, listed) in [("backtracker", Role::Stacked), ("wilson", Role::Walk)] {
            let mut path: Vec<Cell> = Vec::new();
            for event in events(name, &grid, seed) {
                if let Event::Mark(cell, role) = event {
                    path.retain(|&other| other != cell);
                    path.extend((role == listed).then_some(cell));
                } else if event == Event::Turn {
                    let touch = |pair: &[Cell]| grid.side_towards(pair[0], pair[1]).is_some();
                    prop_assert!(path.windows(2).all(touch), "{name}");
                }
            }
            prop_assert!(path.is_empty(), "{name}");
        }
    }
}
