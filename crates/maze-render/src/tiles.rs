//! A square maze as rows of tiles: the common ground of text, plain pictures and game maps.
//!
//! ```text
//!   # ###      Two cells make 5x3 tiles. Odd-odd tiles are cells, even-even tiles are posts,
//!   #   #      and the rest are walls or passages. A maze that was read as a map of tiles
//!   ### #      has one tile for each cell.
//! ```

use std::ops::Range;

use maze_core::{AnyGrid, Cell, Grid, Item, Maze, Side, Square, Unit, Wall};

use crate::overlay::Overlay;
use crate::rooms::has_open_corner;
use crate::{Figure, Tile};

const WALL: u8 = Tile::Wall as u8;
const OPEN: u8 = Tile::Open as u8;
/// The number that follows each of several rows.
pub(crate) const ROW_END: u8 = 15;
/// The number of the first shade.
pub(crate) const FIRST_SHADE: u8 = 16;

/// The tiles of a square maze, a row at a time. Levels lie side by side.
#[derive(Debug)]
pub struct Tiles<'a> {
    figure: Figure<'a>,
    /// With [`Unit::Cell`], walls and posts have tiles of their own.
    unit: Unit,
    /// What lies beyond a mask and between levels.
    outside: Tile,
    size: (usize, usize),
    /// Single tiles to set last, by row and column.
    marks: Vec<(usize, usize, Tile)>,
    overlay: Option<Overlay>,
}

impl<'a> Tiles<'a> {
    /// The tiles of `figure`, unless its cells are not square.
    pub fn new(figure: impl Into<Figure<'a>>) -> Option<Self> {
        let figure = figure.into();
        let is_square = figure.maze.grid().layout().shape.is_square();
        is_square.then(|| Self::of(figure, figure.maze.unit(), Tile::Open))
    }

    /// Tiles for a game or a solver, which must not walk round the outside. There is no shading.
    pub(crate) fn solid(figure: Figure<'a>) -> Self {
        Self::of(Figure { shade: None, ..figure }, figure.maze.unit(), Tile::Wall)
    }

    pub(crate) fn of(figure: Figure<'a>, unit: Unit, outside: Tile) -> Self {
        let grid = figure.maze.grid();
        let overlay = (figure.has_overlay() || figure.shade.is_some()).then(|| Overlay::of(figure));
        let size = Self::size_of(grid, unit);
        let mut tiles = Self { figure, unit, outside, size, marks: Vec::new(), overlay };
        let mut marks = Vec::new();
        let mut mark = |(x, y), tile| marks.push((y, x, tile));
        if unit == Unit::Cell {
            figure
                .maze
                .gaps()
                .iter()
                .for_each(|gap| mark(tiles.beside(gap.cell, gap.side), Tile::Open));
            for (end, side) in
                [figure.route.first(), figure.route.last()].into_iter().zip(figure.route_gaps())
            {
                if let Some((&end, side)) = end.zip(side) {
                    mark(tiles.beside(end, side), Tile::Route);
                }
            }
        }
        figure.marked_ends().for_each(|(cell, tile)| mark(tiles.position(cell), tile));
        marks.sort_by_key(|&(y, ..)| y);
        tiles.marks = marks;
        tiles
    }

    pub(crate) fn size_of(grid: &AnyGrid, unit: Unit) -> (usize, usize) {
        let extent = grid.geometry().extent();
        let tiles =
            |cells: f64| if unit == Unit::Cell { 2 * cells as usize + 1 } else { cells as usize };
        (tiles(extent.x), tiles(extent.y))
    }

    /// The bytes that tiles take while they are written, at up to `per_tile` for each in a band.
    pub(crate) fn memory(grid: &AnyGrid, has_overlay: bool, per_tile: u64) -> u64 {
        let band = 10 * Self::size_of(grid, Unit::Cell).0 as u64 + 8192;
        let has_overlay = has_overlay || grid.layout().levels > 1;
        u64::from(has_overlay) * Overlay::memory(grid) + band * per_tile
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.size.0
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.size.1
    }

    /// The column and row of the tile of `cell`.
    pub fn position(&self, cell: Cell) -> (usize, usize) {
        let centre = self.figure.maze.grid().geometry().centre(cell);
        let scale = if self.unit == Unit::Cell { 2.0 } else { 1.0 };
        ((scale * centre.x) as usize, (scale * centre.y) as usize)
    }

