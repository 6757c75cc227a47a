//! `maze`: makes one maze, or many.

use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};

use anyhow::{Result, ensure};
use clap::Args;
use maze_core::{Grid, Maze, Unit};
use maze_lab::{Blueprint, Ends, Marks, Remake, batches};
use maze_render::Format;

use crate::export::Export;
use crate::options::{
    Algo, Count, Design, ExportOptions, GridOptions, ItemOptions, MarkOptions, Solve,
};
use crate::stop::Stop;
use crate::system::{Destination, Progress, memory};

pub const EXAMPLES: &str = "Examples:
  maze --algo prim
  maze --algo kruskal --size 60x40 --seed 7 --solve --shade distance -o kruskal.png
  maze --algo prim --size 1000 --start center --entrance center --style flood -o flood.png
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
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let (count, marking) = (self.count.or(1), self.marking.solving(self.solve.solve));
        let to = self.export.target.open(&self.design.grid.inputs())?;
        let recipes = |_: &_| vec![self.algo.recipe()];
        let lineup = self.design.lineup(GridOptions::TERMINAL_EXTENT, self.items.get(), recipes)?;
        let (blueprint, grid) = (&lineup[0], lineup.grid());
        let export = self.export.resolve(grid, Unit::Cell, &marking, &to)?;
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
            || !grid.layout().is_plain_square();
        let each = blueprint.peak_memory(export.peak_memory(grid, Unit::Cell, has_marks))?;
        memory::require(
            each * if is_batched { memory::side_by_side(count) } else { 1 },
            "this maze",
        )?;

        let run = Run { blueprint, export, count, to, unsolved: OnceLock::new() };
        if run.to.file().is_some() {
            (0..count)
                .try_for_each(|number| run.export.companions(&run.file(number)?).map(drop))?;
        }
        self.design.carving.show_seed(blueprint.seed);
        match run.to.file() {
            _ if !is_batched => run.one_by_one(),
            Some(_) => run.files_in_batches(),
            None => run.stream_in_batches(),
        }?;
        run.unsolved.into_inner().map_or(Ok(()), |stop| Err(stop.into()))
    }
}

/// The mazes of one command line, numbered from 0.
struct Run<'a> {
    blueprint: &'a Blueprint,
    export: Export,
    count: u64,
    to: Destination,
    /// Why some maze has no route. All are written nonetheless.
    unsolved: OnceLock<Stop>,
}

impl Run<'_> {
    fn one_by_one(&self) -> Result<()> {
        for number in 0..self.count {
            let progress = Progress::new("Carving");
            let maze = self.numbered(number).make_with_progress(&progress.report())?;
            let marks = self.mark(&maze);
            drop(progress);
            let save = |to| {
                self.export.save(
                    marks.over(&maze),
                    self.command(number),
                    (self.seed(number), true),
                    to,
                )
            };
            match self.to.file() {
                Some(_) => save(&self.file(number)?)?,
                None => self.to.print(self.parting(number)).and_then(|()| save(&self.to))?,
            }
        }
        Ok(())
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
        self.blueprint.seed.wrapping_add(number)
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
