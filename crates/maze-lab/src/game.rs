//! The rules of the game, with no word of keys or screens.

use std::collections::BTreeSet;

use maze_algos::solve::shortest_route;
use maze_core::{Cell, Grid, Heading, Item, Maze};

/// What treasure scores.
pub const TREASURE_POINTS: i64 = 10;
/// What a trap scores, once.
pub const TRAP_POINTS: i64 = -5;
/// How many moves ahead a hint shows.
const HINT_LENGTH: usize = 8;
/// How many moves far one sees in fog.
const SIGHT: usize = 4;

/// One player's walk through a maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Game {
    /// Items leave it as they are found.
    pub maze: Maze,
    /// Where the player stands.
    pub at: Cell,
    /// The moves made.
    pub moves: usize,
    /// The points so far.
    pub score: i64,
    /// How many hints were asked for.
    pub hints: usize,
    /// The moves of a shortest route.
    pub fewest_moves: usize,
    /// The cells that fog no longer hides.
    pub seen: BTreeSet<Cell>,
    /// The way on, from a hint until the player leaves it.
    pub hint: Vec<Cell>,
    /// What the last move found.
    pub found: Option<Item>,
}

impl Game {
    /// A new game, unless it could not be won.
    pub fn new(maze: Maze) -> Option<Self> {
        let (fewest_moves, at) = (shortest_route(&maze)?.len() - 1, maze.entrance());
        let (seen, hint) = Default::default();
        let mut game =
            Self { maze, at, moves: 0, score: 0, hints: 0, fewest_moves, seen, hint, found: None };
        game.look_around();
        Some(game)
    }

    /// Whether the player stands on an exit.
    pub fn is_won(&self) -> bool {
        self.maze.exits().contains(&self.at)
    }

    /// Takes a step, unless a wall is in the way or the game is over.
    pub fn go(&mut self, heading: Heading) {
        let grid = self.maze.grid();
        let side =
            self.maze.open_sides(self.at).find(|&side| grid.heading(self.at, side) == heading);
        let Some(side) = side.filter(|_| !self.is_won()) else { return };
        self.at = grid.neighbour(self.at, side);
        self.moves += 1;
        self.found = self.maze.take_item(self.at);
        self.score += match self.found {
            Some(Item::Treasure) => TREASURE_POINTS,
            Some(Item::Trap) => TRAP_POINTS,
            _ => 0,
        };
        let followed = if self.hint.get(1) == Some(&self.at) { 1 } else { self.hint.len() };
        self.hint.drain(..followed);
        self.look_around();
    }

    /// Shows the first few moves of a shortest route from here.
    pub fn ask_for_hint(&mut self) {
        let mut from_here = self.maze.clone();
        let route = from_here
            .set_ends(self.at, self.maze.exits())
            .ok()
            .and_then(|()| shortest_route(&from_here));
        self.hint = route.into_iter().flatten().take(HINT_LENGTH + 1).collect();
        self.seen.extend(&self.hint);
        self.hints += 1;
    }

    fn look_around(&mut self) {
        let mut near = BTreeSet::from([self.at]);
        for _ in 0..SIGHT {
            near.extend(near.clone().into_iter().flat_map(|cell| self.maze.linked(cell)));
        }
        self.seen.extend(near);
    }
}

#[cfg(test)]
mod tests {
    use Heading::{Down, East, North, South, Up, West};

    use super::*;

    fn game(text: &str) -> Option<Game> {
        Game::new(maze_render::read::maze(text.as_bytes()).unwrap().maze)
    }

    const CORRIDOR: &str = "#########\n#S $ X  #\n####### #\n#E      #\n#########";

    #[test]
    fn walls_stop_the_player_and_cost_no_move() {
        let mut game = game(CORRIDOR).unwrap();
        [North, West, South, Up, Down].into_iter().for_each(|way| game.go(way));
        assert_eq!((game.at, game.moves), (game.maze.entrance(), 0));
    }

    #[test]
    fn each_item_counts_once_and_a_trap_does_not_block() {
        let mut game = game(CORRIDOR).unwrap();
        [East, East, West, East, East, South, West, West, West]
            .into_iter()
            .for_each(|way| game.go(way));
        assert!(game.is_won());
        assert_eq!((game.score, game.moves, game.fewest_moves), (5, 9, 7));
        game.go(East);
        assert_eq!(game.moves, 9);
    }

    #[test]
    fn a_hint_shrinks_while_it_is_followed_and_goes_when_it_is_not() {
        let mut game = game(CORRIDOR).unwrap();
        game.ask_for_hint();
        assert_eq!(game.hint.last(), game.maze.exits().first());
        game.go(East);
        assert_eq!(game.hint.len(), 7);
        game.go(West);
        assert!(game.hint.is_empty());
    }

    #[test]
    fn fog_lifts_along_passages_and_not_through_walls() {
        let mut game = game(CORRIDOR).unwrap();
        assert!(!game.seen.contains(&game.maze.exits()[0]));
        [East, East, East].into_iter().for_each(|way| game.go(way));
        assert_eq!(game.seen.len(), 8);
    }

    #[test]
    fn a_maze_without_a_route_is_no_game() {
        assert!(game("#####\n#S#E#\n#####").is_none());
    }
}
