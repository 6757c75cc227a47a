//! `maze play`.

mod view;

use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use crossterm::event::KeyCode;
use maze_core::{Heading, Maze};
use maze_lab::Remake;
use maze_lab::game::{self, Game};

use crate::options::{Algo, Design, GridOptions, ItemOptions, Reading, Source};
use crate::stop::Stop;
use crate::system::terminal::{self, Screen};
use crate::system::{Destination, memory};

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
        "rooms", "room_size", "sparse", "unicursal",
    ])]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    /// Hide what you have not yet come near
    #[arg(long)]
    fog: bool,
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    items: ItemOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let has_keys = stdin().is_terminal() || self.file.as_ref().is_some_and(|file| file == "-");
        ensure!(
            has_keys && stdout().is_terminal(),
            "there is no terminal to play in; run it without a pipe or a redirection"
        );
        let (maze, remake) = match self.file.clone() {
            Some(file) => self.load(file)?,
            None => self.generate()?,
        };
        let remake = remake.switch("fog", self.fog);
        let mut game = Game::new(maze).ok_or_else(Stop::no_route)?;
        self.play(&mut game)?;

        let Game { moves, fewest_moves, score, hints, .. } = game;
        let outcome = if game.is_won() { "You got out in" } else { "You stopped after" };
        let plural = if moves == 1 { "" } else { "s" };
        Destination::stdout().print(format!(
            "{outcome} {moves} move{plural}; the shortest route takes {fewest_moves}. Score {score}, hints {hints}.\nTo share this maze: {remake}\n"
        ))
    }

    fn generate(&self) -> Result<(Maze, Remake)> {
        ensure!(self.design.grid.is_square(), ONLY_SQUARES);
        let items = game::items(self.items.get());
        let lineup = self
            .design
            .lineup(GridOptions::TERMINAL_EXTENT, items, |_| vec![self.algo.recipe()])?;
        memory::require(lineup.peak_memory(8 * lineup.grid().cell_bound() as u64)?, "this maze")?;
        self.design.carving.show_seed(lineup.seed());
        Ok((lineup[0].make()?, Remake::of("play").lineup(&lineup)))
    }

    fn load(&self, file: PathBuf) -> Result<(Maze, Remake)> {
        let (carving, items) = (&self.design.carving, self.items.get());
        let (ends, seed) = (self.design.ends.clone(), carving.seed()?);
        let needs_seed = items.are_given() || ends.get().are_random();
        let source = Source::new(file, self.reading.clone(), ends, needs_seed.then_some(seed));
        let mut maze = source.load()?.maze;
        ensure!(maze.grid().layout().shape.is_square(), ONLY_SQUARES);
        ensure!(
            needs_seed || carving.seed.is_none(),
            "--seed has nothing to decide in a maze from a file, but for --traps, --treasure and random ends"
        );
        items.scatter(&mut maze, seed)?;
        Ok((maze, source.remake("play").items(&items)))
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
