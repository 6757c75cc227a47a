//! The maze that a command reads.

use std::path::PathBuf;
use std::sync::OnceLock;

use anyhow::{Result, bail, ensure};
use clap::Args;
use maze_core::Unit;
use maze_lab::{Ends, Place, Remake};
use maze_render::read::{self, Loaded, Options, Question};

use super::carving::fresh_seed;
use super::ends::EndOptions;
use super::values;
use crate::system::{input, note};

#[derive(Args, Clone)]
pub struct Source {
    /// A maze as text, JSON, a picture, an SVG or a Moving AI map; - for stdin
    pub file: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub ends: EndOptions,
    /// The same seed gives the same random ends. Without it one is picked and shown
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(0..=u64::MAX), help_heading = "Ends and items")]
    seed: Option<u64>,
    #[arg(skip)]
    picked_seed: OnceLock<u64>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
pub struct Reading {
    #[command(flatten)]
    symbols: Symbols,
    /// Of the mazes in the file, take this one, counted from 0
    #[arg(long, value_name = "N", requires = "file")]
    pub index: Option<usize>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
pub struct Symbols {
    /// The symbols that are wall, or in a picture their colour, where the file does not tell
    #[arg(long, value_name = "C", requires = "file", allow_hyphen_values = true)]
    wall: Option<String>,
    /// The symbols that are floor, or in a picture its colour
    #[arg(long, value_name = "C", requires = "file", allow_hyphen_values = true)]
    floor: Option<String>,
}

impl Symbols {
    pub fn options(&self) -> Options {
        Options { wall: self.wall.clone(), floor: self.floor.clone(), ..Options::default() }
    }
}

impl Source {
    /// For a command that has a seed of its own.
    pub fn new(file: PathBuf, reading: Reading, ends: EndOptions, seed: Option<u64>) -> Self {
        Self {
            file,
            reading,
            ends,
            seed: None,
            picked_seed: seed.map(OnceLock::from).unwrap_or_default(),
        }
    }

    fn seed(&self) -> Option<u64> {
        self.seed.or(self.picked_seed.get().copied())
    }

    pub fn load(&self) -> Result<Loaded> {
        self.parse(&input::contents(&self.file)?)
    }

    pub fn options(&self) -> Options {
        let ends = self.ends.get();
        Options {
            has_entrance: ends.entrance.is_some(),
            has_exit: !ends.exits.is_empty(),
            ..self.reading.symbols.options()
        }
    }

    pub fn parse(&self, bytes: &[u8]) -> Result<Loaded> {
        let options = self.options();
        let loaded = input::parsed_from(&self.file, bytes, |bytes| match self.reading.index {
            None => read::maze_with(bytes, &options),
            Some(index) => {
                let all = read::mazes(bytes, &options).enumerate().take(index.saturating_add(1));
                match all.last() {
                    Some((at, maze)) if at == index || maze.is_err() => maze,
                    last => Err(read::Error::Unreadable(format!(
                        "--index is {index}, but its last maze is number {}",
                        last.map_or(0, |last| last.0)
                    ))),
                }
            }
        });
        self.with_ends(loaded?)
    }

    /// Moves the ends that the options name.
    pub fn with_ends(&self, mut loaded: Loaded) -> Result<Loaded> {
        let (ends, grid) = (self.ends.get(), loaded.maze.grid());
        let named = ends.entrance.iter().map(|place| ("--entrance", place));
        for (option, place) in named.chain(ends.exits.iter().map(|place| ("--exit", place))) {
            if let (&Place::At(at), Unit::Tile) = (place, loaded.maze.unit())
                && (at.x < grid.layout().width && at.y < grid.layout().height && at.z == 0)
                && grid.get(at).is_none()
            {
                bail!(
                    "{option}: the tile at {at} is a wall; X is the column and Y the row, from 0"
                );
            }
        }
        ensure!(
            ends.are_random() || self.seed.is_none(),
            "--seed has nothing to decide for a maze that is read; it goes with --entrance random or --exit random"
        );
        if ends.are_random() && self.seed().is_none() {
            let seed = fresh_seed()?;
            note(format!("seed {}", self.picked_seed.get_or_init(|| seed)));
        }
        if ends != Ends::default() {
            let are_guessed = std::mem::take(&mut loaded.has_guessed_ends);
            ends.apply(&mut loaded.maze, are_guessed, self.seed().unwrap_or(0))?;
            // They belong to the old ends.
            (loaded.route, loaded.command) = (Vec::new(), None);
        }
        Ok(loaded)
    }

    /// The start of a line on which `command` reads the same maze.
    pub fn remake(&self, command: &str) -> Remake {
        let Reading { symbols: Symbols { wall, floor }, index } = &self.reading;
        let remake = Remake::of(command).file(&self.file).with_some("wall", wall.as_ref());
        remake
            .with_some("floor", floor.as_ref())
            .with_some("index", *index)
            .ends(&self.ends.get())
            .with_some("seed", self.seed())
    }
}

/// The options that answer what a reader asks.
pub fn remedy(error: &anyhow::Error) -> &'static str {
    match error.downcast_ref() {
        Some(read::Error::Unclear { question, .. }) => match question {
            Question::Walls => "; say which with --wall or --floor",
            Question::Ends => "; name the ends with --entrance and --exit",
            Question::WhichMaze => "; pick one with --index",
        },
        Some(read::Error::NoLattice) => "; `maze solve` finds its route on the pixels",
        _ => "",
    }
}
