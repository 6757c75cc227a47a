//! Shapes from outside the crate, with far more sides than any inside it. The other crates' tests
//! use them too.
#![allow(dead_code)]

use std::f64::consts::TAU;

use maze_core::tiling::{Level, Place, ShapeSpec, Tiling};
use maze_core::{AnyGrid, Layout, Mask, Point, Segment, Shape, Wrap};

pub const WHEEL: Shape =
    Shape::Custom(&ShapeSpec::new("wheel", |level| Ok(Box::new(Wheel(level)))));
pub const WEB: Shape = Shape::Custom(&ShapeSpec::new("web", |level| Ok(Box::new(Web(level)))));

/// Grids of those shapes: plain, on levels, wrapped and masked.
pub fn grids() -> Vec<AnyGrid> {
    let web = Layout::new(WEB, 9, 7);
    let layouts = [
        Layout::new(WHEEL, 64, 64),
        Layout { levels: 3, ..Layout::new(WHEEL, 20, 15) },
        Layout { wrap: Wrap { x: true, y: true }, ..web.clone() },
        Layout {
            levels: 2,
            mask: Mask::from_fn(9, 7, |x, y| x / 2 != 2 && x != y).ok(),
            ..web.clone()
        },
        web,
    ];
    layouts.map(|layout| AnyGrid::new(layout).unwrap()).into()
}

/// A row for each cell. The first is a hub with `width` sides, and the rest lie along its last ones.
#[derive(Debug)]
struct Wheel(Level);

impl Wheel {
    fn corner(&self, number: i64, depth: f64) -> Point {
        let angle = number as f64 * TAU / f64::from(self.0.width);
        (self.extent() * 0.5).towards(angle, self.extent().x / 2.0 - 1.0 + depth)
    }
}

impl Tiling for Wheel {
    fn row_length(&self, _: u32) -> Option<u32> {
        Some(1)
    }

    fn sides(&self, (_, row): Place) -> usize {
        if row == 0 { self.0.width as usize } else { 4 }
    }

    fn neighbour(&self, (_, row): Place, side: usize) -> Option<Place> {
        let on_rim = |row: i64| (1..self.0.height.into()).contains(&row).then_some((0, row));
        match row {
            0 => on_rim(i64::from(self.0.width) - side as i64),
            _ => [on_rim(row + 1), None, on_rim(row - 1), Some((0, 0))][side],
        }
    }

    fn edge(&self, (_, row): Place, side: usize) -> Segment {
        let corner = |n: usize| match row {
            0 => self.corner(n as i64, 0.0),
            _ => self.corner(i64::from(n % 4 > 1) - row, [0.0, 1.0, 1.0, 0.0][n % 4]),
        };
        Segment::line(corner(side), corner(side + 1))
    }

    fn centre(&self, (_, row): Place) -> Point {
        if row == 0 {
            self.extent() * 0.5
        } else {
            (self.corner(-row, 0.5) + self.corner(1 - row, 0.5)) * 0.5
        }
    }

    fn extent(&self) -> Point {
        Point::new(1.0, 1.0) * (f64::from(self.0.width) / 3.0 + 2.0)
    }
}

/// Cells that touch the eight around them and jump over four of those, as a weave's passages do.
#[derive(Debug)]
struct Web(Level);

impl Tiling for Web {
    fn sides(&self, _: Place) -> usize {
        12
    }

    fn neighbour(&self, (x, y): Place, side: usize) -> Option<Place> {
        let turn = |(x, y): Place, _| (-y, x);
        let step = (0..side / 3).fold([(1, 0), (2, 0), (1, 1)][side % 3], turn);
        Some((x + step.0, y + step.1))
    }

    fn edge(&self, place: Place, side: usize) -> Segment {
        let corner = |n: usize| self.centre(place).towards(n as f64 * TAU / 12.0, 0.5);
        Segment::line(corner(side), corner(side + 1))
    }

    fn centre(&self, (x, y): Place) -> Point {
        Point::new(x as f64 + 0.5, y as f64 + 0.5)
    }

    fn extent(&self) -> Point {
        Point::new(self.0.width.into(), self.0.height.into())
    }
}
