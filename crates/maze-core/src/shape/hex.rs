//! Hexagons that stand on a point. Odd rows lie half a cell to the right.
//!
//! ```text
//!   5 /\ 0
//!  4 |  | 1
//!   3 \/ 2
//! ```

use super::{Link, Place, Tiling, even_if_wrapped};
use crate::{Heading, Layout, Point, Segment};

/// From the centre to a corner: 1 / sqrt(3).
const RADIUS: f64 = 0.577_350_269_189_625_8;

#[derive(Debug)]
struct Hex {
    width: u32,
    height: u32,
}

pub(super) fn tiling(layout: &Layout) -> Result<Box<dyn Tiling>, String> {
    even_if_wrapped(layout.wrap.y, "height", layout.height)?;
    Ok(Box::new(Hex { width: layout.width, height: layout.height }))
}

impl Tiling for Hex {
    fn side_count(&self) -> usize {
        6
    }

    fn link(&self, (x, y): Place, side: usize) -> Option<Link> {
        let right = x + y % 2;
        let (to, heading) = [
            ((right, y - 1), Heading::NorthEast),
            ((x + 1, y), Heading::East),
            ((right, y + 1), Heading::SouthEast),
            ((right - 1, y + 1), Heading::SouthWest),
            ((x - 1, y), Heading::West),
            ((right - 1, y - 1), Heading::NorthWest),
        ][side];
        Some(Link { to, back: (side + 3) % 6, heading })
    }

    fn lean(&self) -> u32 {
        1
    }

    fn fewest_moves(&self, columns: u32, rows: u32) -> u32 {
        columns.max(rows)
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        const HALF: f64 = RADIUS / 2.0;
        const CORNERS: [(f64, f64); 6] =
            [(0.0, -RADIUS), (0.5, -HALF), (0.5, HALF), (0.0, RADIUS), (-0.5, HALF), (-0.5, -HALF)];
        Segment::of_polygon(self.centre(place), &CORNERS, side)
    }

    fn centre(&self, (x, y): Place) -> Point {
        Point::new(x as f64 + 0.5 + (y % 2) as f64 / 2.0, (1.0 + 1.5 * y as f64) * RADIUS)
    }

    fn extent(&self) -> Point {
        let overhang = if self.height > 1 { 0.5 } else { 0.0 };
        Point::new(f64::from(self.width) + overhang, (0.5 + 1.5 * f64::from(self.height)) * RADIUS)
    }
}
