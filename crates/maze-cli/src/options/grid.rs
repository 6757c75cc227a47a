//! The options that describe a grid.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::{AnyGrid, Grid, Layout, Point, Shape, Wrap};
use maze_render::read;

use super::values;
use crate::resize;
use crate::system::{input, memory, note};

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Grid")]
pub struct GridOptions {
    /// Columns and rows of cells, or one number for both; rings for polar
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<(u32, Option<u32>)>,
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = values::one_of(Shape::ALL, |shape| shape.name().into()))]
    shape: Option<Shape>,
    /// Floors, joined by stairs and drawn side by side
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Layout::MAX_SIDE.into()))]
    levels: Option<u32>,
    /// Join opposite borders
    #[arg(long, value_parser = values::one_of(&Wrap::ALL[1..], |wrap| wrap.name().into()))]
    wrap: Option<Wrap>,
    /// An outline: what is dark in a picture, or # in a text, is inside
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
}

impl GridOptions {
    /// What fits a terminal of 80 by 24, in cells.
    pub const TERMINAL_ROOM: Point = Point::new(19.0, 10.0);

    /// The files that it reads.
    pub fn inputs(&self) -> Vec<&Path> {
        self.mask.as_deref().into_iter().collect()
    }

    pub fn is_square(&self) -> bool {
        self.shape.unwrap_or_default() == Shape::Square
    }

    /// Whether nothing is asked for but, perhaps, a plain square of this side.
    pub fn is_at_most_square(&self, side: u32) -> bool {
        let is_sized =
            self.size.is_none_or(|(width, height)| width == side && height.unwrap_or(side) == side);
        is_sized && self.is_square() && (self.levels, self.wrap, &self.mask) == (None, None, &None)
    }

    /// Builds the grid. Without a size or a mask, its drawing is about as large as `room`, in cells.
    pub fn build(&self, room: Point) -> Result<AnyGrid> {
        let shape = self.shape.unwrap_or_default();
        ensure!(
            shape != Shape::Polar || self.size.is_none_or(|(_, height)| height.is_none()),
            "a polar maze has rings, not columns and rows; give one number, such as --size 12"
        );
        ensure!(
            shape != Shape::Polar || self.mask.is_none(),
            "a polar maze is always round, so it takes no --mask; use square, hex or triangle"
        );
        let size = self.size.map(|(width, height)| (width, height.unwrap_or(width)));
        let (levels, wrap) = (self.levels.unwrap_or(1), self.wrap.unwrap_or_default());
        let layout = |(width, height)| Layout { levels, wrap, ..Layout::new(shape, width, height) };
        let layout = match (&self.mask, size) {
            (Some(path), _) => {
                size.map(|size| require_memory(&layout(size), 24)).transpose()?;
                let mask = input::parsed(path, |bytes| read::mask(bytes, size))?;
                Layout { mask: Some(mask.clone()), ..layout((mask.width(), mask.height())) }
            }
            (None, Some(size)) => layout(size),
            (None, None) => return usual_grid(layout(filling(shape, room)), room),
        };
        if !layout.is_plain_square() {
            require_memory(&layout, if layout.mask.is_some() { 16 } else { 8 })?;
        }
        let grid = AnyGrid::new(layout)?;
        if grid.part_count() > 1 {
            note(format!(
                "the mask has {} separate parts: each is a maze of its own, and the entrance and exit lie in the largest",
                grid.part_count()
            ));
        }
        Ok(grid)
    }
}

fn require_memory(layout: &Layout, bytes_per_cell: u64) -> Result<()> {
    memory::require(layout.cell_bound()? * bytes_per_cell, "this grid")
}

/// The columns and rows of one level that is about as large as `room`.
fn filling(shape: Shape, room: Point) -> (u32, u32) {
    let even = |side: f64| (side as u32 / 2 * 2).max(4);
    match shape {
        Shape::Square => ((room.x as u32).max(3), (room.y as u32).max(3)),
        Shape::Triangle => (even(room.x * 1.35), even(room.y * 0.78)),
        Shape::Polar => {
            let rings = ((room.x.min(room.y) + 1.0) as u32 / 2).max(2);
            (rings, rings)
        }
        _ => (even(room.x - 0.5), even((room.y - 0.3) * 1.15)),
    }
}

/// Levels share the room, down to a few cells each.
fn usual_grid(layout: Layout, room: Point) -> Result<AnyGrid> {
    require_memory(&layout, 8)?;
    let grid = AnyGrid::new(layout)?;
    if grid.layout().levels == 1 {
        return Ok(grid);
    }
    let is_roomy = |grid: &AnyGrid| grid.layout().width.min(grid.layout().height) >= 3;
    let least = 4.0 / f64::from(grid.layout().height);
    let fitted = resize::fitted(&grid, Point::new(room.x, 2.0 * room.y)).filter(is_roomy);
    Ok(fitted.or_else(|| resize::scaled(&grid, least)).unwrap_or(grid))
}
