//! What can be wrong with a job.

use maze_algos::Knob;

/// Why a job cannot be done as asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid cannot be built.
    #[error(transparent)]
    Grid(#[from] maze_core::Error),
    /// The generator cannot run as asked.
    #[error(transparent)]
    Recipe(#[from] maze_algos::Error),
    /// The result cannot be drawn or written.
    #[error(transparent)]
    Render(#[from] maze_render::Error),
    /// The entrance is no cell of the grid.
    #[error("the entrance's {0}")]
    Entrance(maze_core::Error),
    /// An exit is no cell of the grid.
    #[error("the exit's {0}")]
    Exit(maze_core::Error),
    /// A text does not spell a value; this says what would.
    #[error("use {0}")]
    BadValue(&'static str),
    /// There is no generator, or there are more than fit side by side.
    #[error("{count} generators cannot stand side by side here; use {least} to {most}")]
    Generators {
        /// How many were asked for.
        count: usize,
        /// The fewest that would do.
        least: usize,
        /// The most that would do.
        most: usize,
    },
    /// A knob was set for all generators, and each that takes it has its own setting.
    #[error("'{}' is also set after the generator's name; give it once", .0.name())]
    KnobTwice(Knob),
    /// The job does not go with this grid, these ends or these knobs, for this reason.
    #[error("{0}")]
    Unsuited(&'static str),
    /// Outside mazes cannot stand in a comparison.
    #[error("cannot use the sample {name}: {cause}")]
    Sample {
        /// Where they are from.
        name: String,
        /// What is wrong with them.
        cause: String,
    },
    /// The entrance and the exit lie in separate parts of a mask.
    #[error("no route joins the entrance and the exit; put them in the same part of the mask")]
    NoRoute,
    /// The grid is too small to have so many different mazes.
    #[error(
        "{wanted} different mazes are needed, but only {found} of this kind come up; use a larger size, or fewer"
    )]
    TooFewMazes {
        /// How many were asked for.
        wanted: usize,
        /// How many came up before the search found nothing but repeats.
        found: usize,
    },
    /// A trace would be too long to read.
    #[error(
        "a trace of {count} {of} is too long to read; the limit is {limit}, so use a size such as 4"
    )]
    LongTrace {
        /// How many it would have.
        count: usize,
        /// Cells, steps or pictures.
        of: &'static str,
        /// The most that it may have.
        limit: usize,
    },
    /// A scenario was made for a map of another size.
    #[error("line {line}: the scenario is for a map of {}x{} tiles, but this one has {}x{}", .expected.0, .expected.1, .found.0, .found.1)]
    OtherMap {
        /// The scenario's line in its file.
        line: usize,
        /// The width and height that it gives.
        expected: (u32, u32),
        /// The map's own.
        found: (u32, u32),
    },
}
