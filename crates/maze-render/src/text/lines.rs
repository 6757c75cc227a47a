//! `ascii` and `unicode`: walls as lines, with cells three characters wide.

use std::io::{self, Write};
use std::sync::LazyLock;

use maze_core::Unit;

use crate::{Figure, Tile, Tiles};

/// The text of two tiles: a post or wall one character wide, and then a wall or cell three wide.
/// It is padded, so that every piece is copied in the same two moves; the last byte is its length.
type Piece = [u8; 16];

/// The pieces for rows of posts and for rows of cells, by their first tile and then their second.
struct Font {
    posts: [Piece; 256],
    cells: [Piece; 256],
    /// Whether a post's shape depends on the walls that meet there.
    joins: bool,
}

impl Font {
    fn new(post: fn(usize, Tile) -> char, walls: [char; 2], route: [char; 2], joins: bool) -> Self {
        let [flat, upright] = walls;
        let [route_in_cell, route_between] = route;
        let piece = |text: String| {
            let mut piece = [text.len() as u8; 16];
            piece[..text.len()].copy_from_slice(text.as_bytes());
            piece
        };
        let between = |tile| if tile == Tile::Route { route_between } else { ' ' };
        let second = |key: usize| Tile::numbered(key as u8 % 16);
        let posts = std::array::from_fn(|key| match second(key) {
            Tile::Wall => piece(format!("{}{flat}{flat}{flat}", post(key / 16, Tile::Wall))),
            tile => piece(format!("{} {} ", post(key / 16, tile), between(tile))),
        });
        let cells = std::array::from_fn(|key| {
            let first = Tile::numbered(key as u8 / 16);
            let left = if first == Tile::Wall { upright } else { between(first) };
            piece(format!(
                "{left} {} ",
                if second(key) == Tile::Route { route_in_cell } else { second(key).symbol() }
            ))
        });
        Self { posts, cells, joins }
    }
}

pub fn write_ascii(figure: Figure, out: &mut dyn Write) -> io::Result<()> {
    static FONT: LazyLock<Font> = LazyLock::new(|| {
        Font::new(
            |tile, _| if tile == Tile::Wall as usize { '+' } else { ' ' },
            ['-', '|'],
            ['*', ' '],
            false,
        )
    });
    write(figure, &FONT, out)
}

pub fn write_unicode(figure: Figure, out: &mut dyn Write) -> io::Result<()> {
    /// By the walls that meet: 1 above, 2 below, 4 to the left and 8 to the right.
    const JOINS: [char; 16] =
        ['·', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
    static FONT: LazyLock<Font> = LazyLock::new(|| {
        let post = |arms, right| {
            if arms >= 8 { ' ' } else { JOINS[arms + 8 * usize::from(right == Tile::Wall)] }
        };
        Font::new(post, ['─', '│'], ['•', '•'], true)
    });
    write(figure, &FONT, out)
}

fn write(figure: Figure, font: &Font, out: &mut dyn Write) -> io::Result<()> {
    let tiles = Tiles::of(Figure { shade: None, ..figure }, Unit::Cell, Tile::Open);
    let width = tiles.width();
    let mut line = vec![0; 12 * width.div_ceil(2) + 16];
    let [mut here, mut above, mut below, mut keys] = [const { Vec::new() }; 4];
    for y in 0..tiles.height() {
        let pieces = if y % 2 == 0 { &font.posts } else { &font.cells };
        if !font.joins {
            tiles.row(y, &mut here);
        } else if y % 2 == 1 {
            std::mem::swap(&mut here, &mut below);
        } else {
            std::mem::swap(&mut here, &mut above);
            above.resize(width + 8, Tile::Open as u8);
            tiles.row(y + 1, &mut below);
            tiles.row(y, &mut keys);
            join_posts(&mut here, &keys[..width], &above, &below);
        }
        here[width] = Tile::Open as u8;

        let mut end = 0;
        for &[first, second] in here[..=width].as_chunks().0 {
            let piece = &pieces[usize::from(first << 4 | second)];
            line[end..end + 16].copy_from_slice(piece);
            end += usize::from(piece[15]);
        }
        // The last piece ends in three spaces that lie beyond the maze.
        line[end - 3] = b'\n';
        out.write_all(&line[..end - 2])?;
    }
    Ok(())
}

/// Copies `row`, with each post replaced by the walls that meet it from above, below and the left.
fn join_posts(joined: &mut Vec<u8>, row: &[u8], above: &[u8], below: &[u8]) {
    let is_wall = |tile: u16| u16::from(tile == Tile::Wall as u16);
    let arms = |post, up, down, left| {
        is_wall(up) + 2 * is_wall(down) + 4 * is_wall(left) + 8 * (1 - is_wall(post))
    };
    joined.resize(row.len() + 8, 0);
    joined[0] = arms(row[0].into(), above[0].into(), below[0].into(), Tile::Open as u16) as u8;
    let rows =
        row[1..].as_chunks().0.iter().zip(above[1..].as_chunks().0).zip(below[1..].as_chunks().0);
    // Taken as words of two tiles, the post in the upper byte, this loop runs eight posts at a time.
    for (pair, ((&level, &up), &down)) in joined[1..].as_chunks_mut().0.iter_mut().zip(rows) {
        let [level, up, down] = [level, up, down].map(u16::from_le_bytes);
        *pair =
            (level & 0xff | arms(level >> 8, up >> 8, down >> 8, level & 0xff) << 8).to_le_bytes();
    }
}
