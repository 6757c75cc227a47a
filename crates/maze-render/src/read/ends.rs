//! Tells the entrance and the exits: from marks, else from gaps, else from the corners.

use maze_core::{Cell, Gap, Grid, Item, Maze, Side};

use super::error::{Error, Question};
use super::loaded::{Loaded, Options};
use super::tile_map::{TileMap, is_end};
use crate::Tile;

impl TileMap {
    /// Takes the other marks for the ends that nothing shows, if there are just enough of them.
    pub fn name_ends(&mut self) {
        let mut others: Vec<_> = self.marks().filter(|mark| !is_end(mark.2)).take(3).collect();
        if others.is_empty() || others.len() > 2 || self.has_both_ends() || self.is_outline() {
            return;
        }
        let mut missing = vec![Tile::Entrance, Tile::Exit];
        missing.retain(|&end| !self.has(end));
        let is_free = |&(x, y): &(usize, usize)| {
            matches!(self.at(x, y), Tile::Open | Tile::Route)
                && !self.around(x, y).any(|(x, y)| is_end(self.at(x, y)))
        };
        let gaps = self.gaps().into_iter().filter(is_free).count();
        if gaps < missing.len() && (missing.len() - gaps..=missing.len()).contains(&others.len()) {
            // The digit 2 comes before the digit 3, wherever they lie.
            others.sort_by_key(|mark| mark.2 == Tile::Treasure);
            for (&(x, y, _), &end) in others.iter().rev().zip(missing.iter().rev()) {
                self.set(x, y, end);
            }
        }
    }

    /// Marks the ends of a micromouse contest that are missing: the bottom left, and the centre.
    pub fn mark_contest_ends(&mut self) {
        let (width, height) = (self.width / 2, self.height() / 2);
        if !self.has(Tile::Exit) {
            for y in [(height - 1) / 2, height / 2] {
                for x in [(width - 1) / 2, width / 2] {
                    self.set(2 * x + 1, 2 * y + 1, Tile::Exit);
                }
            }
        }
        if !self.has(Tile::Entrance) {
            self.set(1, 2 * height - 1, Tile::Entrance);
        }
    }
}

/// A maze, and what its file shows of its ends and items.
pub(super) struct Shown {
    pub maze: Maze,
    pub gaps: Vec<Gap>,
    pub marks: Vec<(Cell, Tile)>,
}

impl Shown {
    /// Places the ends and items. Corners stand in only where there is no `doubt` and no mark
    /// that they would pass over.
    pub fn furnish(self, doubt: Option<&str>, options: &Options) -> Result<Loaded, Error> {
        let Self { mut maze, mut gaps, marks } = self;
        let grid = maze.grid().clone();
        let (mut entrances, mut exits, mut other) = (Vec::new(), Vec::new(), None);
        for (cell, tile) in marks {
            match tile {
                Tile::Entrance => entrances.push(cell),
                Tile::Exit => exits.push(cell),
                Tile::Trap => maze.set_item(cell, Item::Trap)?,
                Tile::Treasure => maze.set_item(cell, Item::Treasure)?,
                _ => {}
            }
            other = other.or(Some(cell).filter(|_| !is_end(tile)));
        }
        entrances.dedup();
        if let (&[first, second, ..], false) = (&entrances[..], options.has_entrance) {
            let [first, second] = [first, second].map(|cell| grid.coord(cell));
            let seen = format!("it marks two entrances, at {first} and at {second}");
            return Err(Question::Ends.ask(seen));
        }

        exits.sort_unstable();
        gaps.sort_by_key(|gap| (gap.cell, gap.side != Side::NORTH));
        let is_marked = !entrances.is_empty() && !exits.is_empty();
        let way_in = gaps.iter().position(|gap| match entrances.first() {
            Some(&entrance) => gap.cell == entrance,
            None => exits.binary_search(&gap.cell).is_err(),
        });
        gaps[..way_in.map_or(0, |at| at + 1)].rotate_right(way_in.is_some().into());
        let entrance = entrances.first().copied().or(way_in.map(|_| gaps[0].cell));
        if !is_marked {
            let others = gaps[usize::from(way_in.is_some())..].iter().map(|gap| gap.cell);
            exits
                .extend(others.clone().filter(|&cell| Some(cell) != entrance || others.len() == 1));
            exits.sort_unstable();
        }
        exits.dedup();

        let lacks = [entrance.is_none(), exits.is_empty()];
        if (lacks[0] && !options.has_entrance) || (lacks[1] && !options.has_exit) {
            let passed_over = other.map(|cell| {
                format!("has marks that may stand for them, as at {}", grid.coord(cell))
            });
            if let Some(doubt) = passed_over.as_deref().or(doubt) {
                return Err(Question::Ends.ask(format!("it does not show both ends, and {doubt}")));
            }
        }
        let land = (0..grid.cell_count())
            .filter_map(|number| grid.nth(number))
            .filter(|&cell| !maze.is_water(cell));
        let corners = [land.clone().next(), land.clone().next_back()]
            .map(|cell| cell.unwrap_or(maze.entrance()));
        let corner = |taken: &[Cell], first: usize| {
            corners[if taken.contains(&corners[first]) { 1 - first } else { first }]
        };
        let entrance = entrance.unwrap_or_else(|| corner(&exits, 0));
        if exits.is_empty() {
            exits.push(corner(&[entrance], 1));
        }
        maze.set_ends(entrance, &exits)?;
        maze.set_gaps(&gaps)?;
        Ok(Loaded {
            maze,
            route: Vec::new(),
            command: None,
            has_guessed_ends: lacks.contains(&true),
        })
    }
}
