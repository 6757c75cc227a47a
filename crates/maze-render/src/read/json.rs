//! Reads the JSON that `maze` saves.

use std::borrow::Cow;
use std::str::FromStr;

use maze_core::{
    AnyGrid, Cell, Gap, Grid, Item, Layout, Mask, Maze, ParseError, Shape, Side, Unit, WallSet,
};

use super::error::{Error, unreadable as bad};
use super::loaded::Loaded;
use crate::exchange::json::{File, VERSION};
use crate::overlay::set_of;

type Read = File<Vec<[u32; 2]>>;

/// Where the JSON starts, below any title. An object that merely holds a grid is left to the
/// reader of literals.
pub(super) fn start(text: &str) -> Option<usize> {
    let lines = text.split_inclusive('\n').take(20);
    let mut starts = lines.scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())));
    starts.find(|&at| {
        let keys = text[at..].trim_start().strip_prefix('{').unwrap_or_default();
        keys.trim_start().starts_with('"')
            && (["\"version\"", "\"passages\""].iter().any(|key| keys.contains(key))
                || !keys.contains('['))
    })
}

/// The mazes from `start` on. Text that is no JSON may stand between and below them.
pub(super) fn read(text: Cow<str>, start: usize) -> impl Iterator<Item = Result<Loaded, Error>> {
    let mut next = Some(start);
    std::iter::from_fn(move || {
        let start = next.take()?;
        let parsed = parse(&text, start).inspect(|(_, end)| {
            next = text[*end..].find('{').map(|at| end + at);
        });
        Some(parsed.and_then(|(file, end)| maze(file, end - start)))
    })
}

fn maze(file: Read, length: usize) -> Result<Loaded, Error> {
    let grid = AnyGrid::new(layout(&file, length)?)?;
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
    let is_flat_square = grid.layout().is_flat_square();
    let mut maze = match named("unit", &file.unit)? {
        Unit::Cell => Maze::with_passages(grid, &passages),
        _ => {
            let water = set_of(&grid, &cells(&file.water)?);
            Some(Maze::of_tiles(grid).with_water(water))
                .filter(|map| is_flat_square && *map.passages() == passages)
                .ok_or_else(|| bad("a maze of tiles is one unwrapped level of squares, with every passage open but those between land and water"))?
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
    Ok(Loaded { maze, route, command: file.command, has_guessed_ends: false })
}

/// The value at `start`, and where it ends.
fn parse(whole: &str, start: usize) -> Result<(Read, usize), Error> {
    let text = &whole[start..];
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<Read>();
    let file = values.next().unwrap_or_else(|| serde_json::from_str(text));
    // A later version may have other keys, and must not be blamed for that.
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => serde_json::from_str::<Versioned>(text).map_or(VERSION, |file| file.version),
    };
    if version > VERSION {
        return Err(bad(format!(
            "it is in format version {version}, which is newer than this program's {VERSION}; upgrade maze to read it"
        )));
    } else if version == 0 {
        return Err(bad("there is no format version 0"));
    }
    let file = file.map_err(|error: serde_json::Error| {
        let cause = error.to_string();
        Error::Line {
            number: whole[..start].matches('\n').count() + error.line(),
            cause: format!(
                "its JSON is no maze: {}",
                cause.split(" at line").next().unwrap_or_default()
            ),
        }
    })?;
    Ok((file, start + values.byte_offset()))
}

fn layout(file: &Read, file_length: usize) -> Result<Layout, Error> {
    let is_woven = file.shape.trim().eq_ignore_ascii_case(Shape::Weave.name());
    let shape = if is_woven { Shape::Weave } else { named("shape", &file.shape)? };
    let layout = Layout {
        levels: file.levels,
        crossings: file.crossings.clone(),
        wrap: named("wrap", &file.wrap)?,
        ..Layout::new(shape, file.width, file.height)
    };
    let (places, most) = (layout.places()?, 1_000_000 + 256 * file_length as u64);
    // Narrow levels take memory for their padding too.
    if places > most || layout.cell_bound()? > 8 * most {
        return Err(bad(format!(
            "it claims {places} cells, but the file is too short to hold them"
        )));
    }
    let mask = file.mask.clone().map(Mask::try_from).transpose()?;
    if mask.as_ref().is_some_and(|mask| (mask.width(), mask.height()) != (file.width, file.height))
    {
        return Err(bad(format!("\"mask\" must have {} rows of {}", file.height, file.width)));
    }
    Ok(Layout { mask, ..layout })
}

fn named<T: FromStr<Err = ParseError>>(key: &str, text: &str) -> Result<T, Error> {
    text.parse().map_err(|cause| bad(format!("\"{key}\" is {text:?}; {cause}")))
}
