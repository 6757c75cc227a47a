//! Counts the cells by the directions in which they are open.

use maze_core::{Cell, Grid, Heading, Side, Sides, WallSet};

/// How many cells have each number of passages and each set of headings.
pub(super) struct Census {
    /// By number of passages; the last counts eight or more.
    pub degrees: [usize; 9],
    /// Indexed by [`Kind`].
    kinds: Vec<u32>,
    /// The passages that lead east, of which one cell may have several.
    pub eastward: usize,
}

/// A bit for each heading in which a cell is open, and one for having exactly two passages.
#[derive(Clone, Copy)]
pub(super) struct Kind(usize);

const CORRIDOR: usize = 1 << 10;

impl Kind {
    pub fn opens(self, heading: Heading) -> bool {
        self.0 >> heading as usize & 1 == 1
    }

    pub fn is_corridor(self) -> bool {
        self.0 & CORRIDOR != 0
    }

    /// In how many directions one can pass straight through.
    pub fn ways_through(self) -> usize {
        let axes =
            [Heading::North, Heading::NorthEast, Heading::East, Heading::SouthEast, Heading::Up];
        axes.into_iter().filter(|&way| self.opens(way) && self.opens(way.opposite())).count()
    }
}

impl Census {
    /// Counts `cells`, and tells `visit` the open sides of each.
    #[inline(always)]
    pub fn take<G: Grid>(
        grid: &G,
        passages: &WallSet,
        cells: impl Iterator<Item = Cell>,
        mut visit: impl FnMut(Cell, Sides),
    ) -> Self {
        let (mut degrees, mut kinds, mut eastward) = ([0; 9], vec![0; 2 * CORRIDOR], 0);
        let mut count = |cell: Cell, open: Sides, times: u32| {
            let mut kind = usize::from(open.len() == 2) * CORRIDOR;
            for side in (0..grid.side_count()).map(Side::new) {
                let bit = usize::from(open.contains(side)) << grid.heading(cell, side) as usize;
                kind |= bit;
                eastward += (bit >> Heading::East as usize & 1) * times as usize;
            }
            kinds[kind] += times;
            degrees[open.len().min(8)] += times as usize;
        };
        // All cells of a square grid have the same headings, so they are tallied by their sides first.
        let mut tally = [0; 16];
        cells.for_each(|cell| {
            let open = grid.sides_among(cell, passages);
            if grid.is_plain_square() {
                tally[open.bits() as usize % 16] += 1;
            } else {
                count(cell, open, 1);
            }
            visit(cell, open);
        });
        (0..)
            .zip(tally)
            .for_each(|(bits, times)| count(Cell::default(), Sides::from_bits(bits), times));
        Self { degrees, kinds, eastward }
    }

    /// The sum of `value` over the cells counted.
    pub fn sum<T: Into<usize>>(&self, value: impl Fn(Kind) -> T) -> usize {
        let present = self.kinds.iter().enumerate().filter(|&(_, &count)| count > 0);
        present.map(|(kind, &count)| value(Kind(kind)).into() * count as usize).sum()
    }

    /// The cells with two passages in opposite directions.
    pub fn straights(&self) -> usize {
        self.sum(|kind| kind.is_corridor() && kind.ways_through() == 1)
    }
}
