//! `ascii` and `unicode`: walls as lines, with cells three characters wide.

use std::io::{self, Write};
use std::sync::LazyLock;

use maze_core::Unit;

use crate::tiles::ROW_END;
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
        let is_last = |key: usize| key % 16 == usize::from(ROW_END);
        let posts = std::array::from_fn(|key| match second(key) {
            tile if is_last(key) => piece(format!("{}\n", post(key / 16, tile))),
            Tile::Wall => piece(format!("{}{flat}{flat}{flat}", post(key / 16, Tile::Wall))),
            tile => piece(format!("{} {} ", post(key / 16, tile), between(tile))),
        });
        let cells = std::array::from_fn(|key| {
            let first = Tile::numbered(key as u8 / 16);
            let left = if first == Tile::Wall { upright } else { between(first) };
            if is_last(key) {
                return piece(format!("{left}\n"));
            }
            if second(key) == Tile::Wall {
                return piece(format!("{left}###"));
            }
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
    let pitch = tiles.width() + 1;
    let [mut buffer, mut joined, mut text] = [const { Vec::new() }; 3];
    for rows in tiles.bands(0..tiles.height()) {
        let around = tiles.rows(rows.start - 1..rows.end + 1, &mut buffer);
        let band = &around[pitch..around.len() - pitch];
        if font.joins {
            joined.resize(band.len(), 0);
            // Only every other row has posts, but short rows are sooner joined than skipped.
            let (length, step) =
                if pitch < 64 { (band.len(), band.len()) } else { (pitch, 2 * pitch) };
            for start in (0..band.len()).step_by(step) {
                join_posts(&around[start..], pitch, &mut joined[start..start + length]);
            }
        }
        let posts = if font.joins { &joined } else { band };
        text.resize(6 * band.len() + 16, 0);
        let mut end = 0_u32;
        let mut put = |row: &[u8], pieces: &[Piece; 256]| {
            for &pair in row.as_chunks().0 {
                // The multiplication moves the two tiles into one byte, the first one high.
                let piece =
                    &pieces[usize::from(u16::from_le_bytes(pair).wrapping_mul(0x1001) >> 8)];
                text[end as usize..end as usize + 16].copy_from_slice(piece);
                end += u32::from(piece[15]);
            }
        };
        for (posts, cells) in posts.chunks(2 * pitch).zip(band.chunks(2 * pitch)) {
            put(&posts[..pitch], &font.posts);
            put(&cells[pitch..], &font.cells);
        }
        out.write_all(&text[..end as usize])?;
    }
    Ok(())
}

/// Fills `joined` from the second of `rows` on, with each post replaced by the walls that meet it
/// from above, below and the left.
fn join_posts(rows: &[u8], pitch: usize, joined: &mut [u8]) {
    let is_wall = |pair: &[u8; 2]| u16::from(u16::from_le_bytes(*pair) & 0xff == Tile::Wall as u16);
    // Taken as words of two tiles, the post in the lower byte, this loop runs eight posts at a time.
    let [above, left, level, below] =
        [0, pitch - 1, pitch, 2 * pitch].map(|start| rows[start..][..joined.len()].as_chunks().0);
    for (at, pair) in joined.as_chunks_mut().0.iter_mut().enumerate() {
        let arms = is_wall(&above[at]) + 2 * is_wall(&below[at]) + 4 * is_wall(&left[at]);
        let post = arms + 8 * (1 - is_wall(&level[at]));
        *pair = (u16::from_le_bytes(level[at]) & 0xff00 | post).to_le_bytes();
    }
}
