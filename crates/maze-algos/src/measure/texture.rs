//! The measures of texture. They take linear time, but for the longest path of a maze with loops.

use maze_core::{Cell, Grid, Heading, Maze, Unobserved, WallSet, with_grid};

use super::census::Census;
use super::longest_path::Finder;
use crate::bfs::Bfs;
use crate::solve::{Outcome, Trail};
use crate::worklist::Worklist;

/// The counts behind the [`MEASURES`]. Gaps in the outer wall do not count as passages.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Texture {
    /// All cells.
    pub cells: usize,
    /// Cells with one passage.
    pub dead_ends: usize,
    /// Cells with two passages in opposite directions.
    pub straights: usize,
    /// Cells with two passages that are not opposite.
    pub turns: usize,
    /// Cells with three passages.
    pub junctions: usize,
    /// Cells with four passages or more.
    pub crossroads: usize,
    /// Passages along a row less those between rows, over their sum.
    pub horizontal_bias: f64,
    /// The mean number of passages in an unbroken straight line.
    pub straight_run: f64,
    /// The mean number of moves from a dead end to the first cell that is not a plain corridor.
    pub river: f64,
    /// The most moves between two connected cells.
    pub longest_path: usize,
    /// Whether that is proved, as it is up to [`EXACT_CELLS`](super::LongestPath::EXACT_CELLS) and
    /// without loops. If not, the longest path has at least so many moves.
    pub is_longest_path_exact: bool,
    /// The moves in a shortest route from the entrance to an exit, if there is one.
    pub route_length: Option<usize>,
    /// The cells on that route, before the exit, that offer more than one way on.
    pub choices: Option<usize>,
}

impl Texture {
    /// Measures `maze`.
    pub fn of(maze: &Maze) -> Self {
        with_grid!(maze.grid(), |grid| measure(grid, maze))
    }
}

fn measure(grid: &impl Grid, maze: &Maze) -> Texture {
    let passages = maze.passages();
    let mut branches = Branches::new(grid, passages);
    let census = Census::take(grid, passages, grid.cells(), |cell, open| {
        branches.add_if(open.len() == 1, cell)
    });
    let [_, dead_ends, corridors, junctions, ref crossroads @ ..] = census.degrees;

    let all = passages.len();
    let horizontal = census.eastward;
    let vertical = all - horizontal - census.sum(|kind| kind.opens(Heading::Up));
    let (longest_path, is_longest_path_exact, outcome) = longest_path_and_route(grid, maze);
    let route = outcome.route();
    let choices = route.map(|route| {
        let ways_on = |(n, &cell): (usize, &Cell)| {
            grid.sides_among(cell, passages).len() - usize::from(n > 0)
        };
        route[..route.len() - 1].iter().enumerate().map(ways_on).filter(|&ways| ways > 1).count()
    });
    Texture {
        cells: grid.cell_count(),
        dead_ends,
        straights: census.straights(),
        turns: corridors - census.straights(),
        junctions,
        crossroads: crossroads.iter().sum(),
        horizontal_bias: ratio(horizontal, horizontal + vertical)
            - ratio(vertical, horizontal + vertical),
        straight_run: ratio(all, all - census.sum(|kind| kind.ways_through())),
        river: ratio(branches.total_moves(), dead_ends),
        longest_path,
        is_longest_path_exact,
        route_length: route.map(|route| route.len() - 1),
        choices,
    }
}

pub(super) fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// Adds up the lengths of the dead-end branches. It walks many at once, a move each in turn, since
/// the processor cannot guess where any one of them ends.
struct Branches<'a, G> {
    grid: &'a G,
    passages: &'a WallSet,
    /// Where each walker stands, and where it came from.
    walkers: Worklist<(Cell, Cell)>,
    moves: usize,
}

impl<'a, G: Grid> Branches<'a, G> {
    fn new(grid: &'a G, passages: &'a WallSet) -> Self {
        Self { grid, passages, walkers: Worklist::new(), moves: 0 }
    }

    #[inline(always)]
    fn add_if(&mut self, is_dead_end: bool, cell: Cell) {
        self.walkers.push_if(is_dead_end, (cell, cell));
        if self.walkers.len() >= 200 {
            self.walk();
        }
    }

    fn walk(&mut self) {
        let grid = self.grid;
        while let Some((cell, previous)) = self.walkers.pop_oldest() {
            let mut open = grid.sides_among(cell, self.passages);
            let goes_on = (open.len() == 2) | (cell == previous);
            let [first, second] =
                [(); 2].map(|()| grid.neighbour(cell, open.next().unwrap_or_default()));
            let next = std::hint::select_unpredictable(first == previous, second, first);
            self.walkers.push_if(goes_on, (next, cell));
            self.moves += usize::from(goes_on);
        }
    }

    fn total_moves(mut self) -> usize {
        self.walk();
        self.moves
    }
}

