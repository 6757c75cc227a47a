//! Lines and arcs, joined into paths.

use std::f64::consts::FRAC_PI_2;

use maze_core::{Point, Segment};
use skrifa::outline::OutlinePen;

/// Half the size of a [`Point`], since a drawing holds millions.
pub type Spot = [f32; 2];

pub fn spot(point: Point) -> Spot {
    [point.x as f32, point.y as f32]
}

pub fn point([x, y]: Spot) -> Point {
    Point::new(x.into(), y.into())
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Move(Spot),
    Line(Spot),
    /// Round a centre, by an angle that is at most half a turn.
    Arc {
        centre: Spot,
        sweep: f32,
        to: Spot,
    },
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Path {
    steps: Vec<Step>,
    /// The segment that the last step draws, which the next may lengthen.
    last: Option<Segment>,
}

/// Points that are nearer than this are the same.
const SAME: f64 = 1e-6;

impl Path {
    /// Where patches meet along arcs, rounding leaves specks between them, which a hairline hides.
    pub fn has_arcs(&self) -> bool {
        self.steps().iter().any(|step| matches!(step, Step::Arc { .. }))
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::default();
        path.add_polygon(corners);
        path
    }

    pub fn polyline(points: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::polygon(points);
        path.steps.pop();
        path
    }

    pub fn rectangle(at: Point, size: Point) -> Self {
        Self::polygon([at, at + Point::new(size.x, 0.0), at + size, at + Point::new(0.0, size.y)])
    }

    pub fn circle(centre: Point, radius: f64) -> Self {
        let mut path = Self::default();
        path.add(Segment::Arc { centre, radius, start: 0.0, sweep: std::f64::consts::TAU });
        path.close();
        path
    }

    pub fn add_polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        let step = |(number, corner)| {
            if number == 0 { Step::Move(spot(corner)) } else { Step::Line(spot(corner)) }
        };
        self.steps.extend(corners.into_iter().enumerate().map(step));
        self.close();
    }

    /// Adds `segment`. It joins the last if it starts there, and merges with it if it carries on.
    pub fn add(&mut self, mut segment: Segment) {
        let start = segment.at(0.0);
        match self.last.filter(|last| (last.at(1.0) - start).length() < SAME) {
            None => self.steps.push(Step::Move(spot(start))),
            Some(last) => {
                if let Some(longer) = merged(last, segment) {
                    self.steps.pop();
                    segment = longer;
                }
            }
        }
        self.last = Some(segment);
        match segment {
            Segment::Line { to, .. } => self.steps.push(Step::Line(spot(to))),
            Segment::Arc { centre, radius, start, sweep }
                if sweep.abs() > 2.0 * FRAC_PI_2 + SAME =>
            {
                self.last = Some(Segment::line(segment.at(0.0), segment.at(0.0)));
                for start in [start, start + sweep / 2.0] {
                    self.add(Segment::Arc { centre, radius, start, sweep: sweep / 2.0 });
                }
            }
            Segment::Arc { centre, sweep, .. } => {
                self.steps.push(Step::Arc {
                    centre: spot(centre),
                    sweep: sweep as f32,
                    to: spot(segment.at(1.0)),
                });
            }
        }
    }

    pub fn close(&mut self) {
        self.steps.push(Step::Close);
        self.last = None;
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The highest and the lowest y that the path may reach.
    pub fn heights(&self) -> [f32; 2] {
        let mut reach = Reach([f32::INFINITY, f32::NEG_INFINITY]);
        self.trace(&mut reach);
        reach.0
    }

    /// Draws the path, with arcs as Bézier curves.
    pub fn trace(&self, pen: &mut impl OutlinePen) {
        let mut here = [0.0; 2];
        for &step in &self.steps {
            match step {
                Step::Move([x, y]) => pen.move_to(x, y),
                Step::Line([x, y]) => pen.line_to(x, y),
                Step::Arc { centre, sweep, to } => {
                    trace_arc(point(here), point(centre), sweep.into(), to, pen)
                }
                Step::Close => pen.close(),
            }
            here = step.end().unwrap_or(here);
        }
    }
}

impl Step {
    pub fn end(self) -> Option<Spot> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } => Some(to),
            Self::Close => None,
        }
    }
}

/// The two as one, if the second carries on along the same line or circle.
pub fn merged(first: Segment, second: Segment) -> Option<Segment> {
    match (first, second) {
        (Segment::Line { from, to: middle }, Segment::Line { to, .. }) => {
            let (a, b) = (middle - from, to - middle);
            let (cross, dot) = (a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
            (cross.abs() < SAME * dot).then_some(Segment::line(from, to))
        }
        (
            Segment::Arc { centre, radius, start, sweep },
            Segment::Arc { radius: other, sweep: more, .. },
        ) => {
            // Near half a turn, rounding its ends would move an SVG arc's centre.
            let fits = (radius - other).abs() < SAME
                && sweep * more > 0.0
                && (sweep + more).abs() < FRAC_PI_2 + SAME;
            fits.then_some(Segment::Arc { centre, radius, start, sweep: sweep + more })
        }
        _ => None,
    }
}

fn trace_arc(from: Point, centre: Point, sweep: f64, to: Spot, pen: &mut impl OutlinePen) {
    // A curve over an eighth of a turn strays by four millionths of the radius.
    let pieces = (sweep.abs() / (FRAC_PI_2 / 2.0)).ceil().max(1.0);
    let (sin, cos) = (sweep / pieces).sin_cos();
    let handle =
        |arm: Point| Point::new(-arm.y, arm.x) * (4.0 / 3.0 * (sweep / pieces / 4.0).tan());
    let mut arm = from - centre;
    for left in (0..pieces as u32).rev() {
        let next = Point::new(arm.x * cos - arm.y * sin, arm.x * sin + arm.y * cos);
        let ([ax, ay], [bx, by]) =
            (spot(centre + arm + handle(arm)), spot(centre + next - handle(next)));
        let [x, y] = if left == 0 { to } else { spot(centre + next) };
        pen.curve_to(ax, ay, bx, by, x, y);
        arm = next;
    }
}

struct Reach([f32; 2]);

impl OutlinePen for Reach {
    fn move_to(&mut self, _: f32, y: f32) {
        self.0 = [self.0[0].min(y), self.0[1].max(y)];
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.move_to(x, y);
    }

    fn quad_to(&mut self, _: f32, a: f32, x: f32, y: f32) {
        self.curve_to(x, a, x, a, x, y);
    }

    fn curve_to(&mut self, _: f32, a: f32, _: f32, b: f32, x: f32, y: f32) {
        [a, b, y].into_iter().for_each(|y| self.move_to(x, y));
    }

    fn close(&mut self) {}
}
