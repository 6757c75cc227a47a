//! Every grid but the plain rectangle.

use std::sync::OnceLock;

use super::exceptions::Exceptions;
use super::indexing::Indexing;
use super::parts::{Parts, Reach};
use super::pattern::{Link, Pattern};
use super::shortcuts::Shortcuts;
use super::stencil::Stencil;
use crate::tiling::{Place, Tiling};
use crate::{
    Cell, CellSet, Error, Grid, GridInternals, GridLookup, GridSets, Heading, Id, Lattice, Layout,
    Mask, Numbering, Side, Sides, Wall, WallSet,
};

/// The grid of any graph that a [`Tiling`] describes, with any levels, wrapping and mask.
///
/// It asks the shape about its neighbours once, and keeps the answers as offsets, which cells that
/// are alike share. For a regular shape that costs a byte or so a cell, and one compiled loop serves
/// every shape.
///
/// `WIDE` is for shapes that fit no stencil, such as those with over eight sides. They get a second
/// compiled loop, so that they cost the others nothing.
#[derive(Debug)]
pub struct Mesh<const WIDE: bool = false> {
    layout: Layout,
    tiling: Box<dyn Tiling>,
    indexing: Indexing,
    usual_side_count: usize,
    usual: Stencil,
    exceptions: Exceptions,
    /// Only for a `WIDE` mesh.
    shortcuts: Option<Box<Shortcuts>>,
    cells: Numbering,
    walls: WallSet,
    /// Whether the cells are known to connect, without a search.
    is_whole: bool,
    /// Boxed, so that the compiler knows the fields above never change, and keeps them in registers.
    parts: Box<OnceLock<(Option<Parts>, Reach)>>,
    pub(crate) ends: Box<OnceLock<[Cell; 2]>>,
    enclosed: Box<OnceLock<CellSet>>,
}

impl Mesh {
    /// The most cells, counting those that a mask takes away. Levels that are polar, or under 16
    /// cells a side, may allow fewer, but 30 million at least. So may cells of over eight sides.
    pub const MAX_CELLS: u64 = crate::error::MAX_PLACES;
}

impl<const WIDE: bool> Mesh<WIDE> {
    pub(super) fn new(
        layout: Layout,
        tiling: Box<dyn Tiling>,
        indexing: Indexing,
        usual: Stencil,
    ) -> Result<Self, Error> {
        let usual_sides = usual.pattern(Cell(0)).sides | usual.pattern(Cell(1)).sides;
        let exceptions = Exceptions::find(&layout, &*tiling, &indexing, &usual);
        let exceptions = exceptions.or_else(|why| layout.shape.refuse(why))?;
        let mut mesh = Self {
            usual_side_count: usual_sides
                .last()
                .map_or(indexing.side_count, |side| side.number() + 1),
            shortcuts: WIDE.then(|| exceptions.shortcuts(&indexing)).flatten(),
            exceptions,
            cells: Numbering::new(CellSet::new(0)),
            walls: WallSet::new(0),
            is_whole: tiling.ends().is_some() && layout.mask.is_none(),
            parts: Box::default(),
            ends: Box::default(),
            enclosed: Box::default(),
            layout,
            tiling,
            indexing,
            usual,
        };
        let cells = mesh.places(mesh.layout.levels, mesh.layout.mask.as_ref());
        let mut walls = WallSet::new(mesh.wall_bound());
        let (bytes, pitch) = (walls.as_bytes_mut(), indexing.walls_per_cell as usize / 8);
        cells.iter().for_each(|cell| {
            match mesh.exception(cell) {
                // A grid that has usual cells has a byte for each.
                None => {
                    let own = mesh.usual.sides_into(cell, &cells) & mesh.usual.pattern(cell).own;
                    bytes[cell.index()] = own.bits() as u8;
                }
                Some(pattern) => {
                    let own = (pattern.sides_into::<WIDE>(cell, &cells) & pattern.own)
                        .bits()
                        .to_le_bytes();
                    // Copying a length that is not known would be a call.
                    bytes[cell.index() * pitch] = own[0];
                    if pitch > 1 {
                        bytes[cell.index() * pitch..][..pitch].copy_from_slice(&own[..pitch]);
                    }
                }
            }
        });
        (mesh.cells, mesh.walls) = (Numbering::new(cells), walls);
        Ok(mesh)
    }

