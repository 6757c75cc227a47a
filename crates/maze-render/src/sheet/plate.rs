//! One maze on paper: as large as its box allows, with signs at its start and finish.

use maze_core::{AnyGrid, Beyond, Cell, Gap, Grid, Maze, Point};

use crate::style::PIPE_SHARE;
use crate::vector::font::Face;
use crate::vector::frame::{Frame, Stack};
use crate::vector::path::Path;
use crate::vector::scene::{LEFT, Type};
use crate::{Colour, Figure, Look, Palette, Scene, Style, Tile};

/// How far a sign of size 1 reaches out from its gap, in points.
const REACH: f64 = 27.0;

/// A box, as its top left and bottom right corners.
pub type Area = [Point; 2];

/// How the mazes of a page are drawn.
#[derive(Clone, Copy)]
pub struct Plate<'a> {
    pub style: &'a Style,
    /// The width of walls in points, if it was chosen.
    pub wall: Option<f64>,
    pub marks_ends: bool,
    pub area: Area,
}

impl Plate<'_> {
    fn size(self) -> Point {
        self.area[1] - self.area[0]
    }

    /// Signs shrink with the box.
    fn sign_size(self) -> f64 {
        (self.size().x.min(self.size().y) / 330.0).clamp(0.4, 1.25)
    }

    /// The room that is left for the cells, between the signs above and below.
    pub fn room(self) -> Point {
        let signs = if self.marks_ends { 2.0 * REACH * self.sign_size() } else { 0.0 };
        self.size() - Point::new(0.0, signs)
    }

    /// The largest frame for `grid` that leaves `aside` free at the left and the right.
    pub fn frame(self, grid: &AnyGrid, aside: f64) -> Frame {
        let is_piped = self.style.look == Look::Pipes;
        let usual = |pitch: f64| (pitch / if is_piped { 15.0 } else { 10.0 }).clamp(0.5, 7.0);
        let room = self.room() - Point::new(2.0 * aside, 0.0);
        let wall = self.wall.unwrap_or(usual(Stack::fit(grid, Point::default(), room).pitch));
        let room = room - Point::new(wall, wall);
        let mut frame = Stack::fit(grid, self.area[0] + (self.size() - room) * 0.5, room);
        (frame.wall, frame.is_round, frame.is_paper) = (wall, wall > 1.5, true);
        frame.tube = is_piped.then_some(frame.pitch * PIPE_SHARE - wall);
        frame
    }

    /// Draws `maze`, and gives the area that it and its signs take.
    pub fn draw(self, scene: &mut Scene, maze: &Maze, route: &[Cell]) -> Area {
        let (grid, mut maze) = (maze.grid(), maze.clone());
        // Between levels there is no room for a sign, and one above would meet the level's name.
        if self.marks_ends && grid.layout().levels > 1 {
            _ = maze.set_gaps(&[]);
        }
        let gaps = if self.marks_ends { maze.gaps() } else { &[] };
        let (frame, reach) = (self.frame(grid, 0.0), REACH * self.sign_size());
        let overshoot = |&gap: &Gap| {
            let (mouth, way) = mouth(grid, frame, gap);
            let tip = mouth.x + way.x * reach;
            (self.area[0].x - tip).max(tip - self.area[1].x) + 0.3 * reach
        };
        let spare = (self.size().x - frame.stack.map_or(0.0, |it| it.extent.x) * frame.pitch) / 2.0;
        let overshoot = gaps.iter().map(overshoot).fold(0.0, f64::max);
        let frame = if overshoot > 0.0 { self.frame(grid, overshoot + spare) } else { frame };

        let figure = Figure { route, ..(&maze).into() };
        let Style { look, palette, .. } = self.style;
        if palette.floor != Colour::WHITE && *look == Look::Walls {
            scene.floor(&maze, frame, palette.floor);
        }
        scene.bare(figure, *look, frame, &Palette { is_clear: false, ..*palette });
        let mut signs = Signs { taken: outline(grid, frame), frame, area: self.area };
        let mut unsigned: Vec<_> =
            if self.marks_ends { figure.ends().collect() } else { figure.marked_ends().collect() };
        for (number, &gap) in gaps.iter().enumerate() {
            let is_start = number == 0 && gap.cell == maze.entrance();
            let tile = if is_start { Tile::Entrance } else { Tile::Exit };
            let mut sizes = [1.0, 0.75, 0.55].into_iter().map(|share| share * self.sign_size());
            if sizes.any(|size| signs.put(scene, mouth(grid, frame, gap), tile, size)) {
                unsigned.retain(|&end| end != (gap.cell, tile));
            }
        }
        scene.marks_with(figure, frame, unsigned);
        let extent = frame.stack.map_or(Point::default(), |it| it.extent) * frame.pitch;
        let half = (extent + self.size() - self.room()) * 0.5;
        let middle = (self.area[0] + self.area[1]) * 0.5;
        [middle - half, middle + half]
    }
}

