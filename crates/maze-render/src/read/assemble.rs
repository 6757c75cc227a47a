//! Turns tiles into a maze: its grid, passages, items and ends.

use maze_core::{
    AnyGrid, Gap, Grid, Heading, Layout, Mask, Maze, Shape, Side, WallSet, Wrap, with_grid,
};

use super::ends::Shown;
use super::error::{Error, unreadable};
use super::loaded::{Loaded, Options};
use super::outline;
use super::tile_map::{TileMap, UNKNOWN, is_end, is_stairs};
use crate::Tile;

impl TileMap {
    /// A maze of cells if the tiles lie on a lattice, and else one of tiles.
    pub fn into_maze(mut self, options: &Options) -> Result<Loaded, Error> {
        // On one level, the symbols of stairs are marks like any other.
        let may_be_flat = || self.is_lattice() || self.marks().nth(2).is_none();
        if self.has_stairs() && may_be_flat() && self.levels().is_err() {
            self.tiles.iter_mut().filter(|tile| is_stairs(**tile)).for_each(|tile| *tile = UNKNOWN);
        }
        self.name_ends();
        let layout = Layout::new(Shape::Square, self.width as u32 / 2, self.height() as u32 / 2);
        let shown = if self.has_stairs() {
            self.levels()
        } else if self.is_lattice() {
            self.cells_in(layout)
        } else if let mask @ Some(_) = self.mask_in_rock(&layout)? {
            let shown = self.cells_in(Layout { mask, ..layout })?;
            Ok(Shown { maze: shown.maze.in_rock(), ..shown })
        } else if self.is_drawn_in_lines || self.is_outline() {
            let mask = self.mask_of(layout.width, layout.height)?;
            self.cells_in(Layout { mask, ..layout })
        } else {
            self.as_tiles()
        };
        shown?.furnish(self.doubt.as_deref(), options)
    }

    /// A maze in which each open tile is a cell.
    pub fn as_tiles(&self) -> Result<Shown, Error> {
        let (width, height) = (self.width as u32, self.height() as u32);
        let mask = Mask::from_fn(width, height, |x, y| !self.is_wall(x as usize, y as usize));
        let mask = mask.map_err(|error| match error {
            maze_core::Error::EmptyMask => unreadable("every tile is wall"),
            other => other.into(),
        })?;
        let grid =
            AnyGrid::new(Layout { mask: Some(mask), ..Layout::new(Shape::Square, width, height) })?;
        let cell_at = |x: usize, y: usize| grid.get((x as u32, y as u32));
        let gaps = self.gaps().into_iter().filter_map(|(x, y)| {
            let faces_out = [x == 0, y == 0, x + 1 == self.width, y + 1 == self.height()];
            let side = (0..4).map(Side::new).find(|&side| faces_out[side.number()])?;
            Some(Gap { cell: cell_at(x, y)?, side })
        });
        let marks = self.marks().filter_map(|(x, y, tile)| Some((cell_at(x, y)?, tile)));
        Ok(Shown { gaps: gaps.collect(), marks: marks.collect(), maze: Maze::of_tiles(grid) })
    }

    /// The outline of the first level, unless it fills its rectangle.
    fn mask_of(&self, width: u32, height: u32) -> Result<Option<Mask>, Error> {
        if self.height() <= 2 * height as usize || self.width <= 2 * width as usize {
            return Err(Error::Unreadable(
                "its last row of posts is missing; is the maze cut off?".into(),
            ));
        }
        let rows: Vec<&[Tile]> = self
            .rows()
            .take(2 * height as usize + 1)
            .map(|row| &row[..2 * width as usize + 1])
            .collect();
        let level = Self::of_rows(&rows)?;
        if level.is_lattice() {
            return Ok(None);
        }
        let found = outline::find(&level)
            .ok_or_else(|| Error::Unreadable("its lines enclose no cell".into()))?;
        let is_inside = |x: u32, y: u32| found.inside[y as usize * width as usize + x as usize];
        if let Some((x, y)) = found.stray_wall {
            return Err(unreadable(format!("the wall at {x},{y} lies outside its outer wall")));
        }
        Ok(found
            .inside
            .contains(&false)
            .then(|| Mask::from_fn(width, height, is_inside))
            .transpose()?)
    }

    /// Tries each number of levels that would fill the tiles, until the stairs line up.
    fn levels(&self) -> Result<Shown, Error> {
        let gap = maze_core::Geometry::LEVEL_GAP as usize;
        for levels in 2..=Layout::MAX_SIDE.min((self.width * self.height() / 9) as u32) {
            let [columns, rows] =
                maze_core::Geometry::arrangement(levels).map(|count| count as usize);
            let side = |tiles: usize, count: usize| {
                let cells = ((tiles / 2 + gap) / count).checked_sub(gap)?;
                (cells > 0 && 2 * ((cells + gap) * count - gap) + 1 == tiles).then_some(cells)
            };
            let (Some(width), Some(height)) =
                (side(self.width, columns), side(self.height(), rows))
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
                        && x < self.width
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

    /// Reads the cells of `layout`. It is wrapped where gaps face each other across the border,
    /// and the ends are shown without them.
    fn cells_in(&self, layout: Layout) -> Result<Shown, Error> {
        let flat = self.cells_on(AnyGrid::new(layout.clone())?);
        let grid = flat.maze.grid();
        let mut ends: Vec<_> =
            flat.marks.iter().filter(|mark| is_end(mark.1)).map(|m| m.0).collect();
        ends.sort_unstable();
        let crossings = |near: Side, far: Side| {
            let gaps = |side| flat.gaps.iter().filter(move |gap| gap.side == side);
            let along = |gap: &Gap| {
                let at = grid.coord(gap.cell);
                (if near == Side::WEST { at.y } else { at.x }, at.z)
            };
            let faces = gaps(near).map(along).eq(gaps(far).map(along));
            let are_ends =
                gaps(near).chain(gaps(far)).all(|gap| ends.binary_search(&gap.cell).is_ok());
            if faces && !are_ends { gaps(near).count() } else { 0 }
        };
        let (x, y) = (crossings(Side::WEST, Side::EAST), crossings(Side::NORTH, Side::SOUTH));
        let is_spanned = flat.maze.passages().len() + grid.part_count() >= grid.cell_count();
        let wrap = match ends.len() {
            2.. => Wrap { x: x > 0, y: y > 0 },
            _ if is_spanned && x.max(y) < 2 => Wrap::default(),
            _ if ends.len() + flat.gaps.len() < 2 * x.max(y) + 2 => Wrap::default(),
            _ => Wrap { x: x > y, y: y > x },
        };
        let wrapped = (wrap != Wrap::default()).then(|| AnyGrid::new(Layout { wrap, ..layout }));
        Ok(wrapped.and_then(Result::ok).map_or(flat, |grid| self.cells_on(grid)))
    }

    /// Reads the walls of each cell of `grid` from the tiles round it.
    fn cells_on(&self, grid: AnyGrid) -> Shown {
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
                    if is_end(beside) && (!inner.contains(side) || side >= Side::EAST) {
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
        Shown { maze: Maze::with_passages(grid, &passages), gaps, marks }
    }
}

fn leads(tile: Tile, way: Heading) -> bool {
    matches!(
        (tile, way),
        (Tile::StairsUp | Tile::StairsBoth, Heading::Up)
            | (Tile::StairsDown | Tile::StairsBoth, Heading::Down)
    )
}
