//! Opens rooms in a maze.

use std::fmt;
use std::str::FromStr;

use maze_core::{AnyGrid, Event, Grid, Id, Layout, Observer, Room, Wall, WallSet};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::sites;
use crate::random::{Draw, Stream};
use crate::{Error, UnionFind};

/// How many rooms a maze has, and how large they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rooms {
    /// Their number.
    pub count: u32,
    /// Their sides.
    #[serde(default)]
    pub size: RoomSize,
}

impl Rooms {
    /// What [`open`](Self::open) does, in words.
    pub const STEPS: [&str; 2] = [
        "Rooms: open every wall inside a random rectangle.",
        "Take the rooms' doors in random order, and close each whose sides are connected without it.",
    ];

    /// Tells whether the rooms fit `grid`. If they do, they fit for every seed.
    ///
    /// # Errors
    /// If they do not, or the grid has no columns and rows.
    pub fn check(&self, grid: &AnyGrid) -> Result<(), Error> {
        let (shape, count, side) = (grid.layout().shape, self.count as usize, self.size.least);
        if let Some(unit) = shape.spec().sized_in {
            return Err(Error::Unsuited(format!(
                "a room is a rectangle of columns and rows, and a {shape} grid has {unit}; use another shape"
            )));
        }
        match sites::packed(grid, side).take(count).count() {
            most if most < count => Err(Error::TooManyRooms { count, side, most }),
            _ => Ok(()),
        }
    }

    /// Opens the rooms among `passages`, and gives them in reading order. [`STEPS`](Self::STEPS)
    /// have the numbers from `step` on.
    ///
    /// What was connected stays so. If each room counts as one cell, a perfect maze stays perfect,
    /// and its passages outside the rooms are the generator's own.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn open(
        &self,
        grid: &AnyGrid,
        passages: &mut WallSet,
        (seed, step): (u64, usize),
        observer: &mut impl Observer,
    ) -> Result<Vec<Room>, Error> {
        self.check(grid)?;
        let mut rng = Stream::Rooms.of(seed);
        let rooms = self.place(grid, &mut rng);

        let mut doors = WallSet::new(grid.wall_bound());
        for room in &rooms {
            observer.see(Event::Step(step));
            for cell in room.coords().filter_map(|at| grid.get(at)) {
                for side in grid.sides(cell) {
                    let wall = grid.wall(cell, side);
                    if !room.contains(grid.coord(grid.neighbour(cell, side))) {
                        doors.insert_if(passages.contains(wall), wall);
                    } else if passages.insert(wall) {
                        observer.see(Event::Open(wall));
                    }
                }
            }
            grid.get((room.x, room.y, room.z))
                .into_iter()
                .for_each(|cell| observer.see(Event::Focus(cell)));
            observer.see(Event::Turn);
        }

        // This is Kruskal's loop, with all passages but the doors joined beforehand.
        let mut sets = UnionFind::new(grid.cell_bound());
        let mut joins = |wall: Wall| {
            let [a, b] = grid.ends(wall).map(|cell| sets.find(cell.index()));
            sets.union(a, b);
            a != b
        };
        passages.iter().filter(|&wall| !doors.contains(wall)).for_each(|wall| _ = joins(wall));
        for door in rng.shuffled(doors.iter().collect()) {
            if !joins(door) {
                passages.remove(door);
                for event in [
                    Event::Step(step + 1),
                    Event::Close(door),
                    Event::Focus(grid.ends(door)[0]),
                    Event::Turn,
                ] {
                    observer.see(event);
                }
            }
        }
        Ok(rooms)
    }

    /// Where it is crowded, the rooms get smaller, and in the end they stand in rows.
    fn place(&self, grid: &AnyGrid, rng: &mut impl Rng) -> Vec<Room> {
        let (count, RoomSize { least, most }) = (self.count as usize, self.size);
        let smaller = |&most: &u32| (most > least).then(|| least.midpoint(most));
        let mut rooms = std::iter::successors(Some(most), smaller)
            .find_map(|most| sites::scattered(grid, count, [least, most], rng))
            .unwrap_or_else(|| rng.shuffled(sites::packed(grid, least).collect()));
        rooms.truncate(count);
        rooms.sort_unstable_by_key(|room| (room.z, room.y, room.x));
        rooms
    }
}

/// The least and the most cells along a room's side. It reads from `3..6`, the default, or from `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSize {
    least: u32,
    most: u32,
}

impl Default for RoomSize {
    fn default() -> Self {
        Self { least: 3, most: 6 }
    }
}

impl FromStr for RoomSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        match [least, most].map(|side| side.trim().parse()) {
            [Ok(least @ 2..), Ok(most @ ..=Layout::MAX_SIDE)] if least <= most => {
                Ok(Self { least, most })
            }
            _ => Err(Error::bad_value(
                text,
                "a room's size: give the least and the most cells along a side, from 2 up, as in 3..6",
            )),
        }
    }
}

impl fmt::Display for RoomSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.least, self.most)
    }
}

maze_core::spelled!(RoomSize);
