//! Every grid but the plain rectangle.

use std::sync::OnceLock;

use super::kinds::Kinds;
use super::parts::Parts;
use super::pattern::{Pattern, Rows};
use crate::shape::{self, Place, Tiling};
use crate::{
    Cell, CellSet, Error, Grid, Heading, Id, Lattice, Layout, Numbering, Shape, Side, Sides, Wall,
    WallSet,
};

/// A grid of any shape, with any levels, wrapping and mask.
///
/// It asks the shape about its neighbours once and keeps the answers as patterns of offsets, which
/// cells share. That costs about two bytes a cell, and lets one compiled loop serve every shape.
#[derive(Debug)]
pub struct Mesh {
    layout: Layout,
    tiling: Box<dyn Tiling>,
    side_count: usize,
    /// The index at which each row of the first level starts, and then the level's size.
    row_starts: Vec<u32>,
    kinds: Kinds,
    cells: Numbering,
    walls: WallSet,
    /// Boxed, so that the compiler knows the fields above never change, and keeps them in registers.
    parts: Box<OnceLock<Parts>>,
    outside: Box<OnceLock<CellSet>>,
}

impl Mesh {
    /// The most cells, counting those that a mask takes away.
    pub const MAX_CELLS: u64 = 250_000_000;

    pub(super) fn new(layout: Layout) -> Result<Self, Error> {
        let (tiling, places) = shape::tiling(&layout)?;
        let mut row_starts = vec![0];
        for row in 0..layout.height {
            let length = tiling.row_length(row).unwrap_or(layout.width);
            row_starts.push(row_starts[row as usize] + length);
        }
        let kinds = Rows { layout: &layout, tiling: &*tiling, starts: &row_starts }.compile();
        let side_count = tiling.side_count() + if layout.levels > 1 { 2 } else { 0 };

        let has_levels = layout.levels > 1;
        let mut cells = CellSet::new(kinds.len());
        match &layout.mask {
            None => cells.fill(0..places as usize, u8::MAX),
            Some(mask) => cells = mask.cells(layout.levels),
        }
        let (mut walls, is_masked) = (WallSet::new(8 * kinds.len()), layout.mask.is_some());
        cells.iter().for_each(|cell| {
            let pattern = kinds.pattern(cell);
            let sides = if is_masked {
                pattern.sides_into(has_levels, cell, &cells)
            } else {
                pattern.inner
            };
            walls.as_bytes_mut()[cell.index()] = (sides & pattern.own).bits();
        });

        let (parts, outside, cells) = (Box::default(), Box::default(), Numbering::new(cells));
        Ok(Self { layout, tiling, side_count, row_starts, kinds, cells, walls, parts, outside })
    }

    #[inline(always)]
    fn pattern(&self, cell: Cell) -> &Pattern {
        self.kinds.pattern(cell)
    }

    #[inline(always)]
    fn has_levels(&self) -> bool {
        self.layout.levels > 1
    }

    fn level_size(&self) -> u32 {
        self.row_starts[self.layout.height as usize]
    }

    fn parts(&self) -> Option<&Parts> {
        self.layout.mask.as_ref().map(|_| self.parts.get_or_init(|| Parts::find(self)))
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    pub(crate) fn tiling(&self) -> &dyn Tiling {
        &*self.tiling
    }

    pub(crate) fn row_length(&self, row: u32) -> u32 {
        self.row_starts[row as usize + 1] - self.row_starts[row as usize]
    }

    /// The index of a place within the layout's bounds, which the mask may have taken away.
    pub(crate) fn cell(&self, column: u32, row: u32, level: u32) -> Cell {
        Cell(level * self.level_size() + self.row_starts[row as usize] + column)
    }

    /// The place and level of `cell`.
    pub(crate) fn place(&self, cell: Cell) -> (Place, u32) {
        let (level, index) = (cell.0 / self.level_size(), cell.0 % self.level_size());
        let row = match self.stride_of_rows() {
            Some(stride) => (index / stride) as usize,
            None => self.row_starts.partition_point(|&start| start <= index) - 1,
        };
        (((index - self.row_starts[row]).into(), row as i64), level)
    }

    fn stride_of_rows(&self) -> Option<u32> {
        (self.layout.shape != Shape::Polar).then_some(self.layout.width)
    }

    pub(crate) fn wrapped_sides(&self, cell: Cell) -> Sides {
        self.pattern(cell).wrapped
    }

    /// The sides of `cell` on the real outer wall, and not on that of a hole.
    pub(crate) fn outer_sides(&self, cell: Cell) -> Sides {
        let on_first_level = Cell(cell.0 % self.level_size());
        let pattern = self.pattern(on_first_level);
        if self.layout.mask.is_none() {
            return pattern.outer;
        }
        let outside = self.outside.get_or_init(|| self.flood_outside());
        pattern.outer | pattern.sides_into(false, on_first_level, outside)
    }

    /// The places of the first level that the mask takes away and that connect to the border.
    fn flood_outside(&self) -> CellSet {
        let mut outside = CellSet::new(self.level_size() as usize);
        let on_border = |&place: &Cell| !self.pattern(place).outer.is_empty();
        let mut stack: Vec<Cell> = (0..self.level_size()).map(Cell).filter(on_border).collect();
        stack.retain(|&place| !self.contains(place) && outside.insert(place));
        while let Some(place) = stack.pop() {
            let around = (0..self.tiling.side_count()).map(|n| self.neighbour(place, Side::new(n)));
            stack.extend(around.filter(|&next| !self.contains(next) && outside.insert(next)));
        }
        outside
    }
}

impl Pattern {
    #[inline(always)]
    fn wall(&self, cell: Cell, side: Side) -> Wall {
        Wall(cell.0.wrapping_mul(8).wrapping_add(self.wall_steps[side.number()]))
    }

