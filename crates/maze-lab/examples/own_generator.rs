//! A generator of your own: braided, measured, drawn beside Prim, and animated.

use std::fs::File;

use maze_algos::{Carver, Recipe};
use maze_core::{AnyGrid, Grid, Observer, Role};
use maze_lab::compare::{Comparison, View};
use maze_lab::{Blueprint, Lineup, QUIET, animation};
use maze_render::{Format, Style, animation::write_gif};
use rand::{Rng, RngExt, seq::IteratorRandom};

maze_algos::generator! {
    const RECENT = any_grid(recent);
    name: "recent", title: "Recent", idea: "Grow from a new cell", texture: "A thick, wandering vine",
    steps: ["Pick one of the ten newest cells.", "Carve to a random new neighbour, or drop it."],
}

fn recent(carver: &mut Carver<impl Grid, impl Observer>, rng: &mut impl Rng) {
    let (grid, mut active) = (carver.grid(), carver.starts(rng));
    let mut unvisited = grid.all_cells();
    while !active.is_empty() {
        carver.step(1);
        let at = rng.random_range(active.len().saturating_sub(10)..active.len());
        let cell = active[at];
        unvisited.remove(cell);
        carver.step(2);
        let sides = grid.sides(cell).filter(|&side| unvisited.contains(grid.neighbour(cell, side)));
        if let Some(side) = sides.choose(rng) {
            let next = carver.carve(cell, side);
            unvisited.remove(next);
            active.push(next);
            carver.mark(next, Role::Active);
        } else {
            carver.mark(active.remove(at), Role::Done);
        }
        carver.end_turn(cell);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut own = Recipe::new(&RECENT);
    own.knobs.braid = Some("10%".parse()?);
    let lineup =
        Lineup::new(&Blueprint::new(AnyGrid::square(24, 24)?, own), &[own, "prim".parse()?])?;
    let findings = Comparison::new(lineup.clone(), View::Texture).measure(QUIET)?;
    findings.sheet("", None)?.write(Format::Png, None, File::create("own_generator.png")?)?;
    let acts = animation::record(&lineup, None, 200, QUIET)?;
    write_gif(&acts, 200, &Style::default(), File::create("own_generator.gif")?)?;
    println!(
        "{}\nWrote own_generator.png and own_generator.gif",
        findings.markdown("this example")
    );
    Ok(())
}
