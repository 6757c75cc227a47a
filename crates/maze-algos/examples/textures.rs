//! Prints the dead ends and the route of one maze from each generator.

use maze_algos::measure::Texture;
use maze_algos::{Error, GENERATORS, Recipe};
use maze_core::AnyGrid;

fn main() -> Result<(), Error> {
    let grid = AnyGrid::square(100, 100)?;
    for generator in GENERATORS {
        let texture = Texture::of(&Recipe::new(generator).generate(&grid, 1)?);
        let moves = texture.route_length.unwrap_or_default();
        println!(
            "{:14} {:5} dead ends, a route of {moves:4} moves",
            generator.name, texture.dead_ends
        );
    }
    Ok(())
}
