//! The description of a grid.

use serde::{Deserialize, Serialize};

use crate::error::{self, check_size};
use crate::shape::Weave;
use crate::tiling::{Level, Tiling};
use crate::{Error, Mask, Shape, Wrap};

/// Everything that decides a grid. [`AnyGrid::new`](crate::AnyGrid::new) builds it.
///
/// ```
/// use maze_core::{AnyGrid, Grid, Layout, Shape};
///
/// let tower = Layout { levels: 3, ..Layout::new(Shape::Hex, 8, 5) };
/// assert_eq!(AnyGrid::new(tower)?.cell_count(), 120);
/// # Ok::<(), maze_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The shape of the cells.
    pub shape: Shape,
    /// Cells in a row. For a polar grid, the rings, counting the centre cell as one.
    pub width: u32,
    /// Rows. For a polar grid, the same as `width`.
    pub height: u32,
    /// Floors, joined by stairs.
    pub levels: u32,
    /// The borders that are joined.
    pub wrap: Wrap,
    /// The outline of each level, of the same width and height.
    pub mask: Option<Mask>,
    /// In a [weave](Shape::Weave), the places that are two cells: a bridge, and a tunnel beneath it.
    /// Tunnels have a Z of 1, and are numbered after all other cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crossings: Option<Mask>,
}

impl Layout {
    /// The most columns, rows or levels.
    pub const MAX_SIDE: u32 = error::MAX_SIDE;

