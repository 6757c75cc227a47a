//! Where a grid lies in a scene.

use maze_core::{AnyGrid, Cell, Geometry, Grid, Point, Segment};

use super::path::Path;
use crate::style::narrowest;

/// Where a grid lies in a scene, and how large.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Where the origin of the geometry lands.
    pub origin: Point,
    /// Pixels across a cell and one wall.
    pub pitch: f64,
    /// Pixels across a wall.
    pub wall: f64,
    /// Pixels across the inside of a tube, if it has pipes.
    pub tube: Option<f64>,
    /// The narrowest opening of the grid, in cells.
    opening: f64,
    /// Whether even square walls have round joins.
    pub is_round: bool,
    /// Whether pixels are points, so that the route and words stop growing with the cells.
    pub is_paper: bool,
    /// Where the levels go, if not where the geometry has them.
    pub stack: Option<Stack>,
}

/// The levels of a grid without their blank margins, in columns of a page's own choice.
#[derive(Clone, Copy, Debug)]
pub struct Stack {
    /// The top left corner of the cells within a level.
    pub corner: Point,
    /// The size of the whole, with the names of levels.
    pub extent: Point,
    /// From one level to the next, and how many are in a row: in the geometry, and here.
    steps: [(Point, u32); 2],
}

impl Stack {
    pub fn new(grid: &AnyGrid, columns: u32) -> Self {
        let (geometry, levels) = (grid.geometry(), grid.layout().levels);
        let gap = Point::new(Geometry::LEVEL_GAP, Geometry::LEVEL_GAP);
        let (mut corner, mut end) = (Point::default(), geometry.level_extent());
        let before = (end + gap, Geometry::arrangement(levels)[0]);
        if grid.layout().mask.is_some() {
            (corner, end) = (end, corner);
            let first_level = grid.cells().filter(|&cell| grid.coord(cell).z == 0);
            for at in first_level.flat_map(|cell| geometry.edges(cell)).map(|it| it.segment.at(0.0))
            {
                corner = Point::new(corner.x.min(at.x), corner.y.min(at.y));
                end = Point::new(end.x.max(at.x), end.y.max(at.y));
            }
        }
        let step = end - corner + gap;
        let all =
            Point::new(step.x * f64::from(columns), step.y * f64::from(levels.div_ceil(columns)));
        let extent = all - gap + Point::new(0.0, Frame::headroom(grid));
        Self { corner, extent, steps: [before, (step, columns)] }
    }

    /// The largest frame that fits a box, centred in it. Its walls have no width yet.
    #[cfg(feature = "pdf")]
    pub fn fit(grid: &AnyGrid, at: Point, room: Point) -> Frame {
        let pitch = |stack: &Self| (room.x / stack.extent.x).min(room.y / stack.extent.y);
        let larger =
            |best: Self, other: Self| if pitch(&other) > pitch(&best) { other } else { best };
        let others = (2..=grid.layout().levels.min(64)).map(|columns| Self::new(grid, columns));
        let stack = others.fold(Self::new(grid, 1), larger);
        let (pitch, headroom) = (pitch(&stack), Point::new(0.0, Frame::headroom(grid)));
        let origin = at + (room - stack.extent * pitch) * 0.5 + headroom * pitch;
        Frame { stack: Some(stack), ..Frame::new(grid, origin, pitch, 0.0) }
    }

    /// How far the level round `point` moves.
    fn shift(self, point: Point) -> Point {
        let [(step, columns), _] = self.steps;
        let place = |at: f64, step: f64| ((at + Geometry::LEVEL_GAP / 2.0) / step) as u32;
        let level = place(point.y, step.y) * columns + place(point.x, step.x);
        let [old, new] = self.steps.map(|(step, columns)| {
            Point::new(step.x * f64::from(level % columns), step.y * f64::from(level / columns))
        });
        new - old - self.corner
    }
}

impl Frame {
    fn new(grid: &AnyGrid, origin: Point, pitch: f64, wall: f64) -> Self {
        let (opening, tube, stack) = (narrowest(grid), None, None);
        Self { origin, pitch, wall, tube, opening, is_round: false, is_paper: false, stack }
    }

