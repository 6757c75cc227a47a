//! Where the entrance and the exits go.

use std::fmt;
use std::str::FromStr;

use maze_algos::measure::LongestPath;
use maze_algos::random_cells;
use maze_algos::solve::{distances, farthest};
use maze_core::{AnyGrid, Cell, CellMap, Coord, Gap, Grid, Maze, Unit, Wrap};
use serde::{Deserialize, Serialize};

use crate::error::Error;

const TOO_FEW_CELLS: Error = Error::Unsuited(
    "there are too few cells for each random end to have its own; use a larger maze",
);

/// A cell, by its coordinates or its part in the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// The middle: of the first level for an entrance, and of the last for an exit.
    #[serde(rename = "center")]
    Centre,
    /// The most moves from the other end. For both ends, those of a longest path.
    Farthest,
    /// Any cell that is no other end, with equal odds. Where a mask has several parts, it lies in
    /// that of the other ends, or else in the largest.
    Random,
    /// These coordinates.
    #[serde(untagged)]
    At(Coord),
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let expected = "X,Y (or X,Y,Z with levels), counted from 0 at the top left; or center, random or farthest";
        match text.trim().to_lowercase().as_str() {
            "center" | "centre" => Ok(Self::Centre),
            "farthest" | "furthest" => Ok(Self::Farthest),
            "random" => Ok(Self::Random),
            _ => text.parse().map(Self::At).map_err(|_| Error::BadValue(expected)),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Centre => f.write_str("center"),
            Self::Farthest => f.write_str("farthest"),
            Self::Random => f.write_str("random"),
            Self::At(coord) => coord.fmt(f),
        }
    }
}

impl Place {
    /// Its cell on `level`, unless that depends on the walls or the seed.
    fn cell(self, grid: &AnyGrid, level: u32) -> Option<Cell> {
        match self {
            Self::Centre => Some(grid.centre(level)),
            Self::Farthest | Self::Random => None,
            Self::At(coord) => grid.get(coord),
        }
    }
}

/// The ends that were asked for. The default leaves a maze as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ends {
    /// Where the route starts.
    pub entrance: Option<Place>,
    /// Where it may end.
    pub exits: Vec<Place>,
    /// Whether the outer wall stays shut. If not, an end that lies on it gets a gap.
    pub closed: bool,
}

impl Ends {
    /// Tells whether the ends lie in `grid`.
    ///
    /// # Errors
    /// If one does not, or there are too few cells for the random ones to differ.
    pub fn check(&self, grid: &AnyGrid) -> Result<(), Error> {
        if self.are_random() && grid.part_size(0) <= self.exits.len().max(1) {
            return Err(TOO_FEW_CELLS);
        }
        let check = |place: &Place| match *place {
            Place::At(coord) => grid.cell_at(coord).map(drop),
            _ => Ok(()),
        };
        self.entrance.iter().try_for_each(check).map_err(Error::Entrance)?;
        self.exits.iter().try_for_each(check).map_err(Error::Exit)
    }