    /// One level, not wrapped and not masked.
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        Self { shape, width, height, levels: 1, wrap: Wrap::default(), mask: None, crossings: None }
    }

    /// Whether this is a plain rectangle of square cells, which is a [`Square`](crate::Square).
    pub fn is_plain_square(&self) -> bool {
        *self == Self::new(Shape::Square, self.width, self.height)
    }

    /// Whether this is one unwrapped level of square cells, with or without a mask.
    pub fn is_flat_square(&self) -> bool {
        self.shape.is_square() && self.levels == 1 && self.wrap == Wrap::default()
    }

    /// Whether a crossing could lie here: on every other cell, as on a chessboard, if there are
    /// cells all round it. So no two touch, and however many there are, they cut nothing off.
    #[inline]
    pub fn can_cross(&self, x: u32, y: u32) -> bool {
        let is_surrounded =
            |mask: &Mask| (0..9).all(|n| mask.contains(x + n % 3 - 1, y + n / 3 - 1));
        (1..self.width.saturating_sub(1)).contains(&x)
            && (1..self.height.saturating_sub(1)).contains(&y)
            && (x + y).is_multiple_of(2)
            && self.mask.as_ref().is_none_or(is_surrounded)
    }

    /// Tells whether the grid can be given crossings.
    ///
    /// # Errors
    /// Unless it is one level of square cells.
    pub fn check_weave(&self) -> Result<(), Error> {
        if !matches!(self.shape, Shape::Square | Shape::Weave) {
            self.shape
                .refuse("only square cells can be woven, since two passages cross at right angles")
        } else if self.levels > 1 {
            Shape::Weave.refuse("a weave has one level, since stairs would land on its bridges")
        } else {
            Ok(())
        }
    }

    fn check_crossings(&self, crossings: &Mask) -> Result<(), String> {
        if self.shape != Shape::Weave {
            return Err("only a weave has crossings".into());
        } else if (crossings.width(), crossings.height()) != (self.width, self.height) {
            return Err("its crossings are laid out for another size".into());
        }
        crossings.places().find(|&(x, y)| !self.can_cross(x, y)).map_or(Ok(()), |(x, y)| {
            Err(format!(
                "no crossing can lie at {x},{y}: X + Y must be even, with cells all round it"
            ))
        })
    }

    /// The levels, and one more for any tunnels.
    pub(crate) fn storeys(&self) -> u32 {
        self.levels + u32::from(self.crossings.is_some())
    }

    /// The size as it is typed: `8x5`, or one number for a shape that takes one.
    pub fn size_text(&self) -> String {
        match self.shape.spec().sized_in {
            Some(_) => self.width.to_string(),
            None => format!("{}x{}", self.width, self.height),
        }
    }

    /// The size and kind in words, such as `8x5 hex cells on 3 levels` or `12 rings`.
    pub fn describe(&self) -> String {
        let kind = match self.shape.spec().sized_in {
            Some(unit) => unit.into(),
            None if self.shape.is_square() => "cells".into(),
            None if self.shape == Shape::Weave => "woven cells".into(),
            None => format!("{} cells", self.shape),
        };
        let levels = (self.levels > 1).then(|| format!(" on {} levels", self.levels));
        format!("{} {kind}{}", self.size_text(), levels.unwrap_or_default())
    }

    /// The tiling of one level, if the shape, size, wrapping and mask go together.
    pub(crate) fn tiling(&self) -> Result<Box<dyn Tiling>, Error> {
        let &Self { shape, width, height, levels, wrap, .. } = self;
        check_size(&[width, height, levels], 0, 0)?;
        shape.size(width, Some(height).filter(|_| height != width))?;
        if let Some(mask) = &self.mask {
            shape.check_mask()?;
            if let (w, h) = (mask.width(), mask.height())
                && (w, h) != (width, height)
            {
                return shape
                    .refuse(format!("the mask is {w}x{h} but the grid is {width}x{height}"));
            }
        }
        if let Some(unit) = shape.spec().sized_in.filter(|_| wrap != Wrap::default()) {
            return shape
                .refuse(format!("its {unit} have no opposite borders, so it cannot be wrapped"));
        }
        if shape == Shape::Weave {
            self.check_weave()?;
        }
        let level = Level { width, height, wrap };
        let tiling = match &self.crossings {
            Some(crossings) => self
                .check_crossings(crossings)
                .map(|()| Box::new(Weave::new(level, crossings.clone())) as _),
            None => (shape.spec().tile)(level),
        };
        let tiling = tiling.or_else(|why| shape.refuse(why))?;
        for (wraps, name, length) in [(wrap.x, "width", width), (wrap.y, "height", height)] {
            if wraps && length < 3 {
                return shape.refuse(format!(
                    "a wrapped {name} of {length} would join a cell to itself or to one neighbour \
                     twice; make it 3 or more"
                ));
            }
        }
        let is_uneven = |row| tiling.row_length(row).is_some_and(|length| length != width);
        if (self.mask.is_some() || wrap != Wrap::default()) && (0..height).any(is_uneven) {
            return shape
                .refuse("its rows differ in length, so it takes no mask and cannot be wrapped");
        }
        Ok(tiling)
    }
}

impl Shape {
    /// The width and height for a size that was given as one number or two.
    ///
    /// # Errors
    /// If there are two, and the shape takes one.
    pub fn size(self, width: u32, height: Option<u32>) -> Result<(u32, u32), Error> {
        match self.spec().sized_in.filter(|_| height.is_some()) {
            Some(unit) => self.refuse(format!(
                "it has {unit}, not columns and rows; give its size as one number, such as 12"
            )),
            None => Ok((width, height.unwrap_or(width))),
        }
    }

    /// Tells whether the shape takes a mask, before one is read.
    ///
    /// # Errors
    /// If it does not; the error names the shapes that do.
    pub fn check_mask(self) -> Result<(), Error> {
        let Some(unit) = self.spec().sized_in else { return Ok(()) };
        let able = Self::ALL.iter().filter(|shape| shape.spec().sized_in.is_none());
        let able = able.map(|shape| shape.name()).collect::<Vec<_>>().join(", ");
        self.refuse(format!("its {unit} are its outline, so it takes no mask; these do: {able}"))
    }

    pub(crate) fn refuse<T>(self, reason: impl Into<String>) -> Result<T, Error> {
        Err(Error::CannotTile { shape: self.name(), reason: reason.into() })
    }
}
