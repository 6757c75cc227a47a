//! Reads mazes that give four wall bits for each cell, among them the files of micromouse.

use super::surround::Block;
use super::symbols::Symbols;
use crate::Tile;
use crate::read::error::{Error, unreadable};
use crate::read::tile_map::TileMap;

/// A number for each cell, in reading order.
struct Cells {
    width: usize,
    bits: Vec<u8>,
}

/// The bits for west, north, east and south in a micromouse file.
const MICROMOUSE: [u8; 4] = [8, 1, 2, 4];

/// The maze, if the symbols are wall bits.
pub(super) fn read(symbols: &Symbols, block: &Block) -> Option<Result<TileMap, Error>> {
    let rows: Vec<&Vec<u8>> = symbols.rows.iter().filter(|row| !row.is_empty()).collect();
    let mut values = [None; 256];
    // Spaces or a wall sign in the first row spare the rest.
    let value =
        |name: String| u8::from_str_radix(&name, if name.len() == 1 { 16 } else { 10 }).ok();
    rows.first()?.iter().take(50).try_for_each(|&symbol| value(symbols.name(symbol)).map(drop))?;
    let census = symbols.census();
    for &(symbol, _) in &census {
        values[usize::from(symbol)] = Some(value(symbols.name(symbol))?);
    }
    let width = rows[0].len();
    let total: usize = census.iter().map(|pair| pair.1).sum();
    let is_varied = census.len() > 7 && 2 * (census[0].1 + census[1].1) < total;
    if let Some(y) = symbols.rows.iter().position(|row| !row.is_empty() && row.len() != width) {
        return is_varied.then(|| Err(block.rows[y].wrong_width(symbols.rows[y].len(), width)));
    } else if census.len() < 3 {
        return None;
    }
    let bits = rows.iter().flat_map(|row| row.iter().filter_map(|&s| values[usize::from(s)]));
    let cells = Cells { width, bits: bits.collect() };
    if let Some(table) = cells.of_table() {
        return Some(table.contest());
    } else if cells.bits.iter().any(|&bits| bits > 15) {
        return None;
    }

    // Neighbours must agree on the wall between them, which tells the order of the bits.
    let orders = (0..256).map(|digits: u32| [0, 2, 4, 6].map(|at| 1_u8 << (digits >> at & 3)));
    let orders: Vec<[u8; 4]> = orders.filter(|order| order.iter().sum::<u8>() == 15).collect();
    let used = cells.bits.iter().fold(0, |used, bits| used | bits);
    let fitting =
        orders.iter().filter(|&&order| used == 15 && cells.quarrels(order).next().is_none());
    let mut maps: Vec<TileMap> = fitting.map(|&order| cells.tiles(order)).collect();
    maps.retain(TileMap::has_border);
    let Some(mut map) = maps.pop() else {
        let order =
            orders.iter().filter(|_| is_varied).min_by_key(|&&o| cells.quarrels(o).count())?;
        return Some(Err(cells.fault(*order)));
    };
    if maps.iter().any(|other| other.tiles != map.tiles) {
        return Some(Err(unreadable(
            "its numbers are wall bits, but several orders of the bits fit",
        )));
    }

    let is_cell = |pair: &&Vec<usize>| pair.len() == 2 && pair[0] < width && pair[1] < rows.len();
    let places: Vec<_> = block.numbers.iter().filter(is_cell).collect();
    if places.len() == 2 && block.numbers.last() == places.last().copied() {
        for (place, end) in places.into_iter().zip([Tile::Entrance, Tile::Exit]) {
            map.set(2 * place[0] + 1, 2 * place[1] + 1, end);
        }
    } else if block.numbers == [[width]] {
        map.doubt =
            Some("opens with its size, as micromouse mazes with a goal in the centre do".into());
    }
    Some(Ok(map))
}

