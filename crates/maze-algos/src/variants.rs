//! Other textbooks' rules for our generators, so that a program which follows one can be known.
//!
//! They are written for brevity and not for speed, and work on plain square grids.

use maze_core::{
    AnyGrid, Cell, CellSet, Grid, GridLookup, GridSets, Maze, Side, Sides, Square, WallSet,
};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::random::{Draw, Stream};
use crate::{Generator, UnionFind};

/// A rule that goes by the name of one of our generators.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    /// The generator's name.
    pub of: &'static str,
    /// What sets the rule apart, in words that follow that name.
    pub words: &'static str,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Eller(Descent),
    Hunt { for_visited: bool, order: Order },
    Division { axis: Axis, halves: bool },
    Chambers,
    CellWeights,
}

/// Which cells of a set carve down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Descent {
    /// Each on a coin, and a random one if none does.
    Coins,
    /// Each on a coin, tossed again if none does.
    CoinsAgain,
    /// A random one, and each other one time in so many.
    OneAndOthers(usize),
    /// A random number of them, from one to all but so many.
    Some(usize),
    One,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Reading,
    Snaking,
    Resumed,
    Random,
}

/// Which side of a room is cut across.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Axis {
    LongerOrCoin,
    Longer,
    Coin,
    ByLength,
    Alternate,
}

const fn eller(words: &'static str, descent: Descent) -> Variant {
    Variant { of: "eller", words, rule: Rule::Eller(descent) }
}

const fn hunt(words: &'static str, for_visited: bool, order: Order) -> Variant {
    Variant { of: "hunt-and-kill", words, rule: Rule::Hunt { for_visited, order } }
}

const fn division(words: &'static str, axis: Axis, halves: bool) -> Variant {
    Variant { of: "division", words, rule: Rule::Division { axis, halves } }
}

/// What sets our own rule for `generator` apart from its variants, or else the generator's idea.
pub fn our_rule(generator: &Generator) -> &'static str {
    match generator.name {
        "eller" => {
            "joining on a fair coin; carving down on another, and from a set's last cell if none has"
        }
        "hunt-and-kill" => "hunting in reading order for an unvisited cell",
        "division" => "cutting across the longer side at a random place",
        _ => generator.idea,
    }
}

/// Every variant.
pub static VARIANTS: &[Variant] = &[
    eller("carving down on a coin, and from a random cell of a set if none has", Descent::Coins),
    eller("carving down on a coin, tossed again for a set if none has", Descent::CoinsAgain),
    eller(
        "carving down from a random cell of a set, and half of the rest",
        Descent::OneAndOthers(2),
    ),
    eller(
        "carving down from a random cell of a set, and a third of the rest",
        Descent::OneAndOthers(3),
    ),
    eller("carving down from a random number of a set's cells", Descent::Some(0)),
    eller("carving down from a random number of a set's cells, never all", Descent::Some(1)),
    eller("carving down from one cell of each set", Descent::One),
    hunt("hunting at random for an unvisited cell", false, Order::Random),
    hunt("hunting to and fro for an unvisited cell", false, Order::Snaking),
    hunt("hunting on from the last find for an unvisited cell", false, Order::Resumed),
    hunt("hunting in reading order for a visited cell", true, Order::Reading),
    hunt("hunting at random for a visited cell", true, Order::Random),
    hunt("hunting on from the last find for a visited cell", true, Order::Resumed),
    division("cutting across the longer side, and a square always one way", Axis::Longer, false),
    division("cutting either way on a coin", Axis::Coin, false),
    division("cutting across a side as often as it is long", Axis::ByLength, false),
    division("cutting each way in turn", Axis::Alternate, false),
    division("halving the longer side", Axis::LongerOrCoin, true),
    division("halving the longer side, and a square always one way", Axis::Longer, true),
    division("halving either way on a coin", Axis::Coin, true),
    division("halving each way in turn", Axis::Alternate, true),
    Variant { of: "division", words: "cutting four chambers at once", rule: Rule::Chambers },
    Variant { of: "prim", words: "with a random weight for each cell", rule: Rule::CellWeights },
];

