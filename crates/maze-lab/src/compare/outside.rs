//! Mazes from elsewhere, to stand beside ours.

use maze_core::{AnyGrid, Maze, Unit};

use crate::check::Submission;
use crate::error::Error;

/// One maze or more, all on one grid.
#[derive(Clone, Debug)]
pub struct Outside {
    name: String,
    mazes: Vec<Maze>,
}

impl Outside {
    /// All the mazes of `submission`.
    ///
    /// # Errors
    /// If it has none, some could not be read, or they are not all mazes of cells on one grid.
    pub fn new(submission: Submission) -> Result<Self, Error> {
        let odd = |(place, maze): &(String, Maze)| {
            let [own, first] = [maze, &submission.mazes[0].1].map(|maze| maze.grid());
            let [size, usual] = [own, first].map(|grid| grid.layout().describe());
            let tiles = (maze.unit() == Unit::Tile).then(|| format!("{place} is a map of tiles"));
            tiles
                .or((own != first)
                    .then(|| format!("{place} has {size}, but the first has {usual}")))
        };
        let cause = match submission.mazes.len() {
            _ if !submission.unread.is_empty() => submission.unread.first().cloned(),
            0 => Some("there is no maze in it".into()),
            count if count > Submission::MOST_MAZES => {
                Some(format!("the limit is {} mazes", Submission::MOST_MAZES))
            }
            _ => submission.mazes.iter().find_map(odd),
        };
        let Submission { name, mazes, .. } = submission;
        match cause {
            Some(cause) => Err(Error::Sample { name, cause }),
            None => Ok(Self { name, mazes: mazes.into_iter().map(|(_, maze)| maze).collect() }),
        }
    }

    /// Where they are from.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The mazes.
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    /// The grid that they share.
    pub fn grid(&self) -> &AnyGrid {
        self.mazes[0].grid()
    }
}
