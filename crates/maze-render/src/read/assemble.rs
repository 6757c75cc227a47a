//! Turns tiles into a maze: its grid, passages, items and ends.

use maze_core::{
    AnyGrid, Cell, Coord, Gap, Grid, Heading, Item, Layout, Mask, Maze, Shape, Side, WallSet, Wrap,
    with_grid,
};

use super::{Error, TileMap, outline};
use crate::Tile;

impl TileMap {
    /// A maze of cells if the tiles lie on a lattice, and else one of tiles.
    pub fn into_maze(self) -> Result<Maze, Error> {
        let layout = Layout::new(Shape::Square, self.width() as u32 / 2, self.height() as u32 / 2);
        if self.has_stairs() {
            self.levels()
        } else if self.is_lattice() {
            self.cells_in(layout)
        } else if self.is_drawn_in_lines() || self.is_outline() {
            let mask = self.mask_of(layout.width, layout.height)?;
            self.cells_in(Layout { mask, ..layout })
        } else {
            self.into_tile_maze()
        }
    }

    /// A maze in which each open tile is a cell.
    pub fn into_tile_maze(self) -> Result<Maze, Error> {
        let (width, height) = (self.width() as u32, self.height() as u32);
        let mask = Mask::from_fn(width, height, |x, y| !self.is_wall(x as usize, y as usize));
        let mask = mask.map_err(|error| match error {
            maze_core::Error::EmptyMask => Error::Unreadable("every tile is wall".into()),
            other => other.into(),
        })?;
        let grid =
            AnyGrid::new(Layout { mask: Some(mask), ..Layout::new(Shape::Square, width, height) })?;
        let cell_at = |x: usize, y: usize| grid.get((x as u32, y as u32));

        // A gap may be several tiles wide, and its middle stands for it.
        let border = if self.has_border() { self.border() } else { Vec::new() };
        let runs = border.split(|&(x, y)| self.is_wall(x, y)).filter(|run| !run.is_empty());
        let cells = runs.filter_map(|run| cell_at(run[run.len() / 2].0, run[run.len() / 2].1));
        let gaps = cells.filter_map(|cell| {
            let at = grid.coord(cell);
            let faces_out = [at.x == 0, at.y == 0, at.x + 1 == width, at.y + 1 == height];
            let side = (0..4).map(Side::new).find(|&side| faces_out[side.number()])?;
            Some(Gap { cell, side })
        });
        let marks = self.marks().filter_map(|(x, y, tile)| Some((cell_at(x, y)?, tile)));
        furnish(Maze::of_tiles(grid.clone()), gaps.collect(), marks)
    }

    /// The outline of the first level, unless it fills its rectangle.
    fn mask_of(&self, width: u32, height: u32) -> Result<Option<Mask>, Error> {
        if self.height() <= 2 * height as usize || self.width() <= 2 * width as usize {
            return Err(Error::Unreadable(
                "its last row of posts is missing; is the maze cut off?".into(),
            ));
        }
        let rows: Vec<&[Tile]> = self
            .rows()
            .take(2 * height as usize + 1)
            .map(|row| &row[..2 * width as usize + 1])
            .collect();
        let level = Self::of_all_rows(&rows)?;
        if level.is_lattice() {
            return Ok(None);
        }
        let found = outline::find(&level)
            .ok_or_else(|| Error::Unreadable("its lines enclose no cell".into()))?;
        let is_inside = |x: u32, y: u32| found.inside[y as usize * width as usize + x as usize];
        Ok(found
            .inside
            .contains(&false)
            .then(|| Mask::from_fn(width, height, is_inside))
            .transpose()?)
    }

