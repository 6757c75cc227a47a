//! Makes and answers the queries of Moving AI scenario files.

use maze_algos::solve::Octile;
use maze_core::{Maze, Unit};
use maze_render::Style;
use maze_render::exchange::{self, Scenario};

use crate::batches::{self, Progress};
use crate::error::Error;
use crate::lots::lots;

const NOT_A_MAP: Error = Error::Unsuited("scenarios need a flat square map");

/// About how much memory [`file()`] takes for each cell of a maze.
pub const BYTES_PER_CELL: u64 = 120;

/// About how many bytes [`answer`] takes on so many threads.
pub fn peak_memory(maze: &Maze, threads: u64) -> u64 {
    let tiles_per_cell = if maze.unit() == Unit::Tile { 1 } else { 4 };
    maze.grid().cell_bound() as u64 * tiles_per_cell * 12 * (1 + threads)
}

/// What became of one query.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Answer {
    /// The length of a shortest route.
    Length(f64),
    /// The start or the goal, at this column and row, is blocked or off the map.
    Blocked((u32, u32)),
    /// Both are open, and nothing joins them.
    NoRoute,
}

impl Answer {
    /// The length, or the reason why there is none.
    ///
    /// # Errors
    /// If there is none.
    pub fn length(self) -> Result<f64, String> {
        match self {
            Self::Length(length) => Ok(length),
            Self::Blocked((x, y)) => Err(format!("{x},{y} is no open tile of this map")),
            Self::NoRoute => Err("no route".into()),
        }
    }

    /// Whether it is the scenario's own length. Some of those are rounded to two decimals.
    pub fn agrees_with(self, scenario: &Scenario) -> bool {
        matches!(self, Self::Length(length) if (length - scenario.length).abs() <= 0.0051)
    }
}

/// Answers each scenario, which comes with the number of its line.
///
/// # Errors
/// If the maze is no flat square map, or a scenario is for a map of another size.
pub fn answer(
    maze: &Maze,
    scenarios: &[(usize, Scenario)],
    progress: Progress,
) -> Result<Vec<Answer>, Error> {
    let map = if maze.unit() == Unit::Tile {
        maze.clone()
    } else {
        exchange::as_map(maze, &Style::default())?
    };
    let (grid, octile) = (map.grid(), Octile::new(&map).ok_or(NOT_A_MAP)?);
    let found = (grid.layout().width, grid.layout().height);
    if let Some(&(line, other)) = scenarios.iter().find(|(_, each)| each.map_size != found) {
        return Err(Error::OtherMap { line, expected: other.map_size, found });
    }
    // Each batch needs its own copy of the search's memory.
    let batches: Vec<_> = scenarios.chunks(32).collect();
    let answers = batches::map(&batches, progress, |batch| {
        let mut octile = octile.clone();
        let answer = |(_, query): &(usize, Scenario)| match [query.start, query.goal]
            .map(|at| grid.get(at))
        {
            [Some(start), Some(goal)] => {
                octile.length(start, goal).map_or(Answer::NoRoute, Answer::Length)
            }
            [None, _] => Answer::Blocked(query.start),
            [_, None] => Answer::Blocked(query.goal),
        };
        Ok::<Vec<Answer>, Error>(batch.iter().map(answer).collect())
    })?;
    Ok(answers.concat())
}

/// A .scen file for the map `map_name`. Its first query is from the entrance to the exit, and the
/// rest are between random tiles of the largest connected part.
///
/// # Errors
/// If the maze is no flat square map.
pub fn file(
    maze: &Maze,
    map_name: &str,
    (count, seed): (usize, u64),
    progress: Progress,
) -> Result<Vec<u8>, Error> {
    let map = exchange::as_map(maze, &Style::default())?;
    let (grid, layout) = (map.grid(), map.grid().layout());
    let mut octile = Octile::new(&map).ok_or(NOT_A_MAP)?;
    let mut tiles =
        lots(seed).filter_map(|lot| grid.part_cell(0, (lot % grid.part_size(0) as u64) as usize));
    let random = std::iter::from_fn(|| tiles.next().zip(tiles.next()));
    let queries = [(map.entrance(), map.exits()[0])].into_iter().chain(random);
    let solved = queries.filter_map(|(from, to)| {
        let [start, goal] = [from, to].map(|cell| (grid.coord(cell).x, grid.coord(cell).y));
        let (map_size, length) = ((layout.width, layout.height), octile.length(from, to)?);
        Some(Scenario { map_size, start, goal, length })
    });
    let mut scenarios = Vec::new();
    for scenario in solved.take(count.max(1)) {
        scenarios.push(scenario);
        progress(scenarios.len() as u64, count as u64);
    }
    let mut bytes = Vec::new();
    exchange::write_scenarios(&scenarios, map_name, &mut bytes)
        .map_err(maze_render::Error::from)?;
    bytes.pop();
    bytes.extend(seal(&bytes).into_bytes());
    Ok(bytes)
}

/// Whether [`file()`] wrote these bytes, and nobody has changed them since.
pub fn is_ours(bytes: &[u8]) -> bool {
    let (body, end) = bytes.split_at(bytes.len().saturating_sub(seal(b"").len()));
    end == seal(body).as_bytes()
}

/// The format has no comments, so a checksum follows the last length as further decimals. It is
/// smaller than that length's rounding.
fn seal(body: &[u8]) -> String {
    let fnv = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("00{:06}\n", body.iter().fold(0x811c_9dc5, fnv) % 1_000_000)
}
