//! The rows that a sheet of textures can have.

use maze_algos::solve::Solver;
use maze_render::Look;

use crate::marking::{Highlight, Marking, Shade};

/// A way to look at each generator's maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Row {
    /// The walls alone.
    Maze,
    /// The dead ends and the route.
    DeadEnds,
    /// A larger maze, grown from its centre, as a river that drains there.
    River,
    /// A much larger maze, grown from its centre, in the colours of the distance from there.
    Flood,
    /// The junctions and the route.
    Junctions,
    /// The walls, over the colours of the distance from the entrance.
    Distance,
    /// The route alone.
    Route,
}

maze_core::spelled!(Row, by name);

impl Row {
    /// Every row.
    pub const ALL: &[Self] = &[
        Self::Maze,
        Self::DeadEnds,
        Self::River,
        Self::Flood,
        Self::Junctions,
        Self::Distance,
        Self::Route,
    ];

    /// Those that a sheet has unless others are chosen.
    pub const USUAL: &[Self] = &[Self::Maze, Self::DeadEnds, Self::River, Self::Flood];

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Maze => ["maze", "Maze", "one maze of this generator"],
            Self::DeadEnds => ["dead-ends", "Dead ends", "in yellow, with the route as a line"],
            Self::River => ["river", "River", "drains to the dot; thicker where more lies beyond"],
            Self::Flood => ["flood", "Flood", "the colour tells the moves from the dot"],
            Self::Junctions => ["junctions", "Junctions", "in yellow, with the route as a line"],
            Self::Distance => ["distance", "Distance", "moves from the entrance"],
            Self::Route => ["route", "Route", "a shortest way from the entrance to the exit"],
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.words()[0]
    }

    /// The name on the sheet.
    pub const fn title(self) -> &'static str {
        self.words()[1]
    }

    /// What it shows, in words that follow its title.
    pub const fn meaning(self) -> &'static str {
        self.words()[2]
    }

    /// How it is drawn.
    pub const fn look(self) -> Look {
        match self {
            Self::River => Look::River,
            Self::Flood => Look::Flood,
            _ => Look::Walls,
        }
    }

    /// What is laid over its mazes.
    pub fn marking(self) -> Marking {
        let solved = Marking { solver: Some(Solver::default()), ..Marking::default() };
        match self {
            Self::Maze | Self::River | Self::Flood => Marking::default(),
            Self::DeadEnds => Marking { highlight: Some(Highlight::DeadEnds), ..solved },
            Self::Junctions => Marking { highlight: Some(Highlight::Junctions), ..solved },
            Self::Distance => Marking { shade: Some(Shade::Distance), ..Marking::default() },
            Self::Route => solved,
        }
    }
}
