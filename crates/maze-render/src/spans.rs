//! Wide passages and thick walls, in the formats that are made of tiles.

use crate::{Error, Tile};

/// How many tiles wide a wall and a cell are. [`Style::spans`](crate::Style::spans) gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spans {
    pub(crate) wall: usize,
    pub(crate) cell: usize,
}

impl Spans {
    pub(crate) const ONE: Self = Self { wall: 1, cell: 1 };

    /// Where a column or row of single tiles starts once it is widened. Even ones are walls.
    pub fn start(self, tile: usize) -> usize {
        tile.div_ceil(2) * self.wall + tile / 2 * self.cell
    }

    /// The single tile from which a column or row of the widened map comes.
    #[cfg(feature = "exchange")]
    pub(crate) fn narrow(self, wide: usize) -> usize {
        let pitch = self.wall + self.cell;
        wide / pitch * 2 + usize::from(wide % pitch >= self.wall)
    }

    pub(crate) fn span(self, tile: usize) -> usize {
        [self.wall, self.cell][tile % 2]
    }

    /// The column and row of the middle of a tile's block.
    pub(crate) fn middle(self, (x, y): (usize, usize)) -> (usize, usize) {
        (self.start(x) + self.span(x) / 2, self.start(y) + self.span(y) / 2)
    }

    pub(crate) fn check(self, (width, height): (usize, usize)) -> Result<(), Error> {
        let [width, height] =
            [width, height].map(|side| side as u64 * (self.wall + self.cell) as u64 / 2);
        if self == Self::ONE
            || (width.max(height) <= 16_000_000 && width * height <= 10_000_000_000)
        {
            return Ok(());
        }
        let limit = "16000000 tiles a side and 10000000000 in all; use a smaller cell or wall size";
        Err(Error::too_large(format!("a map of about {width}x{height} tiles"), limit))
    }

    /// Makes `wide` one of the rows that `row` becomes. An end, an item or
    /// stairs stay one tile, in the middle of a block of floor.
    pub(crate) fn widen(self, row: &[u8], is_middle: bool, wide: &mut Vec<u8>) {
        wide.clear();
        for (x, &tile) in row.iter().enumerate() {
            let fills = matches!(Tile::numbered(tile), Tile::Wall | Tile::Route | Tile::Highlight);
            wide.resize(self.start(x + 1), if fills { tile } else { Tile::Open as u8 });
            if is_middle {
                wide[self.start(x) + self.span(x) / 2] = tile;
            }
        }
    }
}
