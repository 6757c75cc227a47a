//! Each generator's rule, written naively, and its exact odds from following every choice.

use std::collections::{BTreeMap, BTreeSet};

use maze_core::{AnyGrid, Cell, Grid, Wall};

pub type Tree = BTreeSet<Wall>;
pub type Rule = fn(&mut Run);

/// One run of a rule, along one sequence of choices.
pub struct Run<'a> {
    grid: &'a AnyGrid,
    /// Each choice so far: the option taken, and how many there were.
    choices: &'a mut Vec<(usize, usize)>,
    made: usize,
    tree: Tree,
    visited: Vec<Cell>,
}

pub fn exact_odds(grid: &AnyGrid, rule: Rule) -> BTreeMap<Tree, f64> {
    let (mut odds, mut choices) = (BTreeMap::new(), Vec::new());
    loop {
        let mut run =
            Run { grid, choices: &mut choices, made: 0, tree: Tree::new(), visited: Vec::new() };
        rule(&mut run);
        let tree = run.tree;
        *odds.entry(tree).or_default() +=
            choices.iter().map(|&(_, of)| 1.0 / of as f64).product::<f64>();
        while choices.pop_if(|(taken, of)| *taken + 1 == *of).is_some() {}
        match choices.last_mut() {
            Some((taken, _)) => *taken += 1,
            None => return odds,
        }
    }
}

impl Run<'_> {
    fn any<T: Copy>(&mut self, options: impl IntoIterator<Item = T>) -> T {
        let options: Vec<T> = options.into_iter().collect();
        if self.made == self.choices.len() {
            self.choices.push((0, options.len()));
        }
        self.made += 1;
        options[self.choices[self.made - 1].0]
    }

    fn start(&mut self) -> Cell {
        let start = self.any(self.grid.cells());
        self.visited.push(start);
        start
    }

    fn around(&self, cell: Cell, visited: bool) -> Vec<Cell> {
        let all = self.grid.sides(cell).map(|side| self.grid.neighbour(cell, side));
        all.filter(|other| self.visited.contains(other) == visited).collect()
    }

    fn frontier(&self) -> Vec<Cell> {
        self.grid
            .cells()
            .filter(|&c| !self.visited.contains(&c) && !self.around(c, true).is_empty())
            .collect()
    }

    fn carve(&mut self, from: Cell, to: Cell) -> Cell {
        self.tree.insert(self.grid.wall(from, self.grid.side_towards(from, to).unwrap()));
        self.visited.push(to);
        to
    }

    fn open(&mut self, a: (u32, u32), b: (u32, u32)) {
        self.carve(self.grid.get(a).unwrap(), self.grid.get(b).unwrap());
    }

    fn is_done(&self) -> bool {
        self.tree.len() + 1 == self.grid.cell_count()
    }

    fn connected(&self, a: Cell, b: Cell) -> bool {
        let mut reached = BTreeSet::from([a]);
        for ends in
            self.tree.iter().cycle().take(self.tree.len().pow(2)).map(|&wall| self.grid.ends(wall))
        {
            if ends.iter().any(|end| reached.contains(end)) {
                reached.extend(ends);
            }
        }
        reached.contains(&b)
    }

    fn size(&self) -> (u32, u32) {
        (self.grid.layout().width, self.grid.layout().height)
    }
}

fn grow(run: &mut Run, pick: fn(&mut Run, usize) -> usize) {
    let mut active = vec![run.start()];
    while !run.is_done() {
        let at = pick(run, active.len());
        match run.around(active[at], false) {
            free if free.is_empty() => drop(active.remove(at)),
            free => {
                let next = run.any(free);
                active.push(run.carve(active[at], next));
            }
        }
    }
}

pub fn backtracker(run: &mut Run) {
    grow(run, |_, len| len - 1);
}

pub fn growing_tree(run: &mut Run) {
    grow(run, |run, len| if run.any([true, false]) { len - 1 } else { run.any(0..len) });
}

pub fn oldest_or_newest(run: &mut Run) {
    grow(run, |run, len| run.any([0, 0, len - 1]));
}

pub fn prim(run: &mut Run) {
    run.start();
    while !run.is_done() {
        let walls: Vec<_> = run
            .visited
            .iter()
            .flat_map(|&a| run.around(a, false).into_iter().map(move |b| (a, b)))
            .collect();
        let (from, to) = run.any(walls);
        run.carve(from, to);
    }
}

pub fn prim_cells(run: &mut Run) {
    run.start();
    while !run.is_done() {
        let cell = run.any(run.frontier());
        let from = run.any(run.around(cell, true));
        run.carve(from, cell);
    }
}

pub fn kruskal(run: &mut Run) {
    while !run.is_done() {
        let walls = run.grid.all_walls();
        let joining: Vec<_> =
            walls.iter().map(|w| run.grid.ends(w)).filter(|&[a, b]| !run.connected(a, b)).collect();
        let [a, b] = run.any(joining);
        run.carve(a, b);
    }
}

