//! The shapes, a file each: who a cell's neighbours are, and where its sides lie.
//!
//! A shape describes one endless or plain level. Levels, wrapping and masks are added by
//! [`Mesh`](crate::Mesh), which also makes the answers fast.

mod hex;
mod polar;
mod square;
mod triangle;

use std::fmt::Debug;

pub(crate) use square::SquareTiling;

use crate::grid::Indexing;
use crate::{Error, Heading, Layout, Mesh, Point, Segment, Shape, Side, Square};

/// A cell's column and row. It may lie beyond the border.
pub(crate) type Place = (i64, i64);

/// What lies across one side of a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub to: Place,
    /// The same wall, as a side of the neighbour.
    pub back: usize,
    pub heading: Heading,
}

/// A way to cover the plane with rows of cells. The widest circle in a cell is about 1 across.
pub(crate) trait Tiling: Debug + Send + Sync {
    /// The most sides that a cell has; at most 6.
    fn side_count(&self) -> usize;

    /// What lies across `side`, if the cell has such a side.
    fn link(&self, place: Place, side: usize) -> Option<Link>;

    /// No route covers this many columns and rows in fewer moves.
    fn fewest_moves(&self, columns: u32, rows: u32) -> u32;

    /// Where `side` is drawn. Sides run clockwise, each ending where the next begins.
    fn edge(&self, place: Place, side: usize) -> Segment;

    /// The middle of the cell.
    fn centre(&self, place: Place) -> Point;

    /// The size of a level, as its bottom right corner.
    fn extent(&self) -> Point;

    /// The number of cells in `row`. No row is longer than the last.
    fn row_length(&self, layout: &Layout, _row: u32) -> u32 {
        layout.width
    }

    /// By how many half cells each row must be shifted against the one above, for the neighbours of
    /// cells an even number apart to lie alike.
    fn lean(&self) -> u32 {
        0
    }

    /// Whether, away from the ends of `row`, cells two apart have their neighbours equally far off,
    /// and within a column and a row.
    fn row_repeats(&self, _row: u32) -> bool {
        true
    }

    /// A line through the cell from one side to another, or from or to the centre for `None`.
    fn crossing(&self, place: Place, from: Option<Side>, to: Option<Side>) -> Vec<Segment> {
        straight_crossing(self, place, from, to)
    }
}

/// From the middle of one side to the centre, and on to the middle of the other.
fn straight_crossing(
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

/// Checks `layout`, and gives its tiling and its number of places.
pub(crate) fn tiling(layout: &Layout) -> Result<(Box<dyn Tiling>, u64), Error> {
    let sides = [layout.width, layout.height, layout.levels];
    Layout::check_size(&sides, 0, 0)?;
    let tiling = match layout.shape {
        Shape::Square => square::tiling(layout),
        Shape::Hex => hex::tiling(layout),
        Shape::Triangle => triangle::tiling(layout),
        Shape::Polar => polar::tiling(layout),
    }
    .and_then(|tiling| check_wrap_and_mask(layout).map(|()| tiling))
    .map_err(|reason| Error::CannotTile { shape: layout.shape, reason })?;

    let row_length = |row| u64::from(tiling.row_length(layout, row));
    let level: u64 = (0..layout.height).map(row_length).sum();
    let places = level.saturating_mul(layout.levels.into());
    if layout.is_plain_square() {
        Layout::check_size(&sides, places, Square::MAX_CELLS)?;
    } else {
        Layout::check_size(&sides, places, Mesh::MAX_CELLS)?;
        // Narrow or polar levels are mostly padding, and can run out of indices first.
        let needed = Indexing::new(layout, &*tiling).needed();
        Layout::check_size(&sides, places, places * Indexing::MAX / needed)?;
    }
    Ok((tiling, places))
}

fn check_wrap_and_mask(layout: &Layout) -> Result<(), String> {
    let &Layout { width, height, wrap, .. } = layout;
    for (wraps, name, length) in [(wrap.x, "width", width), (wrap.y, "height", height)] {
        if wraps && length < 3 {
            return Err(format!(
                "a wrapped {name} of {length} would join a cell to itself or to one neighbour \
                 twice; make it 3 or more"
            ));
        }
    }
    match layout.mask.as_ref().map(|mask| (mask.width(), mask.height())) {
        Some((w, h)) if (w, h) != (width, height) => {
            Err(format!("the mask is {w}x{h} but the grid is {width}x{height}"))
        }
        _ => Ok(()),
    }
}

/// Refuses to wrap an odd side of a shape whose cells alternate along it.
fn even_if_wrapped(wraps: bool, name: &str, length: u32) -> Result<(), String> {
    if wraps && length % 2 == 1 {
        let fit = (length + 1).max(4);
        return Err(format!(
            "its cells alternate, so a wrapped {name} must be even and {length} is odd; try {fit}"
        ));
    }
    Ok(())
}
