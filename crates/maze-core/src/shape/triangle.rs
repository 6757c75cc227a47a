//! Triangles that point up and down by turns.
//!
//! ```text
//!     /\      __2__
//!  2 /  \ 0   \   /
//!   /_1__\   1 \ / 0
//! ```

use crate::tiling::{Level, Place, ShapeSpec, Tiling, even};
use crate::{Heading, Point, Segment};

/// Half of a side: sqrt(3) / 2.
const HALF: f64 = 0.866_025_403_784_438_6;
const ROW_HEIGHT: f64 = 1.5;

pub(super) static SPEC: ShapeSpec = ShapeSpec {
    filling: |room| (even(room.x * 1.35), even(room.y * 0.78)),
    ..ShapeSpec::new("triangle", |level| {
        if level.width < 2 {
            return Err(
                "a column of triangles one cell wide does not connect; make it 2 or more".into()
            );
        }
        level.check_period(2, 2)?;
        Ok(Box::new(Triangle(level)))
    })
};

#[derive(Debug)]
struct Triangle(Level);

fn points_up((x, y): Place) -> bool {
    (x + y) % 2 == 0
}

impl Tiling for Triangle {
    fn sides(&self, _: Place) -> usize {
        3
    }

    fn neighbour(&self, place @ (x, y): Place, side: usize) -> Option<Place> {
        Some(match self.heading(place, side) {
            Heading::East => (x + 1, y),
            Heading::West => (x - 1, y),
            Heading::South => (x, y + 1),
            _ => (x, y - 1),
        })
    }

    fn heading(&self, place: Place, side: usize) -> Heading {
        use Heading::{East, North, South, West};
        if points_up(place) { [East, South, West][side] } else { [East, West, North][side] }
    }

    fn ends(&self) -> Option<[Place; 2]> {
        let [first, last @ (x, y)] = self.0.opposite_places();
        // In a ring of triangles, only every other one has a side on the outer wall.
        let is_ring = self.0.wrap.x && !self.0.wrap.y;
        Some(if is_ring { [(1, 0), (x + i64::from(!points_up(last)), y)] } else { [first, last] })
    }

    fn row_repeats(&self, _: u32) -> bool {
        true
    }

    fn shear(&self) -> u32 {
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
        Point::new(f64::from(self.0.width + 1) * HALF, f64::from(self.0.height) * ROW_HEIGHT)
    }
}
