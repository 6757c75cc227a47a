//! One row of the table of generators.

use std::fmt;

use maze_core::{AnyGrid, Layout};

use super::job::Compiled;
use crate::{Error, Knob};

/// A way to carve a maze. [`GENERATORS`](crate::GENERATORS) lists ours, and
/// [`generator!`](crate::generator) makes one.
pub struct Generator {
    /// The name on the command line.
    pub name: &'static str,
    /// The name in a heading.
    pub title: &'static str,
    /// What it does, in a line.
    pub idea: &'static str,
    /// What its mazes look like, in a line.
    pub texture: &'static str,
    /// Its steps in words. [`Event::Step`](maze_core::Event::Step) counts them from 1.
    pub steps: &'static [&'static str],
    /// Other names that it answers to.
    pub aliases: &'static [&'static str],
    /// The knobs that it heeds, besides braiding.
    pub knobs: &'static [Knob],
    /// Its working memory at the peak, on a large square grid.
    pub scratch_bits_per_cell: u64,
    /// The most columns, rows or levels.
    pub max_side: u32,
    #[doc(hidden)]
    pub compiled: Compiled,
}

/// Makes a constant [`Generator`] of a function, for use in a [`Recipe`](crate::Recipe).
///
/// Name the function with `any_grid`, or with `rows` if it takes only a
/// [`Square`](maze_core::Square). The generator's other fields may follow `steps`. Below the call,
/// `#[doc = steps!()]` puts the steps into the function's documentation.
///
/// ```
/// use maze_algos::{Carver, Recipe};
/// use maze_core::{AnyGrid, Grid, Observer, Side, Square};
/// use rand::{Rng, RngExt};
///
/// maze_algos::generator! {
///     const CORRIDORS = rows(corridors);
///     name: "corridors",
///     title: "Corridors",
///     idea: "Open every row, and join it to the next",
///     texture: "Nothing but long corridors",
///     steps: ["Make each row one corridor.", "Carve south from a random cell of it."],
/// }
///
/// fn corridors(carver: &mut Carver<Square, impl Observer>, rng: &mut impl Rng) {
///     let grid = carver.grid();
///     for y in 0..grid.height() {
///         carver.step(1);
///         carver.carve_east(grid.cell(0, y), grid.width() - 1);
///         if y + 1 < grid.height() {
///             carver.step(2);
///             carver.carve(grid.cell(rng.random_range(0..grid.width()), y), Side::SOUTH);
///         }
///         carver.end_turn(None);
///     }
/// }
///
/// let maze = Recipe::new(&CORRIDORS).generate(&AnyGrid::square(10, 10)?, 1)?;
/// assert_eq!(maze.passages().len(), 99);
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[macro_export]
macro_rules! generator {
    (
        $visibility:vis const $row:ident = $grids:ident($function:path);
        name: $name:literal, title: $title:literal, idea: $idea:literal, texture: $texture:literal,
        steps: [$($step:literal),+ $(,)?] $(, $field:ident: $value:expr)* $(,)?
    ) => {
        #[doc = concat!("The table row of [`", stringify!($function), "()`].")]
        $visibility const $row: $crate::Generator = $crate::Generator {
            $($field: $value,)*
            ..$crate::Generator {
                name: $name, title: $title, idea: $idea, texture: $texture, steps: &[$($step),+],
                aliases: &[], knobs: &[], scratch_bits_per_cell: 0,
                max_side: $crate::generate::job::Layout::MAX_SIDE,
                compiled: $crate::generator!(@$grids $function),
            }
        };

        #[allow(unused_macros)]
        macro_rules! steps {
            () => { concat!($("1. ", $step, "\n"),+) };
        }
    };
    (@any_grid $function:path) => {
        $crate::generator!(@compile false, |any, job, observer| {
            $crate::generate::job::with_grid!(any, |grid| job.run(grid, observer, $function))
        })
    };
    (@rows $function:path) => {
        $crate::generator!(@compile true, |any, job, observer| match any {
            $crate::generate::job::AnyGrid::Square(grid) => job.run(grid, observer, $function),
            _ => unreachable!("Recipe::check refuses other grids"),
        })
    };
    (@compile $needs_rows:literal, $run:expr) => {
        $crate::generate::job::Compiled {
            needs_rows: $needs_rows, unobserved: $run, counted: $run, watched: $run,
        }
    };
}

impl Generator {
    /// Whether it works only on a plain rectangle of square cells.
    pub fn needs_rows(&self) -> bool {
        self.compiled.needs_rows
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
            // Among levels, far more cells lie on a frontier or on the boundary of a block.
            let building = if layout.crossings.is_some() { 64 } else { 0 };
            32 + building
                + parts
                + self.scratch_bits_per_cell * if layout.levels > 1 { 8 } else { 3 }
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
