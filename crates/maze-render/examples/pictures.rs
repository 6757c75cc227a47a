//! Prints a solved maze, and saves a round one as round.svg.

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;

use maze_algos::{Recipe, solve};
use maze_core::{AnyGrid, Layout, Shape};
use maze_render::{Figure, Format, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let wilson = Recipe::named("wilson")?;
    let maze = wilson.generate(&AnyGrid::square(12, 6)?, 1)?;
    let route = solve::shortest_route(&maze).unwrap_or_default();
    print!("{}", Format::Unicode.to_string(Figure { route: &route, ..(&maze).into() })?);

    let round = wilson.generate(&AnyGrid::new(Layout::new(Shape::Polar, 10, 10))?, 1)?;
    Ok(Format::Svg.write(&round, &Style::default(), BufWriter::new(File::create("round.svg")?))?)
}
