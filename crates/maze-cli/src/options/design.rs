//! The options of every command that makes mazes.

use anyhow::Result;
use clap::Args;
use maze_algos::Recipe;
use maze_core::{AnyGrid, Point};
use maze_lab::{Blueprint, Items, Lineup, woven};

use super::carving::Carving;
use super::ends::EndOptions;
use super::grid::GridOptions;
use super::remodel::RemodelOptions;

#[derive(Args, Clone)]
pub struct Design {
    #[command(flatten)]
    pub grid: GridOptions,
    #[command(flatten)]
    pub carving: Carving,
    #[command(flatten)]
    pub remodel: RemodelOptions,
    #[command(flatten)]
    pub ends: EndOptions,
}

impl Design {
    /// A blueprint for each of `recipes`. Without a size, its drawing is about `extent` cells large.
    pub fn lineup(
        &self,
        extent: Point,
        items: Items,
        recipes: impl FnOnce(&AnyGrid) -> Vec<Recipe>,
    ) -> Result<Lineup> {
        let (weave, seed) = (self.grid.weave, self.carving.seed()?);
        let (grid, wording) = self.grid.build(extent)?;
        let grid = woven(&grid, weave, seed)?;
        let recipes = recipes(&grid);
        let mut blueprint = Blueprint::new(grid, recipes[0]);
        (blueprint.mask_file, blueprint.weave, blueprint.seed) =
            (self.grid.mask.clone(), weave, seed);
        (blueprint.ends, blueprint.items) = (self.ends.get(), items);
        blueprint.remodel = self.remodel.get();
        wording.iter().for_each(|wording| wording.fill_in(&mut blueprint.ends));
        blueprint.wording = wording;
        Ok(Lineup::tuned(&blueprint, &recipes, &self.carving.knobs())?)
    }
}
