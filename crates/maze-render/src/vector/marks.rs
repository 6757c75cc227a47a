//! The symbols for ends, items and stairs. Each has its own outline, so they survive grey print.

use std::f64::consts::{FRAC_PI_2, PI};

use maze_core::Point;

use super::Scene;
use super::path::Path;
use crate::{Colour, Palette, Tile};

/// Draws the symbol of `tile` in a circle of `radius`. Its middle always has the tile's colour.
pub fn draw(scene: &mut Scene, tile: Tile, centre: Point, radius: f64, has_halo: bool) {
    let polygon = |corners: &[(f64, f64)]| {
        Path::polygon(corners.iter().map(|&(x, y)| centre + Point::new(x, y) * radius))
    };
    let star = |points: u32, inner: f64, turn: f64| {
        let corner = |n: u32| {
            centre.towards(
                turn + f64::from(n) * PI / f64::from(points),
                radius * if n.is_multiple_of(2) { 1.15 } else { inner },
            )
        };
        Path::polygon((0..2 * points).map(corner))
    };
    let path = match tile {
        Tile::Exit => star(5, 0.55, -FRAC_PI_2),
        Tile::Trap => {
            let arm = [(0.0, -0.36), (0.5, -0.86), (0.86, -0.5)];
            let turned = |quarter| {
                arm.map(|corner| (0..quarter).fold(corner, |(x, y): (f64, f64), _| (-y, x)))
            };
            polygon([0, 1, 2, 3].map(turned).as_flattened())
        }
        Tile::Treasure => {
            polygon(&[(-0.5, -0.7), (0.5, -0.7), (0.95, -0.2), (0.0, 0.9), (-0.95, -0.2)])
        }
        Tile::StairsUp => polygon(&[(0.0, -0.85), (0.8, 0.6), (-0.8, 0.6)]),
        Tile::StairsDown => polygon(&[(0.0, 0.85), (-0.8, -0.6), (0.8, -0.6)]),
        Tile::StairsBoth => {
            let half = [(0.0, -1.05), (0.7, -0.25), (0.25, -0.25), (0.25, 0.25), (0.7, 0.25)];
            polygon([half, half.map(|(x, y)| (-x, -y))].as_flattened())
        }
        _ => Path::circle(centre, 0.85 * radius),
    };
    if has_halo {
        scene.stroke(path.clone(), 0.35 * radius, Colour::WHITE);
    }
    scene.fill(path, Palette::default().colour(tile));
}
