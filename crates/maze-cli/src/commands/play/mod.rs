//! `maze play`.

mod rules;
mod view;

use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use crossterm::event::KeyCode;
use maze_algos::Share;
use maze_core::{Heading, Maze, Shape};
use rules::Game;

use crate::blueprint::Blueprint;
use crate::options::{Algo, Carving, Ends, GridOptions, Items, Source};
use crate::remake::Remake;
use crate::stop::Stop;
use crate::system::Destination;
use crate::system::terminal::{self, Screen};

pub const EXAMPLES: &str =
    "Keys: arrows, WASD or hjkl move, < and > take stairs, ? gives a hint, q quits.
Treasure ($) scores 10 and a trap (X) costs 5. A new maze has a few of each.

Examples:
  maze play
  maze play --algo prim --size 40x30 --fog
  maze play --levels 3 --size 8
  maze play maze.txt";

const ONLY_SQUARES: &str =
    "only square mazes can be played; `maze worksheet` prints the other shapes";

#[derive(Args)]
pub struct Play {
    /// A maze to walk, in place of a new one
    #[arg(conflicts_with_all = [
        "algo", "size", "shape", "levels", "wrap", "mask", "start", "horizontal", "straight", "pick", "braid",
    ])]
    file: Option<PathBuf>,
    /// Hide what you have not yet come near
    #[arg(long)]
    fog: bool,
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
}

impl Play {
    pub fn run(self, remake: Remake) -> Result<()> {
        let has_keys = stdin().is_terminal() || self.file.as_ref().is_some_and(|file| file == "-");
        ensure!(
            has_keys && stdout().is_terminal(),
            "there is no terminal to play in; run it without a pipe or a redirection"
        );
        let (maze, remake) = match self.file.clone() {
            Some(file) => self.load(file, remake)?,
            None => self.generate(remake)?,
        };
        let mut game = Game::new(maze).ok_or_else(Stop::no_route)?;
        self.play(&mut game)?;

        let Game { moves, fewest_moves, score, hints, .. } = game;
        let outcome = if game.is_won() { "You got out in" } else { "You stopped after" };
        let plural = if moves == 1 { "" } else { "s" };
        Destination::stdout().print(format!(
            "{outcome} {moves} move{plural}; the shortest route takes {fewest_moves}. Score {score}, hints {hints}.\nTo share this maze: {remake}\n"
        ))
    }

    fn generate(&self, remake: Remake) -> Result<(Maze, Remake)> {
        ensure!(self.grid.is_square(), ONLY_SQUARES);
        let (grid, mut recipes) =
            (self.grid.build(GridOptions::TERMINAL_ROOM)?, [self.algo.recipe()]);
        self.carving.tune(&mut recipes)?;
        let few = Items { traps: Some(Share::new(0.02)?), treasure: Some(Share::new(0.04)?) };
        let blueprint = Blueprint::new(
            &grid,
            recipes[0],
            &self.ends,
            if self.items.are_given() { self.items } else { few },
        )?;
        blueprint.require_memory(8, 1)?;
        let seed = self.carving.seed()?;
        Ok((blueprint.make(seed)?, remake.with_size(&grid).with("seed", seed)))
    }

    fn load(&self, file: PathBuf, remake: Remake) -> Result<(Maze, Remake)> {
        let mut maze = Source { file, ends: self.ends.clone() }.load()?.maze;
        ensure!(maze.grid().layout().shape == Shape::Square, ONLY_SQUARES);
        if !self.items.are_given() {
            ensure!(
                !self.carving.has_seed(),
                "--seed has nothing to decide in a maze from a file, but for --traps and --treasure"
            );
            return Ok((maze, remake));
        }
        let seed = self.carving.seed()?;
        self.items.scatter(&mut maze, seed)?;
        Ok((maze, remake.with("seed", seed)))
    }

    fn play(&self, game: &mut Game) -> Result<()> {
        use KeyCode::{Char, Down, Enter, Esc, Left, PageDown, PageUp, Right, Up};
        let mut screen = Screen::open()?;
        loop {
            screen.show(view::draw(game, self.fog && !game.is_won(), terminal::size()))?;
            match screen.key(None)? {
                Some(Char('q') | Esc) => return Ok(()),
                Some(Enter | Char(' ')) if game.is_won() => return Ok(()),
                Some(Up | Char('w' | 'k')) => game.go(Heading::North),
                Some(Left | Char('a' | 'h')) => game.go(Heading::West),
                Some(Down | Char('s' | 'j')) => game.go(Heading::South),
                Some(Right | Char('d' | 'l')) => game.go(Heading::East),
                Some(PageUp | Char('<' | ',')) => game.go(Heading::Up),
                Some(PageDown | Char('>' | '.')) => game.go(Heading::Down),
                Some(Char('?' | '/')) if !game.is_won() => game.ask_for_hint(),
                _ => {}
            }
        }
    }
}
