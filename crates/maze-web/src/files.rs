//! The files that the page shows or hands over, each with the command that makes it.

use anyhow::{Result, ensure};
use maze_core::{Grid, Maze};
use maze_lab::puzzles::{self, Difficulty};
use maze_lab::{Blueprint, Items, Lineup, Marking, Progress, Remake, Shade, race};
use maze_render::animation::Sign;
use maze_render::sheet::Worksheet;
use maze_render::{Figure, Format, Style};
use serde::Serialize;

/// A browser is slow to draw an SVG of more.
const MOST_VECTOR_CELLS: usize = 10_000;
pub const MOST_MEMORY: u64 = 1 << 30;
const PUZZLES: usize = 4;

/// A file. Its content is its `text`, or else the `bytes`, which travel beside the JSON.
#[derive(Default, Serialize)]
pub struct Made {
    name: String,
    #[serde(rename = "type")]
    kind: &'static str,
    text: Option<String>,
    #[serde(skip)]
    pub bytes: Vec<u8>,
    command: String,
    caption: String,
    signs: Vec<Sign>,
}

impl Made {
    pub fn new(stem: &str, format: Format, bytes: Vec<u8>) -> Self {
        let kind = match format {
            Format::Png => "image/png",
            Format::Svg => "image/svg+xml",
            Format::Pdf => "application/pdf",
            _ => "application/json",
        };
        let text = (!format.is_binary()).then(|| String::from_utf8_lossy(&bytes).into());
        let bytes = if text.is_some() { Vec::new() } else { bytes };
        Self { name: format!("{stem}.{format}"), kind, text, bytes, ..Self::default() }
    }

    /// The format in which the page shows `maze`.
    pub fn format_for(maze: &Maze) -> Format {
        if maze.grid().cell_count() <= MOST_VECTOR_CELLS { Format::Svg } else { Format::Png }
    }

    /// `figure` and its key, with the `words` for its shading and its highlight.
    pub fn of_figure(
        stem: &str,
        format: Format,
        figure: Figure,
        style: &Style,
        words: [&str; 2],
    ) -> Result<Self> {
        let (grid, unit) = (figure.maze.grid(), figure.maze.unit());
        ensure!(
            format.peak_memory(grid, unit, style, true, figure.shade.is_some()) <= MOST_MEMORY,
            "the page has too little memory to draw {}; the maze command goes further",
            grid.layout().describe()
        );
        let mut bytes = Vec::new();
        format.write(figure, style, &mut bytes)?;
        Ok(Self {
            signs: Sign::key(figure, &style.palette, words),
            ..Self::new(stem, format, bytes)
        })
    }

    /// The maze of `blueprint`, as the command writes it.
    pub fn of_maze(
        blueprint: &Blueprint,
        maze: &Maze,
        looks: &(Marking, Style),
        format: Format,
    ) -> Result<Self> {
        let plain = (Marking { solver: looks.0.solver, ..Marking::default() }, Style::default());
        let looks @ (marking, style) = if format.is_picture() { looks } else { &plain };
        let (remake, marks) =
            (remake(blueprint, looks), marking.mark_for(style.look, maze, maze.entrance()));
        let style = Style {
            command: Some(remake.clone().with("format", format).to_string()),
            ..style.clone()
        };
        let (shading, farthest) = match (marking.shade, &marks.shade) {
            (Some(Shade::Examined), _) => ("in the order examined", None),
            (_, shade) => {
                ("from the entrance, near to far", shade.as_ref().map(|shade| shade.max()))
            }
        };
        let again =
            marking.cycle.map(|moves| format!(", and again every {moves}")).unwrap_or_default();
        let highlight =
            marking.highlight.map(|kind| kind.name().replace('-', " ")).unwrap_or_default();
        let words = [&*format!("{shading}{again}"), &highlight];
        let made = Self::of_figure(&stem(blueprint), format, marks.over(maze), &style, words)?;
        let caption = match marks.search.map(|search| search.outcome) {
            Some(outcome) => race::in_words(&outcome),
            None => {
                farthest.map(|moves| format!("Farthest cell: {moves} moves")).unwrap_or_default()
            }
        };
        Ok(Self { command: format!("{remake} -o {}", made.name), caption, ..made })
    }

    /// Only the command for a PNG.
    pub fn command(blueprint: &Blueprint, looks: &(Marking, Style)) -> Self {
        let command = format!("{} -o {}.png", remake(blueprint, looks), stem(blueprint));
        Self { command, ..Self::default() }
    }

    /// Puzzles of this kind and of equal difficulty, with their answers.
    pub fn worksheet(blueprint: &Blueprint, progress: Progress) -> Result<Self> {
        let mut blueprint = blueprint.clone();
        blueprint.items = Items::default();
        let lineup = Lineup::new(&blueprint, &[blueprint.recipe])?;
        let remake = Remake::of("worksheet").with("count", PUZZLES).lineup(&lineup);
        let (title, task) = puzzles::instructions(&lineup);
        let command = Some(remake.clone().with("format", Format::Pdf).to_string());
        let style = Style { command, ..Style::default() };
        let sheet = Worksheet { title: title.into(), task, style, ..Worksheet::default() };
        sheet.check_fit(&blueprint.grid)?;
        let mut bytes = Vec::new();
        sheet.write(
            &puzzles::class_set(&blueprint, Difficulty::default(), PUZZLES, progress)?,
            &mut bytes,
        )?;
        let made = Self::new("worksheet", Format::Pdf, bytes);
        Ok(Self { command: format!("{remake} -o {}", made.name), ..made })
    }
}

fn remake(blueprint: &Blueprint, (marking, style): &(Marking, Style)) -> Remake {
    Remake::default().blueprint(blueprint).marking(marking).style(style)
}

fn stem(blueprint: &Blueprint) -> String {
    format!("{}-{}", blueprint.recipe.generator.name, blueprint.seed)
}
