//! A maze as a river that drains to one cell: each passage is as thick as what lies beyond it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maze_core::{Cell, CellMap, Distances, Grid, Maze, Segment, Side};

use super::frame::Frame;
use super::scene::Element;
use super::strokes;
use crate::{Colour, Figure, Palette};

/// How many widths there are.
const GRADES: f64 = 24.0;

pub struct River<'a> {
    figure: Figure<'a>,
    depth: &'a Distances,
    /// For each cell, how many cells drain through it, itself among them.
    flow: CellMap<u32>,
    /// The flow at the mouth.
    total: u32,
}

impl<'a> River<'a> {
    pub fn new(figure: Figure<'a>, depth: &'a Distances) -> Self {
        let (maze, grid) = (figure.maze, figure.maze.grid());
        let mut deepest_first: Vec<_> =
            grid.cells().filter_map(|cell| Some((Reverse(depth.get(cell)?), cell))).collect();
        deepest_first.sort_unstable();
        let mut flow = CellMap::new(grid, 1);
        for &(_, cell) in &deepest_first {
            if let Some(side) = downstream(maze, depth, cell) {
                flow[grid.neighbour(cell, side)] += flow[cell];
            }
        }
        Self { figure, depth, flow, total: deepest_first.len() as u32 }
    }

    /// The strokes of the passages that belong to `cells`, the thinnest first. Unless `is_whole`,
    /// they are of the halves of passages that lie in `cells`.
    pub fn draw(
        &self,
        cells: &[Cell],
        is_whole: bool,
        frame: Frame,
        palette: &Palette,
    ) -> Vec<(Colour, Element)> {
        let (maze, grid) = (self.figure.maze, self.figure.maze.grid());
        let geometry = grid.geometry();
        let mut alike: BTreeMap<_, Vec<Segment>> = BTreeMap::new();
        for &cell in cells {
            for side in
                maze.open_sides(cell).filter(|&side| !is_whole || cell < grid.neighbour(cell, side))
            {
                let (other, back) = (grid.neighbour(cell, side), grid.back(cell, side));
                // A passage that closes a loop, or that the river does not reach, carries nothing.
                let upstream = [(cell, side), (other, back)]
                    .into_iter()
                    .find(|&(cell, side)| downstream(maze, self.depth, cell) == Some(side));
                let grade = upstream.map_or(0, |(cell, _)| self.grade(cell));
                let segments = alike.entry((grade, self.figure.shade_of(cell))).or_default();
                let halves = [
                    geometry.crossing(cell, None, Some(side)),
                    geometry.crossing(other, Some(back), None),
                ];
                segments.extend(
                    halves
                        .into_iter()
                        .take(1 + usize::from(is_whole))
                        .flatten()
                        .map(|piece| frame.segment(piece)),
                );
            }
        }
        let strokes = alike.into_iter().flat_map(|((grade, shade), segments)| {
            let strength = f64::from(grade) / GRADES;
            let width = frame.pitch * (0.12 + 0.76 * strength.powi(2));
            let faded = palette.floor.towards(palette.river, (0.3 + strength).min(1.0));
            let colour = shade.map_or(faded, |shade| palette.shade(shade));
            let stroke = move |path| (colour, Element::Stroke { path, width, is_round: true });
            strokes::join(&segments).into_iter().map(stroke)
        });
        strokes.collect()
    }

    /// On a scale of logarithms, since most passages drain a few cells and some drain nearly all.
    fn grade(&self, cell: Cell) -> u8 {
        (GRADES * f64::from(self.flow[cell]).log(f64::from(self.total.max(2)))).round() as u8
    }
}

/// The side through which `cell` drains: one that leads nearer to the mouth.
fn downstream(maze: &Maze, depth: &Distances, cell: Cell) -> Option<Side> {
    let own = depth.get(cell)?;
    let leads_down =
        |&side: &Side| depth.get(maze.grid().neighbour(cell, side)).is_some_and(|it| it < own);
    maze.open_sides(cell).find(leads_down)
}
