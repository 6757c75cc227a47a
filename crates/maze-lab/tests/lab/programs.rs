//! Programs as students write them, right and wrong. They share no code with our generators.

use maze_core::{AnyGrid, Maze};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

type At = (i32, i32);

/// North, east, south and west.
const WAYS: [At; 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

pub struct Program {
    pub claims: &'static str,
    pub name: &'static str,
    run: fn(&mut Board),
}

const fn program(claims: &'static str, name: &'static str, run: fn(&mut Board)) -> Program {
    Program { claims, name, run }
}

pub const RIGHT: &[Program] = &[
    program("wilson", "Wilson", |b| wilson(b, Walk::Fair)),
    program("aldous-broder", "Aldous-Broder", |b| aldous_broder(b, false)),
    program("kruskal", "Kruskal", |b| kruskal(b, fair)),
    program("prim", "Prim from a random cell", |b| prim(b, Board::anywhere, false)),
    program("prim", "Prim from a corner", |b| prim(b, |b| (b.width - 1, 0), false)),
    program("prim", "Prim from the centre", |b| {
        prim(b, |b| ((b.width - 1) / 2, b.height / 2), false)
    }),
    program("prim", "Prim from a cell off centre", |b| prim(b, Board::off_centre, false)),
    program("prim", "Prim from the top row", |b| prim(b, |b| (b.anywhere().0, 0), false)),
    program("prim-cells", "Cell Prim from 1,1", |b| cell_prim(b, |_| (1, 1))),
    program("backtracker", "Backtracker from a corner", |b| backtrack(b, (0, 0), fair)),
    program("backtracker", "Backtracker from a cell off centre", |b| {
        backtrack(b, (b.width / 3, b.height / 5), fair)
    }),
    program("hunt-and-kill", "Hunt by columns, from a corner", |b| {
        hunt(b, |b| (0, b.height - 1), false)
    }),
    program("hunt-and-kill", "Hunt from a cell off centre", |b| hunt(b, Board::off_centre, false)),
    program("hunt-and-kill", "Hunt at random", |b| hunt(b, Board::anywhere, true)),
    program("binary-tree", "Binary tree to the south-west", |b| binary_tree(b, 0.5)),
    program("sidewinder", "Sidewinder to the west", |b| sidewinder(b, false)),
    program("eller", "Eller, a third of the rest down", eller),
    program("division", "Division on a coin", |b| divide(b, (0, 0), (b.width, b.height))),
];

pub const WRONG: &[Program] = &[
    program("wilson", "Kruskal", |b| kruskal(b, fair)),
    program("wilson", "The walk never steps straight back", |b| wilson(b, Walk::NoReturn)),
    program("wilson", "The walk avoids its own path if it can", |b| wilson(b, Walk::Avoiding)),
    program("wilson", "Subtle: the loops of a walk are carved, not erased", |b| {
        wilson(b, Walk::FirstEntries)
    }),
    program("wilson", "The walk goes sideways 55% of the time", |b| wilson(b, Walk::Leaning)),
    program("aldous-broder", "The walk prefers unvisited cells", |b| aldous_broder(b, true)),
    program("prim", "Cell Prim", |b| cell_prim(b, Board::anywhere)),
    program("prim", "Subtle: the newest wall is never drawn", |b| prim(b, |_| (0, 0), true)),
    program("kruskal", "Too few swaps in the shuffle", |b| kruskal(b, few_swaps)),
    program("kruskal", "Each swap is with any place", |b| kruskal(b, any_swaps)),
    program("backtracker", "Each swap is with any place", |b| backtrack(b, (0, 0), any_swaps)),
    program("backtracker", "No swap is with itself", |b| backtrack(b, (0, 0), no_fixed_swaps)),
    program("backtracker", "A random direction, then clockwise", |b| {
        backtrack(b, (0, 0), rotation)
    }),
    program("binary-tree", "A coin of 55%", |b| binary_tree(b, 0.55)),
    program("sidewinder", "Always out of a run's last cell", |b| sidewinder(b, true)),
];

impl Program {
    pub fn mazes(&self, (width, height): (u32, u32), count: usize, seed: u64) -> Vec<Maze> {
        let empty = Maze::new(AnyGrid::square(width, height).unwrap());
        let (random, seen) = (Random::seed_from_u64(seed), vec![false; (width * height) as usize]);
        let mut board =
            Board { width: width as i32, height: height as i32, maze: empty.clone(), seen, random };
        let one = |_| {
            board.seen.fill(false);
            (self.run)(&mut board);
            std::mem::replace(&mut board.maze, empty.clone())
        };
        (0..count).map(one).collect()
    }
}

struct Board {
    width: i32,
    height: i32,
    maze: Maze,
    seen: Vec<bool>,
    random: Random,
}

impl Board {
    fn cells(&self) -> Vec<At> {
        (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))).collect()
    }

    fn anywhere(&mut self) -> At {
        (self.random.random_range(0..self.width), self.random.random_range(0..self.height))
    }

    fn off_centre(&mut self) -> At {
        (self.width * 2 / 3, self.height / 5)
    }

    fn number(&self, (x, y): At) -> usize {
        (y * self.width + x) as usize
    }

    fn step(&self, at: At, way: At) -> Option<At> {
        let (x, y) = (at.0 + way.0, at.1 + way.1);
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then_some((x, y))
    }

    fn random_step(&mut self, at: At) -> At {
        let way = WAYS[self.random.random_range(0..4)];
        self.step(at, way).unwrap_or_else(|| self.random_step(at))
    }

    fn is_seen(&self, at: At) -> bool {
        self.seen[self.number(at)]
    }

    /// Tells whether the cell is new.
    fn see(&mut self, at: At) -> bool {
        let number = self.number(at);
        !std::mem::replace(&mut self.seen[number], true)
    }

    fn around(&self, at: At, seen: bool) -> impl Iterator<Item = At> {
        WAYS.iter()
            .filter_map(move |&way| self.step(at, way))
            .filter(move |&next| self.is_seen(next) == seen)
    }

    /// Joins `at` to a random neighbour that is seen, or that is not.
    fn join_any(&mut self, at: At, seen: bool) -> Option<At> {
        let choices: Vec<At> = self.around(at, seen).collect();
        let next = *choices.choose(&mut self.random)?;
        self.join(at, next);
        Some(next)
    }

    fn join(&mut self, a: At, b: At) {
        self.maze.set_passage((a.0 as u32, a.1 as u32), (b.0 as u32, b.1 as u32), true).unwrap();
    }
}