    pub(crate) fn beside(&self, cell: Cell, side: Side) -> (usize, usize) {
        let (x, y) = self.position(cell);
        [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)][side.number() % 4]
    }

    /// Row `y` as the [numbers of its tiles](Tile::numbered). `buffer` is working space.
    pub fn row<'b>(&self, y: usize, buffer: &'b mut Vec<u8>) -> &'b [u8] {
        let y = y.min(self.height()) as isize;
        &self.rows(y..y + 1, buffer)[..self.width()]
    }

    /// Some rows end to end, each followed by [`ROW_END`]. They may reach beyond the maze.
    pub(crate) fn rows<'b>(&self, rows: Range<isize>, buffer: &'b mut Vec<u8>) -> &'b [u8] {
        let (pitch, length) = (self.width() + 1, rows.len() * (self.width() + 1));
        // Whole words are written, the last of them partly beyond the row.
        buffer.resize(length + 8, WALL);
        let inside = rows.start.max(0) as usize..(rows.end as usize).min(self.height());
        let start_of = |y: usize| (y as isize - rows.start) as usize * pitch;
        buffer[..start_of(inside.start)].fill(self.outside as u8);
        match self.figure.maze.grid() {
            AnyGrid::Square(grid) if self.unit == Unit::Cell => {
                plain_rows(
                    grid,
                    self.figure.maze,
                    inside.clone(),
                    &mut buffer[start_of(inside.start)..],
                );
                if let Some(overlay) = &self.overlay {
                    for y in inside.start.max(1)..inside.end {
                        self.colour_row(grid, overlay, y, &mut buffer[start_of(y)..]);
                    }
                }
            }
            _ => inside.clone().for_each(|y| self.any_row(y, &mut buffer[start_of(y)..][..pitch])),
        }
        if self.unit == Unit::Cell && !self.figure.maze.rooms().is_empty() {
            inside.clone().for_each(|y| self.clear_rooms(y, &mut buffer[start_of(y)..]));
        }
        buffer[start_of(inside.end)..].fill(self.outside as u8);
        buffer.chunks_exact_mut(pitch).for_each(|row| row[pitch - 1] = ROW_END);

        let first = self.marks.partition_point(|&(y, ..)| y < inside.start);
        for &(y, x, tile) in self.marks[first..].iter().take_while(|&&(y, ..)| y < inside.end) {
            buffer[start_of(y) + x] = tile as u8;
        }
        &buffer[..length]
    }

    /// Cuts `rows` into bands of an even height. A short row costs more to start than to fill, so
    /// the writers take a band at a time.
    pub(crate) fn bands(&self, rows: Range<usize>) -> impl Iterator<Item = Range<isize>> {
        let pairs_of_rows = (4096 / self.width()).max(if self.width() < 1 << 16 { 4 } else { 1 });
        let height = 2 * pairs_of_rows;
        let firsts = rows.clone().step_by(height);
        firsts.map(move |first| first as isize..rows.end.min(first + height) as isize)
    }

    /// Colours the open tiles of a plain row. Without shading, few cells have anything to show.
    #[inline(never)]
    fn colour_row(&self, grid: &Square, overlay: &Overlay, y: usize, row: &mut [u8]) {
        let items = [Item::Trap, Item::Treasure].map(|item| self.figure.maze.cells_with(item));
        let sets = || items.into_iter().flatten().chain([&overlay.route, &overlay.highlight]);
        let shaded = if self.figure.shade.is_some() { u64::MAX } else { 0 };
        for first in (0..grid.width()).step_by(64) {
            let cell = |x: u32| grid.cell(x, (y as u32 - 1) / 2);
            let mut marked = sets().fold(shaded, |word, set| word | set.word_at(cell(first)));
            marked &= u64::MAX >> (64 - (grid.width() - first).min(64));
            while marked != 0 {
                let x = first + marked.trailing_zeros();
                marked &= marked - 1;
                let (column, side) =
                    (2 * x as usize + 1, if y % 2 == 1 { Side::EAST } else { Side::SOUTH });
                if y % 2 == 1 {
                    row[column] = self.cell_tile(cell(x));
                }
                let tile = &mut row[column + y % 2];
                *tile = self.wall_tile(cell(x), grid.wall(cell(x), side), *tile != WALL);
            }
        }
    }

    #[inline(never)]
    fn any_row(&self, y: usize, row: &mut [u8]) {
        let (maze, grid) = (self.figure.maze, self.figure.maze.grid());
        let (layout, geometry) = (grid.layout(), grid.geometry());
        if self.unit == Unit::Tile {
            for (x, tile) in row.iter_mut().enumerate() {
                *tile = grid.get((x as u32, y as u32)).map_or(WALL, |cell| {
                    match self.cell_tile(cell) {
                        OPEN | FIRST_SHADE.. if maze.is_water(cell) => WALL,
                        tile => tile,
                    }
                });
            }
            return;
        }
        row.fill(if maze.is_in_rock() { WALL } else { self.outside as u8 });
        // A row of cells, or else the south walls of one row and the north walls of the next.
        let lines = match y % 2 {
            1 => [Some((y / 2, None)), None],
            _ => [
                (y / 2).checked_sub(1).map(|above| (above, Some(Side::SOUTH))),
                Some((y / 2, Some(Side::NORTH))),
            ],
        };
        for level in 0..layout.levels {
            let origin = geometry.level_origin(level);
            for (line, side) in lines.into_iter().flatten() {
                let Some(line) = line
                    .checked_sub(origin.y as usize)
                    .filter(|&line| line < layout.height as usize)
                else {
                    continue;
                };
                for x in 0..layout.width {
                    let Some(cell) = grid.get((x, line as u32, level)) else { continue };
                    let open = maze.open_sides(cell);
                    let wall =
                        |side| self.wall_tile(cell, grid.wall(cell, side), open.contains(side));
                    let three = match side {
                        None => [wall(Side::WEST), self.cell_tile(cell), wall(Side::EAST)],
                        Some(side) => [WALL, wall(side), WALL],
                    };
                    row[2 * (origin.x as usize + x as usize)..][..3].copy_from_slice(&three);
                }
            }
        }
    }

    /// Takes away the posts that stand in rooms.
    #[inline(never)]
    fn clear_rooms(&self, y: usize, row: &mut [u8]) {
        let (maze, grid) = (self.figure.maze, self.figure.maze.grid());
        let layout = grid.layout();
        for level in (0..layout.levels).filter(|_| y.is_multiple_of(2)) {
            let origin = grid.geometry().level_origin(level);
            let Some(above) = (y / 2).checked_sub(1 + origin.y as usize) else { continue };
            // A corner on a wrapped border belongs to the outer wall.
            for x in (0..layout.width - 1).filter(|_| above + 1 < layout.height as usize) {
                let cell = grid.get((x, above as u32, level));
                if let Some(cell) = cell.filter(|&cell| has_open_corner(maze, cell)) {
                    row[2 * (origin.x as usize + x as usize + 1)] = self.floor(cell);
                }
            }
        }
    }

    #[inline(always)]
    fn floor(&self, cell: Cell) -> u8 {
        self.figure.shade_of(cell).map_or(OPEN, |shade| FIRST_SHADE + shade)
    }

    #[inline(always)]
    fn cell_tile(&self, cell: Cell) -> u8 {
        let Some(overlay) = &self.overlay else { return OPEN };
        let maze = self.figure.maze;
        let has_stairs = maze_core::GridInternals::side_count(maze.grid()) > 4;
        let tile = (has_stairs.then(|| self.figure.stairs(cell)).flatten())
            .or_else(|| maze.item(cell).map(Tile::from))
            .or_else(|| overlay.route.contains(cell).then_some(Tile::Route))
            .or_else(|| overlay.highlight.contains(cell).then_some(Tile::Highlight));
        tile.map_or_else(|| self.floor(cell), |tile| tile as u8)
    }

    #[inline(always)]
    fn wall_tile(&self, cell: Cell, wall: Wall, is_open: bool) -> u8 {
        let tile = match &self.overlay {
            Some(overlay) if overlay.route_walls.contains(wall) => Tile::Route as u8,
            Some(overlay) if overlay.highlight.contains(cell) => Tile::Highlight as u8,
            _ => self.floor(cell),
        };
        std::hint::select_unpredictable(is_open, tile, WALL)
    }
}

