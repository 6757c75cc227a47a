//! `maze`: makes one maze, or many.

mod endless;
mod npz;

use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::{Grid, Maze, Unit};
use maze_lab::{Blueprint, Ends, Marking, Marks, Remake, batches, unique};
use maze_render::Format;
use maze_render::exchange::Arrays;

use crate::export::Export;
use crate::options::{
    Algo, Count, Design, ExportOptions, GridOptions, ItemOptions, MarkOptions, Solve,
};
use crate::stop::Stop;
use crate::system::{Destination, Progress, memory, note};

pub const EXAMPLES: &str = "Examples:
  maze --algo prim
  maze --algo kruskal --size 60x40 --seed 7 --solve --shade distance -o kruskal.png
  maze --algo prim --size 1000 --start center --entrance center --style flood -o flood.png
  maze --shape polar --size 14 -o round.svg
  maze --size 40x30 --rooms 8 --sparse 40% -o dungeon.png
  maze --size 8 --count 100 --unique --solve -o set.npz
  maze compare --algos all -o sheet.png";

/// Larger mazes are made one at a time, and streamed.
const MOST_CELLS_IN_A_BATCH: usize = 1 << 22;

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    items: ItemOptions,
    #[command(flatten)]
    solve: Solve,
    #[command(flatten)]
    marking: MarkOptions,
    #[command(flatten)]
    export: ExportOptions,
    #[command(flatten)]
    count: Count,
    /// With --count: skip each seed whose maze has the walls of an earlier one
    #[arg(long, requires = "count", help_heading = "Output")]
    unique: bool,
    /// Write Eller's rows until the pipe closes; --size is the width
    #[arg(long, conflicts_with_all = endless::CONFLICTS, help_heading = "Output")]
    endless: bool,
}

impl Generate {
    pub fn run(mut self) -> Result<()> {
        if self.endless {
            return endless::run(&self.algo, self.design, &self.export);
        }
        let (count, marking) = (self.count.or(1), self.marking.solving(self.solve.solve));
        let to = self.export.target.open(&self.design.grid.inputs())?;
        let recipes = |_: &_| vec![self.algo.recipe()];
        let lineup = self.design.lineup(GridOptions::TERMINAL_EXTENT, self.items.get(), recipes)?;
        let (blueprint, grid) = (&lineup[0], lineup.grid());
        let arrays = (self.export.target.has_extension("npz")
            && self.export.target.format.is_none())
        .then(|| self.arrays(blueprint, &marking))
        .transpose()?;
        // The arrays are a matrix in all but their bytes.
        self.export.target.format =
            self.export.target.format.or(arrays.as_ref().map(|_| Format::Matrix));
        let export = self.export.resolve(grid, Unit::Cell, &marking, &to)?;
        let is_set = arrays.is_some()
            || (self.export.target.has_extension("jsonl") && export.format == Format::Json);
        if blueprint.items.are_given() {
            export.format.require(Format::has_marks, || "traps and treasure".into())?;
        }
        ensure!(
            count == 1
                || to.file().is_some()
                || !(export.format.is_picture() || export.format == Format::Tmx),
            "each {0} maze needs a file of its own; add -o maze.{0} to get numbered files",
            export.format
        );
        let is_batched = count > 1 && grid.cell_count() <= MOST_CELLS_IN_A_BATCH;
        let has_marks = blueprint.items.are_given()
            || blueprint.ends != Ends::default()
            || blueprint.remodel.is_given()
            || !grid.layout().is_plain_square();
        let in_arrays = arrays.as_ref().map_or(0, |_| 16 * grid.cell_bound() as u64);
        let each =
            blueprint.peak_memory(export.peak_memory(grid, Unit::Cell, has_marks) + in_arrays)?;
        memory::require(
            each * if is_batched { memory::side_by_side(count) } else { 1 },
            "this maze",
        )?;

        let mut run = Run { blueprint, export, count, seeds: None, to, unsolved: OnceLock::new() };
        let is_numbered = run.to.file().is_some() && !is_set;
        if is_numbered {
            (0..count)
                .try_for_each(|number| run.export.companions(&run.file(number)?).map(drop))?;
        }
        self.design.carving.show_seed(blueprint.seed);
        if self.unique {
            memory::require(count * unique::BYTES_PER_MAZE, "--unique")?;
            run.seeds = Some(unique::seeds(
                blueprint,
                count as usize,
                &Progress::new("Choosing").report(),
            )?);
        }
        match arrays {
            Some(arrays) => run.arrays_in_batches(&arrays),
            None if is_batched && is_numbered => run.files_in_batches(),
            None if is_batched => run.stream_in_batches(),
            None if is_numbered => run.files_one_by_one(),
            None => run.stream_one_by_one(),
        }?;
        if is_set && count > 1 {
            let (first, last) = (run.seed(0), run.seed(count - 1));
            note(format!(
                "this set took the seeds {first} to {last}; another that takes any of them shares those mazes"
            ));
        }
        run.unsolved.into_inner().map_or(Ok(()), |stop| Err(stop.into()))
    }

    fn arrays(&self, blueprint: &Blueprint, marking: &Marking) -> Result<Arrays> {
        self.export.check_for_arrays(marking)?;
        ensure!(
            !blueprint.items.are_given() && blueprint.ends.exits.len() <= 1,
            "an .npz file holds one exit for each maze, and no traps or treasure; .jsonl holds them all"
        );
        Ok(Arrays::new(&blueprint.grid, marking.solver.is_some())?)
    }
}

