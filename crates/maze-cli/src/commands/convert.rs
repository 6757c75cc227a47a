//! `maze convert`.

use anyhow::Result;
use clap::Args;
use maze_render::{Figure, Format};

use crate::options::{ExportOptions, MarkOptions, Solve, Source};
use crate::stop::Stop;

pub const EXAMPLES: &str = "Examples:
  maze convert maze.txt -o maze.svg
  maze convert maze.png --solve --format unicode
  maze convert maze.json --scenarios 100 -o maze.map";

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    solve: Solve,
    #[command(flatten)]
    marking: MarkOptions,
    #[command(flatten)]
    export: ExportOptions,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let destination = self.export.target.open(&[&self.source.file])?;
        let loaded = self.source.load()?;
        let (maze, marking) = (&loaded.maze, self.marking.solving(self.solve.solve));
        let is_solving = marking.solver.is_some();
        let shown = marking.solving(
            !loaded.route.is_empty() && self.export.target.format()? != Some(Format::MovingAi),
        );
        let export = self.export.resolve_for(maze, &shown, &destination)?;

        let marks = marking.mark_for(export.style.look, maze, maze.entrance());
        let figure = if is_solving {
            marks.over(maze)
        } else {
            Figure { route: &loaded.route, ..marks.over(maze) }
        };
        // JSON to JSON is a copy, down to the command that first made the maze.
        let is_copy = export.format == Format::Json && !is_solving;
        let remake = self.source.remake("convert").marking(&marking);
        let command =
            loaded.command.clone().filter(|_| is_copy).unwrap_or_else(|| export.command(remake));
        export.save(figure, Some(command), (0, true), &destination)?;
        Ok(Stop::unless_found(marks.search.as_ref())?)
    }
}
