//! Sizes as people give them, and the same kind of grid at another size.

use std::fmt;
use std::str::FromStr;

use maze_core::{AnyGrid, Coord, Layout, Mask, Point, Shape};

use crate::error::Error;

/// A width, and a height if one was given. It reads from text such as `40x25` or `12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns, or what the shape counts in their place.
    pub width: u32,
    /// Rows.
    pub height: Option<u32>,
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let side = |text: &str| {
            let side =
                text.trim().parse().ok().filter(|side| (1..=Layout::MAX_SIDE).contains(side));
            side.ok_or(Error::BadValue("WxH or N, such as 40x25, with each side from 1 to 1000000"))
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unzip();
        Ok(Self { width: side(width.unwrap_or(text))?, height: height.map(side).transpose()? })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.width)?;
        self.height.iter().try_for_each(|height| write!(f, "x{height}"))
    }
}

/// How far apart the columns and the rows of `shape` are drawn.
pub(crate) fn step(shape: Shape) -> Point {
    let extent =
        |side| Some(AnyGrid::new(Layout::new(shape, side, side)).ok()?.geometry().extent());
    extent(8).zip(extent(4)).map_or(Point::new(1.0, 1.0), |(large, small)| (large - small) * 0.25)
}

/// The columns and rows at which the inside of `mask` keeps its proportions, and spans about as
/// many cells as `room` has.
pub fn mask_size(mask: &Mask, shape: Shape, room: Point) -> (u32, u32) {
    let (width, height) = (mask.width(), mask.height());
    let span = |length: u32, is_used: &dyn Fn(u32) -> bool| {
        let mut used = (0..length).filter(|&at| is_used(at));
        let first = used.next().unwrap_or(0);
        f64::from(used.next_back().unwrap_or(first) - first + 1)
    };
    let across = span(width, &|x| (0..height).any(|y| mask.contains(x, y)));
    let down = span(height, &|y| (0..width).any(|x| mask.contains(x, y)));
    let [x, y] = [room.x / across, room.y / down];
    // A long thin outline would otherwise get cells too small for its page.
    let (scale, step) = ((x * y).sqrt().min(1.5 * x.min(y)), step(shape));
    let cells = |length: u32, step: f64| (f64::from(length) * scale / step).round().max(2.0) as u32;
    (cells(width, step.x), cells(height, step.y))
}

/// `grid` with about `scale` times as many columns and rows, if such a grid can be built.
pub(crate) fn scaled(grid: &AnyGrid, scale: f64) -> Option<AnyGrid> {
    AnyGrid::new(grid.layout().scaled(scale)?).ok()
}

/// `grid`, or a smaller one if its drawing would not fit `room`, which is measured in cells.
pub(crate) fn fitted(grid: &AnyGrid, room: Point) -> Option<AnyGrid> {
    let spare = |grid: &AnyGrid| {
        let extent = grid.geometry().extent();
        (room.x / extent.x).min(room.y / extent.y)
    };
    if spare(grid) >= 1.0 {
        return Some(grid.clone());
    }
    // The space between levels does not shrink, so the first guess may be too large.
    let scales = std::iter::successors(Some(spare(grid)), |scale| Some(scale * 0.92));
    scales.take(12).filter_map(|scale| scaled(grid, scale)).find(|grid| spare(grid) >= 1.0)
}

/// For a grid whose every level fills `room`: one whose levels share it, down to a few cells each.
pub fn sharing(grid: AnyGrid, room: Point) -> AnyGrid {
    if grid.layout().levels == 1 {
        return grid;
    }
    let is_roomy = |grid: &AnyGrid| grid.layout().width.min(grid.layout().height) >= 3;
    let fitted = fitted(&grid, Point::new(room.x, 2.0 * room.y)).filter(is_roomy);
    fitted.or_else(|| scaled(&grid, 4.0 / f64::from(grid.layout().height))).unwrap_or(grid)
}

/// The place in `to` that corresponds to `coord` in `from`, if a cell is there.
pub(crate) fn moved(coord: Coord, from: &AnyGrid, to: &AnyGrid) -> Option<Coord> {
    let (old, new) = (from.layout(), to.layout());
    let scale = |at: u32, old: u32, new: u32| {
        (f64::from(at) * f64::from(new - 1) / f64::from((old - 1).max(1))).round() as u32
    };
    let (x, y) = (scale(coord.x, old.width, new.width), scale(coord.y, old.height, new.height));
    Some(Coord { x, y, ..coord }).filter(|&coord| to.get(coord).is_some())
}
