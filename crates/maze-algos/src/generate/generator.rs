//! One row of the table of generators.

use std::fmt;

use maze_core::{AnyGrid, Event, Layout, Unobserved, WallSet};

use super::{Counter, GENERATORS, Job};
use crate::{Error, Knob};

/// A way to carve a maze. [`GENERATORS`] lists them all.
pub struct Generator {
    /// The name on the command line.
    pub name: &'static str,
    /// Other names that it answers to.
    pub aliases: &'static [&'static str],
    /// The name in a heading.
    pub title: &'static str,
    /// What it does, in a line.
    pub idea: &'static str,
    /// What its mazes look like, in a line.
    pub texture: &'static str,
    /// Its steps in words.
    pub steps: &'static [&'static str],
    pub(super) knobs: &'static [Knob],
    /// Its working memory at the peak, on a large square grid.
    pub(super) scratch_bits_per_cell: u64,
    /// The most columns, rows or levels.
    pub max_side: u32,
    pub(crate) carve: Compiled,
}

/// A generator's function, compiled for one observer.
pub(crate) type Carve<O> = fn(&AnyGrid, Job, &mut O) -> WallSet;

/// A generator's function, compiled for each observer.
pub(crate) struct Compiled {
    pub needs_rows: bool,
    pub unobserved: Carve<Unobserved>,
    pub counted: for<'a> fn(&AnyGrid, Job, &mut Counter<'a>) -> WallSet,
    pub watched: for<'a> fn(&AnyGrid, Job, &mut &'a mut (dyn FnMut(Event) + 'a)) -> WallSet,
}

/// Compiles a function that is generic over its grid.
macro_rules! on_any_grid {
    ($function:path) => {
        generator::compile!(false, |any, job, observer| {
            maze_core::with_grid!(any, |grid| $function(grid, job, observer))
        })
    };
}

/// Compiles a function that takes a [`Square`](maze_core::Square).
macro_rules! on_rows {
    ($function:path) => {
        generator::compile!(true, |any, job, observer| match any {
            maze_core::AnyGrid::Square(grid) => $function(grid, job, observer),
            maze_core::AnyGrid::Mesh(_) => unreachable!("Recipe::check refuses other grids"),
        })
    };
}

macro_rules! compile {
    ($needs_rows:expr, $carve:expr) => {
        generator::Compiled {
            needs_rows: $needs_rows,
            unobserved: $carve,
            counted: $carve,
            watched: $carve,
        }
    };
}

pub(super) use {compile, on_any_grid, on_rows};

impl Generator {
    /// The generator with this name or alias, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let matches = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        let found =
            GENERATORS.iter().find(|row| matches(&row.name) || row.aliases.iter().any(matches));
        found.ok_or_else(|| Error::UnknownGenerator(name.to_owned()))
    }

    /// Whether it works only on a plain rectangle of square cells.
    pub fn needs_rows(&self) -> bool {
        self.carve.needs_rows
    }

    /// Whether it works on `grid`.
    pub fn suits(&self, grid: &AnyGrid) -> bool {
        !self.needs_rows() || matches!(grid, AnyGrid::Square(_))
    }

    /// Whether `knob` has any effect on it.
    pub fn takes(&self, knob: Knob) -> bool {
        knob == Knob::Braid || self.knobs.contains(&knob)
    }

    /// About how many bytes it takes at the peak to build this grid and carve it.
    ///
    /// # Errors
    /// If the grid cannot be built.
    pub fn peak_memory(&self, layout: &Layout) -> Result<u64, Error> {
        let bits = if layout.is_plain_square() {
            2 + self.scratch_bits_per_cell
        } else {
            let parts = if layout.mask.is_some() { 64 } else { 0 };
            // Among levels, far more cells lie on a frontier or on the rim of a block.
            32 + parts + self.scratch_bits_per_cell * if layout.levels > 1 { 8 } else { 3 }
        };
        Ok(layout.cell_bound()? * bits / 8)
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Generator {}