/// For each byte of walls, which covers four cells, its eight tiles in a row of posts and in a row
/// of cells.
static SPREAD: [[[u8; 8]; 256]; 2] = {
    let (mut table, mut entry) = ([[[WALL; 8]; 256], [[OPEN; 8]; 256]], 0);
    while entry < 256 * 4 {
        let (byte, cell) = (entry / 4, entry % 4);
        table[0][byte][2 * cell] = passage(byte, cell, Side::SOUTH);
        table[1][byte][2 * cell + 1] = passage(byte, cell, Side::EAST);
        entry += 1;
    }
    table
};

const fn passage(byte: usize, cell: usize, side: Side) -> u8 {
    let bit = Square::wall_bits(side, cell as u32 + 1) ^ Square::wall_bits(side, cell as u32);
    if byte as u64 & bit == 0 { WALL } else { OPEN }
}

/// Writes `rows` of a plain grid, and up to eight bytes beyond them.
fn plain_rows(grid: &Square, maze: &Maze, rows: Range<usize>, tiles: &mut [u8]) {
    for (y, start) in rows.zip((0..).step_by(2 * grid.width() as usize + 2)) {
        // The top row is the south of a row of no cells, which has no passages.
        let bytes = grid.row_bytes(maze.passages(), y.div_ceil(2) as i32 - 1);
        let row = &mut tiles[start..][..1 + 8 * bytes.len()];
        row[0] = WALL;
        for (eight, &byte) in row[1..].as_chunks_mut().0.iter_mut().zip(bytes) {
            *eight = SPREAD[y % 2][usize::from(byte)];
        }
    }
}