/// The maze in a micromouse .maz file: a byte for each cell, column by column from the bottom left.
pub fn micromouse_bytes(bytes: &[u8]) -> Result<Option<TileMap>, Error> {
    let width = bytes.len().isqrt();
    let is_binary = 2 * bytes.iter().filter(|&&byte| byte < 16).take(1024).count() > bytes.len();
    if ![256, 1024].contains(&bytes.len())
        || !is_binary
        || bytes.iter().all(|b| b"\0\r\n".contains(b) || *b > 15)
    {
        return Ok(None);
    }
    let bits = (0..bytes.len()).map(|at| bytes[at % width * width + width - 1 - at / width] & 15);
    Cells { width, bits: bits.collect() }.contest().map(Some)
}

impl Cells {
    /// The cells of a micromouse .num file, if these are its lines: x, y counted upwards, and
    /// whether there is a wall to the north, east, south and west.
    fn of_table(&self) -> Option<Self> {
        let lines = self.bits.as_chunks::<6>().0;
        let side = |axis: usize| Some(usize::from(lines.iter().map(|line| line[axis]).max()?) + 1);
        let (width, height) = (side(0)?, side(1)?);
        if self.width != 6 || width * height != lines.len() || width.min(height) < 3 {
            return None;
        }
        let mut bits = vec![None; lines.len()];
        for &[x, y, ref walls @ ..] in lines {
            let sum = walls.iter().rev().try_fold(0, |sum, &bit| (bit < 2).then(|| 2 * sum + bit));
            bits[(height - 1 - usize::from(y)) * width + usize::from(x)] = sum;
        }
        Some(Self { width, bits: bits.into_iter().collect::<Option<_>>()? })
    }

    fn contest(&self) -> Result<TileMap, Error> {
        if self.quarrels(MICROMOUSE).next().is_some() {
            return Err(self.fault(MICROMOUSE));
        }
        let mut map = self.tiles(MICROMOUSE);
        map.mark_contest_ends();
        Ok(map)
    }

    /// The pairs of neighbours that disagree, if the bits for the sides are `order`.
    fn quarrels(&self, [west, north, east, south]: [u8; 4]) -> impl Iterator<Item = [usize; 2]> {
        let has = |at: usize, side: u8| self.bits[at] & side != 0;
        (0..self.bits.len()).filter_map(move |at| {
            let (left, above) = (at.wrapping_sub(1), at.wrapping_sub(self.width));
            if at % self.width > 0 && has(at, west) != has(left, east) {
                return Some([left, at]);
            }
            (at >= self.width && has(at, north) != has(above, south)).then_some([above, at])
        })
    }

    fn fault(&self, order: [u8; 4]) -> Error {
        let place = |at: usize| format!("{},{}", at % self.width, at / self.width);
        unreadable(match self.quarrels(order).next().map(|pair| pair.map(place)) {
            Some([a, b]) => format!(
                "its numbers look like wall bits, but cells {a} and {b} disagree on the wall between them"
            ),
            None => "its numbers look like wall bits, but no wall runs round them".into(),
        })
    }

    /// A bit stands for a wall or for a passage, whichever makes most of the top and left wall.
    fn tiles(&self, order: [u8; 4]) -> TileMap {
        let (width, height) = (self.width, self.bits.len() / self.width);
        let top = self.bits[..width].iter().filter(|&bits| bits & order[1] != 0);
        let left = self.bits.iter().step_by(width).filter(|&bits| bits & order[0] != 0);
        let is_wall_set = 2 * (top.count() + left.count()) > width + height;
        let mut map =
            TileMap::new(2 * width + 1, vec![Tile::Wall; (2 * width + 1) * (2 * height + 1)]);
        for (at, bits) in self.bits.iter().enumerate() {
            let (x, y) = (at % width * 2 + 1, at / width * 2 + 1);
            map.set(x, y, Tile::Open);
            for ((x, y), side) in map.around(x, y).zip(order) {
                if (bits & side != 0) != is_wall_set {
                    map.set(x, y, Tile::Open);
                }
            }
        }
        map
    }
}
