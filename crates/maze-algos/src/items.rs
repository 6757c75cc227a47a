//! Scatters traps and treasure.

use maze_core::{CellSet, Grid, Item, Maze};

use crate::random::{Draw, Stream};
use crate::{Error, Share};

/// Replaces the maze's items with traps and treasure in these shares of its cells.
///
/// Every placing is equally likely. The ends and any tunnels stay free, so where the shares ask
/// for more cells than are left, there is less treasure, and then fewer traps. Walls do not change.
///
/// # Errors
/// If the shares add up to more than the whole.
pub fn scatter_items(
    maze: &mut Maze,
    traps: Share,
    treasure: Share,
    seed: u64,
) -> Result<(), Error> {
    if traps.billionths() + treasure.billionths() > Share::WHOLE {
        return Err(Error::TooManyItems);
    }
    maze.clear_items();
    let grid = maze.grid().clone();
    let [mut traps, mut treasure] = [traps, treasure].map(|share| share.of(grid.cell_count()));
    if traps + treasure == 0 {
        return Ok(());
    }
    let mut free: CellSet = grid.all_cells();
    for &end in maze.exits().iter().chain([&maze.entrance()]) {
        free.remove(end);
    }
    grid.crossings().into_iter().for_each(|[_, tunnel]| _ = free.remove(tunnel));

    // Each cell draws one of the lots that are left, so the counts come out exactly.
    let mut rng = Stream::Items.of(seed);
    for (cell, lots) in free.iter().zip((1..=free.len()).rev()) {
        let lot = rng.index(lots);
        if lot < traps {
            traps -= 1;
            maze.set_item(cell, Item::Trap)?;
        } else if lot < traps + treasure {
            treasure -= 1;
            maze.set_item(cell, Item::Treasure)?;
        }
    }
    Ok(())
}
