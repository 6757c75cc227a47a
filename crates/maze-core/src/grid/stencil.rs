//! The neighbours of a mesh's usual cells, which all lie in a [`Window`] or across stairs.

use super::indexing::Indexing;
use super::pattern::{Link, Pattern};
use super::window::Window;
use crate::tiling::Tiling;
use crate::{Cell, CellSet, Heading, Layout, Side, Sides, Wrap};

/// A shape that fits no stencil gets an empty one, and all its cells are exceptions.
///
/// Everything here comes in pairs, for even and odd indices, since triangles alternate.
#[derive(Debug)]
pub(super) struct Stencil {
    patterns: [Pattern; 2],
    /// Both patterns' steps. A shift chooses between them, so that a walker waits for no load.
    steps: [u64; Side::LIMIT],
    /// The neighbours in each row of the window.
    places: [[u32; 3]; 2],
    /// The sides that each value of the window's nine bits stands for.
    sides: [[u8; 512]; 2],
    stride: u32,
    /// The bytes that a level takes in a set of cells; 0 without stairs.
    storey_bytes: usize,
    /// The sides that each value of the bits below and above the cell stands for.
    stairs: [u8; 4],
}

impl Stencil {
    pub fn new(layout: &Layout, tiling: &dyn Tiling, indexing: &Indexing) -> Self {
        let unwrapped = Layout { wrap: Wrap::default(), mask: None, crossings: None, ..*layout };
        // The samples are an even and an odd cell, away from the start of a row that repeats.
        let row = (0..layout.height).find(|&row| tiling.row_repeats(row));
        let patterns = [2, 3].map(|x| {
            let pattern =
                row.and_then(|y| Pattern::at((x, y.into()), &unwrapped, tiling, indexing).ok());
            pattern.filter(|pattern| fits(pattern, indexing))
        });
        let patterns =
            if let [Some(even), Some(odd)] = patterns { [even, odd] } else { Default::default() };
        let stride = indexing.stride;
        // The bit of each flat side among the nine.
        let bits = patterns.each_ref().map(|pattern| {
            let at = |side| pattern.across::<false>(side).neighbour(Cell(stride + 1)).0;
            let bit = |side| (side, 1 << (at(side) / stride * 3 + at(side) % stride));
            (pattern.sides & pattern.edges).map(bit).collect()
        });
        let sides_of = |bits: &Vec<(Side, usize)>, nine: usize| {
            let found = bits.iter().filter(|&&(_, bit)| nine & bit != 0);
            found.fold(Sides::NONE, |sides, &(side, _)| sides.with(side)).bits() as u8
        };
        Self {
            steps: std::array::from_fn(|side| {
                let side = side % 8;
                u64::from(patterns[1].links[side].step) << 32
                    | u64::from(patterns[0].links[side].step)
            }),
            sides: bits.each_ref().map(|bits| std::array::from_fn(|nine| sides_of(bits, nine))),
            places: bits.each_ref().map(|bits| {
                let nine: usize = bits.iter().map(|&(_, bit)| bit).sum();
                [0, 3, 6].map(|shift| nine as u32 >> shift & 7)
            }),
            patterns,
            stride,
            storey_bytes: if layout.levels > 1 { indexing.storey as usize / 8 } else { 0 },
            stairs: [0, 1, 2, 3].map(|bits| bits << (indexing.flat_sides % 8)),
        }
    }

    #[inline(always)]
    pub fn pattern(&self, cell: Cell) -> &Pattern {
        &self.patterns[parity(cell)]
    }

    #[inline(always)]
    pub fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        Cell(
            cell.0.wrapping_add(
                (self.steps[side.number() % Side::LIMIT] >> (32 * parity(cell))) as u32,
            ),
        )
    }

    /// Whether no cell is usual.
    pub fn is_empty(&self) -> bool {
        self.patterns.iter().all(|pattern| pattern.sides.is_empty())
    }

    /// As [`GridSets::sides_into`](crate::GridSets::sides_into).
    #[inline(always)]
    pub fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        let rows = self.window(cell).read(cells.as_bytes());
        self.flat(cell, rows) | self.stairs_into(cell, cells)
    }

    /// As [`GridSets::visit`](crate::GridSets::visit).
    #[inline(always)]
    pub fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides) {
        let (window, stairs) = (self.window(cell), self.stairs_into(cell, unvisited));
        let rows = window.take_middle(unvisited.as_bytes_mut());
        (rows.is_some_and(|rows| window.has_middle(rows)), self.flat(cell, rows) | stairs)
    }

    /// As [`GridSets::remove_neighbours`](crate::GridSets::remove_neighbours).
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
        Sides::from_bits(
            self.sides[parity(cell)][(above + 8 * (level + 8 * below)) as usize].into(),
        )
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
            storey => Sides::from_bits(self.stairs[bits(storey)].into()),
        }
    }
}

/// Whether the pattern's neighbours lie in a window, and where a [`Lattice`](crate::Lattice) has them.
fn fits(pattern: &Pattern, indexing: &Indexing) -> bool {
    let down = indexing.stride - indexing.shear.min(1);
    let is_in_place = |side| {
        let Link { step, heading, .. } = pattern.across::<false>(side);
        let onward = if pattern.own.contains(side) { heading } else { heading.opposite() };
        match (step as i32).unsigned_abs() {
            1 => onward == Heading::East,
            step if step == down => matches!(onward, Heading::South | Heading::SouthWest),
            step => step == down + 1 && indexing.shear == 1 && onward == Heading::SouthEast,
        }
    };
    indexing.side_count <= 8 && (pattern.sides & pattern.edges).all(is_in_place)
}

#[inline(always)]
fn parity(cell: Cell) -> usize {
    cell.0 as usize % 2
}
