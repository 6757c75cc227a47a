//! Reads the JSON that `maze` saves.

use maze_core::{
    AnyGrid, Cell, Gap, Grid, Item, Layout, Mask, Maze, Shape, Side, Unit, WallSet, Wrap,
};

use crate::exchange::json::{File, VERSION};
use crate::read::{Error, Loaded};

type Read = File<Vec<[u32; 2]>>;

fn bad(cause: String) -> Error {
    Error::Unreadable(cause)
}

pub fn read(text: &str) -> Result<Loaded, Error> {
    let file = parse(text)?;
    let grid = AnyGrid::new(layout(&file, text.len())?)?;
    if file.cells != grid.cell_count() {
        return Err(bad(format!(
            "\"cells\" is {}, but the grid has {}",
            file.cells,
            grid.cell_count()
        )));
    }
    let all: Vec<Cell> = grid.cells().collect();
    let cell = |number: usize| {
        all.get(number).copied().ok_or_else(|| {
            bad(format!("cell {number} does not exist; the last is {}", all.len() - 1))
        })
    };
    let cells = |numbers: &[usize]| {
        numbers.iter().map(|&number| cell(number)).collect::<Result<Vec<_>, _>>()
    };

    let mut passages = WallSet::new(grid.wall_bound());
    for &[a, b] in &file.passages {
        let (from, to) = (cell(a as usize)?, cell(b as usize)?);
        let side = grid.side_towards(from, to).ok_or_else(|| {
            bad(format!("the passage [{a},{b}] joins cells that are not neighbours"))
        })?;
        passages.insert(grid.wall(from, side));
    }
    let is_flat_square = grid.layout().shape == Shape::Square
        && file.levels == 1
        && grid.layout().wrap == Wrap::default();
    let mut maze = match named("unit", &file.unit, &[Unit::Cell, Unit::Tile], Unit::name)? {
        Unit::Cell => Maze::with_passages(grid, &passages),
        Unit::Tile if is_flat_square && passages == grid.all_walls() => Maze::of_tiles(grid),
        _ => {
            return Err(bad(
                "a maze of tiles is one unwrapped level of squares, with every passage open".into(),
            ));
        }
    };

    if maze.unit() == Unit::Cell {
        maze.set_rooms(file.rooms)?;
        maze = if file.rock { maze.in_rock() } else { maze };
    }
    maze.set_ends(cell(file.entrance)?, &cells(&file.exits)?)?;
    let gaps = file.gaps.iter().map(|&(number, side)| {
        let gap = Gap { cell: cell(number)?, side: Side::new(side.into()) };
        let is_outer =
            usize::from(side) < Side::LIMIT && maze.grid().outer_sides(gap.cell).contains(gap.side);
        is_outer
            .then_some(gap)
            .ok_or_else(|| bad(format!("the gap [{number},{side}] is not in the outer wall")))
    });
    let gaps = gaps.collect::<Result<Vec<_>, _>>()?;
    maze.set_gaps(&gaps)?;
    for (numbers, item) in [(&file.traps, Item::Trap), (&file.treasure, Item::Treasure)] {
        cells(numbers)?.into_iter().try_for_each(|cell| maze.set_item(cell, item))?;
    }
    let route = cells(&file.path)?;
    if let Some(at) =
        route.windows(2).position(|pair| maze.linked(pair[0]).all(|next| next != pair[1]))
    {
        return Err(bad(format!("\"path\" goes through a wall after cell {}", file.path[at])));
    }
    Ok(Loaded { maze, route, command: file.command, has_guessed_ends: false, assumption: None })
}

fn parse(text: &str) -> Result<Read, Error> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Read>();
    let file = values.next().unwrap_or_else(|| serde_json::from_str(text));
    // A later version may have other keys, and must not be blamed for that.
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => serde_json::from_str(text).map_or(VERSION, |Versioned { version }| version),
    };
    if version > VERSION {
        return Err(bad(format!(
            "it is in format version {version}, which is newer than this program's {VERSION}; upgrade maze to read it"
        )));
    } else if version == 0 {
        return Err(bad("there is no format version 0".into()));
    }
    let file = file.map_err(|error| bad(format!("its JSON is no maze: {error}")))?;
    if text[values.byte_offset()..].trim().is_empty() {
        return Ok(file);
    }
    let number =
        text[..text.len() - text[values.byte_offset()..].trim_start().len()].split('\n').count();
    Err(Error::Line { number, cause: "more follows the maze; give one maze at a time".into() })
}

fn layout(file: &Read, file_length: usize) -> Result<Layout, Error> {
    let layout = Layout {
        levels: file.levels,
        wrap: named("wrap", &file.wrap, Wrap::ALL, Wrap::name)?,
        ..Layout::new(
            named("shape", &file.shape, Shape::ALL, Shape::name)?,
            file.width,
            file.height,
        )
    };
    let (places, most) = (layout.places()?, 1_000_000 + 256 * file_length as u64);
    // Narrow levels take memory for their padding too.
    if places > most || layout.cell_bound()? > 8 * most {
        return Err(bad(format!(
            "it claims {places} cells, but the file is too short to hold them"
        )));
    }
    let Some(rows) = &file.mask else { return Ok(layout) };
    let is_row = |row: &String| {
        row.len() == file.width as usize && row.bytes().all(|byte| b"#.".contains(&byte))
    };
    if rows.len() != file.height as usize || !rows.iter().all(is_row) {
        return Err(bad(format!(
            "\"mask\" must have {} rows of {} characters, each # or .",
            file.height, file.width
        )));
    }
    let mask = Mask::from_fn(file.width, file.height, |x, y| {
        rows[y as usize].as_bytes()[x as usize] == b'#'
    })?;
    Ok(Layout { mask: Some(mask), ..layout })
}

fn named<T: Copy>(
    key: &str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, Error> {
    all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text.trim())).ok_or_else(
        || {
            let names: Vec<_> = all.iter().copied().map(name).collect();
            bad(format!("\"{key}\" is {text:?}; use one of {}", names.join(", ")))
        },
    )
}