    /// Moves the ends that were named. The other keeps its place and its gap, unless it
    /// `is_only_usual` and a named end has come close to it. Random ends come from `seed`.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn apply(&self, maze: &mut Maze, is_only_usual: bool, seed: u64) -> Result<(), Error> {
        if self.entrance.is_some() || !self.exits.is_empty() {
            self.check(maze.grid())?;
            let (entrance, exits) = self.drawn(maze, seed)?.cells(maze, is_only_usual);
            let are_moved = [
                self.entrance.is_some() || entrance != maze.entrance(),
                !self.exits.is_empty() || exits.iter().any(|exit| !maze.exits().contains(exit)),
            ];
            let old_gaps = maze.gaps().to_vec();
            maze.set_ends(entrance, &exits)?;
            let mut gaps: Vec<Gap> = Vec::new();
            let exits = exits.iter().map(|&exit| (exit, are_moved[1]));
            for (end, is_moved) in [(entrance, are_moved[0])].into_iter().chain(exits) {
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

    /// Whether any end is drawn by lot.
    pub fn are_random(&self) -> bool {
        self.entrance.iter().chain(&self.exits).any(|&place| place == Place::Random)
    }

    /// The same with coordinates for each random end.
    fn drawn(&self, maze: &Maze, seed: u64) -> Result<Self, Error> {
        let (grid, mut ends) = (maze.grid(), self.clone());
        if !self.are_random() {
            return Ok(ends);
        }
        let entrance = self.entrance.map_or(Some(maze.entrance()), |place| place.cell(grid, 0));
        let mut taken: Vec<Cell> = entrance.into_iter().chain(self.known_exits(maze)).collect();
        let part = taken.first().map_or(0, |&cell| grid.part_of(cell));
        let mut lots = random_cells(grid, part, seed);
        let places = ends.entrance.iter_mut().chain(&mut ends.exits);
        for place in places.filter(|place| **place == Place::Random) {
            let is_free = |cell: &Cell| {
                !taken.contains(cell) && !maze.is_water(*cell) && !grid.is_tunnel(*cell)
            };
            let mut all = (0..grid.part_size(part)).filter_map(|n| grid.part_cell(part, n));
            let cell = all.find(is_free).and_then(|_| lots.find(is_free)).ok_or(TOO_FEW_CELLS)?;
            *place = Place::At(grid.coord(cell));
            taken.push(cell);
        }
        Ok(ends)
    }

    /// The exits that depend on neither the walls nor the seed.
    fn known_exits(&self, maze: &Maze) -> Vec<Cell> {
        match &self.exits[..] {
            [] => maze.exits().to_vec(),
            places => places.iter().filter_map(|place| place.cell(maze.grid(), u32::MAX)).collect(),
        }
    }

    fn cells(&self, maze: &Maze, is_only_usual: bool) -> (Cell, Vec<Cell>) {
        let grid = maze.grid();
        let mut exits = self.known_exits(maze);
        let clear_of = |named: &[Cell], end: Cell| match is_only_usual && !named.is_empty() {
            true => clear_of(grid, named, end),
            false => end,
        };
        let entrance = match self.entrance.map(|place| place.cell(grid, 0)) {
            None => clear_of(&exits, maze.entrance()),
            Some(Some(entrance)) if self.exits.is_empty() => {
                exits.iter_mut().for_each(|exit| *exit = clear_of(&[entrance], *exit));
                entrance
            }
            Some(Some(entrance)) => entrance,
            Some(None) if exits.is_empty() => {
                let [entrance, exit] = LongestPath::around(maze, maze.entrance()).ends;
                return (entrance, vec![exit]);
            }
            Some(None) => farthest_from_all(maze, &exits),
        };
        exits.extend(self.exits.contains(&Place::Farthest).then(|| farthest(maze, entrance)));
        exits.sort();
        exits.dedup();
        (entrance, exits)
    }

    /// About how much memory placing them takes.
    pub(crate) fn bytes_per_cell(&self, has_loops: bool) -> u64 {
        match (self.entrance, &self.exits[..]) {
            (Some(Place::Farthest), [Place::Farthest]) if has_loops => 16,
            (Some(Place::Farthest), [_, _, ..]) => 8,
            _ => 0,
        }
    }

    pub(crate) fn has_coordinates(&self) -> bool {
        self.entrance.iter().chain(&self.exits).any(|place| matches!(place, Place::At(_)))
    }

    /// The same with other coordinates. Where `change` gives none, that end is left to its default.
    pub(crate) fn with_coordinates(&self, change: impl Fn(Coord) -> Option<Coord>) -> Self {
        let change = |place: Place| match place {
            Place::At(coord) => change(coord).map(Place::At),
            named => Some(named),
        };
        let exits = self.exits.iter().copied().filter_map(change).collect();
        Self { entrance: self.entrance.and_then(change), exits, closed: self.closed }
    }
}

/// `end`, unless it cannot reach a `named` cell or could be four times as far from them.
fn clear_of(grid: &AnyGrid, named: &[Cell], end: Cell) -> Cell {
    let apart = |a: Cell, b: Cell| {
        // Round a ring, the drawing tells more than the count of rows.
        let is_direct = grid.layout().wrap == Wrap::default() && grid.coord(a).z == grid.coord(b).z;
        let drawn = (grid.geometry().centre(a) - grid.geometry().centre(b)).length();
        grid.fewest_moves(a, b).max(if is_direct { drawn as u32 } else { 0 })
    };
    let clearance = |cell: Cell| {
        let reachable = named.iter().filter(|&&other| grid.part_of(other) == grid.part_of(cell));
        reachable.map(|&other| apart(cell, other)).min().unwrap_or(0)
    };
    let far = grid.far_from(named);
    if 4 * clearance(end) < clearance(far) { far } else { end }
}

/// The cell with the longest route to the nearest of `exits`.
fn farthest_from_all(maze: &Maze, exits: &[Cell]) -> Cell {
    if let [exit] = exits {
        return farthest(maze, *exit);
    }
    let (grid, mut nearest) = (maze.grid(), CellMap::new(maze.grid(), u32::MAX));
    for moves in exits.iter().map(|&exit| distances(maze, exit)) {
        grid.cells().for_each(|cell| {
            nearest[cell] = nearest[cell].min(moves.get(cell).unwrap_or(u32::MAX))
        });
    }
    let reached = grid.cells().filter(|&cell| nearest[cell] < u32::MAX);
    reached.max_by_key(|&cell| nearest[cell]).unwrap_or(maze.entrance())
}
