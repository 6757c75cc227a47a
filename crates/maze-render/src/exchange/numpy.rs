//! A set of mazes as NumPy arrays. A zip archive of their .npy files is an .npz file.

use maze_core::{AnyGrid, Cell, Grid, Unit};

use crate::{Error, Figure, Format, Tile, Tiles};

/// The arrays of a set of mazes on one grid. docs/formats.md says what they hold.
#[derive(Clone, Debug)]
pub struct Arrays {
    /// Each one's key, its type of number, and its shape for one maze.
    table: Vec<(&'static str, &'static str, Vec<usize>)>,
}

impl Arrays {
    /// The arrays for mazes on `grid`. Only those that `are_solved` have `route` and `moves`.
    ///
    /// # Errors
    /// If the grid is not one level of squares.
    pub fn new(grid: &AnyGrid, are_solved: bool) -> Result<Self, Error> {
        Format::Tmx.check_grid(grid).map_err(|_| Error::NoArrays)?;
        let (width, height) = Tiles::size_of(grid, Unit::Cell);
        let mut table = vec![
            ("tiles", "|u1", vec![height, width]),
            ("entrance", "<i4", vec![2]),
            ("exit", "<i4", vec![2]),
            ("seed", "<u8", vec![]),
        ];
        if are_solved {
            table.extend([("route", "|u1", vec![height, width]), ("moves", "<i4", vec![])]);
        }
        Ok(Self { table })
    }

    /// For each array of `count` mazes, the name of its file and the bytes with which that starts.
    pub fn headers(&self, count: u64) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.table.iter().map(move |(key, kind, shape)| {
            let shape: String = shape.iter().map(|side| format!(" {side},")).collect();
            let fields = format!(
                "{{'descr': '{kind}', 'fortran_order': False, 'shape': ({count},{shape})}}"
            );
            // Version 1.0, and a length of 118 that lets the data start at a multiple of 64.
            let start = b"\x93NUMPY\x01\x00\x76\x00";
            (format!("{key}.npy"), [start, format!("{fields:117}\n").as_bytes()].concat())
        })
    }

    /// The bytes that a maze adds to each array, after those that are there. Only its first exit is listed.
    pub fn append(&self, figure: Figure, seed: u64, arrays: &mut Vec<Vec<u8>>) {
        arrays.resize(self.table.len(), Vec::new());
        let [floor, entrance, exit, seeds, solution @ ..] = &mut arrays[..] else { return };
        let (maze, tiles) = (figure.maze, Tiles::solid(figure.maze.into()));
        let (width, mut buffer) = (tiles.width(), Vec::new());
        for band in tiles.bands(0..tiles.height()) {
            for row in tiles.rows(band, &mut buffer).chunks(width + 1) {
                floor.extend(row[..width].iter().map(|&tile| u8::from(tile != Tile::Wall as u8)));
            }
        }
        for (array, cell) in [(entrance, maze.entrance()), (exit, maze.exits()[0])] {
            let at = maze.grid().coord(cell);
            array.extend([at.x, at.y].into_iter().flat_map(u32::to_le_bytes));
        }
        seeds.extend(seed.to_le_bytes());

        let [route, moves] = solution else { return };
        moves.extend((figure.route.len() as i32 - 1).to_le_bytes());
        let start = route.len();
        route.resize(start + width * tiles.height(), 0);
        let mut mark = |(x, y): (usize, usize)| route[start + y * width + x] = 1;
        figure.route.iter().for_each(|&cell| mark(tiles.position(cell)));
        // Both cells mark their side, since a wrapped passage has a tile at each border.
        let sides = |a: Cell, b: Cell| Some(tiles.beside(a, maze.grid().side_towards(a, b)?));
        let passages =
            figure.route.windows(2).flat_map(|it| [sides(it[0], it[1]), sides(it[1], it[0])]);
        passages.flatten().for_each(mark);
    }
}
