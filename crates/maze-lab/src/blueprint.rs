//! The full description of a maze.

use std::path::PathBuf;

use maze_algos::{Recipe, Share, Start, scatter_items};
use maze_core::{AnyGrid, Coord, Grid, Layout, Maze};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::batches::Progress;
use crate::ends::Ends;
use crate::error::Error;
use crate::resize;

/// All that decides a maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blueprint {
    /// The cells and walls.
    #[serde(serialize_with = "as_layout", deserialize_with = "from_layout")]
    pub grid: AnyGrid,
    /// The file that the grid's mask came from, for a [command](crate::Remake) to name.
    pub mask_file: Option<PathBuf>,
    /// The generator and its knobs.
    pub recipe: Recipe,
    /// The entrance and the exits.
    pub ends: Ends,
    /// The traps and the treasure.
    pub items: Items,
    /// The start of all its random choices.
    pub seed: u64,
}

fn as_layout<S: Serializer>(grid: &AnyGrid, serializer: S) -> Result<S::Ok, S::Error> {
    grid.layout().serialize(serializer)
}

fn from_layout<'de, D: Deserializer<'de>>(deserializer: D) -> Result<AnyGrid, D::Error> {
    AnyGrid::new(Layout::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

impl Blueprint {
    /// The usual ends, no items, and seed 0.
    pub fn new(grid: AnyGrid, recipe: Recipe) -> Self {
        let (mask_file, ends, items, seed) = Default::default();
        Self { grid, mask_file, recipe, ends, items, seed }
    }

    /// Tells whether the maze can be made, without doing the work.
    ///
    /// # Errors
    /// If the recipe does not suit the grid, an end lies outside it, or the items do not fit.
    pub fn check(&self) -> Result<(), Error> {
        self.recipe.check(&self.grid)?;
        self.ends.check(&self.grid)?;
        self.items.scatter(&mut Maze::new(AnyGrid::square(1, 1)?), 0)
    }

    /// Makes the maze.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn make(&self) -> Result<Maze, Error> {
        self.make_from(self.seed)
    }

    /// Makes the maze of another seed.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn make_from(&self, seed: u64) -> Result<Maze, Error> {
        self.furnish(self.recipe.generate(&self.grid, seed)?, seed)
    }

    /// As [`make`](Self::make), and counts the cells carved.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn make_with_progress(&self, progress: Progress) -> Result<Maze, Error> {
        let (cells, done) = (self.grid.cell_count() as u64, std::cell::Cell::new(0));
        let count = |more: usize| {
            done.set(cells.min(done.get() + more as u64));
            progress(done.get(), cells);
        };
        self.furnish(self.recipe.generate_with_progress(&self.grid, self.seed, &count)?, self.seed)
    }

    fn furnish(&self, mut maze: Maze, seed: u64) -> Result<Maze, Error> {
        self.ends.apply(&mut maze, true, seed)?;
        self.items.scatter(&mut maze, seed)?;
        Ok(maze)
    }

    /// About how many bytes making it takes at the peak, if work on the maze then takes `later`.
    ///
    /// # Errors
    /// If the grid cannot be built.
    pub fn peak_memory(&self, later: u64) -> Result<u64, Error> {
        let cells = self.grid.cell_bound() as u64;
        let placing = cells * self.ends.bytes_per_cell(self.recipe.knobs.braid.is_some());
        let carving = self.recipe.generator.peak_memory(&self.grid.layout())?;
        Ok(carving.max(cells / 2 + placing.max(later)))
    }

    /// The same on a grid of another size. Coordinates are scaled, or dropped if they then name no cell.
    pub(crate) fn on(&self, grid: &AnyGrid) -> Self {
        let moved = |coord: Coord| resize::moved(coord, &self.grid, grid);
        let (mut recipe, ends) = (self.recipe, self.ends.with_coordinates(moved));
        recipe.knobs.start = recipe.knobs.start.and_then(|start| match start {
            Start::At(coord) => moved(coord).map(Start::At),
            named => Some(named),
        });
        Self { grid: grid.clone(), recipe, ends, ..self.clone() }
    }

    pub(crate) fn has_coordinates(&self) -> bool {
        matches!(self.recipe.knobs.start, Some(Start::At(_))) || self.ends.has_coordinates()
    }

    /// The generator's name in a heading, with its settings.
    pub fn title(&self) -> String {
        title_of(&self.recipe)
    }

    /// What its mazes look like, unless settings have changed that.
    pub fn texture(&self) -> &'static str {
        let generator = self.recipe.generator;
        if self.recipe.without_start() == Recipe::new(generator) { generator.texture } else { "" }
    }
}

pub(crate) fn title_of(recipe: &Recipe) -> String {
    let name = recipe.without_start().to_string();
    let settings =
        name.split(':').skip(1).map(|setting| format!(", {}", setting.replace('=', " ")));
    recipe.generator.title.to_owned() + &settings.collect::<String>()
}

/// The shares of the cells that hold an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Items {
    /// Those with a trap.
    pub traps: Option<Share>,
    /// Those with treasure.
    pub treasure: Option<Share>,
}

impl Items {
    /// Whether either share is set.
    pub fn are_given(&self) -> bool {
        *self != Self::default()
    }

    /// Replaces the maze's items, if either share is set.
    ///
    /// # Errors
    /// If they add up to more than the whole.
    pub fn scatter(&self, maze: &mut Maze, seed: u64) -> Result<(), Error> {
        if self.are_given() {
            let [traps, treasure] = [self.traps, self.treasure].map(Option::unwrap_or_default);
            scatter_items(maze, traps, treasure, seed)?;
        }
        Ok(())
    }
}
