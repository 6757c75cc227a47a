//! A grid, its mazes and their recordings as plain data, for a web page to draw.

use maze_core::{AnyGrid, Cell, Grid, Heading, Id, Maze, Point, Wall};
use serde::Serialize;

use super::ink::Ink;
use super::recording::{Change, Recording};
use super::sign::Sign;
use crate::vector::frame::Frame;
use crate::vector::path::Path;
use crate::vector::scene::Element;
use crate::vector::svg;
use crate::wall_lines::WallLines;
use crate::{Colour, Figure, Palette, Scene, Tile};

/// The radius of a symbol that has a cell to itself.
const SYMBOL: f64 = 6.8;

/// An SVG path, which is filled unless it has a width.
#[derive(Clone, Debug, Serialize)]
pub struct Layer {
    colour: Colour,
    path: String,
    width: f64,
}

#[derive(Clone, Debug, Serialize)]
struct Label {
    text: String,
    x: f64,
    y: f64,
    size: f64,
}

/// The outline of each cell and the line of each wall, by their numbers.
#[derive(Clone, Debug, Serialize)]
pub struct Board {
    #[serde(skip)]
    grid: AnyGrid,
    #[serde(skip)]
    frame: Frame,
    #[serde(skip)]
    wall_numbers: Vec<usize>,
    width: f64,
    height: f64,
    is_round: bool,
    cells: Vec<String>,
    walls: Vec<String>,
    /// Stairs have no line. These stand for them while they are open.
    stairs: Vec<(usize, Vec<Layer>)>,
    labels: Vec<Label>,
    inks: Vec<Sign>,
    wall_colour: Colour,
    refused_colour: Colour,
}

/// A finished maze on a [`Board`].
#[derive(Clone, Debug, Serialize)]
pub struct Outline {
    border: String,
    passages: Vec<usize>,
    marks: Vec<Layer>,
    route: Vec<Layer>,
    shades: Vec<Option<Colour>>,
    signs: Vec<Sign>,
    route_sign: Sign,
    shade_sign: Sign,
}

/// A [`Recording`] on a [`Board`].
#[derive(Clone, Debug, Serialize)]
pub struct Reel {
    turns: u64,
    steps: Vec<String>,
    /// A change is its cell or wall times `kinds`, plus its ink. After the inks come a wall's
    /// states: closed, open and refused.
    frames: Vec<Vec<usize>>,
    kinds: usize,
    /// For each frame, a bit for each step that ran.
    running: Vec<u32>,
    legend: Vec<usize>,
}

impl Board {
    /// Draws `grid`.
    pub fn new(grid: &AnyGrid) -> Self {
        let (frame, size) = Frame::alone(grid, 20.0, 3.0);
        let all_walls: Vec<Wall> = grid.all_walls().iter().collect();
        let mut wall_numbers = vec![0; grid.wall_bound()];
        all_walls.iter().enumerate().for_each(|(number, wall)| wall_numbers[wall.index()] = number);

        // A wrapped wall has two lines.
        let (maze, mut walls) = (Maze::new(grid.clone()), vec![Path::default(); all_walls.len()]);
        let lines = WallLines::new(&maze);
        for (wall, segment) in grid.cells().flat_map(|cell| lines.all(cell)) {
            wall.inspect(|wall| walls[wall_numbers[wall.index()]].add(frame.segment(segment)));
        }
        let outline = |cell| {
            let mut path = Path::default();
            frame.outline(grid, cell, &mut path);
            svg::data([&path])
        };
        let names = drawn(|scene| scene.level_names(grid, frame, Colour::BLACK));
        let label = |(_, element)| match element {
            Element::Text { at, size, text, .. } => Some(Label { text, x: at.x, y: at.y, size }),
            _ => None,
        };
        let mut board = Self {
            grid: grid.clone(),
            frame,
            wall_numbers,
            width: size.x,
            height: size.y,
            is_round: !grid.layout().shape.is_square(),
            cells: grid.cells().map(outline).collect(),
            walls: walls.iter().map(|path| svg::data([path])).collect(),
            stairs: Vec::new(),
            labels: names.elements.into_iter().filter_map(label).collect(),
            inks: Ink::all().map(Sign::of_ink).collect(),
            wall_colour: Colour::hex(0x1b1d2e),
            refused_colour: Ink::REFUSED.colour(),
        };
        let stairs = |(number, &wall)| Some((number, board.stairs(wall)?));
        board.stairs = all_walls.iter().enumerate().filter_map(stairs).collect();
        board
    }

