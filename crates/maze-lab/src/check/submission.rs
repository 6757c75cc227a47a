//! What one student hands in, and what is wrong with it before any odds are weighed.

use std::collections::HashMap;

use maze_algos::measure::Flaws;
use maze_core::{AnyGrid, Grid, Maze, Unit};
use maze_render::read::{self, Options};

/// The mazes of one program.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// Whose they are, such as the name of their file.
    pub name: String,
    /// Each maze, and where it stands, such as "maze 3".
    pub mazes: Vec<(String, Maze)>,
    /// For each maze or file that could not be read: which, and why.
    pub unread: Vec<String>,
    /// How many of its files could each have been a submission.
    pub(super) large_files: usize,
}

impl Submission {
    /// Fewer mazes never pass: they would show only the grossest of mistakes.
    pub const FEWEST_MAZES: usize = 20;
    /// The most mazes in a submission.
    pub const MOST_MAZES: usize = 200_000;
    /// The most cells in a maze.
    pub const MOST_CELLS: usize = 256 * 256;

    /// A submission of these mazes.
    pub fn of(name: &str, mazes: impl IntoIterator<Item = Maze>) -> Self {
        let mazes = (1..).map(|number| format!("maze {number}")).zip(mazes).collect();
        Self { name: name.into(), mazes, ..Self::default() }
    }

    /// Adds the mazes in a file's `bytes`. Of several files, each has a `name`.
    pub fn read(&mut self, name: Option<&str>, bytes: &[u8], options: &Options) {
        // The ends do not matter here, so the file need not make them clear.
        let options = Options { has_entrance: true, has_exit: true, ..options.clone() };
        let (before, room) =
            (self.mazes.len(), (Self::MOST_MAZES + 1).saturating_sub(self.mazes.len()));
        let mut all = read::mazes(bytes, &options).take(room).zip(1..).peekable();
        while let Some((loaded, number)) = all.next() {
            let place = match (name, number > 1 || all.peek().is_some()) {
                (Some(name), true) => format!("maze {number} of {name}"),
                (Some(name), false) => name.into(),
                (None, _) => format!("maze {number}"),
            };
            match loaded {
                Ok(loaded) => self.mazes.push((place, loaded.maze)),
                Err(error) if name.is_none() && number == 1 => self.unread.push(error.to_string()),
                Err(error) => self.unread.push(format!("{place}: {error}")),
            }
        }
        self.large_files += usize::from(self.mazes.len() - before >= Self::FEWEST_MAZES);
    }

    /// The grid that most of its mazes have; of several, the first.
    pub fn grid(&self) -> Option<&AnyGrid> {
        let size = |maze: &Maze| {
            (maze.unit() == Unit::Cell, maze.grid().cell_bound(), maze.grid().cell_count())
        };
        let mut counts = HashMap::new();
        self.mazes.iter().for_each(|(_, maze)| *counts.entry(size(maze)).or_insert(0) += 1);
        let commonest = self.mazes.iter().rev().max_by_key(|(_, maze)| counts[&size(maze)]);
        commonest.map(|(_, maze)| maze.grid())
    }

    /// Sets aside the mazes that are not perfect, or not on `grid`.
    pub(super) fn screen(&self, grid: &AnyGrid) -> Screened {
        let (mut screened, mut firsts) = (Screened::default(), HashMap::new());
        for (place, maze) in &self.mazes {
            if let Some(flaw) = flaw(maze) {
                screened.imperfect.note(|| format!("{place} {flaw}"));
            } else if maze.grid() != grid {
                let [own, usual] = [maze.grid(), grid].map(|grid| grid.layout().describe());
                screened.other_size.note(|| format!("{place} has {own}, where most have {usual}"));
            } else {
                match firsts.get(maze.passages()) {
                    Some(first) => {
                        screened.repeats.note(|| format!("{place} is the same as {first}"))
                    }
                    None => drop(firsts.insert(maze.passages(), place)),
                }
                screened.sound.push(maze.clone());
            }
        }
        screened
    }
}

fn flaw(maze: &Maze) -> Option<String> {
    if maze.unit() == Unit::Tile {
        return Some("is a map of tiles, which do not form cells and walls".into());
    }
    let (flaws, at) = (Flaws::of(maze), |&cell| maze.grid().coord(cell));
    let ring = flaws.a_loop.iter().min().map(|cell| format!("has a loop through {}", at(cell)));
    ring.or(flaws
        .a_sealed_region
        .iter()
        .min()
        .map(|cell| format!("seals off the cell at {}", at(cell))))
}

/// How many mazes have a fault, and the first of them.
#[derive(Default)]
pub(super) struct Tally {
    pub count: usize,
    pub first: String,
}

impl Tally {
    fn note(&mut self, words: impl FnOnce() -> String) {
        self.count += 1;
        if self.count == 1 {
            self.first = words();
        }
    }
}

#[derive(Default)]
pub(super) struct Screened {
    /// The perfect mazes of the usual size, repeats and all.
    pub sound: Vec<Maze>,
    pub imperfect: Tally,
    pub other_size: Tally,
    pub repeats: Tally,
}
