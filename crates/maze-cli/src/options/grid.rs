//! The options that describe a grid.

use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Context, Result, ensure};
use clap::Args;
use maze_algos::Share;
use maze_core::{AnyGrid, Layout, Mask, Point, Shape, Wrap};
use maze_lab::resize::{self, Size};
use maze_lab::words::{self, Wording};
use maze_render::{Lettering, Typeface, read};

use super::values;
use crate::system::input::{self, Input};
use crate::system::{memory, note};

#[derive(Args, Clone)]
#[command(next_help_heading = "Grid")]
pub struct GridOptions {
    /// Columns and rows of cells, or one number for both; rings for polar
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The shape of the cells [default: square]
    #[arg(long, value_parser = values::one_of(Shape::ALL, |shape| shape.name().into()))]
    pub shape: Option<Shape>,
    /// Floors, joined by stairs and drawn side by side
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Layout::MAX_SIDE.into()))]
    pub levels: Option<u32>,
    /// Join opposite borders
    #[arg(long, value_parser = values::one_of(&Wrap::ALL[1..], |wrap| wrap.name().into()))]
    wrap: Option<Wrap>,
    /// Let passages cross over and under, in this share of the cells where they could
    #[arg(long, value_name = "P")]
    pub weave: Option<Share>,
    /// An outline: what is dark in a picture, or # in a text, is inside
    #[arg(long, value_name = "FILE")]
    pub mask: Option<PathBuf>,
    /// Letters as the outline, entered at the first and left at the last. One --size is their width
    #[arg(long, value_name = "WORDS", conflicts_with = "mask")]
    pub text: Option<String>,
    /// A .ttf, .otf or .ttc file for --text, and for the title of a worksheet
    #[arg(long, value_name = "FILE")]
    pub font: Option<PathBuf>,
    #[arg(skip)]
    mask_input: Input,
    #[arg(skip)]
    font_input: Input,
}

impl GridOptions {
    /// What fits a terminal of 80 by 24, in cells.
    pub const TERMINAL_EXTENT: Point = Point::new(19.0, 10.0);

    /// The files that it reads.
    pub fn inputs(&self) -> Vec<&Path> {
        self.mask.iter().chain(&self.font).map(PathBuf::as_path).collect()
    }

    pub fn is_square(&self) -> bool {
        self.shape.unwrap_or_default().is_square() && !self.is_woven()
    }

    fn is_woven(&self) -> bool {
        self.weave > Some(Share::ZERO)
    }

    /// The mask, scaled to `size` if that is given.
    pub fn read_mask(&self, size: Option<(u32, u32)>) -> Result<Option<Mask>> {
        let read = |path| {
            input::parsed_from(path, self.mask_input.contents(path)?, |bytes| {
                read::mask(bytes, size)
            })
        };
        self.mask.as_deref().map(read).transpose()
    }

    /// The bytes of the font, once it is known to be one, and its glyphs for `words`.
    pub fn read_font(&self, words: &str) -> Result<Option<(&[u8], Typeface)>> {
        let read = |path| {
            let bytes = self.font_input.contents(path)?;
            anyhow::Ok((bytes, Typeface::read(bytes, words).with_context(|| input::failure(path))?))
        };
        self.font.as_deref().map(read).transpose().context("--font")
    }

    /// Gives `layout` the size and the outline of `text`.
    fn spell(&self, text: &str, layout: &mut Layout, extent: Point) -> Result<Wording> {
        layout.shape.check_mask().context("--text")?;
        let font = self.read_font(text)?.map(|(bytes, _)| bytes);
        let lettering = Lettering::new(text, font).context("--text")?;
        (layout.width, layout.height) = words::size(&lettering, layout.shape, self.size, extent.x);
        require_memory(layout, 48)?;
        let (mask, ends) = words::outline(&lettering, layout)?;
        layout.mask = Some(mask);
        Ok(Wording { text: text.into(), font_file: self.font.clone(), ends })
    }

    /// Builds the grid, but for any crossings. Without a size or a mask, its drawing is about as large as `extent`, in cells.
    pub fn build(&self, extent: Point) -> Result<(AnyGrid, Option<Wording>)> {
        ensure!(
            self.text.is_some() || self.font.is_none(),
            "--font has no letters to set; add --text"
        );
        let shape = self.shape.unwrap_or_default();
        self.mask.iter().try_for_each(|_| shape.check_mask()).context("--mask")?;
        let size = self
            .size
            .map(|size| shape.size(size.width, size.height))
            .transpose()
            .context("--size")?;
        let (levels, wrap) = (self.levels.unwrap_or(1), self.wrap.unwrap_or_default());
        let layout = |(width, height)| Layout { levels, wrap, ..Layout::new(shape, width, height) };
        size.filter(|_| self.mask.is_some())
            .map(|size| require_memory(&layout(size), 24))
            .transpose()?;
        let mut layout = match (self.read_mask(size)?, size) {
            (Some(mask), _) => {
                Layout { mask: Some(mask.clone()), ..layout((mask.width(), mask.height())) }
            }
            (None, Some(size)) => layout(size),
            (None, None) => layout(shape.filling(extent)),
        };
        let wording =
            self.text.as_ref().map(|text| self.spell(text, &mut layout, extent)).transpose()?;
        if self.is_woven() {
            layout.check_weave().context("--weave")?;
            require_memory(&Layout { shape: Shape::Weave, ..layout.clone() }, 40)?;
        } else if !layout.is_plain_square() {
            require_memory(&layout, if layout.mask.is_some() { 16 } else { 8 })?;
        }
        let grid = AnyGrid::new(layout)?;
        if grid.part_count() > 1 {
            // A book builds many sizes.
            static ONCE: Once = Once::new();
            ONCE.call_once(|| note(format!(
                "the mask has {} separate parts: each is a maze of its own, and the entrance and exit lie in the largest",
                grid.part_count()
            )));
        }
        let is_usual = size.is_none() && grid.layout().mask.is_none();
        Ok((if is_usual { resize::sharing(grid, extent) } else { grid }, wording))
    }
}

fn require_memory(layout: &Layout, bytes_per_cell: u64) -> Result<()> {
    memory::require(layout.cell_bound()? * bytes_per_cell, "this grid")
}
