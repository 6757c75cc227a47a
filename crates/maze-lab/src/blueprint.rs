//! The full description of a maze.

use std::path::PathBuf;

use maze_algos::remodel::{Rooms, Sparse, Unicursal, cut_out};
use maze_algos::{Recipe, Share, Start, scatter_items};
use maze_core::{AnyGrid, CellSet, Coord, Event, Grid, Layout, Maze, Observer, Unobserved};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::batches::Progress;
use crate::ends::Ends;
use crate::error::Error;
use crate::remodel::{self, Remodel};
use crate::resize;
use crate::words::Wording;

/// All that decides a maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blueprint {
    /// The cells and walls.
    #[serde(serialize_with = "as_layout", deserialize_with = "from_layout")]
    pub grid: AnyGrid,
    /// The file that the grid's mask came from, for a [command](crate::Remake) to name.
    pub mask_file: Option<PathBuf>,
    /// The share of the places that could be crossings that are. The seed picks them, so a maze's
    /// own grid is [`grid_of`](Self::grid_of) its seed.
    #[serde(default)]
    pub weave: Option<Share>,
    /// The words that the grid's mask was made of.
    pub wording: Option<Wording>,
    /// The generator and its knobs.
    pub recipe: Recipe,
    /// Its rooms and rock, or its one path.
    #[serde(default)]
    pub remodel: Remodel,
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

/// `grid` with the crossings of `seed`, unless their share is none.
///
/// # Errors
/// If it cannot be woven.
pub fn woven(grid: &AnyGrid, share: Option<Share>, seed: u64) -> Result<AnyGrid, Error> {
    match share.filter(|&share| share > Share::ZERO) {
        Some(share) => Ok(maze_algos::weave(&grid.layout(), share, seed)?),
        None => Ok(grid.clone()),
    }
}

impl Blueprint {
    /// The usual ends, no items, and seed 0.
    pub fn new(grid: AnyGrid, recipe: Recipe) -> Self {
        let (mask_file, weave, remodel, ends, items, seed) = Default::default();
        Self { grid, mask_file, weave, wording: None, recipe, remodel, ends, items, seed }
    }

    /// The grid, with the crossings of this seed if it is woven.
    ///
    /// # Errors
    /// If it cannot be woven.
    pub fn grid_of(&self, seed: u64) -> Result<AnyGrid, Error> {
        woven(&self.grid, self.weave, seed)
    }

    /// Tells whether the maze can be made, without doing the work.
    ///
    /// # Errors
    /// If the recipe does not suit the grid, an end lies outside it, or the rooms or items do not fit.
    pub fn check(&self) -> Result<(), Error> {
        let (layout, is_woven) = (self.grid.layout(), self.weave > Some(Share::ZERO));
        let has_place = |y| (0..layout.width).any(|x| layout.can_cross(x, y));
        if (is_woven || layout.crossings.is_some()) && self.remodel.is_given() {
            return Err(Error::Unsuited(
                "a weave cannot have rooms, be sparse or be unicursal, since each would cut through its crossings",
            ));
        } else if is_woven && !(0..layout.height).any(has_place) {
            return Err(Error::Unsuited(
                "this grid has no room for a crossing, which needs cells all round it; make it larger",
            ));
        }
        self.recipe.check(&self.grid)?;
        self.ends.check(&self.grid)?;
        self.remodel.check(&self.grid, &self.recipe, &self.ends)?;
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
        let built =
            self.build(seed, &mut Unobserved, |recipe, grid, _| recipe.generate(grid, seed));
        self.furnish(built?, seed)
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
        let built = self.build(self.seed, &mut Unobserved, |recipe, grid, _| {
            recipe.generate_with_progress(grid, self.seed, &count)
        });
        self.furnish(built?, self.seed)
    }

