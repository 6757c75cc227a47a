//! `maze`: makes one maze, or many.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::{Grid, Maze, Unit};
use maze_render::Format;

use crate::batches;
use crate::blueprint::Blueprint;
use crate::export::Export;
use crate::options::{
    Algo, Carving, Count, Ends, ExportOptions, GridOptions, Items, Marking, Marks, Solve,
};
use crate::remake::Remake;
use crate::stop::Stop;
use crate::system::{Destination, Progress};

pub const EXAMPLES: &str = "Examples:
  maze --algo prim
  maze --algo kruskal --size 60x40 --seed 7 --solve --shade distance -o kruskal.png
  maze --shape polar --size 14 -o round.svg
  maze --size 8 --count 3 --format json
  maze compare --algos all -o sheet.png";

/// Larger mazes are made one at a time, and streamed.
const MOST_CELLS_IN_A_BATCH: usize = 1 << 22;

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    grid: GridOptions,
    #[command(flatten)]
    carving: Carving,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    items: Items,
    #[command(flatten)]
    solve: Solve,
    #[command(flatten)]
    marking: Marking,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    count: Count,
}

impl Generate {
    pub fn run(self, remake: Remake) -> Result<()> {
        let (count, marking) = (self.count.or(1), self.marking.solving(self.solve.solve));
        let inputs = self.grid.inputs();
        let destination = self.export.target.open(&inputs)?;
        let grid = self.grid.build(GridOptions::TERMINAL_ROOM)?;
        let mut recipes = [self.algo.recipe()];
        self.carving.tune(&mut recipes)?;
        let blueprint = Blueprint::new(&grid, recipes[0], &self.ends, self.items)?;
        let export = self.export.resolve(&grid, Unit::Cell, &marking, &destination)?;
        if self.items.are_given() {
            export.format.require(Format::has_marks, || "traps and treasure".into())?;
        }
        ensure!(
            count == 1
                || destination.is_file()
                || !(export.format.is_picture() || export.format == Format::Tmx),
            "each {0} maze needs a file of its own; add -o maze.{0} to get numbered files",
            export.format.name()
        );
        let is_batched = count > 1 && grid.cell_count() <= MOST_CELLS_IN_A_BATCH;
        let at_once = if is_batched { batches::side_by_side(count) } else { 1 };
        blueprint.require_memory(export.bytes_per_cell(&grid, &marking), at_once)?;

        let seed = self.carving.seed()?;
        let remake = remake.without(&["count"]).with("algo", self.algo.recipe()).with_size(&grid);
        let run = Run {
            blueprint,
            marking,
            export,
            remake,
            seed,
            count,
            inputs,
            unsolved: OnceLock::new(),
        };
        match self.export.target.output.as_deref().filter(|_| destination.is_file()) {
            Some(path) if is_batched => run.files_in_batches(path),
            None if is_batched => run.stream_in_batches(&destination),
            path => run.one_by_one(path, &destination),
        }?;
        run.unsolved.into_inner().map_or(Ok(()), |stop| Err(stop.into()))
    }
}

/// The mazes of one command line, numbered from 0.
struct Run<'a> {
    blueprint: Blueprint,
    marking: Marking,
    export: Export,
    remake: Remake,
    seed: u64,
    count: u64,
    inputs: Vec<&'a Path>,
    /// Why some maze has no route. All are written nonetheless.
    unsolved: OnceLock<Stop>,
}

impl Run<'_> {
    fn one_by_one(&self, path: Option<&Path>, stream: &Destination) -> Result<()> {
        for number in 0..self.count {
            let (maze, marks) = {
                let progress = Progress::new("Carving", self.cells() as u64);
                let maze = self.blueprint.make_counting(self.seed(number), &progress)?;
                let marks = self.mark(&maze);
                (maze, marks)
            };
            let write = |to| self.export.write_to(marks.over(&maze), self.command(number), to);
            match path.map(|path| self.numbered(path, number)) {
                Some(path) => {
                    write(&Destination::unchecked(&path, &self.inputs)?)?;
                    self.export.write_companions(&maze, &path, self.seed(number), &self.inputs)?;
                }
                None => stream.print(self.parting(number)).and_then(|()| write(stream))?,
            }
        }
        Ok(())
    }

    fn files_in_batches(&self, path: &Path) -> Result<()> {
        let progress = Progress::new("Carving", self.count);
        let write_file = |number| {
            let (path, maze) =
                (self.numbered(path, number), self.blueprint.make(self.seed(number))?);
            Destination::unchecked(&path, &self.inputs)?
                .write(|out| self.write(&maze, number, out))?;
            progress.advance(1);
            self.export.write_companions(&maze, &path, self.seed(number), &self.inputs)
        };
        batches::in_order(
            self.count,
            self.cells(),
            |mut numbers| numbers.try_for_each(write_file),
            Ok,
        )
    }

    fn stream_in_batches(&self, to: &Destination) -> Result<()> {
        let progress = if to.is_terminal() {
            Progress::default()
        } else {
            Progress::new("Carving", self.count)
        };
        // Fresh memory would cost more than the text that is written into it.
        let spare_buffers = Mutex::new(Vec::new());
        let spares = || spare_buffers.lock().unwrap_or_else(PoisonError::into_inner);
        let batch = |numbers: Range<u64>| {
            let mut bytes: Vec<u8> = spares().pop().unwrap_or_default();
            for number in numbers.clone() {
                bytes.extend(self.parting(number).as_bytes());
                self.write(&self.blueprint.make(self.seed(number))?, number, &mut bytes)?;
            }
            progress.advance(numbers.count());
            Ok(bytes)
        };
        to.write(|out| {
            batches::in_order(self.count, self.cells(), batch, |mut bytes| {
                out.write_all(&bytes)?;
                bytes.clear();
                spares().push(bytes);
                Ok(())
            })
        })
    }

    fn write(&self, maze: &Maze, number: u64, out: &mut dyn Write) -> Result<()> {
        self.export.write(self.mark(maze).over(maze), self.command(number), out)
    }

    fn mark(&self, maze: &Maze) -> Marks {
        let marks = self.marking.mark(maze);
        if let Err(stop) = marks.verdict() {
            _ = self.unsolved.set(stop);
        }
        marks
    }

    fn cells(&self) -> usize {
        self.blueprint.grid.cell_count()
    }

    fn seed(&self, number: u64) -> u64 {
        self.seed.wrapping_add(number)
    }

    fn command(&self, number: u64) -> Option<String> {
        let command = || self.export.command(self.remake.clone().with("seed", self.seed(number)));
        self.export.records_command().then(command)
    }

    fn parting(&self, number: u64) -> &'static str {
        if number == 0 || self.export.format == Format::Json { "" } else { "\n" }
    }

    /// `maze.png` becomes `maze-07.png`, with as many digits as the last number has.
    fn numbered(&self, path: &Path, number: u64) -> PathBuf {
        if self.count == 1 {
            return path.into();
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}", digits = (self.count - 1).to_string().len()));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    }
}
