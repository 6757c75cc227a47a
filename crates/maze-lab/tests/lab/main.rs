//! The jobs, through the library.

mod blueprints;
mod checking;
mod places;
mod programs;
mod puzzles;
mod remodelling;
mod traces;

use maze_core::{AnyGrid, Layout, Shape};
use maze_lab::Blueprint;

fn blueprint(recipe: &str, layout: Layout, seed: u64) -> Blueprint {
    let mut blueprint = Blueprint::new(AnyGrid::new(layout).unwrap(), recipe.parse().unwrap());
    blueprint.seed = seed;
    blueprint
}

fn square(side: u32) -> Layout {
    Layout::new(Shape::Square, side, side)
}
