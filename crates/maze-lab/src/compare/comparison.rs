//! What is to be compared, and the making of its mazes.

use std::num::NonZeroU32;

use maze_core::{AnyGrid, Grid, Maze, Point};
use maze_render::Palette;
use maze_render::sheet::Gallery;
use serde::{Deserialize, Serialize};

use super::outside::Outside;
use super::rows::Row;
use crate::batches::{self, Progress};
use crate::blueprint::Blueprint;
use crate::error::Error;
use crate::lineup::Lineup;
use crate::resize;

/// The three generators that this project is about.
pub const USUAL_GENERATORS: &[&str] = &["backtracker", "prim", "kruskal"];

/// What a comparison looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum View {
    /// The mazes, and the measures of their texture.
    #[default]
    Texture,
    /// How much of each generator's mazes each solver examines.
    Solvers,
    /// How often each wall is open.
    Heat,
    /// How often each of the 192 mazes on 3x3 cells comes up.
    Odds,
    /// Route length against size.
    Growth,
}

impl View {
    /// Every view.
    pub const ALL: &[Self] = &[Self::Texture, Self::Solvers, Self::Heat, Self::Odds, Self::Growth];

    /// The name, the usual side and runs, and what it shows.
    const fn row(self) -> (&'static str, f64, u64, &'static str) {
        match self {
            Self::Texture => ("texture", 40.0, 100, "The mazes, and the measures of their texture"),
            Self::Solvers => {
                ("solvers", 40.0, 100, "How much of each generator's mazes each solver examines")
            }
            Self::Heat => ("heat", 21.0, 5000, "How often each wall is open"),
            Self::Odds => {
                ("odds", 3.0, 192_000, "How often each of the 192 mazes on 3x3 cells comes up")
            }
            Self::Growth => {
                ("growth", 256.0, 100, "Route length against size, with the fitted exponent")
            }
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The usual size of a maze's drawing, in cells.
    pub const fn usual_extent(self) -> Point {
        Point::new(self.row().1, self.row().1)
    }

    /// How many mazes of each generator it usually measures.
    pub const fn usual_runs(self) -> u64 {
        self.row().2
    }

    /// What it shows, in a line.
    pub const fn idea(self) -> &'static str {
        self.row().3
    }
}

/// What stands above one column of a comparison.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Head {
    /// The name in JSON and CSV.
    pub key: String,
    /// The name in a heading.
    pub title: String,
    /// A line under that.
    pub caption: String,
    /// How many mazes are measured.
    pub runs: u64,
}

/// A request to compare generators.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The generators. The mazes of its seed are shown, and those of the next seeds measured too.
    pub lineup: Lineup,
    /// What to look at.
    pub view: View,
    /// How many mazes of each generator to measure.
    pub runs: u64,
    /// Whether the grid's size was asked for. If not, the lesson picks sizes that suit it.
    pub is_size_chosen: bool,
    /// The colours of the mazes that are shown.
    pub palette: Palette,
    /// The colours of a flood start again after this many moves.
    pub cycle: Option<NonZeroU32>,
    /// The rows of a sheet of textures, or none for the usual ones.
    pub rows: Vec<Row>,
    /// Whether a sheet of textures or of solvers is laid out for 1920x1080.
    pub is_slide: bool,
    /// Mazes from elsewhere, for a last column.
    pub outside: Option<Outside>,
}

impl Comparison {
    /// The view's usual runs, in the usual colours.
    pub fn new(lineup: Lineup, view: View) -> Self {
        Self {
            lineup,
            view,
            runs: view.usual_runs(),
            is_size_chosen: true,
            palette: Palette::default(),
            cycle: None,
            rows: Vec::new(),
            is_slide: false,
            outside: None,
        }
    }

    /// The rows that were chosen, or else as many of the usual ones as there is room for.
    pub fn shown_rows(&self) -> &[Row] {
        match self.heads().len() {
            _ if !self.rows.is_empty() => &self.rows,
            count if !self.is_slide || count <= Gallery::MOST_STRIPS => Row::USUAL,
            ..=6 => &[Row::River, Row::Flood],
            _ => &[Row::Flood],
        }
    }

