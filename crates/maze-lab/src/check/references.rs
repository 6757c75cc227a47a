//! Our own mazes to test against. Each lot is made once, and serves the whole class.

use std::sync::Arc;

use maze_algos::statistics::Sample;
use maze_core::Grid;

use super::hypothesis::{Source, Start};

/// Above so many bytes the oldest are forgotten. They would come out the same again.
const MOST_BYTES: usize = 200 << 20;

/// How many mazes a test deals out at a time, for a submission of `count`. There are 65 to 128 such
/// bundles in a large submission, and the last few mazes may be left over.
pub(super) fn bundle(count: usize) -> usize {
    count.div_ceil(128).next_power_of_two()
}

/// How many mazes of `source` stand against a submission with this `bundle`: eight times as many as
/// it has, but fewer where they are dear.
pub(super) fn size(source: &Source, bundle: usize) -> usize {
    let cells = source.grid.cell_count();
    // In small mazes it takes more to tell generators apart, and in tiny ones to meet every maze.
    let is_main = source.start == Start::Usual && source.rule.variant.is_none();
    let wanted =
        (1024 * bundle).max(if is_main || cells <= 12 { 400_000 / cells.max(20) } else { 0 });
    wanted.min(bundle * 2_500_000 / cells).min(8_000_000 / cells).max(300).max(32 * bundle)
}

#[derive(Debug, Default)]
pub(super) struct References(Vec<(Source, usize, Arc<Sample>)>);

impl References {
    pub fn get(&mut self, source: &Source, bundle: usize) -> Arc<Sample> {
        if let Some(known) = self.0.iter().find(|known| known.1 == bundle && known.0 == *source) {
            return known.2.clone();
        }
        while self.0.iter().map(|known| known.2.memory()).sum::<usize>() > MOST_BYTES {
            self.0.remove(0);
        }
        let count = size(source, bundle);
        let sample = Arc::new(Sample::simulate(&source.grid, count, bundle, source.maker()));
        self.0.push((source.clone(), bundle, sample.clone()));
        sample
    }
}
