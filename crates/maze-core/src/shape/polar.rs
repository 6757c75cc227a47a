//! Rings round a centre cell. A ring is a row, and its cells run clockwise from the top.
//!
//! A ring has twice the cells of the one inside it whenever they would otherwise be half again as
//! wide as they are deep. The centre cell has six sides, all of them outward.
//!
//! ```text
//!   .---2---.      .--2--.--3--.    outward; on the right, the next ring doubles
//!    1     3        1         4
//!     '-0-'          '---0---'      inward
//! ```

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::tiling::{Level, Place, ShapeSpec, Tiling, straight_crossing};
use crate::{Heading, Point, Segment, Side};

pub(super) static SPEC: ShapeSpec = ShapeSpec {
    filling: |room| [((room.x.min(room.y) + 1.0) as u32 / 2).max(2); 2].into(),
    sized_in: Some("rings"),
    ..ShapeSpec::new("polar", tile)
};

#[derive(Debug)]
struct Polar {
    /// The cells in each ring.
    counts: Vec<i64>,
}

fn tile(level: Level) -> Result<Box<dyn Tiling>, String> {
    let mut counts = vec![1, 6];
    for ring in 2..i64::from(level.width) {
        // 2 pi ring / inner >= 1.5, in integers so that every platform agrees.
        let inner = counts[ring as usize - 1];
        counts.push(if 88 * ring >= 21 * inner { 2 * inner } else { inner });
    }
    counts.truncate(level.width as usize);
    Ok(Box::new(Polar { counts }))
}

impl Polar {
    fn count(&self, ring: i64) -> i64 {
        // Beyond the rim lies one more cell for each side of it.
        self.counts
            .get(ring as usize)
            .map_or_else(|| self.counts[self.counts.len() - 1].max(6), |&count| count)
    }

    /// How many cells lie just outside each cell of `ring`.
    fn fan_out(&self, ring: i64) -> i64 {
        self.count(ring + 1) / self.count(ring)
    }

    /// The side that leads clockwise, which follows the outward ones.
    fn east(&self, ring: i64) -> usize {
        2 + self.fan_out(ring) as usize
    }

    fn hub(&self) -> Point {
        Point::new(self.counts.len() as f64, self.counts.len() as f64)
    }

    /// The angle at `share` of the way along the cell.
    fn angle(&self, (x, ring): Place, share: f64) -> f64 {
        (x as f64 + share) / self.count(ring) as f64 * TAU - FRAC_PI_2
    }

    fn arc(&self, radius: f64, from: f64, to: f64) -> Segment {
        Segment::Arc { centre: self.hub(), radius, start: from, sweep: to - from }
    }

    fn spoke(&self, angle: f64, from: f64, to: f64) -> Segment {
        Segment::line(self.hub().towards(angle, from), self.hub().towards(angle, to))
    }

    /// The angle and radius of the middle of a side, or of the cell for `None`.
    fn bearing(&self, place @ (_, ring): Place, side: Option<Side>) -> (f64, f64) {
        let (share, depth) = match side.map(Side::number) {
            None => (0.5, 0.5),
            Some(0) => (0.5, 0.0),
            Some(1) => (0.0, 0.5),
            Some(side) if side == self.east(ring) => (1.0, 0.5),
            Some(outward) => ((outward as f64 - 1.5) / self.fan_out(ring) as f64, 1.0),
        };
        (self.angle(place, share), ring as f64 + depth)
    }
}

impl Tiling for Polar {
    fn sides(&self, (_, ring): Place) -> usize {
        if ring == 0 { 6 } else { self.east(ring) + 1 }
    }

    fn neighbour(&self, place @ (x, ring): Place, side: usize) -> Option<Place> {
        let count = self.count(ring);
        Some(match self.heading(place, side) {
            _ if ring == 0 => (side as i64, 1),
            Heading::North => (x / self.fan_out(ring - 1), ring - 1),
            Heading::West => ((x + count - 1) % count, ring),
            Heading::East => ((x + 1) % count, ring),
            _ => (x * self.fan_out(ring) + side as i64 - 2, ring + 1),
        })
    }

    fn heading(&self, (_, ring): Place, side: usize) -> Heading {
        match side {
            _ if ring == 0 => Heading::South,
            0 => Heading::North,
            1 => Heading::West,
            _ if side == self.east(ring) => Heading::East,
            _ => Heading::South,
        }
    }

    fn fewest_moves(&self, _: u32, rows: u32) -> u32 {
        rows
    }

    fn edge(&self, place @ (_, ring): Place, side: usize) -> Segment {
        let (inner, outer) = (ring as f64, ring as f64 + 1.0);
        let angle = |share| self.angle(place, share);
        let outward = |nth: usize| {
            let share = |nth| nth as f64 / self.fan_out(ring) as f64;
            self.arc(outer, angle(share(nth)), angle(share(nth + 1)))
        };
        match side {
            _ if ring == 0 => outward(side),
            0 => self.arc(inner, angle(1.0), angle(0.0)),
            1 => self.spoke(angle(0.0), inner, outer),
            _ if side == self.east(ring) => self.spoke(angle(1.0), outer, inner),
            _ => outward(side - 2),
        }
    }

    fn centre(&self, place @ (_, ring): Place) -> Point {
        let (angle, radius) = self.bearing(place, None);
        self.hub().towards(angle, if ring == 0 { 0.0 } else { radius })
    }

    fn extent(&self) -> Point {
        self.hub() + self.hub()
    }

    fn row_length(&self, ring: u32) -> Option<u32> {
        Some(self.count(ring.into()) as u32)
    }

    fn ends(&self) -> Option<[Place; 2]> {
        Some([(0, self.counts.len() as i64 - 1), (0, 0)])
    }

    fn middle(&self) -> Option<Place> {
        Some((0, 0))
    }

    fn names_row_first(&self) -> bool {
        true
    }

    fn row_repeats(&self, ring: u32) -> bool {
        ring > 1 && self.fan_out(i64::from(ring) - 1) == 1 && self.fan_out(ring.into()) == 1
    }

    fn crossing(
        &self,
        place @ (_, ring): Place,
        from: Option<Side>,
        to: Option<Side>,
    ) -> Vec<Segment> {
        if ring == 0 {
            return straight_crossing(self, place, from, to);
        }
        let lane = ring as f64 + 0.5;
        let (angle_in, radius_in) = self.bearing(place, from);
        let (angle_out, radius_out) = self.bearing(place, to);
        [
            (radius_in != lane).then(|| self.spoke(angle_in, radius_in, lane)),
            (angle_in != angle_out).then(|| self.arc(lane, angle_in, angle_out)),
            (radius_out != lane).then(|| self.spoke(angle_out, lane, radius_out)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