    #[inline(always)]
    fn sides_into(&self, has_levels: bool, cell: Cell, cells: &CellSet) -> Sides {
        self.spans.read(has_levels, cell, cells) | self.strays(cell, |stray| cells.contains(stray))
    }

    /// The sides outside the spans whose neighbour passes `test`.
    #[inline(always)]
    fn strays(&self, cell: Cell, mut test: impl FnMut(Cell) -> bool) -> Sides {
        if self.spans.strays.is_empty() {
            return Sides::NONE;
        }
        std::hint::cold_path();
        let passes = |side: &Side| test(Cell(cell.0.wrapping_add(self.steps[side.number()])));
        self.spans.strays.filter(passes).fold(Sides::NONE, Sides::with)
    }
}

/// [`Sides::matching`], unrolled for the usual counts.
#[inline(always)]
fn matching(side_count: usize, test: impl FnMut(Side) -> bool) -> Sides {
    match side_count {
        ..=4 => Sides::matching(4, test),
        5 | 6 => Sides::matching(6, test),
        _ => Sides::matching(8, test),
    }
}

impl Grid for Mesh {
    #[inline(always)]
    fn side_count(&self) -> usize {
        self.side_count
    }

    fn cell_count(&self) -> usize {
        self.cells.count()
    }

    fn cell_bound(&self) -> usize {
        self.kinds.len()
    }

    #[inline(always)]
    fn walls_per_cell(&self) -> usize {
        8
    }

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

    #[inline]
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.cells().iter()
    }

    fn all_cells(&self) -> CellSet {
        self.cells.cells().clone()
    }

    fn all_walls(&self) -> WallSet {
        self.walls.clone()
    }

    #[inline(always)]
    fn sides(&self, cell: Cell) -> Sides {
        match self.layout.mask {
            None => self.pattern(cell).inner,
            Some(_) => self.sides_into(cell, self.cells.cells()).only_if(self.contains(cell)),
        }
    }

    #[inline(always)]
    fn neighbour(&self, cell: Cell, side: Side) -> Cell {
        Cell(cell.0.wrapping_add(self.pattern(cell).steps[side.number()]))
    }

    #[inline(always)]
    fn wall(&self, cell: Cell, side: Side) -> Wall {
        self.pattern(cell).wall(cell, side)
    }

    #[inline(always)]
    fn back(&self, cell: Cell, side: Side) -> Side {
        self.pattern(cell).backs[side.number()]
    }

    #[inline(always)]
    fn ends(&self, wall: Wall) -> [Cell; 2] {
        let first = Cell(wall.0 / 8);
        [first, self.neighbour(first, Side::new(wall.index()))]
    }

    #[inline]
    fn heading(&self, cell: Cell, side: Side) -> Heading {
        self.pattern(cell).headings[side.number()]
    }

    #[inline(always)]
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides {
        self.pattern(cell).sides_into(self.has_levels(), cell, cells)
    }

    #[inline(always)]
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides {
        let pattern = self.pattern(cell);
        pattern.spans.remove(self.has_levels(), cell, cells)
            | pattern.strays(cell, |stray| cells.remove(stray))
    }

    #[inline(always)]
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides {
        let pattern = self.pattern(cell);
        matching(self.side_count, |side| walls.contains(pattern.wall(cell, side))) & pattern.inner
    }

    #[inline(always)]
    fn own_sides(&self, cell: Cell) -> Sides {
        Sides::from_bits(self.walls.as_bytes().get(cell.index()).copied().unwrap_or(0))
    }

    fn lattice(&self) -> Option<Lattice> {
        let stride = self.stride_of_rows().filter(|_| self.layout.levels == 1)? as usize;
        Some(Lattice { stride, columns: stride, rows: 0..self.layout.height as usize })
    }

    fn clusters(&self) -> Vec<Vec<Cell>> {
        let Layout { levels, height, .. } = self.layout;
        // Rims are what costs, so a cluster takes in all levels unless there are many.
        let storeys = levels.div_ceil(levels.div_ceil(32));
        let side = if storeys == 1 { 64 } else { (16_384 / storeys).isqrt().max(32) };
        let mut clusters = Vec::new();
        for lowest in (0..levels).step_by(storeys as usize) {
            for top in (0..height).step_by(side as usize) {
                let rows = top..height.min(top + side);
                // Rings differ in length, so each is cut at the same shares of it.
                let count = u64::from(self.row_length(rows.end - 1).div_ceil(side));
                clusters.extend((0..count).map(|number| {
                    let mut cluster = Vec::new();
                    for (level, row) in (lowest..levels.min(lowest + storeys))
                        .flat_map(|level| rows.clone().map(move |row| (level, row)))
                    {
                        let cut = |number: u64| {
                            self.cell(
                                (u64::from(self.row_length(row)) * number / count) as u32,
                                row,
                                level,
                            )
                            .0
                        };
                        cluster.extend(
                            (cut(number)..cut(number + 1))
                                .map(Cell)
                                .filter(|&cell| self.contains(cell)),
                        );
                    }
                    cluster
                }));
            }
        }
        clusters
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