    /// The places of the first `levels` that lie inside `mask`, and the tunnels.
    fn places(&self, levels: u32, mask: Option<&Mask>) -> CellSet {
        let mut places = CellSet::new(self.cell_bound());
        for (level, y) in (0..levels).flat_map(|z| (0..self.layout.height).map(move |y| (z, y))) {
            let length = self.row_length(y);
            for x in (0..length).step_by(64) {
                let inside = mask.map_or(u64::MAX, |mask| mask.word_at(x, y));
                let in_row = u64::MAX >> 64_u32.saturating_sub(length - x);
                places.insert_word(self.cell(x, y, level), inside & in_row);
            }
        }
        for (x, y) in self.layout.crossings.iter().flat_map(Mask::places) {
            places.insert(self.cell(x, y, 1));
        }
        places
    }

    /// The pattern of `cell`, unless the stencil answers for it.
    #[inline(always)]
    fn exception(&self, cell: Cell) -> Option<&Pattern> {
        if WIDE {
            return Some(self.exceptions.get(cell).unwrap_or(self.usual.pattern(Cell(0))));
        }
        self.exceptions.get(cell).inspect(|_| std::hint::cold_path())
    }

    /// The same sides, where the compiler can see how few they are.
    #[inline(always)]
    fn within(sides: Sides) -> Sides {
        if WIDE { sides } else { Sides::from_bits(sides.bits() % 256) }
    }

    #[inline(always)]
    fn pattern(&self, cell: Cell) -> &Pattern {
        match self.exception(cell) {
            None => self.usual.pattern(cell),
            Some(pattern) => pattern,
        }
    }

    #[inline(always)]
    fn across(&self, cell: Cell, side: Side) -> Link {
        self.pattern(cell).across::<WIDE>(side)
    }

    #[inline(always)]
    fn first_wall(&self, cell: Cell) -> Wall {
        Wall(cell.0.wrapping_mul(self.walls_per_cell() as u32))
    }

    fn parts(&self) -> Option<&Parts> {
        if self.is_whole { None } else { self.searched().0.as_ref() }
    }

    /// The parts, if there are several, and what the search of the largest found.
    pub(crate) fn searched(&self) -> &(Option<Parts>, Reach) {
        self.parts.get_or_init(|| Parts::find(self))
    }

    /// The ends that the shape names, on the first and last level. A mask voids them.
    pub(crate) fn named_ends(&self) -> Option<[Cell; 2]> {
        let [entrance, exit] = self.tiling.ends().filter(|_| self.is_whole)?;
        let ends =
            [self.indexing.cell(entrance, 0), self.indexing.cell(exit, self.layout.levels - 1)];
        ends.iter().all(|&end| self.contains(end)).then_some(ends)
    }

