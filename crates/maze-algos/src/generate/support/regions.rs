//! The regions of blobby division, as ranges of one list of all the cells.

use std::hint::select_unpredictable as select;
use std::ops::Range;

use maze_core::{Cell, CellSet, Event, Grid, Id, Observer, Role, Sides, Wall};

use crate::Carver;

/// One of the two blobs that grow in a region.
#[derive(Clone, Copy)]
pub(crate) struct Blob {
    is_second: bool,
}

impl Blob {
    pub const BOTH: [Self; 2] = [Self { is_second: false }, Self { is_second: true }];

    #[inline(always)]
    pub fn role(self) -> Role {
        if self.is_second { Role::SecondBlob } else { Role::FirstBlob }
    }
}

/// A wall of the frontier, as the cell beyond it and the blob that would claim that, in one word.
#[derive(Clone, Copy, Default)]
pub(crate) struct Claim(u32);

impl Claim {
    #[inline(always)]
    pub fn new(cell: Cell, blob: Blob) -> Self {
        // Every cell has two walls or more, whose indices fit a word too.
        Self((cell.index() as u32) << 1 | u32::from(blob.is_second))
    }

    #[inline(always)]
    pub fn parts(self) -> (Cell, Blob) {
        (Cell::from_index(self.0 as usize / 2), Blob { is_second: self.0 % 2 == 1 })
    }
}

/// A stack of the regions that have yet to be split.
///
/// In the end every wall lies on some border, so the carver's passages are only the gaps.
pub(crate) struct Regions {
    cells: Vec<Cell>,
    stack: Vec<Range<usize>>,
    /// Between two splits, this is empty or already holds the region on top of the stack.
    unclaimed: CellSet,
    border: Vec<Wall>,
}

impl Regions {
    /// Each part of the grid is a region.
    #[inline(always)]
    pub fn open_every_wall(carver: &mut Carver<impl Grid, impl Observer>) -> Self {
        let grid = carver.grid();
        carver.show_every_wall_open();
        carver.mark_all(grid.cells(), Role::Done);
        let mut cells = Vec::with_capacity(grid.cell_count());
        cells.extend(grid.cells());
        if grid.part_count() > 1 {
            cells.sort_unstable_by_key(|&cell| (grid.part_of(cell), cell));
        }
        let range = |end: &mut usize, part| {
            *end += grid.part_size(part);
            Some(*end - grid.part_size(part)..*end)
        };
        let stack = (0..grid.part_count()).scan(0, range).filter(|part| part.len() > 1).collect();
        Self { cells, stack, unclaimed: CellSet::new(grid.cell_bound()), border: Vec::new() }
    }

    /// Takes a region of two cells or more, all unclaimed.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Region<'_>> {
        let Self { cells, stack, unclaimed, border } = self;
        let range = stack.pop()?;
        let (offset, gap, cells) = (range.start, 0..range.len(), &mut cells[range]);
        if !unclaimed.contains(cells[0]) {
            cells.iter().for_each(|&cell| unclaimed.insert_if(true, cell));
        }
        Some(Region { cells, offset, gap, stack, unclaimed, border })
    }
}

/// The region that is being split. As in a quicksort, the first blob fills its list from the front
/// and the second from the back.
pub(crate) struct Region<'a> {
    cells: &'a mut [Cell],
    /// Where `cells` start in the list of all.
    offset: usize,
    /// The slots that neither blob has filled.
    gap: Range<usize>,
    stack: &'a mut Vec<Range<usize>>,
    unclaimed: &'a mut CellSet,
    border: &'a mut Vec<Wall>,
}

impl Region<'_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Its cells, before any is claimed or when all are.
    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    #[inline(always)]
    pub fn nth(&self, number: usize) -> Cell {
        self.cells[number]
    }

    #[inline(always)]
    pub fn has_unclaimed(&self) -> bool {
        !self.gap.is_empty()
    }

    #[inline(always)]
    pub fn is_unclaimed(&self, cell: Cell) -> bool {
        self.unclaimed.contains(cell)
    }

    /// Gives `cell` to `blob` if it was unclaimed. Tells whether it was, and if so the sides through
    /// which it has unclaimed neighbours.
    #[inline(always)]
    pub fn claim(&mut self, grid: &impl Grid, cell: Cell, blob: Blob) -> (bool, Sides) {
        let (was_unclaimed, sides) = grid.visit(cell, self.unclaimed);
        self.cells[select(blob.is_second, self.gap.end - 1, self.gap.start)] = cell;
        self.gap.start += usize::from(was_unclaimed & !blob.is_second);
        self.gap.end -= usize::from(was_unclaimed & blob.is_second);
        (was_unclaimed, sides.only_if(was_unclaimed))
    }

    /// The slots of the smaller blob, and those of the larger.
    #[inline(always)]
    fn blobs(&self) -> [Range<usize>; 2] {
        let (first, second) = (0..self.gap.start, self.gap.start..self.len());
        if first.len() <= second.len() { [first, second] } else { [second, first] }
    }

    /// Closes the walls between the blobs, and gives them.
    #[inline(always)]
    pub fn build_border<O: Observer>(&mut self, carver: &mut Carver<impl Grid, O>) -> &[Wall] {
        let (grid, [smaller, larger]) = (carver.grid(), self.blobs());
        self.cells[larger].iter().for_each(|&cell| self.unclaimed.insert_if(true, cell));
        self.border.clear();
        for &cell in &self.cells[smaller] {
            for side in grid.sides_into(cell, self.unclaimed) {
                self.border.push(grid.wall(cell, side));
            }
        }
        if O::WATCHING {
            self.border.iter().for_each(|&wall| carver.observer.see(Event::Close(wall)));
        }
        self.border
    }

    /// Makes a region of each blob that has more than one cell.
    #[inline(always)]
    pub fn push_blobs(self) {
        for blob in self.blobs() {
            match blob.len() {
                1 => _ = self.unclaimed.remove(self.cells[blob.start]),
                _ => self.stack.push(self.offset + blob.start..self.offset + blob.end),
            }
        }
    }
}
