//! What a generator is handed besides its grid.

use maze_core::{Cell, Event, Grid, Observer};

use crate::Knobs;
use crate::random::Random;

/// The draws and settings for one maze.
pub(crate) struct Job {
    pub random: Random,
    pub start: Option<Cell>,
    pub knobs: Knobs,
}

impl Job {
    /// A cell in each part of the grid: the start that was asked for, or else a random one.
    #[inline(always)]
    pub fn starts(&mut self, grid: &impl Grid) -> Vec<Cell> {
        let mut starts = Vec::with_capacity(grid.part_count());
        for part in 0..grid.part_count() {
            starts.extend(grid.part_cell(part, self.random.index(grid.part_size(part))));
        }
        if let Some(start) = self.start {
            starts[grid.part_of(start)] = start;
        }
        starts
    }
}

/// The observer behind a progress bar: it sees no events, so it costs next to nothing.
pub(crate) struct Counter<'a> {
    report: &'a dyn Fn(usize),
    unreported: usize,
}

impl<'a> Counter<'a> {
    pub fn new(report: &'a dyn Fn(usize)) -> Self {
        Self { report, unreported: 0 }
    }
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
