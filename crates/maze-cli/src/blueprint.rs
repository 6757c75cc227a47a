//! Everything that decides a maze but its seed.

use anyhow::Result;
use maze_algos::Recipe;
use maze_core::{AnyGrid, Coord, Grid, Maze};

use crate::options::{Ends, Items};
use crate::resize;
use crate::system::{Progress, memory};

#[derive(Clone)]
pub struct Blueprint {
    pub grid: AnyGrid,
    pub recipe: Recipe,
    ends: Ends,
    items: Items,
}

impl Blueprint {
    /// Checks all that could go wrong later.
    pub fn new(grid: &AnyGrid, recipe: Recipe, ends: &Ends, items: Items) -> Result<Self> {
        recipe.check(grid)?;
        ends.check(grid)?;
        items.scatter(&mut Maze::new(AnyGrid::square(1, 1)?), 0)?;
        Ok(Self { grid: grid.clone(), recipe, ends: ends.clone(), items })
    }

    /// One for each recipe.
    pub fn each(
        grid: &AnyGrid,
        recipes: &[Recipe],
        ends: &Ends,
        items: Items,
    ) -> Result<Vec<Self>> {
        recipes.iter().map(|&recipe| Self::new(grid, recipe, ends, items)).collect()
    }

    /// Refuses `at_once` mazes that memory cannot hold, if later work takes `bytes_per_cell`.
    pub fn require_memory(&self, bytes_per_cell: u64, at_once: u64) -> Result<()> {
        let layout = self.grid.layout();
        let later = layout.cell_bound()? * (2 * bytes_per_cell + 1) / 2;
        memory::require(
            at_once * later.max(self.recipe.generator.peak_memory(&layout)?),
            "this maze",
        )
    }

    /// The same on a grid of another size. Coordinates are scaled, or dropped if they then name no cell.
    pub fn on(&self, grid: &AnyGrid) -> Self {
        let moved = |coord: Coord| resize::moved(coord, &self.grid, grid);
        let mut recipe = self.recipe;
        recipe.knobs.start = recipe.knobs.start.and_then(moved);
        Self {
            grid: grid.clone(),
            recipe,
            ends: self.ends.with_coordinates(moved),
            items: self.items,
        }
    }

    pub fn has_coordinates(&self) -> bool {
        self.recipe.knobs.start.is_some() || self.ends.has_coordinates()
    }

    pub fn make(&self, seed: u64) -> Result<Maze> {
        self.furnish(self.recipe.generate(&self.grid, seed)?, seed)
    }

    /// As [`make`](Self::make), and moves `progress` on by one for each cell.
    pub fn make_counting(&self, seed: u64, progress: &Progress) -> Result<Maze> {
        let (cells, counted) = (self.grid.cell_count(), std::cell::Cell::new(0));
        let count = |more: usize| {
            let more = more.min(cells - counted.get());
            counted.set(counted.get() + more);
            progress.advance(more);
        };
        let maze = self.recipe.generate_with_progress(&self.grid, seed, &count)?;
        count(cells);
        self.furnish(maze, seed)
    }

    fn furnish(&self, mut maze: Maze, seed: u64) -> Result<Maze> {
        self.ends.apply(&mut maze)?;
        self.items.scatter(&mut maze, seed)?;
        Ok(maze)
    }

    /// The generator's name in a heading, with its settings.
    pub fn title(&self) -> String {
        title_of(&self.recipe)
    }

    /// What its mazes look like, unless settings have changed that.
    pub fn texture(&self) -> &'static str {
        let generator = self.recipe.generator;
        if self.recipe.without_start().to_string() == generator.name {
            generator.texture
        } else {
            ""
        }
    }
}

pub fn title_of(recipe: &Recipe) -> String {
    let name = recipe.without_start().to_string();
    let settings =
        name.split(':').skip(1).map(|setting| format!(", {}", setting.replace('=', " ")));
    recipe.generator.title.to_owned() + &settings.collect::<String>()
}