    /// The symbols at both ends of `wall`, if it is stairs. A cell has room for one up and one down.
    fn stairs(&self, wall: Wall) -> Option<Vec<Layer>> {
        let [low, high] = self.grid.ends(wall);
        (self.grid.heading(low, self.grid.side_towards(low, high)?) == Heading::Up).then(|| {
            let aside = Point::new(0.0, if self.grid.layout().levels > 2 { 4.0 } else { 0.0 });
            let radius = SYMBOL - 0.55 * aside.y;
            layers(|scene| {
                scene.mark(Tile::StairsUp, self.centre(low) - aside, radius, true);
                scene.mark(Tile::StairsDown, self.centre(high) + aside, radius, true);
            })
        })
    }

    fn centre(&self, cell: Cell) -> Point {
        self.frame.point(self.grid.geometry().centre(cell))
    }

    /// Where a point of the board lies in the grid's own geometry.
    pub fn locate(&self, point: Point) -> Point {
        (point - self.frame.origin) * self.frame.pitch.recip()
    }

    /// A player who stands on `cell`.
    pub fn player(&self, cell: Cell) -> Vec<Layer> {
        let disc = |radius| Path::circle(self.centre(cell), radius);
        layers(|scene| {
            scene.fill(disc(SYMBOL + 1.6), Colour::WHITE);
            scene.fill(disc(SYMBOL), Ink::FOCUS.colour());
        })
    }

    /// All of `figure` but its stairs. Its maze must have this board's grid.
    pub fn outline(&self, figure: Figure) -> Outline {
        let (Self { grid, frame, .. }, maze, palette) = (self, figure.maze, Palette::default());
        let (lines, mut border) = (WallLines::new(maze), Path::default());
        let outer = grid.cells().flat_map(|cell| lines.all(cell)).filter(|line| line.0.is_none());
        outer.for_each(|(_, segment)| border.add(frame.segment(segment)));
        let items = maze.items().map(|(cell, item)| (cell, item.into()));
        let marks: Vec<(Cell, Tile)> = items.chain(figure.ends()).collect();
        let stairs =
            [Tile::StairsUp, Tile::StairsDown].into_iter().filter(|_| !self.stairs.is_empty());
        let shade = |cell| figure.shade_of(cell).map(|shade| palette.shade(shade));
        Outline {
            border: svg::data([&border]),
            passages: maze.passages().iter().map(|wall| self.wall_numbers[wall.index()]).collect(),
            marks: layers(|scene| {
                for &(cell, tile) in &marks {
                    scene.mark(tile, self.centre(cell), SYMBOL, true);
                }
            }),
            route: layers(|scene| scene.route(figure, *frame, palette.route)),
            shades: grid.cells().map(shade).collect(),
            signs: Sign::of_tiles(marks.iter().map(|mark| mark.1).chain(stairs), &palette),
            route_sign: Sign::of_tile(Tile::Route, &palette),
            shade_sign: Sign::of_shades("from the entrance, near to far", &palette),
        }
    }

    /// `recording`, which must be of this board's grid.
    pub fn reel(&self, recording: &Recording) -> Reel {
        let (kinds, frames) = (Ink::COUNT + 3, 1..=recording.frame_count());
        let of_wall =
            |wall: Wall, state| self.wall_numbers[wall.index()] * kinds + Ink::COUNT + state;
        let code = |&change: &Change| match change {
            Change::Paint(cell, ink) => self.grid.number(cell) * kinds + ink.number(),
            Change::Wall(wall, is_open) => of_wall(wall, usize::from(is_open)),
            Change::Refuse(wall, is_shown) => of_wall(wall, 2 * usize::from(is_shown)),
        };
        let changes = |frame| recording.changes(frame - 1, frame).iter().map(code).collect();
        let running = |frame| recording.running(frame).map(|step| 1 << step).sum::<u32>();
        Reel {
            turns: recording.turns(),
            steps: recording.steps.clone(),
            frames: frames.clone().map(changes).collect(),
            kinds,
            running: frames.map(running).collect(),
            legend: Recording::legend([recording]).into_iter().map(Ink::number).collect(),
        }
    }
}

fn drawn(draw: impl FnOnce(&mut Scene)) -> Scene {
    let mut scene = Scene::new(Point::default(), Colour::WHITE);
    draw(&mut scene);
    scene
}

fn layers(draw: impl FnOnce(&mut Scene)) -> Vec<Layer> {
    let layer = |(colour, element): &(Colour, Element)| {
        let width = if let Element::Stroke { width, .. } = element { *width } else { 0.0 };
        Some(Layer { colour: *colour, path: svg::data([element.path()?]), width })
    };
    drawn(draw).elements.iter().filter_map(layer).collect()
}
