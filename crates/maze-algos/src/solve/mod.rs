//! Routes from the entrance to the nearest exit, and the solvers that find them.

mod a_star;
mod breadth_first;
mod dead_end_filling;
mod depth_first;
mod octile;
mod outcome;
mod trail;
mod wall_follower;

use maze_core::{Cell, Distances, Event, Maze, Observer, Role, Unobserved, with_grid};
pub use octile::Octile;
pub use outcome::{Outcome, Search};
pub(crate) use trail::Trail;

use crate::bfs::Bfs;

/// A shortest route from the entrance to an exit, both included, if there is one.
pub fn shortest_route(maze: &Maze) -> Option<Vec<Cell>> {
    match Solver::BreadthFirst.solve(maze).outcome {
        Outcome::Found(route) => Some(route),
        _ => None,
    }
}

/// The number of moves from `source` to each cell that it can reach.
pub fn distances(maze: &Maze, source: Cell) -> Distances {
    let mut distances = Distances::new(maze.grid());
    with_grid!(maze.grid(), |grid| {
        Bfs::new(grid, maze.passages())
            .from(source)
            .for_each(|at| distances.set(at.cell, at.distance));
    });
    distances
}

/// A cell that takes the most moves to reach from `source`.
pub fn farthest(maze: &Maze, source: Cell) -> Cell {
    let last = with_grid!(maze.grid(), |grid| Bfs::new(grid, maze.passages()).from(source).last());
    last.map_or(source, |reached| reached.cell)
}

/// A method of finding a route. Each one ends on any maze.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Solver {
    /// Spreads evenly in all directions. Its route is a shortest one.
    #[default]
    BreadthFirst,
    /// Follows one way to its end before it tries another.
    DepthFirst,
    /// Prefers the cells that could lie on the shortest route. Its route is a shortest one.
    AStar,
    /// Keeps its left hand on the wall. A loop can lead it round for ever, and it then gives up.
    WallFollower,
    /// Fills in dead ends until only the route is left. It gives up if loops are left too.
    DeadEndFilling,
}

impl Solver {
    /// Every solver.
    pub const ALL: &[Self] = &[
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::AStar,
        Self::WallFollower,
        Self::DeadEndFilling,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// Other names that it answers to.
    pub const fn aliases(self) -> &'static [&'static str] {
        self.words().1
    }

    /// The name in a heading.
    pub const fn title(self) -> &'static str {
        self.words().2
    }

    /// What it does, in a line.
    pub const fn idea(self) -> &'static str {
        self.words().3
    }

    /// Its steps in words. [`Event::Step`] counts them from 1.
    pub const fn steps(self) -> &'static [&'static str] {
        match self {
            Self::BreadthFirst => breadth_first::STEPS,
            Self::DepthFirst => depth_first::STEPS,
            Self::AStar => a_star::STEPS,
            Self::WallFollower => wall_follower::STEPS,
            Self::DeadEndFilling => dead_end_filling::STEPS,
        }
    }

    const fn words(self) -> (&'static str, &'static [&'static str], &'static str, &'static str) {
        match self {
            Self::BreadthFirst => {
                ("breadth-first", &["bfs"], "Breadth-first", "Spread evenly in all directions")
            }
            Self::DepthFirst => {
                ("depth-first", &["dfs"], "Depth-first", "Follow one way to its end, then back up")
            }
            Self::AStar => {
                ("a-star", &["astar", "a*"], "A*", "Prefer cells that lie towards the exit")
            }
            Self::WallFollower => {
                ("wall-follower", &[], "Wall follower", "Keep the left hand on the wall")
            }
            Self::DeadEndFilling => (
                "dead-end-filling",
                &[],
                "Dead-end filling",
                "Fill dead ends until only the route is left",
            ),
        }
    }

    /// Searches `maze`.
    pub fn solve(self, maze: &Maze) -> Search {
        self.run(maze, &mut Unobserved)
    }

    /// Searches `maze`, and reports every event on the way. Each cell examined is marked
    /// [`Role::Searched`] once, and the route is marked last.
    pub fn watch(self, maze: &Maze, mut see: &mut dyn FnMut(Event)) -> Search {
        self.run(maze, &mut see)
    }

    fn run<O: Observer>(self, maze: &Maze, observer: &mut O) -> Search {
        let (outcome, examined) = with_grid!(maze.grid(), |grid| {
            let trail = Trail::new(grid, maze, observer);
            match self {
                Self::BreadthFirst => breadth_first::breadth_first(grid, maze, trail),
                Self::DepthFirst => depth_first::depth_first(grid, maze, trail),
                Self::AStar => a_star::a_star(grid, maze, trail),
                Self::WallFollower => wall_follower::wall_follower(grid, maze, trail),
                Self::DeadEndFilling => dead_end_filling::dead_end_filling(grid, maze, trail),
            }
        });
        observer.see(Event::Turn);
        if let (true, Outcome::Found(route)) = (O::WATCHING, &outcome) {
            observer.see(Event::Step(self.steps().len()));
            for &cell in route.iter().rev() {
                observer.see(Event::Mark(cell, Role::Route));
            }
            observer.see(Event::Turn);
        }
        Search { outcome, examined }
    }
}