pub fn hunt_and_kill(run: &mut Run) {
    let mut cell = run.start();
    while !run.is_done() {
        let free = run.around(cell, false);
        let (from, to) = match free.is_empty() {
            false => (cell, run.any(free)),
            true => (run.any(run.around(run.frontier()[0], true)), run.frontier()[0]),
        };
        cell = run.carve(from, to);
    }
}

pub fn eller(run: &mut Run) {
    let (width, height) = run.size();
    for y in 0..height {
        let together = |run: &Run, a, b| {
            run.connected(run.grid.get((a, y)).unwrap(), run.grid.get((b, y)).unwrap())
        };
        for x in 1..width {
            if !together(run, x - 1, x) && (y + 1 == height || run.any([true, false])) {
                run.open((x - 1, y), (x, y));
            }
        }
        let mut declined = Vec::new();
        for x in (0..width).filter(|_| y + 1 < height) {
            let is_last_hope =
                (0..width).all(|o| o == x || declined.contains(&o) || !together(run, o, x));
            if is_last_hope || run.any([true, false]) {
                run.open((x, y), (x, y + 1));
            } else {
                declined.push(x);
            }
        }
    }
}

pub fn sidewinder(run: &mut Run) {
    let (width, height) = run.size();
    for y in 0..height {
        let mut first = 0;
        for x in 0..width {
            if x + 1 < width && (y == 0 || run.any([true, false])) {
                run.open((x, y), (x + 1, y));
            } else if y > 0 {
                let up = run.any(first..=x);
                run.open((up, y), (up, y - 1));
                first = x + 1;
            }
        }
    }
}

pub fn binary_tree(run: &mut Run) {
    let (width, height) = run.size();
    for (x, y) in
        (0..width).flat_map(|x| (0..height).map(move |y| (x, y))).filter(|&at| at != (width - 1, 0))
    {
        let to = run.any(
            [(y > 0).then(|| (x, y - 1)), (x + 1 < width).then_some((x + 1, y))]
                .into_iter()
                .flatten(),
        );
        run.open((x, y), to);
    }
}

pub fn division(run: &mut Run) {
    let (width, height) = run.size();
    let mut rooms = vec![(0..width, 0..height)];
    while let Some((xs, ys)) = rooms.pop() {
        if xs.len() * ys.len() == 1 {
            continue;
        } else if xs.len() > ys.len() || xs.len() == ys.len() && run.any([true, false]) {
            let (x, y) = (run.any(xs.clone().skip(1)), run.any(ys.clone()));
            run.open((x - 1, y), (x, y));
            rooms.extend([(xs.start..x, ys.clone()), (x..xs.end, ys)]);
        } else {
            let (x, y) = (run.any(xs.clone()), run.any(ys.clone().skip(1)));
            run.open((x, y - 1), (x, y));
            rooms.extend([(xs.clone(), ys.start..y), (xs, y..ys.end)]);
        }
    }
}

/// Blobby has too many runs to follow one by one, so this adds up those that grow the same blobs.
pub fn blobby_odds(grid: &AnyGrid, region: &BTreeSet<Cell>) -> BTreeMap<Tree, f64> {
    if region.len() == 1 {
        return BTreeMap::from([(Tree::new(), 1.0)]);
    }
    let walls = |from: &BTreeSet<Cell>, to: &BTreeSet<Cell>| {
        let pairs = from.iter().flat_map(|&a| to.iter().map(move |&b| (a, b)));
        Vec::from_iter(pairs.filter_map(|(a, b)| Some((b, grid.wall(a, grid.side_towards(a, b)?)))))
    };
    let pairs = region.iter().flat_map(|&a| region.range(..a).map(move |&b| [a, b]));
    let chance = 1.0 / pairs.clone().count() as f64;
    let mut states = BTreeMap::from_iter(pairs.map(|pair| (pair.map(|it| [it].into()), chance)));
    for _ in 2..region.len() {
        for (blobs, chance) in std::mem::take(&mut states) {
            let free = &(region - &blobs[0]) - &blobs[1];
            let claims = blobs.each_ref().map(|blob| walls(blob, &free));
            for (blob, cell) in (0..2).flat_map(|n| claims[n].iter().map(move |it| (n, it.0))) {
                let mut grown = blobs.clone();
                grown[blob].insert(cell);
                *states.entry(grown).or_default() += chance / claims.concat().len() as f64;
            }
        }
    }
    let mut odds = BTreeMap::new();
    for ([a, b], chance) in states {
        let (gaps, second) = (walls(&a, &b), blobby_odds(grid, &b));
        for (first, p) in blobby_odds(grid, &a) {
            for ((second, q), (_, gap)) in
                second.iter().flat_map(|it| gaps.iter().map(move |gap| (it, gap)))
            {
                let tree = first.iter().chain(second).chain([gap]).copied().collect();
                *odds.entry(tree).or_default() += chance * p * q / gaps.len() as f64;
            }
        }
    }
    odds
}
