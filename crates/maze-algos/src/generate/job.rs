//! How a [`Recipe`](crate::Recipe) calls a generic function. Public only for `generator!`.

pub use maze_core::{AnyGrid, Layout, with_grid};
use maze_core::{Cell, Event, Grid, Observer, Unobserved, WallSet};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Carver;
use crate::Knobs;
use crate::random::Stream;

/// A generator's function, compiled for each observer that a recipe uses.
pub struct Compiled {
    pub needs_rows: bool,
    pub unobserved: fn(&AnyGrid, Job, Unobserved) -> WallSet,
    pub counted: fn(&AnyGrid, Job, Counter) -> WallSet,
    pub watched: fn(&AnyGrid, Job, &mut dyn FnMut(Event)) -> WallSet,
}

/// The seed and settings of one maze.
pub struct Job {
    pub(crate) seed: u64,
    pub(crate) start: Option<Cell>,
    pub(crate) knobs: Knobs,
}

impl Job {
    #[inline(always)]
    pub fn run<'a, G: Grid, O: Observer>(
        self,
        grid: &'a G,
        observer: O,
        generator: impl FnOnce(&mut Carver<'a, G, O>, &mut Xoshiro256PlusPlus),
    ) -> WallSet {
        let mut carver = Carver::new(grid, observer);
        (carver.start, carver.knobs) = (self.start, self.knobs);
        generator(&mut carver, &mut Stream::Walls.of(self.seed));
        carver.finish()
    }
}

/// The observer behind a progress bar: it sees no events, so it costs next to nothing.
pub struct Counter<'a> {
    pub(crate) report: &'a dyn Fn(usize),
    pub(crate) unreported: usize,
}

impl Observer for Counter<'_> {
    const WATCHING: bool = false;

    #[inline(always)]
    fn see(&mut self, _: Event) {}

    #[inline(always)]
    fn advance(&mut self, count: usize) {
        self.unreported += count;
        if self.unreported >= 1 << 16 {
            std::hint::cold_path();
            (self.report)(std::mem::take(&mut self.unreported));
        }
    }
}
