//! Square cells.
//!
//! ```text
//!   +-1-+
//!   0   2
//!   +-3-+
//! ```

use super::{Link, Place, Tiling};
use crate::{Heading, Layout, Point, Segment};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SquareTiling {
    pub width: u32,
    pub height: u32,
}

pub(super) fn tiling(layout: &Layout) -> Result<Box<dyn Tiling>, String> {
    Ok(Box::new(SquareTiling { width: layout.width, height: layout.height }))
}

impl SquareTiling {
    pub const HEADINGS: [Heading; 4] =
        [Heading::West, Heading::North, Heading::East, Heading::South];
}

impl Tiling for SquareTiling {
    fn side_count(&self) -> usize {
        4
    }

    fn link(&self, (x, y): Place, side: usize) -> Option<Link> {
        let to = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)][side];
        Some(Link { to, back: (side + 2) % 4, heading: Self::HEADINGS[side] })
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
        Point::new(self.width.into(), self.height.into())
    }
}