    /// Tries each number of levels that would fill the tiles, until the stairs line up.
    fn levels(&self) -> Result<Maze, Error> {
        let gap = maze_core::Geometry::LEVEL_GAP as usize;
        for levels in 2..=Layout::MAX_SIDE.min((self.width() * self.height() / 9) as u32) {
            let [columns, rows] =
                maze_core::Geometry::arrangement(levels).map(|count| count as usize);
            let side = |tiles: usize, count: usize| {
                let cells = ((tiles / 2 + gap) / count).checked_sub(gap)?;
                (cells > 0 && 2 * ((cells + gap) * count - gap) + 1 == tiles).then_some(cells)
            };
            let (Some(width), Some(height)) =
                (side(self.width(), columns), side(self.height(), rows))
            else {
                continue;
            };
            let is_matched = |(x, y, tile): (usize, usize, Tile)| {
                let (pitch_x, pitch_y) = (2 * (width + gap), 2 * (height + gap));
                let level = y / pitch_y * columns + x / pitch_x;
                let shows = |level: usize, stairs: Tile| {
                    let (x, y) = (
                        level % columns * pitch_x + x % pitch_x,
                        level / columns * pitch_y + y % pitch_y,
                    );
                    level < levels as usize
                        && x < self.width()
                        && y < self.height()
                        && [stairs, Tile::StairsBoth, Tile::Entrance, Tile::Exit]
                            .contains(&self.at(x, y))
                };
                (!leads(tile, Heading::Up) || shows(level + 1, Tile::StairsDown))
                    && (!leads(tile, Heading::Down)
                        || (level > 0 && shows(level - 1, Tile::StairsUp)))
            };
            if self.marks().all(is_matched) {
                let (width, height) = (width as u32, height as u32);
                let layout = Layout {
                    levels,
                    mask: self.mask_of(width, height)?,
                    ..Layout::new(Shape::Square, width, height)
                };
                return self.cells_in(layout);
            }
        }
        Err(Error::Unreadable("it has stairs (<, > or %) that do not line up from level to level; JSON keeps any maze whole".into()))
    }

    /// Reads the cells of `layout`. It is wrapped only if gaps face each other across the border,
    /// it lacks passages without them, and its ends are shown in some other way.
    fn cells_in(&self, layout: Layout) -> Result<Maze, Error> {
        let flat = self.cells_on(AnyGrid::new(layout.clone())?)?;
        let (grid, gaps) = (flat.grid(), flat.gaps());
        let is_spanned =
            |maze: &Maze| maze.passages().len() + maze.grid().part_count() >= grid.cell_count();
        let has_gap = |end: Cell| gaps.iter().any(|gap| gap.cell == end);
        if is_spanned(&flat)
            || (gaps.len() <= 2 && has_gap(flat.entrance()) && has_gap(flat.exits()[0]))
        {
            return Ok(flat);
        }
        let face = |near: Side, far: Side, along: fn(Coord) -> (u32, u32)| {
            let places = |side| {
                gaps.iter()
                    .filter(move |gap| gap.side == side)
                    .map(|gap| along(grid.coord(gap.cell)))
            };
            places(near).next().is_some() && places(near).eq(places(far))
        };
        let (x, y) = (
            face(Side::WEST, Side::EAST, |at| (at.y, at.z)),
            face(Side::NORTH, Side::SOUTH, |at| (at.x, at.z)),
        );
        let wraps = Wrap::ALL[1..].iter().filter(|wrap| (x || !wrap.x) && (y || !wrap.y));
        let mut wrapped = wraps.filter_map(|&wrap| {
            self.cells_on(AnyGrid::new(Layout { wrap, ..layout.clone() }).ok()?).ok()
        });
        Ok(wrapped.find(is_spanned).unwrap_or(flat))
    }

