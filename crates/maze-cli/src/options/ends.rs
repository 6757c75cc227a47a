//! The options that place the entrance and the exits.

use anyhow::{Context, Result};
use clap::Args;
use maze_algos::solve::farthest;
use maze_core::{AnyGrid, Cell, Coord, Gap, Maze, Unit};

use super::values;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    At(Coord),
    Centre,
    Farthest,
}

fn place(text: &str) -> Result<Place, String> {
    match text.trim().to_lowercase().as_str() {
        "center" | "centre" => Ok(Place::Centre),
        "farthest" | "furthest" => Ok(Place::Farthest),
        _ => values::coord(text)
            .map(Place::At)
            .map_err(|cause| format!("{cause}; or center, or farthest")),
    }
}

#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Ends and items")]
pub struct Ends {
    /// X,Y, center or farthest [default: top left]
    #[arg(long, value_name = "PLACE", value_parser = place)]
    entrance: Option<Place>,
    /// X,Y, center or farthest; repeat it for several exits [default: bottom right]
    #[arg(long, value_name = "PLACE", value_parser = place)]
    exit: Vec<Place>,
    /// Keep the outer wall shut, and mark the ends instead
    #[arg(long)]
    closed: bool,
}

impl Ends {
    pub fn check(&self, grid: &AnyGrid) -> Result<()> {
        let entrance = self.entrance.iter().map(|place| ("--entrance", place));
        for (name, place) in entrance.chain(self.exit.iter().map(|place| ("--exit", place))) {
            if let &Place::At(coord) = place {
                grid.cell_at(coord).context(name)?;
            }
        }
        Ok(())
    }

    pub fn has_coordinates(&self) -> bool {
        self.entrance.iter().chain(&self.exit).any(|place| matches!(place, Place::At(_)))
    }

    /// The same with other coordinates. Where `change` gives none, that end is left to its default.
    pub fn with_coordinates(&self, change: impl Fn(Coord) -> Option<Coord>) -> Self {
        let change = |place: Place| match place {
            Place::At(coord) => change(coord).map(Place::At),
            named => Some(named),
        };
        let exit = self.exit.iter().copied().filter_map(change).collect();
        Self { entrance: self.entrance.and_then(change), exit, closed: self.closed }
    }

    /// Moves the ends that were named. The others stay, and keep their gaps.
    pub fn apply(&self, maze: &mut Maze) -> Result<()> {
        if self.entrance.is_some() || !self.exit.is_empty() {
            self.check(maze.grid())?;
            let (entrance, exits) = self.cells(maze)?;
            let old_gaps = maze.gaps().to_vec();
            maze.set_ends(entrance, &exits)?;
            let mut gaps: Vec<Gap> = Vec::new();
            let moved_exits = exits.iter().map(|&exit| (exit, !self.exit.is_empty()));
            for (end, is_moved) in
                [(entrance, self.entrance.is_some())].into_iter().chain(moved_exits)
            {
                let is_free = |gap: &&Gap| gap.cell == end && !gaps.contains(gap);
                // A map's border is made of tiles, so there is no wall to open.
                let new = maze.gaps().iter().filter(|_| is_moved && maze.unit() == Unit::Cell);
                gaps.extend(old_gaps.iter().chain(new).find(is_free).copied());
            }
            maze.set_gaps(&gaps)?;
        }
        if self.closed {
            maze.set_gaps(&[])?;
        }
        Ok(())
    }

    /// With `farthest` for both, they are the ends of a longest path.
    fn cells(&self, maze: &Maze) -> Result<(Cell, Vec<Cell>)> {
        let grid = maze.grid();
        let cell = |place: Place, level: u32, other_end: Cell| match place {
            Place::At(coord) => grid.cell_at(coord),
            Place::Centre => Ok(grid.centre(level)),
            Place::Farthest => Ok(farthest(maze, other_end)),
        };
        let exits = |entrance: Cell| match &self.exit[..] {
            [] => Ok(maze.exits().to_vec()),
            places => places.iter().map(|&place| cell(place, u32::MAX, entrance)).collect(),
        };
        let entrance = match self.entrance {
            Some(Place::Farthest) => farthest(maze, exits(maze.entrance())?[0]),
            Some(place) => cell(place, 0, maze.entrance())?,
            None => maze.entrance(),
        };
        let mut exits: Vec<Cell> = exits(entrance)?;
        exits.sort();
        exits.dedup();
        Ok((entrance, exits))
    }
}
