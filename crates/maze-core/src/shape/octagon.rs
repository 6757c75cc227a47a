//! Octagons and small squares, laid like a chessboard. The top left cell is an octagon.
//!
//! ```text
//!   1 /-2-\ 3
//!  0 |     | 4   +-1-+
//!    |     |     0   2
//!   7 \-6-/ 5    +-3-+
//! ```

use std::f64::consts::SQRT_2;

use crate::tiling::{Level, Place, ShapeSpec, Tiling, even};
use crate::{Point, Segment};

/// Half of a side. A square is then a little narrower than a usual cell, and an octagon wider.
const HALF: f64 = 0.4;
/// From the centre of an octagon to a side.
const REACH: f64 = HALF * (1.0 + SQRT_2);
/// From one column or row to the next.
const PITCH: f64 = REACH + HALF;

pub(super) static SPEC: ShapeSpec = ShapeSpec {
    filling: |room| (even((room.x - 0.6) / PITCH), even((room.y - 0.6) / PITCH)),
    picture_side: 1400,
    ..ShapeSpec::new("octagon", |level| {
        level.check_period(2, 2)?;
        Ok(Box::new(Octagon(level)))
    })
};

#[derive(Debug)]
struct Octagon(Level);

fn is_octagon((x, y): Place) -> bool {
    (x + y) % 2 == 0
}

impl Tiling for Octagon {
    fn sides(&self, place: Place) -> usize {
        if is_octagon(place) { 8 } else { 4 }
    }

    fn neighbour(&self, place @ (x, y): Place, side: usize) -> Option<Place> {
        const STEPS: [Place; 8] =
            [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];
        let (right, down) = STEPS[if is_octagon(place) { side } else { 2 * side }];
        Some((x + right, y + down))
    }

    fn ends(&self) -> Option<[Place; 2]> {
        Some(self.0.opposite_places())
    }

    fn row_repeats(&self, _: u32) -> bool {
        true
    }

    fn fewest_moves(&self, columns: u32, rows: u32) -> u32 {
        columns.max(rows)
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        let (h, r) = (HALF, REACH);
        let octagon = [(-r, h), (-r, -h), (-h, -r), (h, -r), (r, -h), (r, h), (h, r), (-h, r)];
        let square = [(-h, h), (-h, -h), (h, -h), (h, h)];
        let corners: &[_] = if is_octagon(place) { &octagon } else { &square };
        Segment::of_polygon(self.centre(place), corners, side)
    }

    fn centre(&self, (x, y): Place) -> Point {
        Point::new(REACH + x as f64 * PITCH, REACH + y as f64 * PITCH)
    }

    fn extent(&self) -> Point {
        let last = (i64::from(self.0.width) - 1, i64::from(self.0.height) - 1);
        self.centre(last) + Point::new(REACH, REACH)
    }
}
