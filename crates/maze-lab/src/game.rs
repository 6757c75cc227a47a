//! The rules of the game, with no word of keys or screens.

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_4;

use maze_algos::Share;
use maze_algos::solve::shortest_route;
use maze_core::{Cell, Grid, Heading, Item, Maze, Point, Side};

use crate::blueprint::Items;

/// What treasure scores.
pub const TREASURE_POINTS: i64 = 10;
/// What a trap scores, once.
pub const TRAP_POINTS: i64 = -5;
/// How many moves ahead a hint shows.
const HINT_LENGTH: usize = 8;
/// How many moves far one sees in fog.
const SIGHT: usize = 4;

/// The points of the compass, clockwise from the right of the drawing.
const COMPASS: [Heading; 8] = {
    use Heading::*;
    [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]
};

/// The items of a new maze to play in: those that were asked for, or else a few of each.
pub fn items(asked: Items) -> Items {
    let few = Items { traps: Share::new(0.02).ok(), treasure: Share::new(0.04).ok() };
    if asked.are_given() { asked } else { few }
}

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
    /// The cells on which the player has stood.
    pub trodden: BTreeSet<Cell>,
    /// The way on, from a hint until the player leaves it.
    pub hint: Vec<Cell>,
    /// What the last move found.
    pub found: Option<Item>,
}

impl Game {
    /// A new game, unless it could not be won.
    pub fn new(maze: Maze) -> Option<Self> {
        let (fewest_moves, at) = (shortest_route(&maze)?.len() - 1, maze.entrance());
        let (seen, trodden, hint, found) = Default::default();
        let mut game = Self {
            maze,
            at,
            moves: 0,
            score: 0,
            hints: 0,
            fewest_moves,
            seen,
            trodden,
            hint,
            found,
        };
        game.look_around();
        Some(game)
    }

    /// Whether the player stands on an exit.
    pub fn is_won(&self) -> bool {
        self.maze.exits().contains(&self.at)
    }

    /// Takes a step, unless a wall is in the way or the game is over. North is up the drawing,
    /// whatever the shape.
    pub fn go(&mut self, heading: Heading) {
        let grid = self.maze.grid();
        let side = match heading.is_stairs() {
            true => {
                self.maze.open_sides(self.at).find(|&side| grid.heading(self.at, side) == heading)
            }
            false => self.passage_towards(heading),
        };
        if let Some(side) = side {
            self.enter(grid.neighbour(self.at, side));
        }
    }

    /// Each passage gets a point of the compass to itself, so that keys can take every one. Any
    /// other point leads into the nearest passage that lies roughly that way.
    fn passage_towards(&self, wanted: Heading) -> Option<Side> {
        let (geometry, open) = (self.maze.grid().geometry(), self.maze.open_sides(self.at));
        let mut fits = Vec::new();
        for edge in geometry.edges(self.at).filter(|edge| open.contains(edge.side)) {
            let way = edge.segment.middle() - geometry.centre(self.at);
            let fit = |eighths: usize| (way.y.atan2(way.x) - eighths as f64 * FRAC_PI_4).cos();
            fits.extend(COMPASS.iter().enumerate().map(|(at, &point)| (fit(at), edge.side, point)));
        }
        fits.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut given: Vec<(f64, Side, Heading)> = Vec::new();
        for &(fit, side, point) in &fits {
            if given.iter().all(|other| other.1 != side && other.2 != point) {
                given.push((fit, side, point));
            }
        }
        let near = fits.into_iter().filter(|&(fit, ..)| fit > 0.4);
        given.into_iter().chain(near).find(|fit| fit.2 == wanted).map(|fit| fit.1)
    }

    /// Walks to the cell in sight that is drawn nearest to `point`, as if led by a finger.
    pub fn approach(&mut self, point: Point) {
        let geometry = self.maze.grid().geometry();
        let away = |way: &Vec<Cell>| (geometry.centre(way[way.len() - 1]) - point).length();
        let way = self.ways_in_sight().into_iter().min_by(|a, b| away(a).total_cmp(&away(b)));
        way.into_iter().flatten().skip(1).for_each(|cell| self.enter(cell));
    }

    fn enter(&mut self, cell: Cell) {
        if self.is_won() {
            return;
        }
        self.at = cell;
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

    /// A shortest way to each cell in sight, the nearest first.
    fn ways_in_sight(&self) -> Vec<Vec<Cell>> {
        let (mut ways, mut reached) = (vec![vec![self.at]], BTreeSet::from([self.at]));
        for next in 0.. {
            let Some(way) = ways.get(next).filter(|way| way.len() <= SIGHT).cloned() else { break };
            let onward = self.maze.linked(way[way.len() - 1]).filter(|&cell| reached.insert(cell));
            ways.extend(onward.map(|cell| [&way[..], &[cell]].concat()));
        }
        ways
    }

    fn look_around(&mut self) {
        self.trodden.insert(self.at);
        self.seen.extend(self.ways_in_sight().into_iter().flatten());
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
    fn on_every_shape_keys_and_a_finger_take_each_passage_and_pass_no_wall() {
        use maze_core::{AnyGrid, Layout, Shape};
        for &shape in Shape::ALL {
            let (width, height) = shape.filling(Point::new(12.0, 12.0));
            let grid = AnyGrid::new(Layout { levels: 2, ..Layout::new(shape, width, height) });
            let blueprint =
                crate::Blueprint::new(grid.unwrap(), "prim:braid=100%".parse().unwrap());
            let start = Game::new(blueprint.make().unwrap()).unwrap();
            let (maze, grid) = (&start.maze, start.maze.grid());
            for at in grid.cells().filter(|cell| !maze.exits().contains(cell)) {
                let after = |act: &dyn Fn(&mut Game)| {
                    let mut game = Game { at, ..start.clone() };
                    act(&mut game);
                    game.at
                };
                let keys = COMPASS.iter().chain(&[Up, Down]);
                let reached = keys.map(|&key| after(&|game| game.go(key))).filter(|&to| to != at);
                assert_eq!(BTreeSet::from_iter(reached), maze.linked(at).collect(), "{shape}");
                for next in maze.linked(at) {
                    assert_eq!(after(&|game| game.approach(grid.geometry().centre(next))), next);
                }
            }
        }
    }

    #[test]
    fn a_finger_cannot_drag_the_player_through_a_wall() {
        let mut game = game(CORRIDOR).unwrap();
        game.approach(game.maze.grid().geometry().centre(game.maze.exits()[0]));
        assert_eq!(game.moves, 0);
    }

    #[test]
    fn a_maze_without_a_route_is_no_game() {
        assert!(game("#####\n#S#E#\n#####").is_none());
    }
}
