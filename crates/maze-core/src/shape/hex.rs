//! Hexagons that stand on a point. Odd rows lie half a cell to the right.
//!
//! ```text
//!   5 /\ 0
//!  4 |  | 1
//!   3 \/ 2
//! ```

use crate::tiling::{Level, Place, ShapeSpec, Tiling, even};
use crate::{Point, Segment};

/// From the centre to a corner: 1 / sqrt(3).
const RADIUS: f64 = 0.577_350_269_189_625_8;

pub(super) static SPEC: ShapeSpec = ShapeSpec {
    filling: |room| (even(room.x - 0.5), even((room.y - 0.3) * 1.15)),
    picture_side: 1400,
    pitch_step: 2,
    ..ShapeSpec::new("hex", |level| {
        level.check_period(1, 2)?;
        Ok(Box::new(Hex(level)))
    })
};

#[derive(Debug)]
struct Hex(Level);

impl Tiling for Hex {
    fn sides(&self, _: Place) -> usize {
        6
    }

    fn neighbour(&self, (x, y): Place, side: usize) -> Option<Place> {
        let (left, right) = (x + (y & 1) - 1, x + (y & 1));
        Some(
            [(right, y - 1), (x + 1, y), (right, y + 1), (left, y + 1), (x - 1, y), (left, y - 1)]
                [side],
        )
    }

    fn ends(&self) -> Option<[Place; 2]> {
        Some(self.0.opposite_places())
    }

    fn row_repeats(&self, _: u32) -> bool {
        true
    }

    fn shear(&self) -> u32 {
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
        Point::new(x as f64 + 0.5 + (y & 1) as f64 / 2.0, (1.0 + 1.5 * y as f64) * RADIUS)
    }

    fn extent(&self) -> Point {
        let overhang = if self.0.height > 1 { 0.5 } else { 0.0 };
        Point::new(
            f64::from(self.0.width) + overhang,
            (0.5 + 1.5 * f64::from(self.0.height)) * RADIUS,
        )
    }
}
