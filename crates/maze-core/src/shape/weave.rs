//! Square cells, some of which are crossings: a bridge, and a tunnel beneath it.
//!
//! ```text
//!     | |       Each of the two is a cell with two neighbours. Its other two sides are the
//!   --\_/--     bridge's rails, which curve inwards. So the outline of the tunnel is its two
//!   --/"\--     mouths, which are all that can be seen of it.
//!     | |
//! ```
//!
//! A tunnel's place is that of its bridge, a level's height and one row further down.

use std::f64::consts::FRAC_PI_2;

use super::square::{self, SquareTiling};
use crate::tiling::{Level, Place, ShapeSpec, Tiling};
use crate::{Heading, Mask, Point, Segment, Side};

/// How far a rail curves into its cell.
const BULGE: f64 = 0.23;

/// Without its crossings, which the layout adds, it is the square tiling.
pub(super) static SPEC: ShapeSpec =
    ShapeSpec { picture_side: 1400, ..ShapeSpec::new("weave", square::SPEC.tile) };

#[derive(Debug)]
pub(crate) struct Weave {
    square: SquareTiling,
    crossings: Mask,
}

impl Weave {
    pub fn new(level: Level, crossings: Mask) -> Self {
        Self { square: SquareTiling(level), crossings }
    }

    fn depth(&self) -> i64 {
        i64::from(self.square.0.height) + 1
    }

    /// The place as it is drawn, and whether it is a tunnel's.
    fn surface(&self, (x, y): Place) -> (Place, bool) {
        if y < self.depth() { ((x, y), false) } else { ((x, y - self.depth()), true) }
    }

    fn is_crossing(&self, (x, y): Place) -> bool {
        self.crossings.contains(x as u32, y as u32)
    }

    /// Whether a tunnel has its mouth on this side. Along a line, bridges and tunnels take turns.
    fn has_mouth(&self, place @ (x, y): Place, side: usize) -> bool {
        self.is_crossing(place) & (((x + y) >> 1 ^ side as i64) & 1 == 1)
    }

    fn is_rail(&self, place: Place, side: usize) -> bool {
        let (place, is_tunnel) = self.surface(place);
        self.has_mouth(place, side) != is_tunnel
    }

    /// The rail that runs past the mouth on `side`, clockwise round the bridge.
    fn rail(&self, place: Place, side: usize) -> Segment {
        let radius = (0.25 + BULGE * BULGE) / (2.0 * BULGE);
        let (inwards, half) = (side as f64 * FRAC_PI_2, (0.5 / radius).asin());
        let centre = self.square.centre(place).towards(inwards, BULGE - 0.5 - radius);
        Segment::Arc { centre, radius, start: inwards + half, sweep: -2.0 * half }
    }
}

impl Tiling for Weave {
    fn sides(&self, _: Place) -> usize {
        4
    }

    fn neighbour(&self, place: Place, side: usize) -> Option<Place> {
        let (x, y) = self.square.neighbour(self.surface(place).0, side)?;
        let beyond = if self.has_mouth((x, y), side) { (x, y + self.depth()) } else { (x, y) };
        (!self.is_rail(place, side)).then_some(beyond)
    }

    fn heading(&self, _: Place, side: usize) -> Heading {
        [Heading::West, Heading::North, Heading::East, Heading::South][side]
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        match (self.surface(place), self.is_rail(place, side)) {
            ((place, _), false) => self.square.edge(place, side),
            ((place, false), true) => self.rail(place, side),
            // From the end of a mouth, back to its start.
            ((place, true), true) => self.rail(place, (side + 3) % 4).reversed(),
        }
    }

    /// A mark in a tunnel lies in one of its mouths, where it can be seen.
    fn centre(&self, place: Place) -> Point {
        match self.surface(place) {
            (place, false) => self.square.centre(place),
            (place, true) => {
                self.square.edge(place, usize::from(self.has_mouth(place, 1))).middle()
            }
        }
    }

    /// In a tunnel the line is hidden, but for a stub at each mouth.
    fn crossing(&self, place: Place, from: Option<Side>, to: Option<Side>) -> Vec<Segment> {
        let (place, is_tunnel) = self.surface(place);
        let shorten = |line: Segment, from, to| Segment::line(line.at(from), line.at(to));
        let (shown, lines) =
            (if is_tunnel { 0.15 } else { 1.0 }, |from, to| self.square.crossing(place, from, to));
        let way_in = lines(from, None).into_iter().map(|line| shorten(line, 0.0, shown));
        way_in
            .chain(lines(None, to).into_iter().map(|line| shorten(line, 1.0 - shown, 1.0)))
            .collect()
    }

    fn extent(&self) -> Point {
        self.square.extent()
    }

    fn ends(&self) -> Option<[Place; 2]> {
        self.square.ends()
    }

    fn fewest_moves(&self, columns: u32, rows: u32) -> u32 {
        columns + rows
    }

    fn kind(&self, place: Place) -> Option<u16> {
        let (place @ (x, y), is_tunnel) = self.surface(place);
        let Level { width, height, .. } = self.square.0;
        let facts = if (x + y) % 2 == 0 {
            [false, is_tunnel, self.has_mouth(place, 0), self.has_mouth(place, 1), false]
        } else {
            let leads_down = |x, y, side| self.has_mouth((x, y), side);
            let (west, east) = (leads_down(x - 1, y, 0), leads_down(x + 1, y, 2));
            [true, west, east, leads_down(x, y - 1, 1), leads_down(x, y + 1, 3)]
        };
        let borders = [x == 0, y == 0, x + 1 == width.into(), y + 1 == height.into()];
        Some(facts.into_iter().chain(borders).fold(0, |bits, fact| 2 * bits + u16::from(fact)))
    }
}
