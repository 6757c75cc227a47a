//! Points, lines and arcs. X runs right and y runs down.

use std::ops::{Add, Mul, Sub};

/// A point, or the step from one point to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point `distance` away at `angle`, in radians clockwise from the x axis.
    pub fn towards(self, angle: f64, distance: f64) -> Self {
        self + Self::new(angle.cos(), angle.sin()) * distance
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A piece of a wall or a route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// A straight line.
    Line {
        /// Where it starts.
        from: Point,
        /// Where it ends.
        to: Point,
    },
    /// A piece of a circle.
    Arc {
        /// The circle's centre.
        centre: Point,
        /// The circle's radius.
        radius: f64,
        /// The angle at which it starts, in radians clockwise from the x axis.
        start: f64,
        /// The angle that it covers; negative for anticlockwise.
        sweep: f64,
    },
}

impl Segment {
    /// A straight line.
    pub const fn line(from: Point, to: Point) -> Self {
        Self::Line { from, to }
    }

    /// The point at `share` of the way along: 0 is the start and 1 the end.
    pub fn at(self, share: f64) -> Point {
        match self {
            Self::Line { from, to } => from + (to - from) * share,
            Self::Arc { centre, radius, start, sweep } => {
                centre.towards(start + sweep * share, radius)
            }
        }
    }

    /// The point half way along.
    pub fn middle(self) -> Point {
        self.at(0.5)
    }

    /// The same segment, from its end to its start.
    pub fn reversed(self) -> Self {
        match self {
            Self::Line { from, to } => Self::line(to, from),
            Self::Arc { centre, radius, start, sweep } => {
                Self::Arc { centre, radius, start: start + sweep, sweep: -sweep }
            }
        }
    }

    /// The segment scaled about the origin by `scale`, and then moved by `shift`.
    pub fn placed(self, scale: f64, shift: Point) -> Self {
        match self {
            Self::Line { from, to } => Self::line(from * scale + shift, to * scale + shift),
            Self::Arc { centre, radius, start, sweep } => {
                Self::Arc { centre: centre * scale + shift, radius: radius * scale, start, sweep }
            }
        }
    }

    /// One side of the polygon that has these `corners` around `centre`.
    pub fn of_polygon(centre: Point, corners: &[(f64, f64)], side: usize) -> Self {
        let [from, to] = [side, side + 1].map(|corner| corners[corner % corners.len()]);
        Self::line(centre + Point::new(from.0, from.1), centre + Point::new(to.0, to.1))
    }
}
