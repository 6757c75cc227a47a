//! What a gallery of mazes holds, and the drawing of one of its pictures.

use maze_core::{Cell, Grid, Point};

use super::Titles;
use crate::vector::drawing::Frame;
use crate::vector::path::Path;
use crate::{Colour, Figure, Look, Palette, Scene};

/// Mazes to compare: a column for each kind, and a row for each way to look at them.
#[derive(Clone, Debug)]
pub struct Gallery<'a> {
    /// The words above and below.
    pub titles: Titles,
    /// What each column's panels show.
    pub rows: Vec<Term>,
    /// What each column's figures measure.
    pub figures: Vec<Term>,
    /// The mazes.
    pub columns: Vec<Column<'a>>,
    /// Their colours.
    pub palette: Palette,
}

/// A name and its definition.
#[derive(Clone, Debug)]
pub struct Term {
    /// A word or two.
    pub name: String,
    /// A few more, or none.
    pub meaning: String,
}

/// One column of a [`Gallery`].
#[derive(Clone, Debug)]
pub struct Column<'a> {
    /// Its name.
    pub title: String,
    /// A line or two under the name.
    pub caption: String,
    /// A picture for each row.
    pub panels: Vec<Panel<'a>>,
    /// A value for each figure.
    pub values: Vec<String>,
}

/// One picture in a column.
#[derive(Clone, Debug)]
pub struct Panel<'a> {
    /// What it shows. Shading brings a scale with it.
    pub figure: Figure<'a>,
    /// How it is drawn.
    pub look: Look,
    /// A cell to mark with a dot that is large enough to see, however small the cells are.
    pub dot: Option<Cell>,
    /// The words under its left and right corner, which label the ends of the scale.
    pub notes: [String; 2],
}

impl Gallery<'_> {
    /// The panel that sets the size of all: one with walls if there is any, since they are sharp
    /// only on whole pixels.
    pub(super) fn leading_panel(&self) -> Option<&Panel<'_>> {
        let panels = self.columns.iter().flat_map(|column| &column.panels);
        panels.min_by_key(|panel| (!panel.look.has_walls(), panel.figure.maze.grid().cell_count()))
    }
}

impl Panel<'_> {
    /// Draws it in a box.
    pub(super) fn draw(&self, scene: &mut Scene, at: Point, size: Point, palette: &Palette) {
        let (figure, grid) = (self.figure, self.figure.maze.grid());
        let mut frame = Frame::fit(grid, at, size, self.look.has_walls());
        // Where there is more to see than walls, they step back.
        let mut palette = *palette;
        if !self.look.has_walls() {
            frame.wall = 0.0;
        } else if figure.shade.is_some() && frame.pitch < 14.0 {
            frame = frame.with_wall(1.0);
        } else if figure.shade.is_none()
            && !(figure.route.is_empty() && figure.highlight.is_empty())
        {
            frame = frame.with_wall((frame.wall / 2.0).ceil().min(frame.wall));
            palette.wall = palette.wall.towards(palette.floor, 0.6);
        }
        if palette.floor != Colour::WHITE {
            scene.patch(Path::rectangle(at, size), palette.floor);
        }
        scene.figure(figure, self.look, frame, &palette);
        if let Some(cell) = self.dot.filter(|&cell| grid.contains(cell)) {
            let centre = frame.point(grid.geometry().centre(cell));
            let radius = (size.x.min(size.y) / 50.0).clamp(3.0, 6.0);
            // A halo would cut a river off from its mouth.
            if figure.shade.is_some() {
                scene.fill(Path::circle(centre, radius + 2.0), Colour::WHITE);
            }
            scene.fill(Path::circle(centre, radius), Palette::default().route);
        }
    }
}
