//! Removes cells from the dead ends inwards.

use maze_core::{
    AnyGrid, Cell, CellSet, Event, Gap, Grid, Layout, Mask, Maze, Mesh, Observer, Role, WallSet,
};
use serde::{Deserialize, Serialize};

use crate::random::{Draw, Stream};
use crate::{Error, Share};

/// The share of a maze's cells that turn into rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sparse(pub Share);

impl Sparse {
    /// What [`fill`](Self::fill) does, in words.
    pub const STEP: &str = "Sparse: fill in the dead ends in random order, and then the new ones.";

    /// Tells whether cells can be taken out of `grid`, which needs a mask.
    ///
    /// # Errors
    /// If they cannot.
    pub fn check(&self, grid: &AnyGrid) -> Result<(), Error> {
        let layout = grid.layout();
        let why = match layout.shape.spec().sized_in {
            Some(unit) => format!("{unit} cannot have; use another shape"),
            None if layout.levels > 1 => "is the same on every level; use one level".into(),
            None if grid.cell_count() as u64 > Mesh::MAX_CELLS => {
                format!("has at most {} cells; use a smaller size", Mesh::MAX_CELLS)
            }
            None => return Ok(()),
        };
        Err(Error::Unsuited(format!("a sparse maze loses its cells through a mask, which {why}")))
    }

    /// Walls up dead ends as step number `step`, and gives the cells that are left.
    ///
    /// Each round shortens every dead end by a cell. The ends and the rooms stay, and so does all
    /// that joins them. It stops short of the share when no dead end is left.
    pub fn fill(
        &self,
        maze: &mut Maze,
        (seed, step): (u64, usize),
        observer: &mut impl Observer,
    ) -> CellSet {
        let (grid, mut rng) = (maze.grid().clone(), Stream::Sparse.of(seed));
        let (mut left, mut wanted) = (grid.all_cells(), self.0.of(grid.cell_count()));
        let is_dead_end = |maze: &Maze, cell: Cell| {
            maze.open_sides(cell).len() <= 1
                && !(cell == maze.entrance() || maze.exits().contains(&cell))
                && !maze.is_in_room(cell)
        };
        let mut round: Vec<Cell> = grid.cells().filter(|&cell| is_dead_end(maze, cell)).collect();
        while !round.is_empty() {
            for cell in rng.shuffled(std::mem::take(&mut round)) {
                if wanted == 0 || !left.remove(cell) {
                    continue;
                }
                wanted -= 1;
                observer.see(Event::Step(step));
                for side in maze.open_sides(cell) {
                    let (wall, next) = (grid.wall(cell, side), grid.neighbour(cell, side));
                    maze.close(wall);
                    observer.see(Event::Close(wall));
                    round.extend(is_dead_end(maze, next).then_some(next));
                }
                for event in [Event::Mark(cell, Role::Unvisited), Event::Focus(cell), Event::Turn] {
                    observer.see(event);
                }
            }
        }
        left
    }
}

/// The same maze on a grid that has only `cells`, with rock all round them. Items are left behind.
///
/// # Errors
/// If the grid takes no mask, or an end, a room or a passage lies outside `cells`.
pub fn cut_out(maze: &Maze, cells: &CellSet) -> Result<Maze, Error> {
    let (whole, layout) = (maze.grid(), maze.grid().layout());
    let is_left = |x, y| whole.get((x, y)).is_some_and(|cell| cells.contains(cell));
    let mask = Some(Mask::from_fn(layout.width, layout.height, is_left)?);
    let grid = AnyGrid::new(Layout { mask, ..layout.into_owned() })?;
    let moved = |cell: Cell| grid.cell_at(whole.coord(cell));

    let mut passages = WallSet::new(grid.wall_bound());
    for wall in maze.passages().iter() {
        let [a, b] = whole.ends(wall).map(moved);
        let (a, b) = (a?, b?);
        passages.insert(grid.wall(a, grid.side_towards(a, b).ok_or(maze_core::Error::NotInGrid)?));
    }
    let mut cut = Maze::carved(grid.clone(), passages).in_rock();
    let exits: Result<Vec<_>, _> = maze.exits().iter().map(|&exit| moved(exit)).collect();
    cut.set_ends(moved(maze.entrance())?, &exits?)?;
    let gaps = maze.gaps().iter().map(|&gap| moved(gap.cell).map(|cell| Gap { cell, ..gap }));
    cut.set_gaps(&gaps.collect::<Result<Vec<_>, _>>()?)?;
    cut.set_rooms(maze.rooms().to_vec())?;
    Ok(cut)
}
