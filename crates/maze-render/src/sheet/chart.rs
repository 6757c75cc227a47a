//! Lines on logarithmic axes.

use maze_core::Point;

use super::{BODY, INK, MARGIN, RULE, Sheet, Titles};
use crate::vector::font::Face;
use crate::vector::path::Path;
use crate::vector::scene::{CENTRE, LEFT, RIGHT, Type};
use crate::{Colour, Scene};

/// Paul Tol's bright and muted colours. Each line also has its name beside it.
const COLOURS: [u32; 13] = [
    0x0077bb, 0xcc3311, 0x009988, 0xee7733, 0xaa3377, 0x332288, 0x117733, 0x999933, 0x33a0d8,
    0x882255, 0xcc6677, 0x777777, 0x000000,
];

/// One line of a [`Chart`].
#[derive(Clone, Debug, serde::Serialize)]
pub struct Series {
    /// The words at its right end.
    pub name: String,
    /// X and y from left to right. Points that are not above zero are left out.
    pub points: Vec<(f64, f64)>,
}

/// What [`log_log`] draws.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Chart {
    /// What runs across.
    pub x_axis: String,
    /// What runs up.
    pub y_axis: String,
    /// The lines.
    pub series: Vec<Series>,
}

/// The least of 1, 2 or 5 times a power of ten that is not below `value`.
pub(super) fn round_up(value: f64) -> f64 {
    round_numbers(value).find(|&round| round >= value).unwrap_or(value)
}

/// 1, 2, 5, 10 and so on, from the power of ten below `value`.
fn round_numbers(value: f64) -> impl Iterator<Item = f64> {
    (value.log10().floor().clamp(-9.0, 30.0) as i32..40)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)))
}

/// A chart on which a power law is a straight line.
pub fn log_log(titles: &Titles, chart: &Chart) -> Scene {
    const SIZE: Point = Point::new(760.0, 520.0);
    const AXIS_WIDTH: f64 = 76.0;
    let name_type = |number: usize| Type::new(18.0, Face::Bold, COLOURS[number % COLOURS.len()]);
    let names_width =
        chart.series.iter().map(|series| name_type(0).width(&series.name)).fold(0.0, f64::max);
    let mut sheet = Sheet::new(titles, AXIS_WIDTH + SIZE.x + 40.0 + names_width);
    let plotted = |series: &Series| -> Vec<(f64, f64)> {
        series
            .points
            .iter()
            .copied()
            .filter(|&(x, y)| x > 0.0 && y > 0.0 && (x + y).is_finite())
            .collect()
    };
    let all: Vec<(f64, f64)> = chart.series.iter().flat_map(plotted).collect();

    let mut xs: Vec<f64> = all.iter().map(|point| point.0).collect();
    xs.sort_by(f64::total_cmp);
    xs.dedup();
    let (least, most) =
        all.iter().fold((f64::MAX, 1e-9_f64), |(least, most), &(_, y)| (least.min(y), most.max(y)));
    let bottom = round_numbers(least.min(most))
        .take_while(|&round| round <= least.min(most))
        .last()
        .unwrap_or(1.0);
    let top = round_up(most.max(1.01 * bottom));
    let (left, right) = (xs.first().map_or(1.0, |x| x / 1.15), xs.last().map_or(2.0, |x| x * 1.05));

    sheet.scene.label(
        &chart.y_axis,
        Point::new(MARGIN, sheet.y + 14.0),
        LEFT,
        Type { colour: Colour::hex(INK), ..BODY },
    );
    let foot = Point::new(MARGIN + AXIS_WIDTH, sheet.y + 40.0 + SIZE.y);
    let place = |(x, y): (f64, f64)| {
        foot + Point::new(
            (x / left).log(right / left) * SIZE.x,
            -(y / bottom).log(top / bottom) * SIZE.y,
        )
    };
    for y in round_numbers(bottom).skip_while(|&y| y < bottom).take_while(|&y| y <= top) {
        sheet.scene.line(place((left, y)), place((right, y)), 1.0, RULE);
        sheet.scene.label(
            &(y as f32).to_string(),
            place((left, y)) + Point::new(-10.0, 6.0),
            RIGHT,
            BODY,
        );
    }
    for &x in &xs {
        sheet.scene.line(place((x, bottom)), place((x, top)), 1.0, RULE);
        sheet.scene.label(&x.to_string(), place((x, bottom)) + Point::new(0.0, 26.0), CENTRE, BODY);
    }
    sheet.scene.label(
        &chart.x_axis,
        foot + Point::new(SIZE.x / 2.0, 56.0),
        CENTRE,
        Type { colour: Colour::hex(INK), ..BODY },
    );

    let mut ends = Vec::new();
    for (number, series) in chart.series.iter().enumerate() {
        let (points, colour): (Vec<Point>, _) =
            (plotted(series).into_iter().map(place).collect(), name_type(number).colour);
        sheet.scene.stroke(Path::polyline(points.iter().copied()), 3.0, colour);
        points.iter().for_each(|&point| sheet.scene.fill(Path::circle(point, 5.0), colour));
        ends.extend(points.last().map(|&end| (end, number)));
    }
    // Each name stands at the end of its line, unless the name above pushes it down.
    ends.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    let mut y = f64::MIN;
    for (left_to_place, &(end, number)) in (0..ends.len()).rev().zip(&ends) {
        y = end.y.min(foot.y - 24.0 * left_to_place as f64).max(y + 24.0).max(foot.y - SIZE.y);
        let at = Point::new(foot.x + SIZE.x + 32.0, y);
        sheet.scene.line(
            end + Point::new(9.0, 0.0),
            at - Point::new(5.0, 0.0),
            1.0,
            name_type(number).colour,
        );
        sheet.scene.label(
            &chart.series[number].name,
            at + Point::new(0.0, 6.0),
            LEFT,
            name_type(number),
        );
    }
    sheet.y = foot.y.max(y) + 80.0;
    sheet.finish()
}
