//! One of the boxes into which the pre-pass cuts a grid.

use maze_core::{Cell, Id, Lattice};

/// About so many cells, with their walls, fit the cache.
const CELLS: u32 = 4096;
const SIDE: u32 = CELLS.isqrt();
/// A cube of as many cells would have a third of them on its boundary, so cubes are larger.
const CUBE_SIDE: u32 = 24;

/// A box within a lattice. It numbers its own members from 0, in reading order.
pub(super) struct Block {
    /// The grid's lattice, with the block's own first corner and size.
    pub lattice: Lattice,
}

/// The way in which a block is cut: into how many smaller ones along each axis.
pub(super) struct Cuts {
    lattice: Lattice,
    counts: [u32; 3],
}

impl Cuts {
    /// Into blocks that fit the cache, or into ones that are `scale` times as long each way.
    pub fn new(&Block { lattice }: &Block, scale: u32) -> Self {
        let [columns, rows, levels] = lattice.size;
        // Walls near a boundary stay unsettled, so a block takes in all levels unless there are many.
        let side =
            scale * if levels == 1 { SIDE } else { (2 * CELLS / levels).isqrt().max(CUBE_SIDE) };
        // Where the grid is thin one way, a block is longer the other ways.
        let (width, height) = (side * side / rows.min(side), side * side / columns.min(side));
        let area = columns.min(width) * rows.min(height);
        let storeys = (CELLS * scale.pow(2) / area).max(CUBE_SIDE * scale);
        let counts = [columns / width, rows / height, levels / storeys].map(|count| count.max(1));
        Self { lattice, counts }
    }

    pub fn count(&self) -> u32 {
        self.counts.iter().product()
    }

    pub fn block(&self, mut number: u32) -> Block {
        let mut lattice = self.lattice;
        for axis in 0..3 {
            let (length, count) = (u64::from(lattice.size[axis]), self.counts[axis]);
            let cut = |nth: u32| (length * u64::from(nth) / u64::from(count)) as u32;
            let (start, end) = (cut(number % count), cut(number % count + 1));
            let offset = (start * lattice.steps[axis]) as usize;
            lattice.first = Cell::from_index(lattice.first.index() + offset);
            (lattice.size[axis], number) = (end - start, number / count);
        }
        Block { lattice }
    }
}

impl Block {
    pub fn len(&self) -> usize {
        self.lattice.size.iter().product::<u32>() as usize
    }

    /// The cell in this column, row and level of the block, and its number as a member.
    #[inline(always)]
    pub fn at(&self, [x, y, z]: [u32; 3]) -> (Cell, u32) {
        let Lattice { first, size: [columns, rows, _], steps: [_, row, storey], .. } = self.lattice;
        let offset = (x + y * row + z * storey) as usize;
        (Cell::from_index(first.index() + offset), x + columns * (y + rows * z))
    }

    #[inline(always)]
    pub fn cell(&self, member: u32) -> Cell {
        let [columns, rows, _] = self.lattice.size;
        self.at(self.split(member, columns, columns * rows)).0
    }

    #[inline(always)]
    pub fn member(&self, cell: Cell) -> Option<u32> {
        let Lattice { first, size, steps: [_, row, storey], .. } = self.lattice;
        let offset = cell.index().checked_sub(first.index())? as u32;
        let place = self.split(offset, row, storey);
        (0..3).all(|axis| place[axis] < size[axis]).then(|| self.at(place).1)
    }

    /// As [`member`](Self::member) without dividing, if `other` is one of the eight places round a
    /// member that is not on the block's rim.
    #[inline(always)]
    pub fn member_beside(&self, (cell, member): (Cell, u32), other: Cell) -> Option<u32> {
        let Lattice { size: [columns, ..], steps: [_, row, _], .. } = self.lattice;
        let step = other.index() as i64 - cell.index() as i64;
        let down = i64::from(step > 1) - i64::from(step < -1);
        let right = step - down * i64::from(row);
        (right.abs() <= 1).then(|| (i64::from(member) + right + down * i64::from(columns)) as u32)
    }

    /// The column, row and level of a number, given how far apart rows and levels are.
    #[inline(always)]
    fn split(&self, number: u32, row: u32, storey: u32) -> [u32; 3] {
        // Dividing is slow, and most blocks are flat.
        let (in_level, level) = match self.lattice.size[2] {
            1 => (number, 0),
            _ => (number % storey, number / storey),
        };
        [in_level % row, in_level / row, level]
    }
}