impl Variant {
    /// Makes the maze of this seed. A rule that has a start begins at `start`, or else at random.
    pub fn generate(&self, grid: Square, start: Option<Cell>, seed: u64) -> Maze {
        let (passages, rng) = (WallSet::new(grid.wall_bound()), Stream::Walls.of(seed));
        let mut work = Work { grid, passages, rng };
        let start =
            start.or_else(|| grid.nth(work.rng.index(grid.cell_count()))).unwrap_or_default();
        match self.rule {
            Rule::Eller(descent) => work.eller(descent),
            Rule::Hunt { for_visited, order } => work.hunt(start, for_visited, order),
            Rule::Division { axis, halves } => work.divide(Some(axis), halves),
            Rule::Chambers => work.divide(None, false),
            Rule::CellWeights => work.grow_cheapest(start),
        }
        Maze::with_passages(AnyGrid::Square(grid), &work.passages)
    }
}

struct Work {
    grid: Square,
    passages: WallSet,
    rng: Xoshiro256PlusPlus,
}

impl Work {
    fn carve(&mut self, cell: Cell, side: Side) -> Cell {
        self.passages.insert(self.grid.wall(cell, side));
        self.grid.neighbour(cell, side)
    }

    fn carve_any(&mut self, cell: Cell, sides: Sides) -> Cell {
        let side = self.rng.side_among(sides, &self.grid);
        self.carve(cell, side)
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.rng.index(times) == 0
    }

    fn eller(&mut self, descent: Descent) {
        let (grid, mut sets) = (self.grid, UnionFind::new(self.grid.cell_count()));
        let number = |x, y| (y * grid.width() + x) as usize;
        for y in 0..grid.height() {
            let is_last = y + 1 == grid.height();
            for x in 1..grid.width() {
                let [left, right] = [x - 1, x].map(|x| sets.find(number(x, y)));
                if left != right && (is_last || self.one_in(2)) {
                    sets.union(left, right);
                    self.carve(grid.cell(x, y), Side::WEST);
                }
            }
            // Sorting by a random key shuffles each set.
            let member = |x| (sets.find(number(x, y)).0, self.rng.below(u64::MAX), x);
            let mut row: Vec<_> = (0..grid.width()).filter(|_| !is_last).map(member).collect();
            row.sort_unstable();
            for set in row.chunk_by(|a, b| a.0 == b.0) {
                for &(_, _, x) in &set[..self.how_many(descent, set.len())] {
                    let [above, below] = [y, y + 1].map(|y| sets.find(number(x, y)));
                    sets.union(above, below);
                    self.carve(grid.cell(x, y), Side::SOUTH);
                }
            }
        }
    }

    fn how_many(&mut self, descent: Descent, cells: usize) -> usize {
        let mut hits = |tries, times| (0..tries).filter(|_| self.one_in(times)).count();
        match descent {
            Descent::Coins => hits(cells, 2).max(1),
            Descent::CoinsAgain => {
                std::iter::repeat_with(|| hits(cells, 2)).find(|&heads| heads > 0).unwrap_or(1)
            }
            Descent::OneAndOthers(times) => 1 + hits(cells - 1, times),
            Descent::Some(spared) => 1 + self.rng.index((cells - spared).max(1)),
            Descent::One => 1,
        }
    }

    fn hunt(&mut self, mut cell: Cell, for_visited: bool, order: Order) {
        let grid = self.grid;
        let (mut unvisited, mut visited) = (grid.all_cells(), CellSet::new(grid.cell_bound()));
        let rank = |cell: Cell| match grid.position(cell) {
            (x, y) if order == Order::Snaking && y % 2 == 1 => (y, grid.width() - x),
            (x, y) => (y, x),
        };
        // Every cell that a hunt may find is listed, beside some that it no longer can.
        let (mut listed, mut prey, mut last) = (visited.clone(), Vec::new(), (0, 0));
        loop {
            let (_, onward) = grid.visit(cell, &mut unvisited);
            visited.insert(cell);
            let found =
                onward.map(|side| if for_visited { cell } else { grid.neighbour(cell, side) });
            prey.extend(found.filter(|&cell| listed.insert(cell)).map(|cell| (rank(cell), cell)));
            if !onward.is_empty() {
                cell = self.carve_any(cell, onward);
                continue;
            }
            prey.retain(|&(_, cell)| match for_visited {
                true => !grid.sides_into(cell, &unvisited).is_empty(),
                false => unvisited.contains(cell),
            });
            let first = prey
                .iter()
                .min_by_key(|(rank, _)| (order == Order::Resumed && *rank < last, *rank));
            let Some(&first) = first else { return };
            (last, cell) =
                if order == Order::Random { prey[self.rng.index(prey.len())] } else { first };
            if !for_visited {
                self.carve_any(cell, grid.sides_into(cell, &visited));
            }
        }
    }

