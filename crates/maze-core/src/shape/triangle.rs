//! Triangles that point up and down by turns.
//!
//! ```text
//!     /\      __2__
//!  2 /  \ 0   \   /
//!   /_1__\   1 \ / 0
//! ```

use super::{Link, Place, Tiling, even_if_wrapped};
use crate::{Heading, Layout, Point, Segment};

/// Half of a side: sqrt(3) / 2.
const HALF: f64 = 0.866_025_403_784_438_6;
const ROW_HEIGHT: f64 = 1.5;

#[derive(Debug)]
struct Triangle {
    width: u32,
    height: u32,
}

pub(super) fn tiling(layout: &Layout) -> Result<Box<dyn Tiling>, String> {
    if layout.width < 2 {
        return Err(
            "a column of triangles one cell wide does not connect; make it 2 or more".into()
        );
    }
    even_if_wrapped(layout.wrap.x, "width", layout.width)?;
    even_if_wrapped(layout.wrap.y, "height", layout.height)?;
    Ok(Box::new(Triangle { width: layout.width, height: layout.height }))
}

fn points_up((x, y): Place) -> bool {
    (x + y) % 2 == 0
}

impl Tiling for Triangle {
    fn side_count(&self) -> usize {
        3
    }

    fn link(&self, (x, y): Place, side: usize) -> Option<Link> {
        let (to, back, heading) = match (side, points_up((x, y))) {
            (0, true) => ((x + 1, y), 1, Heading::East),
            (0, false) => ((x + 1, y), 2, Heading::East),
            (1, true) => ((x, y + 1), 2, Heading::South),
            (2, false) => ((x, y - 1), 1, Heading::North),
            _ => ((x - 1, y), 0, Heading::West),
        };
        Some(Link { to, back, heading })
    }

    fn lean(&self) -> u32 {
        2
    }

    fn fewest_moves(&self, columns: u32, rows: u32) -> u32 {
        columns + rows
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        let corners = if points_up(place) {
            [(0.0, -1.0), (HALF, 0.5), (-HALF, 0.5)]
        } else {
            [(HALF, -0.5), (0.0, 1.0), (-HALF, -0.5)]
        };
        Segment::of_polygon(self.centre(place), &corners, side)
    }

    fn centre(&self, (x, y): Place) -> Point {
        let below_top = if points_up((x, y)) { 1.0 } else { 0.5 };
        Point::new((x + 1) as f64 * HALF, y as f64 * ROW_HEIGHT + below_top)
    }

    fn extent(&self) -> Point {
        Point::new(f64::from(self.width + 1) * HALF, f64::from(self.height) * ROW_HEIGHT)
    }
}
