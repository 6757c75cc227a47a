//! A rectangle of tiles, as every reader of text or pictures finds it.

use super::error::{Error, check_claim};
use crate::Tile;

/// What a reader makes of a mark whose meaning it does not know.
pub(super) const UNKNOWN: Tile = Tile::Highlight;

#[derive(Clone, Debug)]
pub(crate) struct TileMap {
    pub width: usize,
    pub tiles: Vec<Tile>,
    /// Lines always lie on a lattice, even where posts are left out.
    pub is_drawn_in_lines: bool,
    /// What speaks against taking corners for the ends that the tiles do not show.
    pub doubt: Option<String>,
}

impl TileMap {
    pub fn new(width: usize, tiles: Vec<Tile>) -> Self {
        Self { width, tiles, is_drawn_in_lines: false, doubt: None }
    }

    /// Pads short rows with floor, since spaces at the ends of lines get trimmed.
    pub fn of_rows<R: AsRef<[Tile]>>(rows: &[R]) -> Result<Self, Error> {
        let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
        let given: usize = rows.iter().map(|row| row.as_ref().len()).sum();
        check_claim(width as u64, rows.len() as u64, 10_000 + 1000 * given as u64)?;
        let mut tiles = Vec::with_capacity(width * rows.len());
        for (row, number) in rows.iter().zip(1..) {
            tiles.extend(row.as_ref());
            tiles.resize(number * width, Tile::Open);
        }
        Ok(Self::new(width, tiles))
    }

    pub fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Tile> {
        self.tiles.chunks(self.width)
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Tile {
        self.tiles[y * self.width + x]
    }

    pub fn set(&mut self, x: usize, y: usize, tile: Tile) {
        self.tiles[y * self.width + x] = tile;
    }

    #[inline]
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.at(x, y) == Tile::Wall
    }

