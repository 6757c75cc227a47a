//! Places that are named by a word.

use std::collections::HashMap;

use maze_core::{Event, Layout, Mask, Role};
use maze_lab::Place;

use crate::{blueprint, square};

/// Pearson's statistic against equal odds for `kinds` outcomes.
fn chi_squared<T>(counts: &HashMap<T, u32>, kinds: usize) -> f64 {
    assert_eq!(counts.len(), kinds);
    let fair = f64::from(counts.values().sum::<u32>()) / kinds as f64;
    counts.values().map(|&count| (f64::from(count) - fair).powi(2) / fair).sum()
}

#[test]
fn random_ends_are_any_two_cells_with_equal_odds_and_leave_the_walls_alone() {
    let usual = blueprint("backtracker", square(3), 0);
    let (mut random, mut counts) = (usual.clone(), HashMap::new());
    (random.ends.entrance, random.ends.exits) = (Some(Place::Random), vec![Place::Random]);
    for seed in 0..7200 {
        let maze = random.make_from(seed).unwrap();
        assert_eq!(maze.passages(), usual.make_from(seed).unwrap().passages());
        assert_ne!(maze.entrance(), maze.exits()[0]);
        *counts.entry((maze.entrance(), maze.exits()[0])).or_default() += 1;
    }
    // With 71 degrees of freedom, fair odds pass 114 once in a thousand times.
    assert!(chi_squared(&counts, 72) < 114.0);
}

#[test]
fn a_random_end_can_be_reached_and_needs_a_cell_of_its_own() {
    let mask = Mask::from_fn(7, 3, |x, _| x != 2).ok();
    let mut parted = blueprint("prim", Layout { mask, width: 7, ..square(3) }, 0);
    parted.ends.entrance = Some(Place::At((0, 0).into()));
    parted.ends.exits = vec![Place::Random; 5];
    for seed in 0..20 {
        let maze = parted.make_from(seed).unwrap();
        assert_eq!(maze.exits().len(), 5);
        assert!(maze.exits().iter().all(|&exit| maze.grid().coord(exit).x < 2));
    }
    parted.ends.exits.push(Place::Random);
    assert!(parted.make().unwrap_err().to_string().contains("too few cells"));
}

#[test]
fn wilson_starts_anywhere_if_asked_to() {
    let starts = |recipe| {
        let (wilson, mut counts) = (blueprint(recipe, square(3), 0), HashMap::new());
        for seed in 0..900 {
            let mut first = None;
            let mut see = |event| {
                if let Event::Mark(cell, Role::Done) = event {
                    first.get_or_insert(wilson.grid.coord(cell));
                }
            };
            wilson.recipe.watch(&wilson.grid, seed, &mut see).unwrap();
            *counts.entry(first.unwrap()).or_default() += 1;
        }
        counts
    };
    assert!(chi_squared(&starts("wilson:start=random"), 9) < 26.2);
    assert_eq!(starts("wilson:start=center"), HashMap::from([((1, 1).into(), 900)]));
}