type Shuffle<T> = fn(&mut [T], &mut Random);

fn fair<T>(items: &mut [T], random: &mut Random) {
    items.shuffle(random);
}

fn any_swaps<T>(items: &mut [T], random: &mut Random) {
    (0..items.len()).for_each(|i| items.swap(i, random.random_range(0..items.len())));
}

fn few_swaps<T>(items: &mut [T], random: &mut Random) {
    let count = items.len();
    (0..count)
        .for_each(|_| items.swap(random.random_range(0..count), random.random_range(0..count)));
}

fn no_fixed_swaps<T>(items: &mut [T], random: &mut Random) {
    (1..items.len()).rev().for_each(|i| items.swap(i, random.random_range(0..i)));
}

fn rotation<T>(items: &mut [T], random: &mut Random) {
    items.rotate_left(random.random_range(0..items.len()));
}

fn backtrack(b: &mut Board, at: At, shuffle: Shuffle<At>) {
    b.see(at);
    let mut ways = WAYS;
    shuffle(&mut ways, &mut b.random);
    for way in ways {
        if let Some(next) = b.step(at, way).filter(|&next| !b.is_seen(next)) {
            b.join(at, next);
            backtrack(b, next, shuffle);
        }
    }
}

fn kruskal(b: &mut Board, shuffle: Shuffle<(At, At)>) {
    let mut walls = Vec::new();
    for way in [(1, 0), (0, 1)] {
        walls.extend(b.cells().into_iter().filter_map(|at| Some((at, b.step(at, way)?))));
    }
    shuffle(&mut walls, &mut b.random);
    let mut parents: Vec<usize> = (0..b.seen.len()).collect();
    for (one, other) in walls {
        let [first, second] = [one, other].map(|at| {
            let mut set = b.number(at);
            while parents[set] != set {
                parents[set] = parents[parents[set]];
                set = parents[set];
            }
            set
        });
        if first != second {
            parents[first] = second;
            b.join(one, other);
        }
    }
}

fn prim(b: &mut Board, start: fn(&mut Board) -> At, spares_newest: bool) {
    let start = start(b);
    let mut walls = vec![(start, start)];
    while !walls.is_empty() {
        let end = (walls.len() - usize::from(spares_newest)).max(1);
        let (from, to) = walls.remove(b.random.random_range(0..end));
        if b.see(to) {
            if from != to {
                b.join(from, to);
            }
            walls.extend(b.around(to, false).map(|next| (to, next)));
        }
    }
}

fn cell_prim(b: &mut Board, start: fn(&mut Board) -> At) {
    let mut frontier = vec![start(b)];
    while !frontier.is_empty() {
        let at = frontier.swap_remove(b.random.random_range(0..frontier.len()));
        b.join_any(at, true);
        b.see(at);
        for next in b.around(at, false) {
            if !frontier.contains(&next) {
                frontier.push(next);
            }
        }
    }
}

#[derive(PartialEq)]
enum Walk {
    Fair,
    NoReturn,
    Avoiding,
    FirstEntries,
    Leaning,
}

