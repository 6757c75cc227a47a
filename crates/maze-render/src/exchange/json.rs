//! The format that keeps everything. docs/formats.md has its keys.
//!
//! A file that a release wrote must open in every later one: raise [`VERSION`] for any change that
//! an older reader would get wrong, and keep reading the versions before it.

use std::io::{self, Write};

use maze_core::{Cell, Grid, Item, Mask, Room, Shape, Unit};
use serde::{Deserialize, Serialize, Serializer};

use crate::{Figure, Style};

/// The newest version, which adds water and weaves. Any other maze is still saved as version 1.
pub(crate) const VERSION: u64 = 2;

/// `Passages` is a list when read, and is streamed when written.
#[derive(Serialize, Deserialize)]
pub(crate) struct File<Passages> {
    pub version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    pub shape: String,
    pub width: u32,
    pub height: u32,
    pub levels: u32,
    pub wrap: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossings: Option<Mask>,
    pub unit: String,
    pub cells: usize,
    pub entrance: usize,
    pub exits: Vec<usize>,
    /// A cell and one of its sides.
    pub gaps: Vec<(usize, u8)>,
    #[serde(default)]
    pub traps: Vec<usize>,
    #[serde(default)]
    pub treasure: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub water: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rooms: Vec<Room>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rock: bool,
    pub passages: Passages,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<usize>,
}

struct Streamed<'a>(&'a maze_core::Maze);

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = self.0.grid();
        serializer.collect_seq(
            self.0.passages().iter().map(|wall| grid.ends(wall).map(|cell| grid.number(cell))),
        )
    }
}

/// The bytes of the lists that are not streamed: the mask, and the route or the items.
pub fn memory(grid: &maze_core::AnyGrid, has_route: bool) -> u64 {
    let bytes = |mask: &Option<Mask>| mask.as_ref().map_or(0, |it| (it.width() + 32) * it.height());
    2 * u64::from(bytes(&grid.layout().mask) + bytes(&grid.layout().crossings))
        + 8 * u64::from(has_route) * grid.cell_count() as u64
}

pub fn write(figure: Figure, style: &Style, out: &mut dyn Write) -> io::Result<()> {
    let (maze, grid) = (figure.maze, figure.maze.grid());
    let layout = grid.layout();
    let numbers = |cells: &[Cell]| cells.iter().map(|&cell| grid.number(cell)).collect();
    let holding = |kind: Item| {
        maze.items().filter(|&(_, item)| item == kind).map(|(cell, _)| grid.number(cell)).collect()
    };
    let tiles = grid.cells().take_while(|_| maze.unit() == Unit::Tile);
    let water: Vec<usize> =
        tiles.filter(|&tile| maze.is_water(tile)).map(|tile| grid.number(tile)).collect();
    let file = File {
        version: if water.is_empty() && layout.shape != Shape::Weave { 1 } else { VERSION },
        command: style.command.clone(),
        shape: layout.shape.name().into(),
        width: layout.width,
        height: layout.height,
        levels: layout.levels,
        wrap: layout.wrap.name().into(),
        mask: layout.mask.clone().map(Vec::from),
        crossings: layout.crossings.clone(),
        unit: maze.unit().name().into(),
        cells: grid.cell_count(),
        entrance: grid.number(maze.entrance()),
        exits: numbers(maze.exits()),
        gaps: maze
            .gaps()
            .iter()
            .map(|gap| (grid.number(gap.cell), gap.side.number() as u8))
            .collect(),
        traps: holding(Item::Trap),
        treasure: holding(Item::Treasure),
        water,
        rooms: maze.rooms().to_vec(),
        rock: maze.is_in_rock(),
        passages: Streamed(maze),
        path: numbers(figure.route),
    };
    let mut out = io::BufWriter::new(out);
    serde_json::to_writer(&mut out, &file)?;
    out.write_all(b"\n")?;
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}
