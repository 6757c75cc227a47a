//! A grid whose kind is chosen at run time, and its coordinates.

use std::borrow::Cow;
use std::sync::Arc;

use super::indexing::Indexing;
use super::stencil::Stencil;
use crate::tiling::{Place, Tiling};
use crate::{
    Cell, CellSet, Coord, Error, Grid, GridInternals, GridLookup, GridSets, Heading, Lattice,
    Layout, Mask, Mesh, Shape, Side, Sides, Square, Wall, WallSet,
};

/// Any grid. Cloning it is cheap.
///
/// It is a [`Grid`] itself, at the cost of a test in every call; [`with_grid!`](crate::with_grid)
/// makes that test once for a whole loop.
#[derive(Clone, Debug)]
pub enum AnyGrid {
    /// A plain rectangle of square cells.
    Square(Square),
    /// Other shapes whose rows repeat, with eight sides at most.
    Mesh(Arc<Mesh>),
    /// Everything else.
    Wide(Arc<Mesh<true>>),
}

/// Evaluates an expression with the concrete grid inside an [`AnyGrid`].
///
/// ```
/// use maze_core::{AnyGrid, Grid, with_grid};
///
/// let any = AnyGrid::square(4, 3)?;
/// let corners = with_grid!(&any, |grid| grid.cells().filter(|&c| grid.sides(c).len() == 2).count());
/// assert_eq!(corners, 4);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[macro_export]
macro_rules! with_grid {
    ($any:expr, |$grid:ident| $body:expr) => {{
        #[allow(unused_imports)]
        use $crate::{GridLookup as _, GridSets as _};
        match $any {
            $crate::AnyGrid::Square($grid) => $body,
            $crate::AnyGrid::Mesh(mesh) => {
                let $grid: &$crate::Mesh = mesh;
                $body
            }
            $crate::AnyGrid::Wide(mesh) => {
                let $grid: &$crate::Mesh<true> = mesh;
                $body
            }
        }
    }};
}

/// Evaluates one expression for a [`Square`], and another for either kind of [`Mesh`].
macro_rules! square_or_mesh {
    ($any:expr, $square:pat => $first:expr, $mesh:pat => $second:expr $(,)?) => {
        match $any {
            $crate::AnyGrid::Square($square) => $first,
            $crate::AnyGrid::Mesh($mesh) => $second,
            $crate::AnyGrid::Wide($mesh) => $second,
        }
    };
}
pub(crate) use square_or_mesh;

impl AnyGrid {
    /// Builds the grid that `layout` describes.
    ///
    /// # Errors
    /// If the size is zero or too large, or the shape cannot tile or connect it.
    pub fn new(layout: Layout) -> Result<Self, Error> {
        if layout.is_plain_square() {
            return Self::square(layout.width, layout.height);
        }
        let tiling = layout.tiling()?;
        layout.count_places(&*tiling)?;
        let indexing = Indexing::new(&layout, &*tiling)?;
        let usual = Stencil::new(&layout, &*tiling, &indexing);
        Ok(if usual.is_empty() {
            Self::Wide(Arc::new(Mesh::new(layout, tiling, indexing, usual)?))
        } else {
            Self::Mesh(Arc::new(Mesh::new(layout, tiling, indexing, usual)?))
        })
    }

    /// A plain rectangle of square cells.
    ///
    /// # Errors
    /// If the size is zero or too large.
    pub fn square(width: u32, height: u32) -> Result<Self, Error> {
        Square::new(width, height).map(Self::Square)
    }