    /// The same frame without the blank margin of a mask, and the size of its picture.
    pub fn cropped(self, grid: &AnyGrid, size: Point) -> (Self, Point) {
        let stack = Stack::new(grid, Geometry::arrangement(grid.layout().levels)[0]);
        let whole = grid.geometry().extent() + Point::new(0.0, Self::headroom(grid));
        (Self { stack: Some(stack), ..self }, size - (whole - stack.extent) * self.pitch)
    }

    /// Pixels across the narrowest passage.
    pub fn passage(self) -> f64 {
        self.tube.unwrap_or(self.pitch * self.opening - self.wall)
    }

    /// Pixels from the centre of `cell` to the nearest place where a wall may be.
    pub fn clearance(self, grid: &AnyGrid, cell: Cell) -> f64 {
        let (geometry, centre) = (grid.geometry(), grid.geometry().centre(cell));
        let reaches = geometry.edges(cell).map(|edge| (edge.segment.middle() - centre).length());
        self.tube.unwrap_or(2.0 * reaches.fold(0.5, f64::min) * self.pitch - self.wall).max(1.0)
            / 2.0
    }

    /// A route keeps clear of the walls on both sides.
    pub fn route_width(self) -> f64 {
        let usual = (0.36 * (self.pitch - self.wall)).min(0.55 * self.passage());
        let usual = self.tube.map_or(usual, |tube| 0.4 * tube);
        if self.is_paper { usual.clamp(0.5, 7.0) } else { usual.max(1.0) }
    }

    /// The space above the drawing for the names of levels, in cells.
    pub fn headroom(grid: &AnyGrid) -> f64 {
        if grid.layout().levels > 1 { 1.2 } else { 0.0 }
    }

    /// The largest frame that fits a box, centred in it. With `on_pixels`, walls stay sharp.
    pub fn fit(grid: &AnyGrid, at: Point, room: Point, on_pixels: bool) -> Self {
        let extent = grid.geometry().extent() + Point::new(0.0, Self::headroom(grid));
        let mut pitch = ((room.x - 2.0) / extent.x).min((room.y - 2.0) / extent.y);
        let mut wall = pitch / 8.0;
        if on_pixels && pitch >= 2.0 {
            (pitch, wall) = (pitch.floor(), (pitch / 6.0).round().clamp(1.0, 4.0));
        }
        let mut origin =
            at + (room - extent * pitch) * 0.5 + Point::new(0.0, Self::headroom(grid) * pitch);
        if on_pixels {
            origin = Point::new(
                origin.x.floor() + wall / 2.0 % 1.0,
                origin.y.floor() + wall / 2.0 % 1.0,
            );
        }
        Self::new(grid, origin, pitch, wall)
    }

    /// The frame of a picture of the grid alone, and the picture's size.
    pub fn alone(grid: &AnyGrid, pitch: f64, wall: f64) -> (Self, Point) {
        // A flat square maze fills its picture, as it does when it is drawn in tiles.
        let is_flush = grid.layout().shape.is_square() && grid.layout().levels == 1;
        let margin = wall / 2.0 + if is_flush { 0.0 } else { (pitch / 2.0).ceil() };
        let origin = Point::new(margin, margin + (Self::headroom(grid) * pitch).round());
        let size = origin + grid.geometry().extent() * pitch + Point::new(margin, margin);
        (Self::new(grid, origin, pitch, wall), Point::new(size.x.ceil(), size.y.ceil()))
    }

    /// The same frame with walls of another width, still on whole pixels.
    pub fn with_wall(self, wall: f64) -> Self {
        let shift = (wall - self.wall) / 2.0 % 1.0;
        Self { origin: self.origin + Point::new(shift, shift), wall, ..self }
    }

    pub fn point(self, point: Point) -> Point {
        self.origin + self.stack.map_or(point, |stack| point + stack.shift(point)) * self.pitch
    }

    pub fn segment(self, segment: Segment) -> Segment {
        let shift = self.stack.map_or(Point::default(), |stack| stack.shift(segment.at(0.0)));
        segment.placed(self.pitch, self.origin + shift * self.pitch)
    }

    /// Adds the outline of `cell` to `path`.
    pub fn outline(self, grid: &AnyGrid, cell: Cell, path: &mut Path) {
        grid.geometry().edges(cell).for_each(|edge| path.add(self.segment(edge.segment)));
        path.close();
    }
}
