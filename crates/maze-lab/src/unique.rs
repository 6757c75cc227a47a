//! Keeps repeats out of a set of mazes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use maze_core::{Grid, Maze};

use crate::batches::{self, Progress, QUIET};
use crate::blueprint::Blueprint;
use crate::error::Error;

/// About how much memory [`seeds`] takes for each maze, at its peak.
pub const BYTES_PER_MAZE: u64 = 40;

/// The first `count` seeds, from the blueprint's own on, whose mazes have walls that no earlier
/// one has. Mazes that differ only in their ends or items are repeats.
///
/// # Errors
/// If the maze cannot be made, or there are not so many different ones.
pub fn seeds(blueprint: &Blueprint, count: usize, progress: Progress) -> Result<Vec<u64>, Error> {
    let (mut seeds, mut seen, mut next) = (Vec::new(), Seen::new(count), blueprint.seed);
    let cells = blueprint.grid.cell_count();
    while seeds.len() < count {
        let round = (count - seeds.len()).max(100_000 / cells) as u64;
        let make = |numbers: Range<u64>| {
            let seeds = numbers.map(|number| next.wrapping_add(number));
            seeds.map(|seed| Ok((seed, fingerprint(&blueprint.make_from(seed)?)))).collect()
        };
        batches::in_order((round, cells), QUIET, make, |made: Vec<(u64, u64)>| {
            for (seed, fingerprint) in made {
                if seeds.len() < count && seen.admit(fingerprint)? {
                    seeds.push(seed);
                }
            }
            progress(seeds.len() as u64, count as u64);
            Ok::<_, Error>(())
        })?;
        next = next.wrapping_add(round);
    }
    Ok(seeds)
}

/// A hash of the walls. Two that collide by chance cost a new maze its place, and let no repeat in.
pub(crate) fn fingerprint(maze: &Maze) -> u64 {
    let cells = maze.is_in_rock().then(|| maze.grid().all_cells());
    BuildHasherDefault::<DefaultHasher>::default().hash_one((maze.passages(), cells))
}

/// The mazes that a set has so far.
pub(crate) struct Seen {
    fingerprints: HashSet<u64>,
    wanted: usize,
    repeats_in_a_row: usize,
}

impl Seen {
    pub fn new(wanted: usize) -> Self {
        Self { fingerprints: HashSet::new(), wanted, repeats_in_a_row: 0 }
    }

    /// Whether a maze is new. It gives up when one that is a hundredth as likely as the others
    /// should have come up; or, among many thousands, one that is half as likely.
    pub fn admit(&mut self, fingerprint: u64) -> Result<bool, Error> {
        let (is_new, found) = (self.fingerprints.insert(fingerprint), self.fingerprints.len());
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
        if self.repeats_in_a_row > found.saturating_mul(500).min(1_000_000 + 10 * found) {
            return Err(Error::TooFewMazes { wanted: self.wanted, found });
        }
        Ok(is_new)
    }
}