    /// As [`make`](Self::make), but the cells that a sparse maze loses are only walled up. So the
    /// result has the blueprint's own grid, whose cells and walls the events of its carving name.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn make_on_own_grid(&self) -> Result<Maze, Error> {
        let made = self.make()?;
        if self.remodel.sparse().is_none() {
            return Ok(made);
        }
        let mut maze = self.watch(&mut |_| {})?;
        for (cell, item) in made.items() {
            maze.set_item(self.grid.cell_at(made.grid().coord(cell))?, item)?;
        }
        Ok(maze)
    }

    /// Reports every event of the making. It gives the maze [on its own grid](Self::make_on_own_grid),
    /// without items.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn watch(&self, mut see: &mut dyn FnMut(Event)) -> Result<Maze, Error> {
        let labyrinth = self.remodel.unicursal.then(|| Unicursal::new(&self.grid)).transpose()?;
        let built = self.build(self.seed, &mut see, |recipe, grid, see| {
            let Some(labyrinth) = labyrinth else { return recipe.watch(grid, self.seed, see) };
            labyrinth.open_rings(see);
            recipe.watch(grid, self.seed, &mut |event| labyrinth.follow(event, see))
        });
        Ok(built?.0)
    }

    /// The steps that [`Event::Step`] counts from 1: the generator's, and then those that follow it.
    pub fn steps(&self) -> Vec<&'static str> {
        let (mut steps, own) = (Vec::from_iter(self.recipe.steps()), self.recipe.generator.steps);
        steps.splice(own.len()..own.len(), self.remodel.rooms.iter().flat_map(|_| Rooms::STEPS));
        steps.extend(self.remodel.sparse().map(|_| Sparse::STEP));
        steps
    }

    /// The walls and the ends, and the cells that are left if the maze is sparse.
    fn build<O: Observer>(
        &self,
        seed: u64,
        observer: &mut O,
        carve: impl FnOnce(&Recipe, &AnyGrid, &mut O) -> Result<Maze, maze_algos::Error>,
    ) -> Result<(Maze, Option<CellSet>), Error> {
        let (Self { recipe, remodel, .. }, grid) = (self, &self.grid_of(seed)?);
        if remodel.is_given() {
            self.check()?;
        }
        let mut maze = if remodel.unicursal {
            let labyrinth = Unicursal::new(grid)?;
            labyrinth.of(&carve(&remodel::halved(*recipe, grid), &labyrinth.half(), observer)?)?
        } else if let Some(rooms) = remodel.rooms {
            // Closing a door may leave a dead end, so braiding comes after that.
            let (mut plain, step) = (*recipe, recipe.generator.steps.len() + 1);
            plain.knobs.braid = None;
            let mut passages = carve(&plain, grid, observer)?.passages().clone();
            let rooms = rooms.open(grid, &mut passages, (seed, step), observer)?;
            recipe.open_loops(grid, &mut passages, (seed, step + Rooms::STEPS.len()), observer);
            let mut maze = Maze::carved(grid.clone(), passages);
            maze.set_rooms(rooms)?;
            maze
        } else {
            carve(recipe, grid, observer)?
        };
        self.ends.apply(&mut maze, true, seed)?;
        let fill = |sparse: Sparse| sparse.fill(&mut maze, (seed, self.steps().len()), observer);
        let left = remodel.sparse().map(fill);
        Ok((maze, left))
    }

    fn furnish(&self, (maze, left): (Maze, Option<CellSet>), seed: u64) -> Result<Maze, Error> {
        let mut maze = if let Some(cells) = left { cut_out(&maze, &cells)? } else { maze };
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
        Ok(carving.max(cells / 2 + placing.max(later).max(cells * self.remodel.bytes_per_cell())))
    }

    /// The same on a grid of another size. Coordinates are scaled, or dropped if they then name no cell.
    pub(crate) fn on(&self, grid: &AnyGrid) -> Self {
        let grid = &woven(grid, self.weave, self.seed).unwrap_or_else(|_| grid.clone());
        let moved = |coord: Coord| resize::moved(coord, &self.grid, grid);
        let (mut recipe, ends) = (self.recipe, self.ends.with_coordinates(moved));
        recipe.knobs.start = recipe.knobs.start.and_then(|start| match start {
            Start::At(coord) => moved(coord).map(Start::At),
            named => Some(named),
        });
        let remodel = self.remodel.moved(&self.grid, grid);
        Self { grid: grid.clone(), recipe, remodel, ends, ..self.clone() }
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
        let is_plain = self.recipe.without_start() == Recipe::new(generator);
        if is_plain && !self.remodel.is_given() { generator.texture } else { "" }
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