/// The mazes of one command line, numbered from 0.
struct Run<'a> {
    blueprint: &'a Blueprint,
    export: Export,
    count: u64,
    /// Their seeds, unless those follow one another.
    seeds: Option<Vec<u64>>,
    to: Destination,
    /// Why some maze has no route. All are written nonetheless.
    unsolved: OnceLock<Stop>,
}

impl Run<'_> {
    fn files_one_by_one(&self) -> Result<()> {
        (0..self.count).try_for_each(|number| {
            let ((maze, marks), seed) = (self.make_alone(number)?, self.seed(number));
            self.export.save(
                marks.over(&maze),
                self.command(number),
                (seed, true),
                &self.file(number)?,
            )
        })
    }

    fn stream_one_by_one(&self) -> Result<()> {
        self.to.write(|out| {
            (0..self.count).try_for_each(|number| {
                let (maze, marks) = self.make_alone(number)?;
                out.write_all(self.parting(number).as_bytes())?;
                let progress =
                    if self.to.is_terminal() { Progress::default() } else { Progress::writing() };
                progress.count(out, |out| {
                    self.export.write(marks.over(&maze), self.command(number), out)
                })
            })
        })
    }

    fn make_alone(&self, number: u64) -> Result<(Maze, Marks)> {
        let progress = Progress::new("Carving");
        let maze = self.numbered(number).make_with_progress(&progress.report())?;
        let marks = self.mark(&maze);
        Ok((maze, marks))
    }

    fn files_in_batches(&self) -> Result<()> {
        let save = |number| {
            let (seed, to) = (self.seed(number), self.file(number)?);
            let maze = self.blueprint.make_from(seed)?;
            self.export.save(self.mark(&maze).over(&maze), self.command(number), (seed, false), &to)
        };
        let progress = Progress::new("Carving");
        batches::in_order(
            self.work(),
            &progress.report(),
            |mut numbers| numbers.try_for_each(save),
            Ok,
        )
    }

    fn stream_in_batches(&self) -> Result<()> {
        let progress =
            if self.to.is_terminal() { Progress::default() } else { Progress::new("Carving") };
        // Fresh memory would cost more than the text that is written into it.
        let spare_buffers = Mutex::new(Vec::new());
        let spares = || spare_buffers.lock().unwrap_or_else(PoisonError::into_inner);
        let batch = |numbers: Range<u64>| {
            let mut bytes: Vec<u8> = spares().pop().unwrap_or_default();
            for number in numbers {
                bytes.extend(self.parting(number).as_bytes());
                let maze = self.blueprint.make_from(self.seed(number))?;
                self.export.write(
                    self.mark(&maze).over(&maze),
                    self.command(number),
                    &mut bytes,
                )?;
            }
            Ok(bytes)
        };
        self.to.write(|out| {
            batches::in_order(self.work(), &progress.report(), batch, |mut bytes| {
                out.write_all(&bytes)?;
                bytes.clear();
                spares().push(bytes);
                Ok(())
            })
        })
    }

    fn arrays_in_batches(&self, arrays: &Arrays) -> Result<()> {
        let batch = |numbers: Range<u64>| {
            let mut parts = Vec::new();
            for seed in numbers.map(|number| self.seed(number)) {
                let maze = self.blueprint.make_from(seed)?;
                arrays.append(self.mark(&maze).over(&maze), seed, &mut parts);
            }
            Ok(parts)
        };
        let beside =
            self.to.file().and_then(Path::parent).map(|folder| Path::new(".").join(folder));
        let (folder, progress) =
            (beside.unwrap_or_else(std::env::temp_dir), Progress::new("Carving"));
        self.to.write(|out| {
            npz::write(arrays, self.count, &folder, out, |take| {
                batches::in_order(self.work(), &progress.report(), batch, take)
            })
        })
    }

    fn mark(&self, maze: &Maze) -> Marks {
        let marks = self.export.mark(maze);
        if let Err(stop) = Stop::unless_found(marks.search.as_ref()) {
            _ = self.unsolved.set(stop);
        }
        marks
    }

    fn work(&self) -> (u64, usize) {
        (self.count, self.blueprint.grid.cell_count())
    }

    fn seed(&self, number: u64) -> u64 {
        let next = self.blueprint.seed.wrapping_add(number);
        self.seeds.as_ref().map_or(next, |seeds| seeds[number as usize])
    }

    fn numbered(&self, number: u64) -> Blueprint {
        let mut blueprint = self.blueprint.clone();
        blueprint.seed = self.seed(number);
        blueprint
    }

    fn command(&self, number: u64) -> Option<String> {
        let remake =
            || Remake::default().blueprint(&self.numbered(number)).marking(&self.export.marking);
        self.export.records_command().then(|| self.export.command(remake()))
    }

    fn parting(&self, number: u64) -> &'static str {
        if number == 0 || self.export.format == Format::Json { "" } else { "\n" }
    }

    /// Of several, `maze.png` becomes `maze-07.png`, with as many digits as the last number has.
    fn file(&self, number: u64) -> Result<Destination> {
        let path = self.to.file().unwrap_or("-".as_ref());
        if self.count == 1 {
            return self.to.sibling(path);
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number:0digits$}", digits = (self.count - 1).to_string().len()));
        self.to.sibling(
            &path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default()),
        )
    }
}