    /// The description of this grid.
    #[inline]
    pub fn layout(&self) -> Cow<'_, Layout> {
        square_or_mesh!(self,
            grid => {
                Cow::Owned(Layout::new(Shape::Square, grid.width(), grid.height()))
            },
            mesh => Cow::Borrowed(mesh.layout()),
        )
    }

    /// The coordinates of `cell`.
    pub fn coord(&self, cell: Cell) -> Coord {
        let ((column, row), z) = self.place(cell);
        let (x, y) = self.swap_if_row_first(column as u32, row as u32);
        Coord { x, y, z }
    }

    /// The cell at `coord`, if there is one.
    #[inline]
    pub fn get(&self, coord: impl Into<Coord>) -> Option<Cell> {
        let Coord { x, y, z } = coord.into();
        square_or_mesh!(self,
            grid => {
                (x < grid.width() && y < grid.height() && z == 0).then(|| grid.cell(x, y))
            },
            mesh => {
                let ((column, row), layout) = (self.swap_if_row_first(x, y), mesh.layout());
                (z < layout.storeys() && row < layout.height && column < mesh.row_length(row))
                    .then(|| mesh.cell(column, row, z))
                    .filter(|&cell| mesh.contains(cell))
            },
        )
    }

    /// The cell at `coord`.
    ///
    /// # Errors
    /// If there is none; the error says which coordinates exist.
    pub fn cell_at(&self, coord: impl Into<Coord>) -> Result<Cell, Error> {
        let coord = coord.into();
        self.get(coord).ok_or_else(|| Error::Outside { coord, reason: self.why_outside(coord) })
    }

    /// The cell of the largest part that is nearest the middle of `level`.
    pub fn centre(&self, level: u32) -> Cell {
        let layout = self.layout();
        let z = level.min(layout.levels - 1);
        let Coord { x, y, .. } = square_or_mesh!(self,
            _ => (layout.width / 2, layout.height / 2).into(),
            mesh => self.coord(mesh.middle(z)),
        );
        let off_centre = |&cell: &Cell| {
            let at = self.coord(cell);
            (at.z != z, u64::from(at.x.abs_diff(x)).pow(2) + u64::from(at.y.abs_diff(y)).pow(2))
        };
        let largest_part = self.cells().filter(|&cell| self.part_of(cell) == 0);
        let exact = self.get((x, y, z)).filter(|&cell| self.part_of(cell) == 0);
        exact.or_else(|| largest_part.min_by_key(off_centre)).unwrap_or_default()
    }

    /// The sides of `cell` that lie on the real outer wall. The wall of a hole is not that.
    pub fn outer_sides(&self, cell: Cell) -> Sides {
        square_or_mesh!(self,
            grid => !grid.sides(cell) & Sides::from_bits(0b1111),
            mesh => mesh.outer_sides(cell),
        )
    }

    /// Whether `cell` is the tunnel of a crossing, which a bridge mostly hides.
    pub fn is_tunnel(&self, cell: Cell) -> bool {
        square_or_mesh!(self, _ => false, mesh => mesh.is_in_crossing(cell) && mesh.place(cell).1 > 0)
    }

    /// The two cells of each crossing: its bridge and its tunnel.
    pub fn crossings(&self) -> Vec<[Cell; 2]> {
        let pair = |(x, y)| Some([self.get((x, y, 0))?, self.get((x, y, 1))?]);
        self.layout().crossings.iter().flat_map(Mask::places).filter_map(pair).collect()
    }

    /// No route from `a` to `b` takes fewer moves, however many walls are open.
    pub fn fewest_moves(&self, a: Cell, b: Cell) -> u32 {
        let (((ax, ay), az), ((bx, by), bz)) = (self.place(a), self.place(b));
        let apart = |a: i64, b: i64, length: u32, wraps: bool| {
            let direct = a.abs_diff(b) as u32;
            if wraps { direct.min(length.abs_diff(direct)) } else { direct }
        };
        let layout = self.layout();
        let columns = apart(ax, bx, layout.width, layout.wrap.x);
        let rows = apart(ay, by, layout.height, layout.wrap.y);
        // A tunnel is reached without stairs.
        az.abs_diff(bz).min(layout.levels - 1)
            + square_or_mesh!(self,
                grid => grid.tiling().fewest_moves(columns, rows),
                mesh => mesh.tiling().fewest_moves(columns, rows),
            )
    }

    pub(crate) fn place(&self, cell: Cell) -> (Place, u32) {
        square_or_mesh!(self,
            grid => {
                let (x, y) = grid.position(cell);
                ((x.into(), y.into()), 0)
            },
            mesh => mesh.place(cell),
        )
    }

    #[inline]
    fn swap_if_row_first<T>(&self, first: T, second: T) -> (T, T) {
        let swaps = square_or_mesh!(self, _ => false, mesh => mesh.tiling().names_row_first());
        if swaps { (second, first) } else { (first, second) }
    }

    fn why_outside(&self, Coord { x, y, z }: Coord) -> String {
        let layout = self.layout();
        let (last_x, last_y) = (layout.width - 1, layout.height - 1);
        let ((_, row), rows) = (self.swap_if_row_first(x, y), layout.shape.spec().sized_in);
        let row_length =
            |row| square_or_mesh!(self, _ => None, mesh => mesh.tiling().row_length(row));
        let (fixed, free) = self.swap_if_row_first("Y", "X");
        if z == 1 && layout.crossings.is_some() {
            "Z is 1 only for the tunnel of a crossing".into()
        } else if z >= layout.levels {
            format!("Z runs from 0 to {}", layout.levels - 1)
        } else if let Some(length) = (row <= last_y).then(|| row_length(row)).flatten() {
            format!("where {fixed} is {row}, {free} is below {length}")
        } else if let Some(rows) = rows {
            format!("the {rows} run from 0 to {last_y}")
        } else if x <= last_x && y <= last_y {
            "the mask has no cell there".into()
        } else {
            format!("X runs from 0 to {last_x} and Y from 0 to {last_y}")
        }
    }
}

