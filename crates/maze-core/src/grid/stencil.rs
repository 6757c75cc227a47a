//! The neighbours of a mesh's usual cells, which all lie in a [`Window`] or across stairs.

use super::indexing::Indexing;
use super::pattern::Pattern;
use super::window::Window;
use crate::tiling::Tiling;
use crate::{Cell, CellSet, Layout, Side, Sides, Wrap};

/// Everything here comes in pairs, for even and odd indices, since triangles alternate.
#[derive(Debug)]
pub(super) struct Stencil {
    patterns: [Pattern; 2],
    /// Both patterns' steps. A shift chooses between them, so that a walker waits for no load.
    steps: [u64; 8],
    /// The neighbours in each row of the window.
    places: [[u32; 3]; 2],
    /// The sides that each value of the window's nine bits stands for.
    sides: [[Sides; 512]; 2],
    stride: u32,
    /// The bytes that a level takes in a set of cells; 0 without stairs.
    storey_bytes: usize,
    /// The sides that each value of the bits below and above the cell stands for.
    stairs: [Sides; 4],
}

impl Stencil {
    pub fn new(
        layout: &Layout,
        tiling: &dyn Tiling,
        indexing: &Indexing,
        flat_sides: usize,
    ) -> Self {
        let unwrapped = Layout { wrap: Wrap::default(), mask: None, ..*layout };
        // The samples are an even and an odd cell, away from the start of a row that repeats.
        let row = (0..layout.height).find(|&row| tiling.row_repeats(row));
        let patterns = [2, 3].map(|x| {
            row.map_or_else(Pattern::default, |y| {
                Pattern::at((x, y.into()), &unwrapped, tiling, indexing, flat_sides)
            })
        });
        let stride = indexing.stride;
        // The bit of each flat side among the nine.
        let bits = patterns.map(|pattern| {
            let flat = pattern.sides.filter(|side| side.number() < flat_sides);
            let corner_steps = flat.map(|side| (side, pattern.neighbour(Cell(stride + 1), side).0));
            corner_steps.map(|(side, at)| (side, 1 << (at / stride * 3 + at % stride))).collect()
        });
        let sides_of = |bits: &Vec<(Side, usize)>, nine: usize| {
            let found = bits.iter().filter(|&&(_, bit)| nine & bit != 0);
            found.fold(Sides::NONE, |sides, &(side, _)| sides.with(side))
        };
        Self {
            patterns,
            steps: std::array::from_fn(|side| {
                u64::from(patterns[1].steps[side]) << 32 | u64::from(patterns[0].steps[side])
            }),
            sides: bits.each_ref().map(|bits| std::array::from_fn(|nine| sides_of(bits, nine))),
            places: bits.each_ref().map(|bits| {
                let nine: usize = bits.iter().map(|&(_, bit)| bit).sum();
                [0, 3, 6].map(|shift| nine as u32 >> shift & 7)
            }),
            stride,
            storey_bytes: if layout.levels > 1 { indexing.storey as usize / 8 } else { 0 },
            stairs: [0, 1, 2, 3].map(|bits| Sides::from_bits(bits << flat_sides)),
        }
    }

    #[inline(always)]
    pub fn pattern(&self, cell: Cell) -> &Pattern {
        &self.patterns[parity(cell)]
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        Cell(cell.0.wrapping_add((self.steps[side.number()] >> (32 * parity(cell))) as u32))
    }

    /// As [`Grid::sides_into`](crate::Grid::sides_into).
    #[inline(always)]
    pub fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        let rows = self.window(cell).read(cells.as_bytes());
        self.flat(cell, rows) | self.stairs_into(cell, cells)
    }

    /// As [`Grid::visit`](crate::Grid::visit).
    #[inline(always)]
    pub fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides) {
        let (window, stairs) = (self.window(cell), self.stairs_into(cell, unvisited));
        let rows = window.take_middle(unvisited.as_bytes_mut());
        (rows.is_some_and(|rows| window.has_middle(rows)), self.flat(cell, rows) | stairs)
    }

    /// As [`Grid::remove_neighbours`](crate::Grid::remove_neighbours).
    #[inline(always)]
    pub fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        let (window, bytes) = (self.window(cell), cells.as_bytes_mut());
        let flat = self.flat(cell, window.take(bytes, self.places[parity(cell)]));
        flat | self.stairs(|storey| window.take_stairs(bytes, storey))
    }

    #[inline(always)]
    fn window(&self, cell: Cell) -> Window {
        Window::around(cell, self.stride, 1)
    }

    #[inline(always)]
    fn flat(&self, cell: Cell, rows: Option<[u32; 3]>) -> Sides {
        let shift = self.window(cell).shift;
        let [above, level, below] = rows.unwrap_or_default().map(|row| row >> shift & 7);
        self.sides[parity(cell)][(above + 8 * (level + 8 * below)) as usize]
    }

    #[inline(always)]
    fn stairs_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        self.stairs(|storey| self.window(cell).read_stairs(cells.as_bytes(), storey))
    }

    /// The stairs that `bits` finds, given how many bytes away they lead.
    #[inline(always)]
    fn stairs(&self, bits: impl FnOnce(usize) -> usize) -> Sides {
        match self.storey_bytes {
            0 => Sides::NONE,
            storey => self.stairs[bits(storey)],
        }
    }
}

#[inline(always)]
fn parity(cell: Cell) -> usize {
    cell.0 as usize % 2
}