fn wilson(b: &mut Board, walk: Walk) {
    let root = b.anywhere();
    b.see(root);
    for first in b.cells() {
        let (mut path, mut at, mut previous) = (vec![first], first, first);
        // Where the walk first came from, into each cell.
        let mut entries = std::collections::HashMap::new();
        while !b.is_seen(at) {
            let next = b.random_step(at);
            let is_refused = match walk {
                Walk::NoReturn => next == previous,
                Walk::Avoiding => {
                    path.contains(&next)
                        && b.around(at, false)
                            .chain(b.around(at, true))
                            .any(|other| !path.contains(&other))
                }
                Walk::Leaning => next.0 == at.0 && b.random.random_ratio(10, 55),
                _ => false,
            };
            if !is_refused {
                path.truncate(path.iter().position(|&cell| cell == next).unwrap_or(path.len()));
                path.push(next);
                if walk == Walk::FirstEntries && next != first {
                    entries.entry(next).or_insert(at);
                }
                (previous, at) = (at, next);
            }
        }
        let steps = path.windows(2).map(|pair| (pair[1], pair[0]));
        for (to, from) in if walk == Walk::FirstEntries {
            entries.into_iter().collect()
        } else {
            Vec::from_iter(steps)
        } {
            b.join(from, to);
            b.see(from);
            b.see(to);
        }
    }
}

fn aldous_broder(b: &mut Board, looks_twice: bool) {
    let (mut at, mut left) = ((0, 0), b.seen.len() - 1);
    b.see(at);
    while left > 0 {
        let next = b.random_step(at);
        let next = if looks_twice && b.is_seen(next) { b.random_step(at) } else { next };
        if b.see(next) {
            b.join(at, next);
            left -= 1;
        }
        at = next;
    }
}

fn hunt(b: &mut Board, start: fn(&mut Board) -> At, at_random: bool) {
    let (mut at, cells) = (start(b), b.cells());
    loop {
        b.see(at);
        if let Some(next) = b.join_any(at, false) {
            at = next;
            continue;
        }
        let prey =
            cells.iter().filter(|&&at| !b.is_seen(at) && b.around(at, true).next().is_some());
        let prey: Vec<&At> = prey.take(if at_random { cells.len() } else { 1 }).collect();
        let Some(found) = prey.choose(&mut b.random) else { return };
        at = **found;
        b.join_any(at, true);
    }
}

fn binary_tree(b: &mut Board, odds: f64) {
    for at in b.cells() {
        let (south, west) = (b.step(at, (0, 1)), b.step(at, (-1, 0)));
        if let Some(next) = if b.random.random_bool(odds) { south.or(west) } else { west.or(south) }
        {
            b.join(at, next);
        }
    }
}

fn sidewinder(b: &mut Board, from_last: bool) {
    for x in 0..b.width {
        let mut first = 0;
        for y in 0..b.height {
            if y + 1 < b.height && (x == 0 || b.random.random()) {
                b.join((x, y), (x, y + 1));
            } else if x > 0 {
                let exit = if from_last { y } else { b.random.random_range(first..=y) };
                b.join((x, exit), (x - 1, exit));
                first = y + 1;
            }
        }
    }
}

fn eller(b: &mut Board) {
    let mut sets: Vec<i32> = (0..b.width).collect();
    for y in 0..b.height {
        let is_last = y + 1 == b.height;
        for x in 1..b.width {
            let (left, right) = (sets[x as usize - 1], sets[x as usize]);
            if left != right && (is_last || b.random.random()) {
                sets.iter_mut().filter(|set| **set == right).for_each(|set| *set = left);
                b.join((x - 1, y), (x, y));
            }
        }
        let (mut columns, mut carried): (Vec<i32>, _) =
            ((0..b.width).filter(|_| !is_last).collect(), Vec::new());
        columns.shuffle(&mut b.random);
        for x in columns {
            let set = &mut sets[x as usize];
            if !carried.contains(set) || b.random.random_ratio(1, 3) {
                carried.push(*set);
                b.join((x, y), (x, y + 1));
            } else {
                *set = (y + 1) * b.width + x;
            }
        }
    }
}

/// Opens the gaps only: a corridor is cut up too, by walls that are all gap.
fn divide(b: &mut Board, from: At, to: At) {
    let (wide, high) = (to.0 - from.0 > 1, to.1 - from.1 > 1);
    if wide && (!high || b.random.random()) {
        let (x, gap) =
            (b.random.random_range(from.0 + 1..to.0), b.random.random_range(from.1..to.1));
        b.join((x - 1, gap), (x, gap));
        divide(b, from, (x, to.1));
        divide(b, (x, from.1), to);
    } else if high {
        let (y, gap) =
            (b.random.random_range(from.1 + 1..to.1), b.random.random_range(from.0..to.0));
        b.join((gap, y - 1), (gap, y));
        divide(b, from, (to.0, y));
        divide(b, (from.0, y), to);
    }
}
