//! A cell's neighbours in a set of cells, three bits at a time.
//!
//! In every shape the neighbours lie in a few runs of consecutive indices: in the row above, the
//! same row and the row below, and then on the other levels. One load reads a whole run.

use crate::{Cell, CellSet, Side, Sides};

/// Runs within the cell's own level.
const FLAT: usize = 3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spans {
    spans: [Span; FLAT + 2],
    /// The sides that no span covers, which happens only at a wrapped border.
    pub strays: Sides,
}

#[derive(Clone, Copy, Debug, Default)]
struct Span {
    /// What to add to the cell's index to reach the first of the three.
    step: u32,
    /// Which of the three are neighbours.
    mask: u8,
    /// The sides that each value of the three bits stands for.
    sides: [Sides; 8],
}

impl Spans {
    /// Covers the `steps` of the `inner` sides. Those from `flat_sides` on are stairs.
    pub fn new(steps: &[u32; 8], inner: Sides, flat_sides: usize) -> Self {
        let mut spans = Self::default();
        let mut sides: Vec<Side> = inner.collect();
        sides.sort_by_key(|side| steps[side.number()] as i32);
        for side in sides {
            let step = steps[side.number()];
            let free = match side.number().checked_sub(flat_sides) {
                Some(stairs) => &mut spans.spans[FLAT + stairs..],
                None => &mut spans.spans[..FLAT],
            };
            match free.iter_mut().find(|span| span.mask == 0 || step.wrapping_sub(span.step) < 3) {
                Some(span) => span.add(side, step),
                None => spans.strays = spans.strays.with(side),
            }
        }
        spans
    }

    /// The sides, but for strays, whose neighbour is among `cells`.
    #[inline(always)]
    pub fn read(&self, has_levels: bool, cell: Cell, cells: &CellSet) -> Sides {
        self.gather(has_levels, |span| {
            let (at, shift) = span.place(cell);
            cells
                .as_bytes()
                .get(at..at + 2)
                .map_or(0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]) >> shift)
        })
    }

    /// As [`read`](Self::read), and takes those neighbours out.
    #[inline(always)]
    pub fn remove(&self, has_levels: bool, cell: Cell, cells: &mut CellSet) -> Sides {
        self.gather(has_levels, |span| {
            let (at, shift) = span.place(cell);
            cells.as_bytes_mut().get_mut(at..at + 2).map_or(0, |bytes| {
                let bits = u16::from_le_bytes([bytes[0], bytes[1]]);
                bytes.copy_from_slice(&(bits & !(u16::from(span.mask) << shift)).to_le_bytes());
                bits >> shift
            })
        })
    }

    #[inline(always)]
    fn gather(&self, has_levels: bool, mut bits: impl FnMut(&Span) -> u16) -> Sides {
        let mut sides = |at: usize| self.spans[at].sides[usize::from(bits(&self.spans[at]) % 8)];
        let flat = sides(0) | sides(1) | sides(2);
        if has_levels { flat | sides(FLAT) | sides(FLAT + 1) } else { flat }
    }
}

impl Span {
    fn add(&mut self, side: Side, step: u32) {
        if self.mask == 0 {
            self.step = step;
        }
        let bit = 1 << step.wrapping_sub(self.step);
        self.mask |= bit;
        for (bits, sides) in (0..).zip(&mut self.sides) {
            *sides = if bits & bit != 0 { sides.with(side) } else { *sides };
        }
    }

    /// The byte and the bit at which it starts.
    #[inline(always)]
    fn place(&self, cell: Cell) -> (usize, u32) {
        let first = cell.0.wrapping_add(self.step);
        (first as usize / 8, first % 8)
    }
}
