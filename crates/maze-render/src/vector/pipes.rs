//! A maze as rounded tubes: a wide stroke in the walls' colour, and a narrower one on top of it.

use std::collections::BTreeMap;

use maze_core::{Beyond, Cell, Point, Segment};

use super::frame::Frame;
use super::path::Path;
use super::scene::Element;
use super::strokes;
use crate::{Colour, Figure};

/// One of the two strokes.
#[derive(Clone, Copy)]
pub struct Layer {
    pub width: f64,
    /// How far it runs past an open end, so that no hairline shuts it.
    pub overhang: f64,
}

impl Layer {
    /// The tubes' walls, and then their insides.
    pub fn both(frame: Frame) -> [Self; 2] {
        let casing = Self { width: frame.passage() + 2.0 * frame.wall, overhang: 0.0 };
        [casing, Self { width: frame.passage(), overhang: 0.6 }]
    }

    /// The tubes through `cells`.
    pub fn draw(
        self,
        figure: Figure,
        frame: Frame,
        cells: &[Cell],
        colour: impl Fn(Cell) -> Colour,
    ) -> Vec<(Colour, Element)> {
        let (maze, geometry) = (figure.maze, figure.maze.grid().geometry());
        let (mut lines, mut mouths) = (BTreeMap::<_, Vec<Segment>>::new(), Vec::new());
        for &cell in cells.iter().filter(|&&cell| !maze.is_water(cell)) {
            let (open, colour) = (maze.open_sides(cell), colour(cell));
            let (mut inner, mut pieces) = (Vec::new(), Vec::new());
            for edge in geometry.edges(cell) {
                let is_gap =
                    || maze.gaps().iter().any(|it| (it.cell, it.side) == (cell, edge.side));
                match edge.beyond {
                    Beyond::Neighbour(other, _) if maze.is_water(other) => {}
                    Beyond::Neighbour(..) => {
                        inner.extend(open.contains(edge.side).then_some(edge.side))
                    }
                    Beyond::Wrapped(..) if !open.contains(edge.side) => {}
                    Beyond::Nothing if !is_gap() => {}
                    // At the border a tube is cut off square, and so stays open.
                    _ => {
                        pieces.extend(geometry.crossing(cell, None, Some(edge.side)));
                        let Some(mouth) = pieces.pop() else { continue };
                        pieces.push(dot(mouth.at(0.0)));
                        mouths.push((colour, self.cut_off(frame.segment(mouth))));
                    }
                }
            }
            match inner[..] {
                [] => pieces.push(dot(geometry.centre(cell))),
                // A bend need not pass the centre of its cell.
                [from, to] if pieces.is_empty() && open.len() == 2 => {
                    pieces = geometry.crossing(cell, Some(from), Some(to))
                }
                _ => pieces
                    .extend(inner.iter().flat_map(|&it| geometry.crossing(cell, None, Some(it)))),
            }
            lines
                .entry(colour.0)
                .or_default()
                .extend(pieces.into_iter().map(|it| frame.segment(it)));
        }
        let strokes = lines.into_iter().flat_map(|(colour, segments)| {
            let stroke = |path| Element::Stroke { path, width: self.width, is_round: true };
            strokes::join(&segments).into_iter().map(move |path| (Colour(colour), stroke(path)))
        });
        strokes.chain(mouths).collect()
    }

    /// The tube across a bridge.
    pub fn span(self, figure: Figure, frame: Frame, bridge: Cell) -> impl Iterator<Item = Element> {
        let geometry = figure.maze.grid().geometry();
        let sides = figure.maze.open_sides(bridge);
        let halves = Vec::from_iter(sides.flat_map(|it| geometry.crossing(bridge, None, Some(it))));
        // A bridge may be a dead end, which is round.
        let middle = Path::circle(frame.point(geometry.centre(bridge)), self.width / 2.0);
        let halves = halves.into_iter().map(move |half| self.cut_off(frame.segment(half)));
        halves.chain([Element::Fill(middle)])
    }

    /// A straight piece of tube without round ends.
    fn cut_off(self, line: Segment) -> Element {
        let (from, to) = (line.at(0.0), line.at(1.0));
        let along = (to - from) * (to - from).length().recip();
        let (from, to) = (from - along * self.overhang, to + along * self.overhang);
        let aside = Point::new(-along.y, along.x) * (self.width / 2.0);
        Element::Fill(Path::polygon([from - aside, to - aside, to + aside, from + aside]))
    }
}

/// A line so short that its round ends make a disc.
fn dot(point: Point) -> Segment {
    Segment::line(point, point + Point::new(0.001, 0.0))
}