/// The longest path, whether it is exact, and the route. The first search starts at the entrance,
/// and so finds the route on its way.
fn longest_path_and_route(grid: &impl Grid, maze: &Maze) -> (usize, bool, Outcome) {
    let [mut outward, mut back] = [(); 2].map(|()| Bfs::new(grid, maze.passages()));
    let mut observer = Unobserved;
    let (mut trail, mut exit) = (Trail::new(grid, maze, &mut observer), None);
    let (mut finder, mut is_exact) = (Finder::new(grid, maze.passages()), true);
    let (mut longest, mut cells_left) = (0, grid.cell_count());
    let mut firsts = std::iter::once(maze.entrance()).chain(grid.cells());
    while cells_left > 0
        && let Some(first) = firsts.find(|&cell| !outward.seen().contains(cell))
    {
        let (mut end, mut cells, mut half_edges) = (first, 0, 0);
        for reached in outward.from(first) {
            (end, cells) = (reached.cell, cells + 1);
            half_edges += grid.sides_among(end, maze.passages()).len();
            trail.link(end, reached.back);
            if trail.is_exit(end) && first == maze.entrance() {
                exit = exit.or(Some(end));
            }
        }
        cells_left -= cells;
        if half_edges / 2 < cells {
            // Without loops, the cell farthest from any cell is an end of a longest path.
            longest = longest.max(back.from(end).last().map_or(0, |end| end.distance as usize));
        } else if cells > longest {
            let path = finder.around(first);
            (longest, is_exact) = (longest.max(path.moves), is_exact && path.is_exact);
        }
    }
    (longest, is_exact, exit.map_or(Outcome::NoRoute, |exit| trail.found(exit).0))
}

/// What a measure's number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// A share of the cells, from 0 to 1.
    Share,
    /// A ratio or a mean.
    Ratio,
    /// A whole number of moves or cells.
    Count,
    /// A p-value.
    Chance,
}

/// One figure of a [`Texture`], with its names.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Measure {
    /// The key in JSON and CSV.
    pub key: &'static str,
    /// The name in a heading.
    pub title: &'static str,
    /// Its definition, in a line.
    pub idea: &'static str,
    /// What the number means.
    pub scale: Scale,
    /// Reads it; `None` where the maze has no route.
    pub value: fn(&Texture) -> Option<f64>,
}

impl Measure {
    /// Whether the true figure may be greater than the value, so that "at least" belongs before it.
    pub fn is_lower_bound(&self, texture: &Texture) -> bool {
        self.key == "longest_path" && !texture.is_longest_path_exact
    }
}

const fn row(
    key: &'static str,
    title: &'static str,
    idea: &'static str,
    scale: Scale,
    value: fn(&Texture) -> Option<f64>,
) -> Measure {
    Measure { key, title, idea, scale, value }
}

/// Every measure, in the order of the tables.
pub static MEASURES: &[Measure] = &[
    row("dead_ends", "Dead ends", "The share of cells with one passage", Scale::Share, |t| {
        Some(ratio(t.dead_ends, t.cells))
    }),
    row(
        "straights",
        "Straights",
        "The share of cells with two passages in opposite directions",
        Scale::Share,
        |t| Some(ratio(t.straights, t.cells)),
    ),
    row(
        "turns",
        "Turns",
        "The share of cells with two passages that are not opposite",
        Scale::Share,
        |t| Some(ratio(t.turns, t.cells)),
    ),
    row("junctions", "Junctions", "The share of cells with three passages", Scale::Share, |t| {
        Some(ratio(t.junctions, t.cells))
    }),
    row(
        "crossroads",
        "Crossroads",
        "The share of cells with four passages or more",
        Scale::Share,
        |t| Some(ratio(t.crossroads, t.cells)),
    ),
    row(
        "horizontal_bias",
        "Horizontal bias",
        "1 if every passage runs across, and -1 if every one runs up and down",
        Scale::Ratio,
        |t| Some(t.horizontal_bias),
    ),
    row(
        "straight_run",
        "Straight run",
        "The mean number of passages in an unbroken straight line",
        Scale::Ratio,
        |t| Some(t.straight_run),
    ),
    row(
        "river",
        "River",
        "The mean moves from a dead end to the first fork: how long a wrong turn lasts",
        Scale::Ratio,
        |t| Some(t.river),
    ),
    row(
        "longest_path",
        "Longest path",
        "The most moves between any two cells",
        Scale::Count,
        |t| Some(t.longest_path as f64),
    ),
    row(
        "route_length",
        "Route length",
        "The moves in a shortest route from the entrance to an exit",
        Scale::Count,
        |t| t.route_length.map(|moves| moves as f64),
    ),
    row(
        "choices",
        "Choices",
        "The cells on that route that offer more than one way on",
        Scale::Count,
        |t| t.choices.map(|choices| choices as f64),
    ),
];
