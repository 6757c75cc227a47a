//! The options that describe a grid.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use maze_algos::Share;
use maze_core::{AnyGrid, Layout, Point, Shape, Wrap};
use maze_lab::resize::{self, Size};
use maze_render::read;

use super::values;
use crate::system::{input, memory, note};

#[derive(Args, Clone)]
#[command(next_help_heading = "Grid")]
pub struct GridOptions {
    /// Columns and rows of cells, or one number for both; rings for polar
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = values::one_of(Shape::ALL, |shape| shape.name().into()))]
    shape: Option<Shape>,
    /// Floors, joined by stairs and drawn side by side
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Layout::MAX_SIDE.into()))]
    levels: Option<u32>,
    /// Join opposite borders
    #[arg(long, value_parser = values::one_of(&Wrap::ALL[1..], |wrap| wrap.name().into()))]
    wrap: Option<Wrap>,
    /// Let passages cross over and under, in this share of the cells where they could
    #[arg(long, value_name = "P")]
    pub weave: Option<Share>,
    /// An outline: what is dark in a picture, or # in a text, is inside
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
}

impl GridOptions {
    /// What fits a terminal of 80 by 24, in cells.
    pub const TERMINAL_EXTENT: Point = Point::new(19.0, 10.0);

    /// The files that it reads.
    pub fn inputs(&self) -> Vec<&Path> {
        self.mask.as_deref().into_iter().collect()
    }

    pub fn is_square(&self) -> bool {
        self.shape.unwrap_or_default().is_square() && !self.is_woven()
    }

    fn is_woven(&self) -> bool {
        self.weave > Some(Share::ZERO)
    }

    /// Builds the grid, but for any crossings. Without a size or a mask, its drawing is about as large as `extent`, in cells.
    pub fn build(&self, extent: Point) -> Result<AnyGrid> {
        let shape = self.shape.unwrap_or_default();
        self.mask.iter().try_for_each(|_| shape.check_mask()).context("--mask")?;
        let size = self
            .size
            .map(|size| shape.size(size.width, size.height))
            .transpose()
            .context("--size")?;
        let (levels, wrap) = (self.levels.unwrap_or(1), self.wrap.unwrap_or_default());
        let layout = |(width, height)| Layout { levels, wrap, ..Layout::new(shape, width, height) };
        let layout = match (&self.mask, size) {
            (Some(path), _) => {
                size.map(|size| require_memory(&layout(size), 24)).transpose()?;
                let mask = input::parsed(path, |bytes| read::mask(bytes, size))?;
                Layout { mask: Some(mask.clone()), ..layout((mask.width(), mask.height())) }
            }
            (None, Some(size)) => layout(size),
            (None, None) => layout(shape.filling(extent)),
        };
        if self.is_woven() {
            layout.check_weave().context("--weave")?;
            require_memory(&Layout { shape: Shape::Weave, ..layout.clone() }, 40)?;
        } else if !layout.is_plain_square() {
            require_memory(&layout, if layout.mask.is_some() { 16 } else { 8 })?;
        }
        let grid = AnyGrid::new(layout)?;
        if grid.part_count() > 1 {
            note(format!(
                "the mask has {} separate parts: each is a maze of its own, and the entrance and exit lie in the largest",
                grid.part_count()
            ));
        }
        Ok(if size.is_none() && self.mask.is_none() { resize::sharing(grid, extent) } else { grid })
    }
}

fn require_memory(layout: &Layout, bytes_per_cell: u64) -> Result<()> {
    memory::require(layout.cell_bound()? * bytes_per_cell, "this grid")
}
