//! Where cells and walls are drawn.
//!
//! X runs right and y runs down. The unit is the width of a passage: the widest circle that fits
//! in a cell is about 1 across, whatever the shape.

use crate::grid::square_or_mesh;
use crate::shape::SquareTiling;
use crate::tiling::{Place, Tiling};
use crate::{AnyGrid, Cell, Grid, Point, Segment, Side, Sides, Wall};

/// What lies beyond one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beyond {
    /// No cell: the side is part of the outer wall, or of the wall round a hole.
    Nothing,
    /// The cell drawn next to this one, which has the same edge.
    Neighbour(Cell, Wall),
    /// A cell at the opposite border. The wall is drawn at both places.
    Wrapped(Cell, Wall),
}

/// One side of a cell, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Which side it is.
    pub side: Side,
    /// Where it lies.
    pub segment: Segment,
    /// What is on its other side.
    pub beyond: Beyond,
}

/// The drawing of a grid, with its levels side by side. [`AnyGrid::geometry`] gives it.
///
/// Like [`Grid`], it trusts that a cell belongs to the grid.
#[derive(Clone, Copy, Debug)]
pub struct Geometry<'a> {
    grid: &'a AnyGrid,
    tiling: TilingOf<'a>,
    levels: u32,
    /// How many levels are drawn in a row.
    columns: u32,
}

#[derive(Clone, Copy, Debug)]
enum TilingOf<'a> {
    Square(SquareTiling),
    Mesh(&'a dyn Tiling),
}

impl AnyGrid {
    /// Where the cells and walls are drawn.
    pub fn geometry(&self) -> Geometry<'_> {
        Geometry::new(self)
    }
}

impl<'a> Geometry<'a> {
    /// The space between two levels.
    pub const LEVEL_GAP: f64 = 2.0;

    fn new(grid: &'a AnyGrid) -> Self {
        let tiling = square_or_mesh!(grid,
            square => TilingOf::Square(square.tiling()),
            mesh => TilingOf::Mesh(mesh.tiling()),
        );
        let levels = grid.layout().levels;
        let [columns, _] = Self::arrangement(levels);
        Self { grid, tiling, levels, columns }
    }

    /// In how many columns and rows this many levels are drawn.
    pub fn arrangement(levels: u32) -> [u32; 2] {
        // Beyond four, a single row would be a ribbon that fits no page.
        let columns = if levels <= 4 { levels.max(1) } else { (levels - 1).isqrt() + 1 };
        [columns, levels.div_ceil(columns)]
    }

    /// The size of the whole drawing, as its bottom right corner.
    pub fn extent(&self) -> Point {
        let last_row = (self.levels - 1) / self.columns;
        self.slot(self.columns - 1, last_row) + self.level_extent()
    }

    /// The size of one level.
    pub fn level_extent(&self) -> Point {
        self.tiling().extent()
    }

    /// The top left corner of `level`.
    pub fn level_origin(&self, level: u32) -> Point {
        self.slot(level % self.columns, level / self.columns)
    }

    /// The middle of `cell`.
    pub fn centre(&self, cell: Cell) -> Point {
        let (place, origin) = self.locate(cell);
        self.tiling().centre(place) + origin
    }

    /// The outline of `cell`: each edge ends where the next begins, but that a tunnel has two
    /// pieces. Stairs have no edge.
    pub fn edges(&self, cell: Cell) -> impl Iterator<Item = Edge> {
        let ((place, origin), tiling) = (self.locate(cell), self.tiling());
        let sides = self.grid.sides(cell);
        let wrapped =
            square_or_mesh!(self.grid, _ => Sides::NONE, mesh => mesh.wrapped_sides(cell));
        (0..tiling.sides(place)).map(move |n| {
            let side = Side::new(n);
            let (other, wall) = (self.grid.neighbour(cell, side), self.grid.wall(cell, side));
            let beyond = match () {
                () if !sides.contains(side) => Beyond::Nothing,
                () if wrapped.contains(side) => Beyond::Wrapped(other, wall),
                () => Beyond::Neighbour(other, wall),
            };
            Edge { side, segment: tiling.edge(place, n).placed(1.0, origin), beyond }
        })
    }

    /// The line of a route through `cell`, from the middle of one side to the middle of another.
    /// `None` stands for the cell's centre, and so do stairs. What a bridge hides is left out.
    pub fn crossing(&self, cell: Cell, from: Option<Side>, to: Option<Side>) -> Vec<Segment> {
        let ((place, origin), tiling) = (self.locate(cell), self.tiling());
        let [from, to] = [from, to].map(|side| side.filter(|s| s.number() < tiling.sides(place)));
        let segments = tiling.crossing(place, from, to);
        segments.into_iter().map(|segment| segment.placed(1.0, origin)).collect()
    }

    fn tiling(&self) -> &dyn Tiling {
        match &self.tiling {
            TilingOf::Square(tiling) => tiling,
            TilingOf::Mesh(tiling) => *tiling,
        }
    }

    fn slot(&self, column: u32, row: u32) -> Point {
        let pitch = self.level_extent() + Point::new(Self::LEVEL_GAP, Self::LEVEL_GAP);
        Point::new(pitch.x * f64::from(column), pitch.y * f64::from(row))
    }

    fn locate(&self, cell: Cell) -> (Place, Point) {
        let (place, level) = self.grid.place(cell);
        match level {
            0 => (place, Point::default()),
            _ if level < self.levels => (place, self.level_origin(level)),
            // A tunnel, whose tiling knows it by a row beyond the last.
            _ => ((place.0, place.1 + i64::from(self.grid.layout().height) + 1), Point::default()),
        }
    }
}