    /// The place in the middle of `level`, which may be no cell.
    pub(crate) fn middle(&self, level: u32) -> Cell {
        let halves = ((self.layout.width / 2).into(), (self.layout.height / 2).into());
        self.indexing.cell(self.tiling.middle().unwrap_or(halves), level)
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn tiling(&self) -> &dyn Tiling {
        &*self.tiling
    }

    pub(crate) fn row_length(&self, row: u32) -> u32 {
        self.tiling.row_length(row).unwrap_or(self.layout.width)
    }

    /// The index of a place within the layout's bounds, which the mask may have taken away.
    pub(crate) fn cell(&self, column: u32, row: u32, level: u32) -> Cell {
        self.indexing.cell((column.into(), row.into()), level)
    }

    /// The place and level of `cell`.
    pub(crate) fn place(&self, cell: Cell) -> (Place, u32) {
        self.indexing.place(cell)
    }

    pub(crate) fn wrapped_sides(&self, cell: Cell) -> Sides {
        self.pattern(cell).wrapped
    }

    /// The sides of `cell` on the real outer wall, and not on that of a hole.
    #[inline]
    pub(crate) fn outer_sides(&self, cell: Cell) -> Sides {
        let enclosed = match self.layout.mask {
            None => self.cells.cells(),
            Some(_) => self.enclosed.get_or_init(|| self.find_enclosed()),
        };
        let on_first_level = match self.layout.levels {
            1 => cell,
            _ => self.indexing.cell(self.place(cell).0, 0),
        };
        let sides = self.flat_sides_out_of(on_first_level, enclosed);
        sides.only_if(sides.is_empty() || !self.is_in_crossing(cell))
    }

    /// Whether `cell` is a bridge or a tunnel.
    pub(crate) fn is_in_crossing(&self, cell: Cell) -> bool {
        self.layout.crossings.as_ref().is_some_and(|crossings| {
            let ((x, y), _) = self.place(cell);
            crossings.contains(x as u32, y as u32)
        })
    }

    #[inline]
    fn flat_sides_out_of(&self, cell: Cell, cells: &CellSet) -> Sides {
        self.pattern(cell).edges & !self.sides_into(cell, cells)
    }

    /// The cells of the first level, and its holes: the places that do not connect to the border.
    fn find_enclosed(&self) -> CellSet {
        let mut enclosed = self.places(1, None);
        let is_open_to_border = |&place: &Cell| {
            !self.contains(place) && !self.flat_sides_out_of(place, &enclosed).is_empty()
        };
        let mut stack: Vec<Cell> = enclosed.iter().filter(is_open_to_border).collect();
        stack.iter().for_each(|&place| _ = enclosed.remove(place));
        while let Some(place) = stack.pop() {
            let around = self.pattern(place).edges.map(|side| self.neighbour(place, side));
            stack.extend(around.filter(|&next| !self.contains(next) && enclosed.remove(next)));
        }
        enclosed
    }
}

impl<const WIDE: bool> Grid for Mesh<WIDE> {
    #[inline]
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.cells().iter()
    }

    fn cell_count(&self) -> usize {
        self.cells.count()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> Sides {
        self.sides_into(cell, self.cells.cells()).only_if(self.contains(cell))
    }

    #[inline(always)]
    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        if WIDE && let Some(shortcuts) = &self.shortcuts {
            return shortcuts.neighbour(cell, self.exceptions.kind(cell), side);
        }
        match self.exception(cell) {
            None => self.usual.neighbour(cell, side),
            Some(pattern) => pattern.across::<WIDE>(side).neighbour(cell),
        }
    }

    #[inline(always)]
    fn wall(&self, cell: Cell, side: Side) -> Wall {
        self.across(cell, side).wall(self.first_wall(cell))
    }

    #[inline(always)]
    fn ends(&self, wall: Wall) -> [Cell; 2] {
        let count = self.walls_per_cell() as u32;
        let (first, side) = (Cell(wall.0 >> count.trailing_zeros()), wall.0 & (count - 1));
        [first, self.neighbour(first, Side::new(side as usize))]
    }
}

impl<const WIDE: bool> GridSets for Mesh<WIDE> {
    fn all_cells(&self) -> CellSet {
        self.cells.cells().clone()
    }

    fn all_walls(&self) -> WallSet {
        self.walls.clone()
    }