    /// Without an `axis`, each room is cut both ways.
    fn divide(&mut self, axis: Option<Axis>, halves: bool) {
        let grid = self.grid;
        self.passages = grid.all_walls();
        let mut rooms = vec![([0, 0], [grid.width(), grid.height()], 0)];
        while let Some((corner, size @ [width, height], next)) = rooms.pop() {
            if width.min(height) == 1 {
                continue;
            }
            let across = match axis {
                Some(Axis::LongerOrCoin) if width == height => self.rng.index(2),
                Some(Axis::LongerOrCoin | Axis::Longer) => usize::from(height > width),
                Some(Axis::Coin) | None => self.rng.index(2),
                Some(Axis::ByLength) => usize::from(self.below(width + height) >= width),
                Some(Axis::Alternate) => next,
            };
            let along = 1 - across;
            let at = if halves { size[across] / 2 } else { 1 + self.below(size[across] - 1) };
            let parts = split((corner, size), across, at);
            if axis.is_some() {
                self.build(parts[1], across, true);
                rooms.extend(parts.map(|(corner, size)| (corner, size, along)));
                continue;
            }
            // Of the four walls that meet, one has no gap. `across` is random, so it may be any.
            let (at, closed) = (1 + self.below(size[along] - 1), self.rng.index(2));
            let chambers = parts.map(|part| split(part, along, at));
            for (n, pair) in chambers.iter().enumerate() {
                self.build(chambers[1][n], across, true);
                self.build(pair[1], along, n != closed);
            }
            rooms.extend(chambers.into_iter().flatten().map(|(corner, size)| (corner, size, 0)));
        }
    }

    /// Builds the west wall of a room, or for axis 1 its north wall.
    fn build(&mut self, ([x, y], size): Room, axis: usize, has_gap: bool) {
        let gap = has_gap.then(|| self.below(size[1 - axis]));
        for n in (0..size[1 - axis]).filter(|&n| Some(n) != gap) {
            let (x, y, side) =
                if axis == 0 { (x, y + n, Side::WEST) } else { (x + n, y, Side::NORTH) };
            self.passages.remove(self.grid.wall(self.grid.cell(x, y), side));
        }
    }

    fn below(&mut self, bound: u32) -> u32 {
        self.rng.below(bound.into()) as u32
    }

    /// Always carves from the cheapest visited cell to its cheapest unvisited neighbour.
    fn grow_cheapest(&mut self, start: Cell) {
        let (grid, mut unvisited) = (self.grid, self.grid.all_cells());
        let mut thrift = maze_core::CellMap::new(&grid, 0);
        grid.cells().for_each(|cell| thrift[cell] = self.rng.below(u64::MAX));
        let mut active = std::collections::BinaryHeap::from([(thrift[start], start)]);
        unvisited.remove(start);
        while let Some(&(_, cell)) = active.peek() {
            let sides = grid.sides_into(cell, &unvisited);
            match sides.max_by_key(|&side| thrift[grid.neighbour(cell, side)]) {
                Some(side) => {
                    let next = self.carve(cell, side);
                    unvisited.remove(next);
                    active.push((thrift[next], next));
                }
                None => drop(active.pop()),
            }
        }
    }
}

/// A room's top left corner and its size.
type Room = ([u32; 2], [u32; 2]);

/// The two parts of a room, the first of them `at` long on this axis.
fn split(room: Room, axis: usize, at: u32) -> [Room; 2] {
    let [mut first, mut second] = [room; 2];
    first.1[axis] = at;
    second.0[axis] += at;
    second.1[axis] -= at;
    [first, second]
}
