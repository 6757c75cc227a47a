//! The same kind of grid at another size.

use maze_core::{AnyGrid, Coord, Layout, Mask, Point, Shape};

/// `grid` with about `scale` times as many columns and rows, if such a grid can be built.
pub fn scaled(grid: &AnyGrid, scale: f64) -> Option<AnyGrid> {
    let layout = grid.layout();
    let [width, height] =
        [layout.width, layout.height].map(|side| ((f64::from(side) * scale + 1e-6) as u32).max(1));
    // Wrapped sides and triangles need a few cells, and some need an even number.
    let even = |side: u32| (side - side % 2).max(4);
    [(width, height), (even(width), even(height))].into_iter().find_map(|(width, height)| {
        let sample = |at: u32, of: u32, side: u32| {
            ((2 * u64::from(at) + 1) * u64::from(side) / (2 * u64::from(of))) as u32
        };
        let mask = layout.mask.as_ref().map(|mask| {
            Mask::from_fn(width, height, |x, y| {
                mask.contains(sample(x, width, layout.width), sample(y, height, layout.height))
            })
        });
        let (levels, wrap, mask) = (layout.levels, layout.wrap, mask.transpose().ok()?);
        AnyGrid::new(Layout { levels, wrap, mask, ..Layout::new(layout.shape, width, height) }).ok()
    })
}

/// `grid`, or a smaller one if its drawing would not fit `room`, which is measured in cells.
pub fn fitted(grid: &AnyGrid, room: Point) -> Option<AnyGrid> {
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

/// The place in `to` that corresponds to `coord` in `from`, if a cell is there.
pub fn moved(coord: Coord, from: &AnyGrid, to: &AnyGrid) -> Option<Coord> {
    let (old, new) = (from.layout(), to.layout());
    let scale = |at: u32, old: u32, new: u32| {
        (f64::from(at) * f64::from(new - 1) / f64::from((old - 1).max(1))).round() as u32
    };
    let (x, y) = (scale(coord.x, old.width, new.width), scale(coord.y, old.height, new.height));
    Some(Coord { x, y, ..coord }).filter(|&coord| to.get(coord).is_some())
}

/// The value of `--size` that gives this grid.
pub fn size_of(grid: &AnyGrid) -> String {
    match &*grid.layout() {
        Layout { shape: Shape::Polar, width, .. } => width.to_string(),
        Layout { width, height, .. } => format!("{width}x{height}"),
    }
}

/// The size and kind of a grid in words, such as `8x5 hex cells on 3 levels`.
pub fn describe(grid: &AnyGrid) -> String {
    let layout = grid.layout();
    let kind = match layout.shape {
        Shape::Square => "cells".into(),
        Shape::Polar => "rings".into(),
        shape => format!("{shape} cells"),
    };
    let levels =
        if layout.levels > 1 { format!(" on {} levels", layout.levels) } else { String::new() };
    format!("{} {kind}{levels}", size_of(grid))
}