    /// The places left of, above, right of and below a tile, as far as they exist.
    pub fn around(&self, x: usize, y: usize) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (width, height) = (self.width, self.height());
        let all = [(x.wrapping_sub(1), y), (x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1)];
        all.into_iter().filter(move |&(x, y)| x < width && y < height)
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.rows().any(|row| row.iter().fold(false, |found, &other| found | (other == tile)))
    }

    pub fn has_both_ends(&self) -> bool {
        self.has(Tile::Entrance) && self.has(Tile::Exit)
    }

    pub fn has_stairs(&self) -> bool {
        self.marks().any(|(.., tile)| is_stairs(tile))
    }

    /// The tiles that are neither wall nor plain floor, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        let is_mark = |tile: Tile| tile as u8 > Tile::Open as u8;
        let has_mark = move |row: &[Tile]| row.iter().fold(false, |has, &tile| has | is_mark(tile));
        self.rows().enumerate().filter(move |(_, row)| has_mark(row)).flat_map(move |(y, row)| {
            let tiles = row.iter().enumerate().map(move |(x, &tile)| (x, y, tile));
            tiles.filter(move |&(.., tile)| is_mark(tile))
        })
    }

    /// The tiles of the border, clockwise from the top left.
    pub fn border(&self) -> Vec<(usize, usize)> {
        let (right, bottom) = (self.width - 1, self.height() - 1);
        let mut border: Vec<_> =
            (0..=right).map(|x| (x, 0)).chain((1..=bottom).map(|y| (right, y))).collect();
        if right > 0 && bottom > 0 {
            border.extend((0..right).rev().map(|x| (x, bottom)));
            border.extend((1..bottom).rev().map(|y| (0, y)));
        }
        border
    }

    /// Whether two thirds of the border are wall, so that what is open there counts as gaps.
    pub fn has_border(&self) -> bool {
        let border = self.border();
        3 * border.iter().filter(|&&(x, y)| self.is_wall(x, y)).count() >= 2 * border.len()
    }

    /// The middle of each opening in the border, if there is a border.
    pub fn gaps(&self) -> Vec<(usize, usize)> {
        let border = if self.has_border() { self.border() } else { Vec::new() };
        let runs = border.split(|&(x, y)| self.is_wall(x, y));
        runs.filter_map(|run| run.get(run.len() / 2).copied()).collect()
    }

    /// Whether the border proves that wall and floor are not the other way round.
    ///
    /// The walls of a maze without a border look like a maze with one, but each piece of that has
    /// one gap at most. So a frame counts only round a floor that hangs together, and one gap
    /// alone proves nothing.
    pub fn is_wall_evident(&self) -> bool {
        let (right, bottom, gaps) = (self.width - 1, self.height() - 1, self.gaps());
        let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        let is_lattice = self.is_lattice();
        let is_shut = gaps.iter().all(|&(x, y)| self.at(x, y) != Tile::Open);
        if self.has_both_ends() && (is_lattice || (is_shut && self.has_border())) {
            return true;
        } else if !self.has_border()
            || corners.iter().any(|&(x, y)| !self.is_wall(x, y))
            || (gaps.len() == 1 && self.marks().next().is_none())
        {
            return false;
        } else if is_lattice && self.is_spanned() {
            return true;
        }
        let (labels, sizes) = self.pieces(|tile| tile != Tile::Wall);
        let Some(main) = (1..sizes.len()).max_by_key(|&label| sizes[label]) else { return false };
        let is_main = |x: usize, y: usize| labels[y * self.width + x] as usize == main;
        // A thick frame may be the margin of a map that has no frame.
        let fills_frame = [1, bottom - 1].iter().all(|&y| (0..right).any(|x| is_main(x, y)))
            && [1, right - 1].iter().all(|&x| (0..bottom).any(|y| is_main(x, y)));
        let joined_gaps = gaps.iter().filter(|&&(x, y)| is_main(x, y)).count();
        let has_end = self.has(Tile::Entrance) || self.has(Tile::Exit);
        (fills_frame || (has_end && gaps.len() < 2) || sizes.len() == 2 && gaps.len() == 2)
            && 3 * sizes[main] >= 2 * sizes.iter().sum::<usize>()
            && joined_gaps >= gaps.len().min(2)
            && (is_lattice || gaps.len() <= 4)
    }

    /// Numbers the connected pieces of the tiles that pass `test` from 1, and gives their sizes.
    pub fn pieces(&self, test: impl Fn(Tile) -> bool) -> (Vec<u32>, Vec<usize>) {
        let (mut labels, mut sizes) = (vec![0; self.tiles.len()], vec![0]);
        let mut stack = Vec::new();
        for first in 0..labels.len() {
            let mut size = 0;
            stack.push(first);
            while let Some(at) = stack.pop() {
                if labels[at] == 0 && test(self.tiles[at]) {
                    (labels[at], size) = (sizes.len() as u32, size + 1);
                    let around = self.around(at % self.width, at / self.width);
                    stack.extend(around.map(|(x, y)| y * self.width + x));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        (labels, sizes)
    }

    /// Whether a lattice has enough passages to join all its cells.
    pub fn is_spanned(&self) -> bool {
        let inner = self.rows().take(self.height() - 1).skip(1);
        let open =
            |row: &[Tile]| row[1..self.width - 1].iter().filter(|&&t| t != Tile::Wall).count();
        inner.map(open).sum::<usize>() + 1 >= 2 * (self.width / 2) * (self.height() / 2)
    }

    pub fn has_open_cells(&self) -> bool {
        let fits = |side: usize| side % 2 == 1 && side >= 3;
        fits(self.width) && fits(self.height()) && self.every_other(1, |tile| tile != Tile::Wall)
    }

    /// Whether every even-even tile (for 0) or odd-odd tile (for 1) passes `test`.
    fn every_other(&self, first: usize, test: impl Fn(Tile) -> bool) -> bool {
        let passes = |row: &[Tile]| row[first..].iter().step_by(2).all(|&tile| test(tile));
        self.rows().skip(first).step_by(2).all(passes)
    }

    /// Whether both sides are odd, every even-even tile is wall and every odd-odd tile is open.
    pub fn is_lattice(&self) -> bool {
        self.has_open_cells() && self.every_other(0, |tile| tile == Tile::Wall)
    }
}

pub(super) fn is_stairs(tile: Tile) -> bool {
    matches!(tile, Tile::StairsUp | Tile::StairsDown | Tile::StairsBoth)
}

pub(super) fn is_end(tile: Tile) -> bool {
    matches!(tile, Tile::Entrance | Tile::Exit)
}
