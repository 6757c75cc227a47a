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

use super::{Link, Place, Tiling};
use crate::{Heading, Layout, Point, Segment, Side, Wrap};

#[derive(Debug)]
struct Polar {
    /// The cells in each ring.
    counts: Vec<i64>,
}

pub(super) fn tiling(layout: &Layout) -> Result<Box<dyn Tiling>, String> {
    if layout.width != layout.height {
        return Err("its size is one number, the count of rings".into());
    }
    if layout.wrap != Wrap::default() {
        return Err("its rings already close on themselves, so it cannot be wrapped".into());
    }
    if layout.mask.is_some() {
        return Err("its outline is a circle; masks suit square, hex and triangle grids".into());
    }
    let mut counts = vec![1, 6];
    for ring in 2..i64::from(layout.width) {
        // 2 pi ring / inner >= 1.5, in integers so that every platform agrees.
        let inner = counts[ring as usize - 1];
        counts.push(if 88 * ring >= 21 * inner { 2 * inner } else { inner });
    }
    counts.truncate(layout.width as usize);
    Ok(Box::new(Polar { counts }))
}

impl Polar {
    fn count(&self, ring: i64) -> i64 {
        self.counts[ring as usize]
    }

    /// How many cells lie just outside each cell of `ring`.
    fn fan_out(&self, ring: i64) -> i64 {
        let outer = self.counts.get(ring as usize + 1);
        outer.map_or(if ring == 0 { 6 } else { 1 }, |outer| outer / self.count(ring))
    }

    /// The side that leads clockwise, which follows the outward ones.
    fn east(&self, ring: i64) -> usize {
        2 + self.fan_out(ring) as usize
    }

    fn middle(&self) -> Point {
        Point::new(self.counts.len() as f64, self.counts.len() as f64)
    }

    /// The angle at `share` of the way along the cell.
    fn angle(&self, (x, ring): Place, share: f64) -> f64 {
        (x as f64 + share) / self.count(ring) as f64 * TAU - FRAC_PI_2
    }

    fn arc(&self, radius: f64, from: f64, to: f64) -> Segment {
        Segment::Arc { centre: self.middle(), radius, start: from, sweep: to - from }
    }

    fn spoke(&self, angle: f64, from: f64, to: f64) -> Segment {
        Segment::line(self.middle().towards(angle, from), self.middle().towards(angle, to))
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
    fn side_count(&self) -> usize {
        6
    }

    fn link(&self, (x, ring): Place, side: usize) -> Option<Link> {
        let link = |to, back: i64, heading| Some(Link { to, back: back as usize, heading });
        let (count, east, side) = (self.count(ring), self.east(ring) as i64, side as i64);
        match side {
            _ if ring == 0 => link((side, 1), 0, Heading::South),
            0 if ring == 1 => link((0, 0), x, Heading::North),
            0 => {
                let siblings = self.fan_out(ring - 1);
                link((x / siblings, ring - 1), 2 + x % siblings, Heading::North)
            }
            1 => link(((x + count - 1) % count, ring), east, Heading::West),
            _ if side == east => link(((x + 1) % count, ring), 1, Heading::East),
            _ if side > east => None,
            _ => link((x * self.fan_out(ring) + side - 2, ring + 1), 0, Heading::South),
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
        self.middle().towards(angle, if ring == 0 { 0.0 } else { radius })
    }

    fn extent(&self) -> Point {
        self.middle() + self.middle()
    }

    fn row_length(&self, _: &Layout, ring: u32) -> u32 {
        self.count(ring.into()) as u32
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
            return super::straight_crossing(self, place, from, to);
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
