//! What a shape's file provides: its [`ShapeSpec`] and a [`Tiling`].
//!
//! Put your spec in a `static`, and use [`Shape::Custom`](crate::Shape::Custom) like any other shape.
//! maze-lab's example `own_shape` is a whole one.
//!
//! A shape describes one level. [`Mesh`](crate::Mesh) adds levels, wrapping and masks, checks the
//! answers and makes them fast.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};

use crate::{Heading, Point, Segment, Side, Wrap};

/// A cell's column and row. It may lie beyond the border.
pub type Place = (i64, i64);

/// The level that a shape is asked to tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Cells in a row; 1 or more.
    pub width: u32,
    /// Rows; 1 or more.
    pub height: u32,
    /// The borders that are joined.
    pub wrap: Wrap,
}

impl Level {
    /// The first place, and the one farthest from it: the opposite corner, or half way round.
    pub fn opposite_places(self) -> [Place; 2] {
        let far = |length: u32, wraps| i64::from(if wraps { length / 2 } else { length - 1 });
        [(0, 0), (far(self.width, self.wrap.x), far(self.height, self.wrap.y))]
    }

    /// For a shape whose cells repeat only after so many columns and rows.
    ///
    /// # Errors
    /// If a wrapped side is no multiple of that.
    pub fn check_period(self, columns: u32, rows: u32) -> Result<(), String> {
        let sides = [
            (self.wrap.x, "width", self.width, columns),
            (self.wrap.y, "height", self.height, rows),
        ];
        for (wraps, name, length, period) in sides {
            if wraps && !length.is_multiple_of(period) {
                let fit = length.max(3).next_multiple_of(period);
                let rule =
                    if period == 2 { "even".into() } else { format!("a multiple of {period}") };
                return Err(format!(
                    "its cells alternate, so a wrapped {name} must be {rule}; try {fit}, not {length}"
                ));
            }
        }
        Ok(())
    }
}

/// Tiles a level, or says why not and what would work.
pub type MakeTiling = fn(Level) -> Result<Box<dyn Tiling>, String>;

/// What holds for a shape at every size. Two with the same name are the same shape.
#[derive(Debug)]
pub struct ShapeSpec {
    /// The name on the command line and in files.
    pub name: &'static str,
    /// Makes the tiling of one level.
    pub tile: MakeTiling,
    /// The columns and rows whose drawing is about as large as a room, measured in cells.
    pub filling: fn(Point) -> (u32, u32),
    /// If the size is one number, what it counts. The outline is then the shape's own, so it takes
    /// no mask and does not wrap.
    pub sized_in: Option<&'static str>,
    /// The pixels along a picture by default. Short walls need more.
    pub picture_side: u32,
    /// Upright walls lie on whole pixels if the pixels across a cell are a multiple of this.
    pub pitch_step: u32,
}

impl ShapeSpec {
    /// A shape that is sized in columns and rows, which lie about 1 apart.
    pub const fn new(name: &'static str, tile: MakeTiling) -> Self {
        let filling = |room: Point| ((room.x as u32).max(3), (room.y as u32).max(3));
        Self { name, tile, filling, sized_in: None, picture_side: 1000, pitch_step: 1 }
    }
}

impl PartialEq for ShapeSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for ShapeSpec {}

impl Hash for ShapeSpec {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// One level of cells: who their neighbours are, and where their sides lie.
///
/// Any graph will do, with up to [`Side::LIMIT`] sides a cell. Its cells are listed in rows, which need not be alike or lie as rows in the
/// drawing, and a neighbour may be in any of them. Five methods are needed; the rest only tune.
pub trait Tiling: Debug + Send + Sync {
    /// How many sides the cell has.
    fn sides(&self, place: Place) -> usize;

    /// The cell across `side`, which must have one side that leads back. The outer wall is a side
    /// with no neighbour, or with one beyond the border; the methods are then asked about that too.
    fn neighbour(&self, place: Place, side: usize) -> Option<Place>;

    /// Where `side` is drawn. Sides run clockwise, each ending where the next begins.
    fn edge(&self, place: Place, side: usize) -> Segment;

    /// The middle of the cell. The widest circle that fits in a cell should be about 1 across.
    fn centre(&self, place: Place) -> Point;

    /// The size of the drawing, as its bottom right corner. Its top left is the origin.
    fn extent(&self) -> Point;

    /// The number of cells in `row`, if that is not the level's width.
    fn row_length(&self, _row: u32) -> Option<u32> {
        None
    }

    /// The direction of a move through `side`.
    fn heading(&self, place: Place, side: usize) -> Heading {
        let beyond = self.neighbour(place, side).map(|beyond| self.centre(beyond));
        let step = beyond.unwrap_or_else(|| self.edge(place, side).middle()) - self.centre(place);
        Heading::of_step(step.x, step.y)
    }

    /// A line through the cell from one side to another, or from or to the centre for `None`.
    fn crossing(&self, place: Place, from: Option<Side>, to: Option<Side>) -> Vec<Segment> {
        straight_crossing(self, place, from, to)
    }

    /// The usual entrance and exit. To name them is to promise that all the cells connect; without
    /// them, the grid searches for its parts and for ends that lie far apart.
    fn ends(&self) -> Option<[Place; 2]> {
        None
    }

    /// The cell in the middle, if it is not in the middle column and row.
    fn middle(&self) -> Option<Place> {
        None
    }

    /// Whether coordinates name the row first.
    fn names_row_first(&self) -> bool {
        false
    }

    /// No route covers this many columns and rows in fewer moves. It guides A*.
    fn fewest_moves(&self, _columns: u32, _rows: u32) -> u32 {
        0
    }

    /// Whether, away from the ends of `row`, cells two apart have their neighbours equally far off,
    /// and within a column and a row. The grid then asks about few of them, and is built far sooner.
    fn row_repeats(&self, _row: u32) -> bool {
        false
    }

    /// For a row that does not repeat: a small number that only cells share whose neighbours lie
    /// equally far off. The grid then asks about one cell of each kind.
    fn kind(&self, _place: Place) -> Option<u16> {
        None
    }

    /// By how many half cells, 0 to 2, each row that repeats must be shifted against the one above,
    /// for the neighbours of cells an even number apart to lie alike.
    fn shear(&self) -> u32 {
        0
    }
}

/// From the middle of one side to the centre, and on to the middle of the other.
pub fn straight_crossing(
    tiling: &(impl Tiling + ?Sized),
    place: Place,
    from: Option<Side>,
    to: Option<Side>,
) -> Vec<Segment> {
    let centre = tiling.centre(place);
    let middle = |side: Side| tiling.edge(place, side.number()).middle();
    let way_in = from.map(|side| Segment::line(middle(side), centre));
    let way_out = to.map(|side| Segment::line(centre, middle(side)));
    way_in.into_iter().chain(way_out).collect()
}

/// An even number of cells that is at most `length`, and enough to wrap.
pub fn even(length: f64) -> u32 {
    (length as u32 / 2 * 2).max(4)
}