/// The middle of a gap, and the way out of it.
fn mouth(grid: &AnyGrid, frame: Frame, gap: Gap) -> (Point, Point) {
    let centre = frame.point(grid.geometry().centre(gap.cell));
    let edge = grid.geometry().edges(gap.cell).find(|edge| edge.side == gap.side);
    let middle = edge.map_or(centre, |edge| frame.point(edge.segment.middle()));
    (middle, (middle - centre) * (middle - centre).length().recip())
}

/// Points all along the border of the cells.
fn outline(grid: &AnyGrid, frame: Frame) -> Vec<Point> {
    let (geometry, steps) = (grid.geometry(), frame.pitch.ceil() as u32);
    let edges = grid.cells().flat_map(|cell| geometry.edges(cell));
    let border = edges.filter(|edge| !matches!(edge.beyond, Beyond::Neighbour(..)));
    let along = |edge: maze_core::Edge| {
        (0..steps).map(move |step| frame.point(edge.segment.at(f64::from(step) / f64::from(steps))))
    };
    border.flat_map(along).collect()
}

/// The signs of one maze, each clear of the walls and of those before it.
struct Signs {
    taken: Vec<Point>,
    frame: Frame,
    area: Area,
}

impl Signs {
    fn is_free(&self, centre: Point, half: Point) -> bool {
        let ([from, to], half_wall) = (self.area, self.frame.wall / 2.0);
        let is_near = |point: &Point| {
            (point.x - centre.x).abs() < half.x + half_wall
                && (point.y - centre.y).abs() < half.y + half_wall
        };
        (from.x + half.x - 1.0..to.x - half.x + 1.0).contains(&centre.x)
            && (from.y + half.y - 1.0..to.y - half.y + 1.0).contains(&centre.y)
            && !self.taken.iter().any(is_near)
    }

    fn take(&mut self, centre: Point, half: Point) {
        let shares = (-8..=8).flat_map(|x| [-1.0, 0.0, 1.0].map(|y| (f64::from(x) / 8.0, y)));
        self.taken.extend(shares.map(|(x, y)| centre + Point::new(x * half.x, y * half.y)));
    }

    /// An arrow at a gap, the end's mark beyond it, and its word if there is room for that too.
    /// Tells whether the arrow and the mark fitted.
    fn put(
        &mut self,
        scene: &mut Scene,
        (mouth, way): (Point, Point),
        tile: Tile,
        size: f64,
    ) -> bool {
        // The route's round end sticks out of the gap.
        let clear = self.frame.wall.max(self.frame.route_width()) / 2.0;
        let out = |points: f64| mouth + way * (clear + points * size);
        let (mark, radius) = (out(18.0), 4.6 * size);
        let square = |half: f64| Point::new(half, half);
        if !self.is_free(mark, square(1.1 * radius)) || !self.is_free(out(6.5), square(2.6 * size))
        {
            return false;
        }
        let (is_start, colour) = (tile == Tile::Entrance, Palette::default().colour(tile));
        let colour = colour.towards(Colour::BLACK, 0.3);
        let [tail, neck, tip] = if is_start { [11.0, 6.5, 1.0] } else { [2.0, 6.0, 11.5] }.map(out);
        let aside = Point::new(-way.y, way.x) * (3.0 * size);
        scene.line(tail, neck, 1.6 * size, colour);
        scene.fill(Path::polygon([neck - aside, tip, neck + aside]), colour);
        scene.mark(tile, mark, radius, false);

        let word = if is_start { "Start" } else { "Finish" };
        let kind = Type { size: (9.0 * size).max(6.0), face: Face::Bold, colour };
        let half = Point::new(kind.width(word) / 2.0 + 1.0, 0.5 * kind.size);
        let apart = half + square(1.4 * radius);
        let inwards = (self.area[0].x + self.area[1].x - 2.0 * mark.x).signum();
        let places = [(inwards, 0.0), (-inwards, 0.0), (0.0, -1.0), (0.0, 1.0)];
        self.take(out(6.5), square(3.0 * size));
        let mut places =
            places.into_iter().map(|(x, y)| mark + Point::new(x * apart.x, y * apart.y));
        if let Some(centre) = places.find(|&centre| self.is_free(centre, half)) {
            scene.label(word, centre + Point::new(1.0 - half.x, 0.36 * kind.size), LEFT, kind);
            self.take(centre, half);
        }
        self.take(mark, square(radius));
        true
    }
}