    #[inline(always)]
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        if WIDE
            && let Some(shortcuts) = &self.shortcuts
            && let Some(sides) = shortcuts.sides_into(cell, self.exceptions.kind(cell), cells)
        {
            return sides;
        }
        match self.exception(cell) {
            None => self.usual.sides_into(cell, cells),
            Some(pattern) => Self::within(pattern.sides_into::<WIDE>(cell, cells)),
        }
    }

    #[inline(always)]
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides {
        let first = self.first_wall(cell);
        self.pattern(cell).sides_where::<WIDE>(|link| walls.contains(link.wall(first)))
    }

    #[inline(always)]
    fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides) {
        if WIDE {
            let sides = self.sides_into(cell, unvisited);
            return (unvisited.remove(cell), sides);
        }
        match self.exception(cell) {
            None => self.usual.visit(cell, unvisited),
            Some(pattern) => {
                let sides = Self::within(pattern.sides_into::<WIDE>(cell, unvisited));
                (unvisited.remove(cell), sides)
            }
        }
    }

    #[inline(always)]
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        if WIDE
            && let Some(shortcuts) = &self.shortcuts
            && let Some(sides) =
                shortcuts.remove_neighbours(cell, self.exceptions.kind(cell), cells)
        {
            return sides;
        }
        match self.exception(cell) {
            None => self.usual.remove_neighbours(cell, cells),
            Some(pattern) => Self::within(pattern.remove_neighbours::<WIDE>(cell, cells)),
        }
    }
}

impl<const WIDE: bool> GridLookup for Mesh<WIDE> {
    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        self.cells.cells().contains(cell)
    }

    #[inline]
    fn number(&self, cell: Cell) -> usize {
        self.cells.number(cell)
    }

    fn nth(&self, number: usize) -> Option<Cell> {
        self.cells.nth(number)
    }

    fn cell_bound(&self) -> usize {
        self.indexing.bound() as usize
    }

    #[inline]
    fn heading(&self, cell: Cell, side: Side) -> Heading {
        self.across(cell, side).heading
    }

    #[inline(always)]
    fn back(&self, cell: Cell, side: Side) -> Side {
        self.across(cell, side).back
    }

    fn part_count(&self) -> usize {
        self.parts().map_or(1, Parts::count)
    }

    fn part_size(&self, part: usize) -> usize {
        self.parts().map_or(self.cell_count(), |parts| parts.cells(part).len())
    }

    fn part_cell(&self, part: usize, number: usize) -> Option<Cell> {
        match self.parts() {
            Some(parts) => parts.cells(part).get(number).copied(),
            None => self.nth(number),
        }
    }

    fn part_of(&self, cell: Cell) -> usize {
        self.parts().map_or(0, |parts| parts.part_of(cell))
    }
}

impl<const WIDE: bool> GridInternals for Mesh<WIDE> {
    #[inline(always)]
    fn side_count(&self) -> usize {
        self.indexing.side_count.min(if WIDE { Side::LIMIT } else { 8 })
    }

    #[inline(always)]
    fn usual_side_count(&self) -> usize {
        self.usual_side_count
    }

    #[inline(always)]
    fn needs_more_sides(&self, cell: Cell) -> bool {
        !WIDE && self.exceptions.contains(cell)
    }

    #[inline(always)]
    fn is_exception(&self, cell: Cell) -> bool {
        WIDE || self.exceptions.contains(cell)
    }

    #[inline(always)]
    fn walls_per_cell(&self) -> usize {
        if WIDE { self.indexing.walls_per_cell as usize } else { 8 }
    }

    #[inline(always)]
    fn own_sides(&self, cell: Cell) -> Sides {
        let bytes = self.walls.as_bytes().get(self.first_wall(cell).index() / 8..);
        let bits = bytes.and_then(<[u8]>::first_chunk).map_or(0, |&word| u64::from_le_bytes(word));
        Sides::from_bits(bits & u64::MAX >> (64 - self.walls_per_cell()))
    }

    fn lattice(&self) -> Lattice {
        let Layout { height, levels, .. } = self.layout;
        let Indexing { longest, stride, shear, storey, .. } = self.indexing;
        let first = self.cell(0, 0, 0);
        // Rows that shift by half a cell drift through all the columns.
        let (pitch, has_diagonals) = (stride - shear.min(1), shear == 1);
        let rows = (self.cell(longest, height - 1, 0).0 - first.0).div_ceil(pitch);
        Lattice {
            first,
            middle: self.middle(levels / 2),
            size: [if has_diagonals { pitch } else { longest }, rows, self.layout.storeys()],
            steps: [1, pitch, storey as u32],
            has_diagonals,
        }
    }
}
