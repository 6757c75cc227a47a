//! A rectangle of tiles, as every reader of text or pictures finds it.

use super::{Error, check_claim};
use crate::Tile;

#[derive(Clone, Debug)]
pub(crate) struct TileMap {
    width: usize,
    tiles: Vec<Tile>,
    /// Lines always lie on a lattice, even where posts are left out.
    is_drawn_in_lines: bool,
    /// What the reader had to assume.
    pub assumption: Option<String>,
}

impl TileMap {
    pub fn new(width: usize, tiles: Vec<Tile>) -> Self {
        Self { width, tiles, is_drawn_in_lines: false, assumption: None }
    }

    /// Pads short rows with floor, since spaces at the ends of lines get trimmed.
    pub fn of_all_rows<R: AsRef<[Tile]>>(rows: &[R]) -> Result<Self, Error> {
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

    /// Leaves out empty rows, unless they are the space between levels or the parts of an outline.
    pub fn of_rows(rows: &[Vec<Tile>]) -> Result<Self, Error> {
        let filled: Vec<_> = rows.iter().filter(|row| !row.is_empty()).collect();
        let map = Self::of_all_rows(&filled)?;
        if filled.len() == rows.len() || map.is_lattice() || map.is_outline() {
            return Ok(map);
        }
        Ok(Self::of_all_rows(rows).ok().filter(Self::is_outline).unwrap_or(map))
    }

    pub fn drawn_in_lines(self) -> Self {
        Self { is_drawn_in_lines: true, ..self }
    }

    pub fn is_drawn_in_lines(&self) -> bool {
        self.is_drawn_in_lines
    }

    pub fn width(&self) -> usize {
        self.width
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

    #[inline]
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.at(x, y) == Tile::Wall
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.rows().any(|row| row.iter().fold(false, |found, &other| found | (other == tile)))
    }

    pub fn has_stairs(&self) -> bool {
        [Tile::StairsUp, Tile::StairsDown, Tile::StairsBoth].into_iter().any(|tile| self.has(tile))
    }

    /// The tiles that are neither wall nor plain floor, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (usize, usize, Tile)> {
        let is_mark = |tile: Tile| tile as u8 > Tile::Open as u8;
        let rows = self
            .rows()
            .enumerate()
            .filter(move |(_, row)| row.iter().fold(false, |found, &tile| found | is_mark(tile)));
        rows.flat_map(move |(y, row)| {
            row.iter()
                .enumerate()
                .filter(move |&(_, &tile)| is_mark(tile))
                .map(move |(x, &tile)| (x, y, tile))
        })
    }

    pub fn with_wall_and_floor_swapped(&self) -> Self {
        let swap = |&tile: &Tile| match tile {
            Tile::Wall => Tile::Open,
            Tile::Open => Tile::Wall,
            mark => mark,
        };
        Self::new(self.width, self.tiles.iter().map(swap).collect())
    }

    /// The tiles of the border, clockwise from the top left.
    pub fn border(&self) -> Vec<(usize, usize)> {
        let (right, bottom) = (self.width - 1, self.height() - 1);
        let mut border: Vec<_> =
            (0..=right).map(|x| (x, 0)).chain((1..=bottom).map(|y| (right, y))).collect();
        if right > 0 && bottom > 0 {
            border.extend(
                (0..right).rev().map(|x| (x, bottom)).chain((1..bottom).rev().map(|y| (0, y))),
            );
        }
        border
    }

    /// Whether two thirds of the border are wall, so that what is open there counts as gaps.
    pub fn has_border(&self) -> bool {
        let border = self.border();
        3 * border.iter().filter(|&&(x, y)| self.is_wall(x, y)).count() >= 2 * border.len()
    }

    /// How many openings the border has.
    pub fn gap_count(&self) -> usize {
        self.border().split(|&(x, y)| self.is_wall(x, y)).filter(|run| !run.is_empty()).count()
    }

    /// Whether a lattice has more gaps than ends could explain, and wrapping does not either.
    pub fn has_stray_gaps(&self) -> bool {
        let (right, bottom, border) = (self.width - 1, self.height() - 1, self.border());
        let opposite = |x: usize, y: usize| {
            if x == 0 || x == right { (right - x, y) } else { (x, bottom - y) }
        };
        let is_stray = |&&(x, y): &&(usize, usize)| {
            !self.is_wall(x, y) && self.is_wall(opposite(x, y).0, opposite(x, y).1)
        };
        border.iter().filter(is_stray).count() > (border.len() / 20).max(4)
    }

