//! A generator and its knobs: all that turns a grid and a seed into a maze.

use std::fmt;
use std::str::FromStr;

use maze_core::{AnyGrid, Event, Layout, Maze, Observer, Unobserved, WallSet, with_grid};

use crate::braid::{self, braid};
use crate::generate::job::{Counter, Job};
use crate::generate::names;
use crate::{Error, GENERATORS, Generator, Knob, Knobs, Share};

/// A generator and its knobs.
///
/// It reads from, prints as and is stored as text such as `prim` or
/// `backtracker:straight=80%:start=3,4`. Only the names in [`GENERATORS`] are read.
///
/// ```
/// use maze_algos::Recipe;
/// use maze_core::AnyGrid;
///
/// let recipe: Recipe = "growing-tree:pick=oldest".parse()?;
/// let maze = recipe.generate(&AnyGrid::square(8, 8)?, 1)?;
/// assert_eq!(maze.passages().len(), 63);
/// # Ok::<(), maze_algos::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The algorithm.
    pub generator: &'static Generator,
    /// Its settings.
    pub knobs: Knobs,
}

impl Recipe {
    /// The generator by its textbook rule.
    pub fn new(generator: &'static Generator) -> Self {
        Self { generator, knobs: Knobs::default() }
    }

    /// The generator with this name or alias, by its textbook rule.
    ///
    /// # Errors
    /// If there is none.
    pub fn named(name: &str) -> Result<Self, Error> {
        Generator::named(name).map(Self::new)
    }

    /// The same without its start, which is a place in one grid and no part of a texture's name.
    pub fn without_start(self) -> Self {
        Self { knobs: Knobs { start: None, ..self.knobs }, ..self }
    }

    /// The steps that [`Event::Step`] counts from 1: the generator's, and then any braiding.
    pub fn steps(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.generator.steps.iter().copied().chain(self.braid().map(|_| braid::STEP))
    }

    fn braid(&self) -> Option<Share> {
        self.knobs.braid.filter(|&share| share > Share::ZERO)
    }

    /// Tells whether the recipe can be followed on `grid`, without doing the work.
    ///
    /// # Errors
    /// If the generator does not suit the grid or take a knob that is set, a lean is out of range,
    /// or the start lies outside the grid.
    pub fn check(&self, grid: &AnyGrid) -> Result<(), Error> {
        let generator = self.generator.name;
        if !self.generator.suits(grid) {
            let others = names(|other| other.suits(grid));
            return Err(Error::NeedsRows { generator, others });
        }
        self.knobs.check_leans()?;
        let (layout, limit) = (grid.layout(), self.max_side());
        if layout.width.max(layout.height).max(layout.levels) > limit {
            return Err(Error::TooLong { generator, limit });
        }
        if let Some(knob) =
            Knob::ALL.into_iter().find(|&k| self.knobs.has(k) && !self.generator.takes(k))
        {
            return Err(self.generator.knob_not_taken(knob));
        }
        self.knobs.start.map(|start| start.cell(grid)).transpose()?;
        Ok(())
    }

    /// A lean slows a random walk on its way across the grid.
    fn max_side(&self) -> u32 {
        if self.generator.max_side == Layout::MAX_SIDE {
            return Layout::MAX_SIDE;
        }
        let [horizontal, straight] = [self.knobs.horizontal, self.knobs.straight]
            .map(|lean| lean.map_or(0.5, Share::fraction));
        let pace = 2.0 * horizontal.min(1.0 - horizontal) * 2.0 * straight.min(0.5);
        (f64::from(self.generator.max_side) * pace.sqrt()) as u32
    }

    /// Makes the maze of this seed.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn generate(&self, grid: &AnyGrid, seed: u64) -> Result<Maze, Error> {
        let passages =
            (self.generator.compiled.unobserved)(grid, self.job(grid, seed)?, Unobserved);
        Ok(self.finish(grid, passages, seed, &mut Unobserved))
    }

    /// Makes the same maze as [`generate`](Self::generate), and reports every event on the way.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn watch(
        &self,
        grid: &AnyGrid,
        seed: u64,
        mut see: &mut dyn FnMut(Event),
    ) -> Result<Maze, Error> {
        let passages = (self.generator.compiled.watched)(grid, self.job(grid, seed)?, see);
        Ok(self.finish(grid, passages, seed, &mut see))
    }

    /// Makes the same maze as [`generate`](Self::generate), and now and then reports how many more
    /// cells are done.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn generate_with_progress(
        &self,
        grid: &AnyGrid,
        seed: u64,
        report: &dyn Fn(usize),
    ) -> Result<Maze, Error> {
        let counter = Counter { report, unreported: 0 };
        let passages = (self.generator.compiled.counted)(grid, self.job(grid, seed)?, counter);
        Ok(self.finish(grid, passages, seed, &mut Unobserved))
    }

    fn job(&self, grid: &AnyGrid, seed: u64) -> Result<Job, Error> {
        self.check(grid)?;
        let start = self.knobs.start.map_or(Ok(None), |start| start.cell(grid))?;
        Ok(Job { seed, start, knobs: self.knobs })
    }

    fn finish(
        &self,
        grid: &AnyGrid,
        mut passages: WallSet,
        seed: u64,
        observer: &mut impl Observer,
    ) -> Maze {
        // A generator that our tests have not seen may have carved through the outer wall.
        if !GENERATORS.as_ptr_range().contains(&std::ptr::from_ref(self.generator)) {
            passages.intersect(&grid.all_walls());
        }
        self.open_loops(grid, &mut passages, (seed, self.steps().count()), observer);
        Maze::carved(grid.clone(), passages)
    }

    /// Does only the braiding, if there is any, as step number `step`.
    pub fn open_loops(
        &self,
        grid: &AnyGrid,
        passages: &mut WallSet,
        (seed, step): (u64, usize),
        observer: &mut impl Observer,
    ) {
        if let Some(share) = self.braid() {
            with_grid!(grid, |grid| braid(grid, passages, share, seed, step, observer));
        }
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once(':') {
            None => Self::named(text),
            Some((_, "")) => Err(Error::bad_value(text, "a recipe: a setting must follow the ':'")),
            Some((name, knobs)) => {
                Ok(Self { generator: Generator::named(name)?, knobs: knobs.parse()? })
            }
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.knobs == Knobs::default() { "" } else { ":" };
        write!(f, "{}{colon}{}", self.generator.name, self.knobs)
    }
}

maze_core::spelled!(Recipe);
