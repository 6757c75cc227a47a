//! The generators, a file each, and the table that lists them.
//!
//! A generator is one function, which opens walls through a [`Carver`] and draws from any
//! [`Rng`](rand::Rng). Its page has its steps, and says why its mazes look as they do.
//! [`Recipe`](crate::Recipe) runs one from a seed, and [`generator!`](crate::generator) adds yours.

/// A doc example that calls `$function`.
macro_rules! example {
    ($function:ident) => {
        concat!(
            "```\n# use {maze_algos::{Carver, generate}, maze_core::*, rand::SeedableRng};\n",
            "let grid = Square::new(10, 10)?;\nlet mut carver = Carver::new(&grid, Unobserved);\n",
            "generate::",
            stringify!($function),
            "(&mut carver, &mut rand::rngs::SmallRng::seed_from_u64(1));\n",
            "assert_eq!(carver.finish().len(), 99);\n# Ok::<(), Error>(())\n```"
        )
    };
}

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod blobby;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod origin_shift;
mod prim;
mod prim_cells;
mod prim_weighted;
mod sidewinder;
mod wilson;

mod carver;
mod eller_rows;
mod generator;
#[doc(hidden)]
pub mod job;
mod steering;
mod support;

pub use {
    aldous_broder::*, backtracker::*, binary_tree::*, blobby::*, carver::Carver, division::*,
    eller::*, eller_rows::*, generator::Generator, growing_tree::*, hunt_and_kill::*, kruskal::*,
    origin_shift::*, prim::*, prim_cells::*, prim_weighted::*, sidewinder::*, steering::Steering,
    wilson::*,
};

use crate::{Error, Knob};

/// Every built-in generator. Help, comparisons, benchmarks, tests and the docs all read this table.
pub static GENERATORS: &[Generator] = &[
    BACKTRACKER,
    PRIM,
    KRUSKAL,
    PRIM_CELLS,
    PRIM_WEIGHTED,
    WILSON,
    ALDOUS_BRODER,
    ORIGIN_SHIFT,
    HUNT_AND_KILL,
    GROWING_TREE,
    ELLER,
    SIDEWINDER,
    BINARY_TREE,
    DIVISION,
    BLOBBY,
];

impl Generator {
    /// The built-in generator with this name or alias, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let matches = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        let found =
            GENERATORS.iter().find(|row| matches(&row.name) || row.aliases.iter().any(matches));
        found.ok_or_else(|| Error::UnknownGenerator(name.to_owned()))
    }

    /// The error for a knob that it does not take.
    pub fn knob_not_taken(&self, knob: Knob) -> Error {
        let others = names(|other| other.takes(knob));
        Error::KnobNotTaken { generator: self.name, knob: knob.name(), others }
    }
}

/// The built-in generators that pass `test`, as a list in a message.
pub(crate) fn names(test: impl Fn(&&Generator) -> bool) -> String {
    GENERATORS.iter().filter(test).map(|generator| generator.name).collect::<Vec<_>>().join(", ")
}