    /// Whether a lattice has enough passages to join all its cells.
    pub fn is_spanned(&self) -> bool {
        let inner =
            self.rows().take(self.height() - 1).skip(1).flat_map(|row| &row[1..self.width - 1]);
        inner.filter(|&&tile| tile != Tile::Wall).count() + 1
            >= 2 * (self.width / 2) * (self.height() / 2)
    }

    /// Adds the posts that a line drawing leaves out: those at the ends of walls and, if the
    /// border is then whole, those that stand alone.
    pub fn with_posts(mut self) -> Self {
        if !self.has_open_cells() {
            return self;
        }
        let (width, height) = (self.width, self.height());
        let posts =
            || (0..height).step_by(2).flat_map(|y| (0..width).step_by(2).map(move |x| (x, y)));
        for (x, y) in posts() {
            let around = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            if around.into_iter().any(|(x, y)| x < width && y < height && self.is_wall(x, y)) {
                self.tiles[y * width + x] = Tile::Wall;
            }
        }
        let is_framed =
            self.border().into_iter().all(|(x, y)| x % 2 + y % 2 > 0 || self.is_wall(x, y));
        if is_framed && self.is_spanned() {
            posts().for_each(|(x, y)| self.tiles[y * width + x] = Tile::Wall);
        }
        self
    }

    fn has_open_cells(&self) -> bool {
        let fits = |side: usize| side % 2 == 1 && side >= 3;
        fits(self.width) && fits(self.height()) && self.every_other(1, |tile| tile != Tile::Wall)
    }

    /// Whether every even-even tile (for 0) or odd-odd tile (for 1) passes `test`.
    fn every_other(&self, first: usize, test: impl Fn(Tile) -> bool) -> bool {
        self.rows()
            .skip(first)
            .step_by(2)
            .all(|row| row[first..].iter().step_by(2).all(|&tile| test(tile)))
    }

    /// Whether both sides are odd, every even-even tile is wall and every odd-odd tile is open.
    pub fn is_lattice(&self) -> bool {
        self.has_open_cells() && self.every_other(0, |tile| tile == Tile::Wall)
    }

    /// Whether it is a lattice with part of its rectangle left blank, as a mask or levels leave it.
    pub fn is_outline(&self) -> bool {
        let is_blank = |&(x, y): &(usize, usize)| x % 2 == 0 && y % 2 == 0 && !self.is_wall(x, y);
        let has_both_posts = |x: usize, y: usize| {
            self.is_wall(x - x % 2, y - y % 2) && self.is_wall(x + x % 2, y + y % 2)
        };
        self.has_open_cells()
            && self.border().iter().any(is_blank)
            && (0..self.height()).all(|y| {
                (1 - y % 2..self.width)
                    .step_by(2)
                    .all(|x| !self.is_wall(x, y) || has_both_posts(x, y))
            })
            && (self.has_stairs() || super::outline::find(self).is_some_and(|found| found.is_sound))
    }

    /// Whether the walls run across and down: neither in stairs, as curves and slants do, nor
    /// corner to corner, as the dots of a dithered photograph do.
    pub fn looks_rectilinear(&self) -> bool {
        let (mut corners, mut edges, mut checks) = (0, 0, 0);
        for (above, below) in self.rows().zip(self.rows().skip(1)) {
            for (above, below) in above.windows(2).zip(below.windows(2)) {
                let [a, b, c, d] =
                    [above[0], above[1], below[0], below[1]].map(|tile| tile == Tile::Wall);
                corners += usize::from(a ^ b ^ c ^ d);
                edges += usize::from(a != b) + usize::from(a != c);
                checks += usize::from(a == d && b == c && a != b);
            }
        }
        let open = self.tiles.iter().filter(|&&tile| tile != Tile::Wall).count();
        let passage_width = 2.0 * open as f64 / edges.max(1) as f64;
        20 * checks <= edges && passage_width * corners as f64 <= 1.3 * edges as f64
    }
}
