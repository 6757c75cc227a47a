//! The game, as the page plays and shows it.

use anyhow::{Context, Result};
use maze_core::{Grid, Heading, Item, Point};
use maze_lab::Blueprint;
use maze_lab::game::{self, Game, TRAP_POINTS, TREASURE_POINTS};
use maze_render::animation::{Board, Ink, Sign};
use serde_json::{Value, json};

pub struct Walk {
    game: Game,
    board: Board,
}

impl Walk {
    pub fn new(mut blueprint: Blueprint, board: Board) -> Result<Self> {
        blueprint.items = game::items(blueprint.items);
        Ok(Self {
            game: Game::new(blueprint.make_on_own_grid()?).ok_or(maze_lab::Error::NoRoute)?,
            board,
        })
    }

    /// Does what `act` names: a heading, `hint`, or the X and Y of a pointer on the board.
    pub fn act(&mut self, act: &str) -> Result<()> {
        use Heading::*;
        let heading = match act {
            "north" => North,
            "north-east" => NorthEast,
            "east" => East,
            "south-east" => SouthEast,
            "south" => South,
            "south-west" => SouthWest,
            "west" => West,
            "north-west" => NorthWest,
            "up" => Up,
            "down" => Down,
            "hint" if self.game.is_won() => return Ok(()),
            "hint" => {
                self.game.ask_for_hint();
                return Ok(());
            }
            _ => {
                let (x, y) = act.split_once(' ').context("no such act")?;
                self.game.approach(self.board.locate(Point::new(x.parse()?, y.parse()?)));
                return Ok(());
            }
        };
        self.game.go(heading);
        Ok(())
    }

    pub fn show(&self) -> Value {
        let Game {
            maze, at, moves, fewest_moves, score, hints, seen, trodden, hint, found, ..
        } = &self.game;
        let ink = |name| Ink::all().find(|ink| ink.meaning() == name).unwrap_or(Ink::DONE);
        let [trail, ahead] = ["examined", "frontier"].map(ink);
        let inks = maze.grid().cells().map(|cell| match cell {
            _ if hint.contains(&cell) => ahead.number(),
            _ if trodden.contains(&cell) => trail.number(),
            _ => Ink::DONE.number(),
        });
        let unseen = maze.grid().cells().enumerate().filter(|(_, cell)| !seen.contains(cell));
        let tally = format!("Moves {moves}, score {score}, hints {hints}.");
        let status = match found {
            _ if self.game.is_won() => {
                format!("You got out! {tally} The shortest route takes {fewest_moves}.")
            }
            Some(Item::Treasure) => format!("{tally} Treasure: {TREASURE_POINTS:+}."),
            Some(Item::Trap) => format!("{tally} A trap: {TRAP_POINTS}."),
            _ => tally,
        };
        json!({
            "maze": self.board.outline(maze.into()),
            "player": self.board.player(*at),
            "inks": inks.collect::<Value>(),
            "unseen": unseen.map(|(number, _)| number).collect::<Value>(),
            "signs": [
                Sign::new("you", "", Ink::FOCUS.colour()),
                Sign::new("trail", "where you have been", trail.colour()),
                Sign::new("hint", "the next moves of a shortest route", ahead.colour()),
            ],
            "status": status,
            "is_won": self.game.is_won(),
        })
    }
}
