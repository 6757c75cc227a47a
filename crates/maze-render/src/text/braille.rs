//! `braille`: any shape in a terminal, at two by four dots a character.

use std::collections::BTreeMap;
use std::io::{self, Write};

use maze_core::{AnyGrid, Grid, Point};

use crate::wall_lines::WallLines;
use crate::{Figure, Tile};

/// Dots across a passage.
const PITCH: f64 = 7.0;
/// The bit of each dot in a braille character, by row and column.
const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// The bytes of the dots, and of the marks among them.
pub fn memory(grid: &AnyGrid, has_route: bool) -> u64 {
    let dots = grid.geometry().extent() * PITCH;
    let has_marks = has_route || grid.layout().levels > 1;
    (dots.x * dots.y / 8.0) as u64 + u64::from(has_marks) * 22 * grid.cell_count() as u64
}

pub fn write(figure: Figure, out: &mut dyn Write) -> io::Result<()> {
    let (maze, geometry) = (figure.maze, figure.maze.grid().geometry());
    let dot =
        |point: Point| ((point.x * PITCH + 0.499) as usize, (point.y * PITCH + 0.499) as usize);
    let (right, bottom) = dot(geometry.extent());
    let (width, height) = (right / 2 + 2, bottom / 4 + 1);

    let mut dots = vec![0_u8; width * (height + 1)];
    let lines = WallLines::new(maze);
    for segment in maze.grid().cells().flat_map(|cell| lines.closed(cell)) {
        let span = segment.at(1.0) - segment.at(0.0);
        let steps = (span.x.abs().max(span.y.abs()) * PITCH).ceil().max(1.0);
        for (x, y) in (0..=steps as u32).map(|step| dot(segment.at(f64::from(step) / steps))) {
            dots[y / 4 * width + x / 2] |= DOTS[y % 4][x % 2];
        }
    }

    // Later marks hide earlier ones.
    let has_levels = maze.grid().layout().levels > 1;
    let stairs = maze
        .grid()
        .cells()
        .take_while(|_| has_levels)
        .filter_map(|cell| Some((cell, figure.stairs(cell)?)));
    let marks: BTreeMap<usize, char> =
        (figure.highlight.iter().map(|&cell| (cell, Tile::Highlight)))
            .chain(figure.route.iter().map(|&cell| (cell, Tile::Route)))
            .chain(maze.items().map(|(cell, item)| (cell, item.into())))
            .chain(stairs)
            .chain(figure.marked_ends())
            .map(|(cell, tile)| {
                let (x, y) = dot(geometry.centre(cell));
                (y / 4 * width + x / 2, if tile == Tile::Route { '*' } else { tile.symbol() })
            })
            .collect();

    let mut marks = marks.into_iter().peekable();
    for (y, row) in dots.chunks(width).take(height).enumerate() {
        let symbol = |(x, &dots): (usize, &u8)| match marks.next_if(|&(at, _)| at == y * width + x)
        {
            Some((_, mark)) => mark,
            None => char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' '),
        };
        writeln!(out, "{}", row.iter().enumerate().map(symbol).collect::<String>().trim_end())?;
    }
    Ok(())
}
