//! Draws the part of the maze round the player.

use std::collections::HashSet;

use maze_core::{Item, Unit};
use maze_lab::game::{Game, TRAP_POINTS, TREASURE_POINTS};
use maze_render::{Colour, Figure, Palette, Tile, Tiles};

use crate::system::terminal::{Line, has_colour};

const WALL: Colour = Colour::hex(0x30364a);
const FOG: Colour = Colour::hex(0x9aa0ae);

pub fn draw(game: &Game, has_fog: bool, (columns, rows): (usize, usize)) -> Vec<Line> {
    let maze = &game.maze;
    let Some(tiles) = Tiles::new(Figure { route: &game.hint, ..maze.into() }) else {
        return Vec::new();
    };
    let player = tiles.position(game.at);
    let window = |at: usize, room: usize, length: usize| {
        let first = at.saturating_sub(room / 2).min(length.saturating_sub(room));
        first..length.min(first + room)
    };
    let (across, down) = (
        window(player.0, columns / 2, tiles.width()),
        window(player.1, rows.saturating_sub(2), tiles.height()),
    );
    let exits: HashSet<_> = maze.exits().iter().map(|&exit| tiles.position(exit)).collect();
    let seen = game.seen.iter().filter(|_| has_fog).map(|&cell| tiles.position(cell));
    let lit: HashSet<_> = seen
        .flat_map(|(x, y)| {
            (0..9).map(move |n| ((x + n % 3).wrapping_sub(1), (y + n / 3).wrapping_sub(1)))
        })
        .collect();

    let (mut lines, mut buffer) = (vec![Line::of(&status(game))], Vec::new());
    for y in down {
        let (row, mut line) = (tiles.row(y, &mut buffer), Line::default());
        for x in across.clone() {
            let (symbols, colours) = match Tile::numbered(row[x]) {
                _ if (x, y) == player => {
                    (['@', ' '], [Colour::WHITE, Palette::default().colour(Tile::Entrance)])
                }
                _ if exits.contains(&(x, y)) => look(Tile::Exit),
                _ if has_fog && !lit.contains(&(x, y)) => (['░'; 2], [FOG, FOG]),
                tile => look(tile),
            };
            symbols.into_iter().for_each(|symbol| line.push(symbol, Some(colours)));
        }
        lines.push(line);
    }
    let stairs = if maze.grid().layout().levels > 1 { "   < > stairs" } else { "" };
    let keys = format!("arrows, WASD or hjkl move{stairs}   ? hint   q quit");
    lines.push(Line::of(if game.is_won() { "You are out! Press Enter." } else { &keys }));
    lines
}

fn look(tile: Tile) -> ([char; 2], [Colour; 2]) {
    let colour = Palette::default().colour(tile);
    match tile {
        Tile::Wall => ([if has_colour() { ' ' } else { '█' }; 2], [WALL, WALL]),
        Tile::Open | Tile::Route => {
            ([if tile == Tile::Route { '•' } else { ' ' }, ' '], [colour, Colour::WHITE])
        }
        _ => ([tile.symbol(), ' '], [Colour::WHITE, colour]),
    }
}

fn status(game: &Game) -> String {
    let (grid, mut status) =
        (game.maze.grid(), format!("Moves {}   Score {}", game.moves, game.score));
    if grid.layout().levels > 1 && game.maze.unit() == Unit::Cell {
        let [here, exit] = [game.at, game.maze.exits()[0]].map(|cell| grid.coord(cell).z);
        status += &format!("   Level {here}, exit on {exit}");
    }
    match game.found {
        Some(Item::Treasure) => format!("{status}   Treasure! {TREASURE_POINTS:+}"),
        Some(Item::Trap) => format!("{status}   A trap! {TRAP_POINTS:+}"),
        _ => status,
    }
}