impl PartialEq for AnyGrid {
    fn eq(&self, other: &Self) -> bool {
        self.layout() == other.layout()
    }
}

impl Eq for AnyGrid {}

/// Hands each listed method on to the grid inside. Those of a named trait become methods of
/// `AnyGrid` too, so that its users need import only `Grid`.
macro_rules! delegate {
    (impl $trait:ident: $(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {
        impl $trait for AnyGrid {
            delegate! { $(fn $name(&self $(, $argument: $type)*) -> $result;)* }
        }

        impl AnyGrid {$(
            #[doc = concat!("See [`", stringify!($trait), "::", stringify!($name), "`].")]
            #[inline]
            pub fn $name(&self $(, $argument: $type)*) -> $result {
                $trait::$name(self $(, $argument)*)
            }
        )*}
    };
    ($(fn $name:ident(&self $(, $argument:ident: $type:ty)*) -> $result:ty;)*) => {$(
        #[inline]
        fn $name(&self $(, $argument: $type)*) -> $result {
            with_grid!(self, |grid| grid.$name($($argument),*))
        }
    )*};
}

impl Grid for AnyGrid {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (mut square, mut mesh, mut wide) = (None, None, None);
        match self {
            Self::Square(grid) => square = Some(grid.cells()),
            Self::Mesh(grid) => mesh = Some(grid.cells()),
            Self::Wide(grid) => wide = Some(grid.cells()),
        }
        square
            .into_iter()
            .flatten()
            .chain(mesh.into_iter().flatten())
            .chain(wide.into_iter().flatten())
    }

    delegate! {
        fn cell_count(&self) -> usize;
        fn sides(&self, cell: Cell) -> Sides;
        fn neighbour(&self, cell: Cell, side: Side) -> Cell;
        fn wall(&self, cell: Cell, side: Side) -> Wall;
        fn ends(&self, wall: Wall) -> [Cell; 2];
    }
}

delegate! {
    impl GridSets:
    fn all_cells(&self) -> CellSet;
    fn all_walls(&self) -> WallSet;
    fn sides_into(&self, cell: Cell, cells: &CellSet) -> Sides;
    fn sides_among(&self, cell: Cell, walls: &WallSet) -> Sides;
    fn visit(&self, cell: Cell, unvisited: &mut CellSet) -> (bool, Sides);
    fn remove_neighbours(&self, cell: Cell, cells: &mut CellSet) -> Sides;
}

delegate! {
    impl GridLookup:
    fn contains(&self, cell: Cell) -> bool;
    fn number(&self, cell: Cell) -> usize;
    fn nth(&self, number: usize) -> Option<Cell>;
    fn cell_bound(&self) -> usize;
    fn wall_bound(&self) -> usize;
    fn heading(&self, cell: Cell, side: Side) -> Heading;
    fn back(&self, cell: Cell, side: Side) -> Side;
    fn part_count(&self) -> usize;
    fn part_size(&self, part: usize) -> usize;
    fn part_cell(&self, part: usize, number: usize) -> Option<Cell>;
    fn part_of(&self, cell: Cell) -> usize;
}

impl GridInternals for AnyGrid {
    delegate! {
        fn side_count(&self) -> usize;
        fn usual_side_count(&self) -> usize;
        fn is_exception(&self, cell: Cell) -> bool;
        fn walls_per_cell(&self) -> usize;
        fn own_sides(&self, cell: Cell) -> Sides;
        fn is_plain_square(&self) -> bool;
        fn lattice(&self) -> Lattice;
    }
}
