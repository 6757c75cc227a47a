//! `maze --endless`.

use anyhow::{Result, ensure};
use maze_algos::Recipe;
use maze_algos::generate::ELLER;
use maze_core::Unit;
use maze_lab::{Items, Marking, endless};

use crate::options::{Algo, Design, ExportOptions, GridOptions};

/// The options that need a whole maze.
pub const CONFLICTS: [&str; 20] = [
    "levels",
    "wrap",
    "mask",
    "braid",
    "rooms",
    "room_size",
    "sparse",
    "unicursal",
    "entrance",
    "exit",
    "closed",
    "traps",
    "treasure",
    "solve",
    "solver",
    "shade",
    "highlight",
    "scenarios",
    "count",
    "unique",
];

pub fn run(algo: &Algo, mut design: Design, export: &ExportOptions) -> Result<()> {
    let eller = Recipe::new(&ELLER);
    ensure!(
        algo.algo.is_none_or(|recipe| recipe == eller),
        "--endless needs --algo eller, without knobs, which remembers only one row"
    );
    if let Some(size) = &mut design.grid.size {
        ensure!(size.height.is_none(), "an endless maze has no height; use --size {}", size.width);
        size.height = Some(4);
    }
    let to = export.target.open(&[])?;
    ensure!(
        to.file().is_none(),
        "an endless maze would fill the disk; pipe it, as in `maze --endless | head -100`"
    );
    let lineup = design.lineup(GridOptions::TERMINAL_EXTENT, Items::default(), |_| vec![eller])?;
    if let Some(format) = export.target.format()? {
        format.require(endless::suits, || "a maze without an end".into())?;
    }
    let export = export.resolve(lineup.grid(), Unit::Cell, &Marking::default(), &to)?;
    design.carving.show_seed(lineup.seed());
    let maze = (lineup.grid().layout().width, lineup.seed());
    to.write(|out| Ok(endless::write(maze, export.format, &export.style, out)?))
}