    /// Each generator's first maze, on a smaller grid if its drawing would not fit `room`.
    ///
    /// # Errors
    /// If no smaller grid of its kind fits.
    pub fn specimens(&self, room: Point) -> Result<Vec<(Blueprint, Maze)>, Error> {
        let grid = self.shown_grid(room)?;
        let specimen = |blueprint: Blueprint| blueprint.make().map(|maze| (blueprint, maze));
        self.lineup.iter().map(|blueprint| blueprint.on(&grid)).map(specimen).collect()
    }

    /// The head of each column, with its first maze. Only our own are made smaller to fit `room`.
    ///
    /// # Errors
    /// As [`specimens`](Self::specimens).
    pub fn first_mazes(&self, room: Point) -> Result<Vec<(Head, Maze)>, Error> {
        let ours = self.specimens(room)?.into_iter().map(|(_, maze)| maze);
        let mazes = ours.chain(self.outside.iter().map(|outside| outside.mazes()[0].clone()));
        Ok(self.heads().into_iter().zip(mazes).collect())
    }

    /// What stands above each column: the generators, and then any outside mazes.
    pub fn heads(&self) -> Vec<Head> {
        let ours = self.lineup.iter().map(|blueprint| Head {
            key: blueprint.recipe.without_start().to_string(),
            title: blueprint.title(),
            caption: blueprint.texture().into(),
            runs: self.runs,
        });
        let outside = self.outside.iter().map(|outside| Head {
            key: "sample".into(),
            title: "Sample".into(),
            caption: format!("From {}", outside.name()),
            runs: outside.mazes().len() as u64,
        });
        ours.chain(outside).collect()
    }

    pub(super) fn shown_grid(&self, room: Point) -> Result<AnyGrid, Error> {
        let too_large =
            "this grid is too large to show; use fewer levels, or ask for the figures alone";
        resize::fitted(self.lineup.grid(), room).ok_or(Error::Unsuited(too_large))
    }

    /// The same on a grid of another size.
    pub(super) fn on(&self, grid: &AnyGrid) -> Self {
        Self { lineup: self.lineup.changed(|blueprint| blueprint.on(grid)), ..self.clone() }
    }

    /// Applies `measure` to every maze. `take` gets each result, in order, with the number of its
    /// generator.
    pub(super) fn survey<T: Send>(
        &self,
        progress: Progress,
        measure: impl Fn(Maze) -> T + Sync,
        mut take: impl FnMut(usize, T),
    ) -> Result<(), Error> {
        let (lineup, count) = (&self.lineup, self.lineup.len() as u64);
        let one = |number: u64| {
            let (generator, seed) =
                ((number % count) as usize, lineup.seed().wrapping_add(number / count));
            Ok((generator, measure(lineup[generator].make_from(seed)?)))
        };
        batches::in_order(
            (self.runs.saturating_mul(count), lineup.grid().cell_count()),
            progress,
            |numbers| numbers.map(one).collect::<Result<Vec<_>, Error>>(),
            |results| {
                results.into_iter().for_each(|(generator, result)| take(generator, result));
                Ok(())
            },
        )?;
        let outside = self.outside.iter().flat_map(Outside::mazes);
        outside.for_each(|maze| take(lineup.len(), measure(maze.clone())));
        Ok(())
    }

    /// Such as `100 mazes of 40x40 cells`.
    pub(super) fn sample(&self) -> String {
        let plural = if self.runs == 1 { "" } else { "s" };
        let outside = self
            .outside
            .as_ref()
            .map(|outside| format!(" ({} in the sample)", outside.mazes().len()));
        let size = self.lineup.grid().layout().describe();
        format!("{} maze{plural} of {size}{}", self.runs, outside.unwrap_or_default())
    }
}
