//! Where a grid lies in a scene.

use maze_core::{AnyGrid, Cell, Point, Segment};

use super::path::Path;

/// Where a grid lies in a scene, and how large.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Where the origin of the geometry lands.
    pub origin: Point,
    /// Pixels across a cell and one wall.
    pub pitch: f64,
    /// Pixels across a wall.
    pub wall: f64,
}

impl Frame {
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
        Self { origin, pitch, wall }
    }

    /// The frame of a picture of the grid alone, and the picture's size.
    pub fn alone(grid: &AnyGrid, pitch: f64, wall: f64) -> (Self, Point) {
        // A flat square maze fills its picture, as it does when it is drawn in tiles.
        let is_flush = grid.layout().shape.is_square() && grid.layout().levels == 1;
        let margin = wall / 2.0 + if is_flush { 0.0 } else { (pitch / 2.0).ceil() };
        let origin = Point::new(margin, margin + (Self::headroom(grid) * pitch).round());
        let size = origin + grid.geometry().extent() * pitch + Point::new(margin, margin);
        (Self { origin, pitch, wall }, Point::new(size.x.ceil(), size.y.ceil()))
    }

    /// The same frame with walls of another width, still on whole pixels.
    pub fn with_wall(self, wall: f64) -> Self {
        let shift = (wall - self.wall) / 2.0 % 1.0;
        Self { origin: self.origin + Point::new(shift, shift), wall, ..self }
    }

    pub fn point(self, point: Point) -> Point {
        self.origin + point * self.pitch
    }

    pub fn segment(self, segment: Segment) -> Segment {
        segment.placed(self.pitch, self.origin)
    }

    /// Adds the outline of `cell` to `path`.
    pub fn outline(self, grid: &AnyGrid, cell: Cell, path: &mut Path) {
        grid.geometry().edges(cell).for_each(|edge| path.add(self.segment(edge.segment)));
        path.close();
    }
}