    /// Reads the walls of each cell of `grid` from the tiles round it.
    fn cells_on(&self, grid: AnyGrid) -> Result<Maze, Error> {
        let (mut passages, mut gaps, mut marks) =
            (WallSet::new(grid.wall_bound()), Vec::new(), Vec::new());
        let layout = grid.layout();
        for (z, y) in (0..layout.levels).flat_map(|z| (0..layout.height).map(move |y| (z, y))) {
            let origin = grid.geometry().level_origin(z);
            let row = 2 * (origin.y as usize + y as usize) + 1;
            with_grid!(&grid, |cells| for x in 0..layout.width {
                let Some(cell) = grid.get((x, y, z)) else { continue };
                let column = 2 * (origin.x as usize + x as usize) + 1;
                let around = [
                    self.at(column - 1, row),
                    self.at(column, row - 1),
                    self.at(column + 1, row),
                    self.at(column, row + 1),
                ];
                let (tile, inner) = (self.at(column, row), cells.sides(cell));
                for (side, beside) in (0..4).map(Side::new).zip(around) {
                    if inner.contains(side) {
                        passages.insert_if(beside != Tile::Wall, cells.wall(cell, side));
                    } else if beside != Tile::Wall && grid.outer_sides(cell).contains(side) {
                        gaps.push(Gap { cell, side });
                    }
                    // A mark in a gap stands for the cell within, and one in a passage for the first beside it.
                    if matches!(beside, Tile::Entrance | Tile::Exit)
                        && (!inner.contains(side) || side >= Side::EAST)
                    {
                        marks.push((cell, beside));
                    }
                }
                if tile != Tile::Open {
                    marks.push((cell, tile));
                    inner
                        .filter(|&side| leads(tile, cells.heading(cell, side)))
                        .for_each(|side| passages.insert_if(true, cells.wall(cell, side)));
                }
            });
        }
        furnish(Maze::with_passages(grid, &passages), gaps, marks.into_iter())
    }
}

fn leads(tile: Tile, way: Heading) -> bool {
    matches!(
        (tile, way),
        (Tile::StairsUp | Tile::StairsBoth, Heading::Up)
            | (Tile::StairsDown | Tile::StairsBoth, Heading::Down)
    )
}

/// Adds the items, and takes the ends from the marks, else from the gaps, else from the corners.
fn furnish(
    mut maze: Maze,
    mut gaps: Vec<Gap>,
    marks: impl Iterator<Item = (Cell, Tile)>,
) -> Result<Maze, Error> {
    let (mut entrances, mut exits) = (Vec::new(), Vec::new());
    for (cell, tile) in marks {
        match tile {
            Tile::Entrance => entrances.push(cell),
            Tile::Exit => exits.push(cell),
            Tile::Trap => maze.set_item(cell, Item::Trap)?,
            Tile::Treasure => maze.set_item(cell, Item::Treasure)?,
            _ => {}
        }
    }
    let grid = maze.grid().clone();
    if let [first, second, ..] = entrances[..]
        && first != second
    {
        let [first, second] = [first, second].map(|cell| grid.coord(cell));
        return Err(Error::Unreadable(format!(
            "it marks two entrances, at {first} and at {second}; keep one S"
        )));
    }

    gaps.sort_by_key(|gap| (gap.cell, gap.side != Side::NORTH));
    let corners = [0, grid.cell_count() - 1].map(|number| grid.nth(number).unwrap_or_default());
    let way_in = gaps.iter().position(|gap| match entrances.first() {
        Some(&entrance) => gap.cell == entrance,
        None => !exits.contains(&gap.cell),
    });
    gaps[..way_in.map_or(0, |at| at + 1)].rotate_right(way_in.is_some().into());
    let far_corner = |taken: &[Cell], first: usize| {
        corners[if taken.contains(&corners[first]) { 1 - first } else { first }]
    };
    let entrance = entrances
        .first()
        .copied()
        .or(way_in.map(|_| gaps[0].cell))
        .unwrap_or_else(|| far_corner(&exits, 0));
    if exits.is_empty() {
        let others = &gaps[usize::from(way_in.is_some())..];
        exits.extend(
            others.iter().map(|gap| gap.cell).filter(|&cell| cell != entrance || others.len() == 1),
        );
    }
    if exits.is_empty() {
        exits.push(far_corner(&[entrance], 1));
    }
    exits.dedup();
    maze.set_ends(entrance, &exits)?;
    maze.set_gaps(&gaps)?;
    Ok(maze)
}
