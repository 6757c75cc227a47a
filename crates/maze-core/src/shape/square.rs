//! Square cells.
//!
//! ```text
//!   +-1-+
//!   0   2
//!   +-3-+
//! ```

use crate::tiling::{Level, Place, ShapeSpec, Tiling};
use crate::{Point, Segment};

pub(super) static SPEC: ShapeSpec =
    ShapeSpec::new("square", |level| Ok(Box::new(SquareTiling(level))));

#[derive(Clone, Copy, Debug)]
pub(crate) struct SquareTiling(pub Level);

impl Tiling for SquareTiling {
    fn sides(&self, _: Place) -> usize {
        4
    }

    fn neighbour(&self, (x, y): Place, side: usize) -> Option<Place> {
        Some([(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)][side])
    }

    fn ends(&self) -> Option<[Place; 2]> {
        Some(self.0.opposite_places())
    }

    fn row_repeats(&self, _: u32) -> bool {
        true
    }

    fn fewest_moves(&self, columns: u32, rows: u32) -> u32 {
        columns + rows
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        const CORNERS: [(f64, f64); 4] = [(-0.5, 0.5), (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5)];
        Segment::of_polygon(self.centre(place), &CORNERS, side)
    }

    fn centre(&self, (x, y): Place) -> Point {
        Point::new(x as f64 + 0.5, y as f64 + 0.5)
    }

    fn extent(&self) -> Point {
        Point::new(self.0.width.into(), self.0.height.into())
    }
}
