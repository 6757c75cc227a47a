//! A shape of your own: the Cairo tiling of pentagons, carved, braided, measured, compared and
//! animated. It writes cairo.png and cairo.gif.
//!
//! Think of a chessboard with a short bar in each square, lying and upright by turns. Each end of a
//! bar is joined to the two nearest corners. A pentagon stands on each side of the bar, and its tip
//! reaches into the next square.
//!
//! ```text
//!     1 /\ 2
//!      /  \
//!    0 \__/ 3
//!        4
//! ```

use std::fs::File;
use std::io::BufWriter;

use maze_core::tiling::{Level, Place, ShapeSpec, Tiling};
use maze_core::{AnyGrid, Layout, Point, Segment, Shape};
use maze_lab::compare::{Comparison, View};
use maze_lab::{Blueprint, Lineup, QUIET, animation};
use maze_render::animation::write_gif;
use maze_render::{Format, Style};

/// The side of a square, and how far the tip of a pentagon reaches beyond it.
const SQUARE: f64 = 1.7;
const TIP: f64 = 0.49;

static CAIRO: ShapeSpec = ShapeSpec::new("cairo", |level| {
    level.check_period(4, 2)?;
    Ok(Box::new(Cairo(level)))
});

/// A row has two cells for each square.
#[derive(Debug)]
struct Cairo(Level);

/// A pentagon's square, the way in which it points, and the way to its right.
fn pose((x, y): Place) -> [(i64, i64); 3] {
    let (column, sign) = (x.div_euclid(2), 2 * x.rem_euclid(2) - 1);
    let ahead = if (column + y) % 2 == 0 { (0, sign) } else { (sign, 0) };
    [(column, y), ahead, (-ahead.1, ahead.0)]
}

/// The point that lies so far ahead and to the right of the middle of a pentagon's square.
fn point(place: Place, forwards: f64, rightwards: f64) -> Point {
    let [square, ahead, right] = pose(place).map(|(x, y)| Point::new(x as f64, y as f64));
    let middle = square * SQUARE + Point::new(1.0, 1.0) * (SQUARE / 2.0 + TIP);
    middle + ahead * forwards + right * rightwards
}

impl Tiling for Cairo {
    fn sides(&self, _: Place) -> usize {
        5
    }

    fn neighbour(&self, place: Place, side: usize) -> Option<Place> {
        let [(column, row), ahead, right] = pose(place);
        let [left, behind] = [right, ahead].map(|(x, y)| (-x, -y));
        // The step to the neighbour's square, and the way in which it points there.
        let (step, way) =
            [(left, right), (ahead, left), (ahead, right), (right, left), ((0, 0), behind)][side];
        Some((2 * (column + step.0) + i64::from(way.0 + way.1 > 0), row + step.1))
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        let (half, bar) = (SQUARE / 2.0, SQUARE / 2.0 - TIP);
        let corners = [(0.0, -bar), (half, -half), (half + TIP, 0.0), (half, half), (0.0, bar)];
        let [from, to] = [side, (side + 1) % 5].map(|n| point(place, corners[n].0, corners[n].1));
        Segment::line(from, to)
    }

    fn centre(&self, place: Place) -> Point {
        point(place, 0.62, 0.0)
    }

    fn extent(&self) -> Point {
        let squares = Point::new(self.0.width.div_ceil(2).into(), self.0.height.into());
        squares * SQUARE + Point::new(2.0 * TIP, 2.0 * TIP)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid = AnyGrid::new(Layout::new(Shape::Custom(&CAIRO), 24, 12))?;
    let recipes = ["backtracker".parse()?, "kruskal".parse()?, "prim:braid=50%".parse()?];
    let lineup = Lineup::new(&Blueprint::new(grid, recipes[0]), &recipes)?;

    let comparison = Comparison::new(lineup.clone(), View::Texture);
    let findings = comparison.measure(QUIET)?;
    for (number, recipe) in recipes.iter().enumerate() {
        let share = findings.mean(number, "dead_ends").ok_or("no such measure")?;
        println!("{recipe}: {:.0}% dead ends", 100.0 * share);
    }
    let create = |name| File::create(name).map(BufWriter::new);
    findings.sheet("", None)?.write(Format::Png, None, create("cairo.png")?)?;

    let acts = animation::record(&lineup, None, 100, QUIET)?;
    Ok(write_gif(&acts, 100, &Style::default(), create("cairo.gif")?)?)
}
