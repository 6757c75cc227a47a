//! Draws a maze of any shape into a scene, from its geometry alone.

use std::collections::{BTreeMap, HashSet};
use std::convert::Infallible;

use maze_core::{AnyGrid, Beyond, Cell, Grid, Layout, Maze, Point, Segment, Side, Unit, Wrap};

use super::font::Face;
pub use super::frame::Frame;
use super::path::Path;
use super::pipes::Layer;
use super::river::River;
use super::scene::{Element, LEFT, Type};
use super::{Scene, marks, strokes};
use crate::rooms::has_open_corner;
use crate::style::PIPE_SHARE;
use crate::wall_lines::WallLines;
use crate::{Colour, Error, Figure, Look, Palette, Style, Tile, pieces};

/// The most cells that are drawn as one group.
const ONE_DISTRICT: u64 = 40_000;

/// The bytes of a maze's scene, and of the work on it.
pub fn memory(grid: &AnyGrid, unit: Unit, style: &Style, has_route: bool, is_shaded: bool) -> u64 {
    let look = style.look;
    let samples = (0..64).filter_map(|n| grid.nth(grid.cell_count() / 64 * n));
    let sides = samples.map(|cell| grid.geometry().edges(cell).count() as u64).sum::<u64>() / 64;
    let (cells, has_walls) = (grid.cell_count() as u64, unit == Unit::Cell && look == Look::Walls);
    // A step takes 24 bytes, in a list that is two thirds full. Walls in line share a step.
    let walls = if has_walls { (36 * sides.saturating_sub(3)).max(18) } else { 0 };
    let floors = match look {
        // Passages in line share a step, unless shading parts them.
        Look::River if grid.layout().shape.is_square() => 50 + 20 * u64::from(is_shaded),
        Look::River => 110 + 60 * u64::from(is_shaded),
        Look::Pipes if grid.layout().shape.is_square() => 90 + 20 * u64::from(is_shaded),
        Look::Pipes => 170 + 20 * u64::from(is_shaded),
        Look::Flood => 42 * (sides + 3),
        _ => {
            (u64::from(is_shaded || !has_walls) + u64::from(style.has_surround(grid, unit)))
                * 36
                * (sides + 3)
        }
    };
    let has_stairs = look.has_walls() && grid.layout().levels > 1;
    let marks = 20 * u64::from(has_route) + 320 * u64::from(has_stairs);
    // The walls of a district are joined all at once.
    let at_once = if cells <= ONE_DISTRICT { cells } else { 4096 * pieces::threads() };
    let crossings = grid.layout().crossings.as_ref().map_or(0, |it| it.places().count() as u64);
    1200 * crossings + cells * (walls + floors + marks) + at_once * 40 * sides
}

impl Scene {
    /// A maze alone. One that `is_page` loses the blank margin of its mask.
    pub(crate) fn of_maze(figure: Figure, style: &Style, is_page: bool) -> Result<Self, Error> {
        let grid = figure.maze.grid();
        let mut widths = style.usual_widths(grid, figure.maze.unit())?;
        if (style.cell_size, style.wall_size, widths.cell) == (None, None, widths.wall) {
            widths.cell = 4;
        }
        let (mut frame, mut size) = Frame::alone(grid, widths.pitch().into(), widths.wall.into());
        frame.is_round = widths.are_round();
        if style.look == Look::Pipes {
            let usual = (frame.pitch * PIPE_SHARE - frame.wall).floor();
            frame.tube = Some(style.cell_size.map_or(usual, f64::from));
        }
        if is_page && figure.maze.unit() == Unit::Cell && grid.layout().mask.is_some() {
            (frame, size) = frame.cropped(grid, size);
        }
        let (palette, has_surround) =
            (&style.palette, style.has_surround(grid, figure.maze.unit()));
        let background = if has_surround { palette.surround() } else { palette.floor };
        let mut scene = Self { is_clear: palette.is_clear, ..Self::new(size, background) };
        let pipes_note = (style.look == Look::Pipes).then_some(crate::look::PIPES_NOTE);
        scene.note =
            grid.layout().crossings.as_ref().map(|_| crate::format::WEAVE_NOTE).or(pipes_note);
        if has_surround && style.look == Look::Walls {
            scene.floor(figure.maze, frame, palette.floor);
        }
        scene.figure(figure, style.look, frame, &style.palette);
        Ok(scene)
    }

    pub(crate) fn figure(&mut self, figure: Figure, look: Look, frame: Frame, palette: &Palette) {
        let grid = figure.maze.grid();
        match look {
            Look::Walls | Look::Pipes => {
                self.bare(figure, look, frame, palette);
                return self.marks(figure, frame);
            }
            Look::Flood => {
                self.has_bare_seams |=
                    frame.pitch.fract() > 0.0 || !grid.layout().shape.is_square();
                let colour =
                    |shade: Option<u8>| shade.map_or(palette.dry(), |it| palette.shade(it));
                self.each_district(&districts(grid), |cells| {
                    let shades = cells.iter().map(|&cell| (cell, figure.shade_of(cell)));
                    patches(grid, frame, shades, colour)
                });
                self.highlight(figure, frame, figure.highlight_colour(palette));
            }
            Look::River => {
                self.highlight(figure, frame, palette.colour(Tile::Highlight));
                if let Some(river) = figure.depth.map(|depth| River::new(figure, depth)) {
                    self.each_district(&districts(grid), |cells| {
                        river.draw(cells, true, frame, palette)
                    });
                    let bridges = self.decks(figure, frame, palette.floor);
                    self.elements.extend(river.draw(&bridges, false, frame, palette));
                }
            }
        }
        self.rails(figure, frame, palette.wall);
        self.route(figure, frame, palette.route);
        // Stairs would hide the colours, and without an outer wall only a route needs its ends.
        let items = figure.maze.items().map(|(cell, item)| (cell, item.into()));
        let ends = figure.ends().filter(|_| !figure.route.is_empty());
        self.symbols(figure, frame, items.chain(ends).collect());
        let is_dark = palette.floor.0.into_iter().map(u32::from).sum::<u32>() < 330;
        if frame.pitch >= 6.0 {
            self.level_names(grid, frame, if is_dark { Colour::WHITE } else { Colour::BLACK });
        }
    }

    fn highlight(&mut self, figure: Figure, frame: Frame, colour: Colour) {
        self.elements.extend(figure.highlight.chunks(256).flat_map(|cells| {
            patches(figure.maze.grid(), frame, cells.iter().map(|&cell| (cell, ())), |()| colour)
        }));
    }

    /// Colours every cell, and the gaps.
    pub(crate) fn floor(&mut self, maze: &Maze, frame: Frame, colour: Colour) {
        let grid = maze.grid();
        self.sills(maze, frame, colour);
        self.each_district(&districts(grid), |cells| {
            patches(grid, frame, cells.iter().map(|&cell| (cell, ())), |()| colour)
        });
    }

    /// Walls or pipes with their shading and route, and no marks yet.
    pub(crate) fn bare(&mut self, figure: Figure, look: Look, frame: Frame, palette: &Palette) {
        match look {
            Look::Pipes => self.pipes(figure, frame, palette),
            _ => self.walls(figure, frame, palette),
        }
        self.level_names(figure.maze.grid(), frame, palette.wall);
    }

    fn pipes(&mut self, figure: Figure, frame: Frame, palette: &Palette) {
        let lit: HashSet<Cell> = figure.highlight.iter().copied().collect();
        let inside = |cell| match figure.shade_of(cell) {
            _ if lit.contains(&cell) => figure.highlight_colour(palette),
            shade => shade.map_or(palette.floor, |shade| palette.shade(shade)),
        };
        let (districts, [casing, core]) = (districts(figure.maze.grid()), Layer::both(frame));
        self.each_district(&districts, |cells| casing.draw(figure, frame, cells, |_| palette.wall));
        self.each_district(&districts, |cells| core.draw(figure, frame, cells, inside));
        // Each bridge again, to hide the round ends of the tube that passes under it.
        for [bridge, _] in figure.maze.grid().crossings() {
            self.elements.extend(casing.span(figure, frame, bridge).map(|it| (palette.wall, it)));
            self.elements.extend(core.span(figure, frame, bridge).map(|it| (inside(bridge), it)));
        }
        self.route(figure, frame, palette.route);
    }

    fn walls(&mut self, figure: Figure, frame: Frame, palette: &Palette) {
        let (maze, grid) = (figure.maze, figure.maze.grid());
        let is_of_tiles = maze.unit() == Unit::Tile;
        let is_dug = is_of_tiles || maze.is_in_rock();
        if is_dug {
            self.rock(maze, frame, palette);
        }
        let districts = districts(grid);
        let floor = |cell| match figure.shade_of(cell) {
            _ if maze.is_water(cell) => None,
            Some(shade) => Some(Some(shade)),
            None => (is_dug && !palette.is_clear).then_some(None),
        };
        let colour = |shade: Option<u8>| shade.map_or(palette.floor, |it| palette.shade(it));
        if is_dug || figure.shade.is_some() {
            self.each_district(&districts, |cells| {
                patches(
                    grid,
                    frame,
                    cells.iter().filter_map(|&cell| Some((cell, floor(cell)?))),
                    colour,
                )
            });
        }
        self.shadows(figure, frame, palette);
        self.highlight(figure, frame, figure.highlight_colour(palette));
        self.route(figure, frame, palette.route);
        if !is_of_tiles {
            let (lines, has_posts) = (WallLines::new(maze), grid.layout().shape.is_square());
            let is_round = !has_posts || frame.is_round;

            self.each_district(&districts, |cells| {
                let walls = cells.iter().flat_map(|&cell| {
                    lines.closed(cell).chain(lone_posts(figure, cell).filter(|_| has_posts))
                });
                let paths =
                    strokes::join(&walls.map(|wall| frame.segment(wall)).collect::<Vec<_>>());
                paths
                    .into_iter()
                    .map(|path| {
                        (palette.wall, Element::Stroke { path, width: frame.wall, is_round })
                    })
                    .collect()
            });
        }
    }

    /// Solid ground for the cells to be cut from. It reaches as far as the outer wall, but for gaps.
    fn rock(&mut self, maze: &Maze, frame: Frame, palette: &Palette) {
        let (geometry, has_walls) = (maze.grid().geometry(), maze.unit() == Unit::Cell);
        if palette.is_clear {
            // Nothing may lie under a clear floor, so only the places without a cell are filled.
            let layout = Layout { mask: None, ..maze.grid().layout().into_owned() };
            let Ok(whole) = AnyGrid::new(layout) else { return };
            let is_rock = |&&place: &&Cell| {
                maze.grid().get(whole.coord(place)).is_none_or(|cell| maze.is_water(cell))
            };
            self.has_bare_seams |= !whole.layout().shape.is_square();
            return self.each_district(&districts(&whole), |places| {
                let rock = places.iter().filter(is_rock).map(|&place| (place, ()));
                patches(&whole, frame, rock, |()| palette.wall)
            });
        }
        let rim = Point::new(frame.wall, frame.wall) * f64::from(u8::from(has_walls));
        let headroom = Point::new(0.0, Frame::headroom(maze.grid()));
        let size =
            frame.stack.map_or(geometry.extent(), |it| it.extent - headroom) * frame.pitch + rim;
        self.patch(Path::rectangle(frame.origin - rim * 0.5, size), palette.wall);
        self.sills(maze, frame, palette.floor);
    }

    /// The floor of the gaps, through the whole thickness of the outer wall.
    fn sills(&mut self, maze: &Maze, frame: Frame, colour: Colour) {
        let geometry = maze.grid().geometry();
        for gap in maze.gaps().iter().filter(|_| maze.unit() == Unit::Cell) {
            let mut path = Path::default();
            let edges = geometry.edges(gap.cell).filter(|edge| edge.side == gap.side);
            edges.for_each(|edge| path.add(frame.segment(edge.segment)));
            self.stroke(path, frame.wall, colour);
        }
    }

    fn each_district(
        &mut self,
        districts: &[Vec<Cell>],
        draw: impl Fn(&[Cell]) -> Vec<(Colour, Element)> + Sync + Send,
    ) {
        let take = |elements| {
            self.elements.extend(elements);
            Ok(())
        };
        let Ok(()): Result<_, Infallible> =
            pieces::in_order(districts.iter(), 2, |cells| draw(cells), take);
    }

    pub(crate) fn route(&mut self, figure: Figure, frame: Frame, colour: Colour) {
        let (grid, route, [way_in, way_out]) =
            (figure.maze.grid(), figure.route, figure.route_gaps());
        let width = frame.route_width();
        let mut path = Path::default();
        for (at, &cell) in route.iter().enumerate() {
            let towards = |other: Option<&Cell>, gap| {
                other.map_or(gap, |&other| grid.side_towards(cell, other))
            };
            let (from, to) = (
                towards(route.get(at.wrapping_sub(1)), way_in),
                towards(route.get(at + 1), way_out),
            );
            grid.geometry()
                .crossing(cell, from, to)
                .into_iter()
                .for_each(|piece| path.add(frame.segment(piece)));
            if path.steps().len() > 200 || at + 1 == route.len() {
                self.stroke(std::mem::take(&mut path), width, colour);
            }
        }
    }

    pub(crate) fn marks(&mut self, figure: Figure, frame: Frame) {
        self.marks_with(figure, frame, figure.marked_ends().collect());
    }

    /// Stairs, items and these ends.
    pub(crate) fn marks_with(&mut self, figure: Figure, frame: Frame, ends: Vec<(Cell, Tile)>) {
        let grid = figure.maze.grid();
        let has_levels = grid.layout().levels > 1;
        let stairs = grid
            .cells()
            .take_while(|_| has_levels)
            .filter_map(|cell| Some((cell, figure.stairs(cell)?)));
        let items = figure.maze.items().map(|(cell, item)| (cell, item.into()));
        self.symbols(figure, frame, stairs.chain(items).chain(ends).collect());
    }

    fn symbols(&mut self, figure: Figure, frame: Frame, mut all: Vec<(Cell, Tile)>) {
        let grid = figure.maze.grid();
        all.sort_by_key(|&(cell, _)| cell);
        // Marks that share a cell stand side by side. An exit that is the entrance needs no mark.
        all.dedup_by(|later, earlier| {
            later.0 == earlier.0 && earlier.1 == Tile::Exit && {
                earlier.1 = later.1;
                true
            }
        });
        let has_halo = figure.shade.is_some() || !figure.route.is_empty();
        for shared in all.chunk_by(|a, b| a.0 == b.0) {
            // A star with its halo reaches 1.33 times its radius.
            let clear = frame.clearance(grid, shared[0].0) / if has_halo { 1.4 } else { 1.25 };
            let radius = clear / (0.3 + 0.7 * shared.len() as f64);
            for (at, &(cell, tile)) in shared.iter().enumerate() {
                let aside = Point::new((2 * at + 1) as f64 - shared.len() as f64, 0.0) * radius;
                self.mark(
                    tile,
                    frame.point(grid.geometry().centre(cell)) + aside,
                    radius,
                    has_halo,
                );
            }
        }
    }

    pub(crate) fn mark(&mut self, tile: Tile, centre: Point, radius: f64, has_halo: bool) {
        marks::draw(self, tile, centre, radius, has_halo);
    }

    pub(crate) fn level_names(&mut self, grid: &AnyGrid, frame: Frame, colour: Colour) {
        let (geometry, corner) =
            (grid.geometry(), frame.stack.map_or(Point::default(), |it| it.corner));
        let largest = if frame.is_paper { 13.0 } else { f64::INFINITY };
        for level in (0..grid.layout().levels).filter(|_| grid.layout().levels > 1) {
            let (name, room) =
                (format!("Level {level}"), (geometry.level_extent().x + 0.4) * frame.pitch);
            let kind = Type { size: (0.7 * frame.pitch).min(largest), face: Face::Regular, colour }
                .fitted(&name, room);
            self.label(
                &name,
                frame.point(geometry.level_origin(level) + corner - Point::new(0.0, 0.45)),
                LEFT,
                kind,
            );
        }
    }
}

/// The cells in compact groups, so that a band of pixels has to look at few paths.
fn districts(grid: &AnyGrid) -> Vec<Vec<Cell>> {
    let geometry = grid.geometry();
    let size = if grid.cell_count() as u64 <= ONE_DISTRICT {
        geometry.extent() * 1.01
    } else {
        Point::new(256.0, 16.0)
    };
    let columns = (geometry.extent().x / size.x) as usize + 1;
    let mut districts = vec![Vec::new(); columns * ((geometry.extent().y / size.y) as usize + 1)];
    for cell in grid.cells() {
        let centre = geometry.centre(cell);
        districts[(centre.y / size.y) as usize * columns + (centre.x / size.x) as usize].push(cell);
    }
    districts
}

/// One patch for the cells of each key.
fn patches<K: Ord>(
    grid: &AnyGrid,
    frame: Frame,
    cells: impl Iterator<Item = (Cell, K)>,
    colour: impl Fn(K) -> Colour,
) -> Vec<(Colour, Element)> {
    let mut paths: BTreeMap<K, Path> = BTreeMap::new();
    cells.for_each(|(cell, key)| frame.outline(grid, cell, paths.entry(key).or_default()));
    paths.into_iter().map(|(key, path)| (colour(key), Element::Patch(path))).collect()
}

/// The posts of a square cell that no wall may touch: south-east of it, and along a wrapped border.
/// Tiles show them, so drawings do too.
fn lone_posts(Figure { maze, .. }: Figure, cell: Cell) -> impl Iterator<Item = Segment> {
    let (grid, open) = (maze.grid(), maze.open_sides(cell));
    let goes_round = |first, then| {
        open.contains(first) && maze.open_sides(grid.neighbour(cell, first)).contains(then)
    };
    let inner = (goes_round(Side::EAST, Side::SOUTH)
        && goes_round(Side::SOUTH, Side::EAST)
        && !has_open_corner(maze, cell))
    .then(|| grid.geometry().centre(cell) + Point::new(0.5, 0.5));
    let geometry = (grid.layout().wrap != Wrap::default()).then(|| grid.geometry());
    let edges: Vec<_> = geometry.iter().flat_map(|geometry| geometry.edges(cell)).collect();
    let wrapped = edges
        .into_iter()
        .filter(move |edge| matches!(edge.beyond, Beyond::Wrapped(..)) && open.contains(edge.side));
    let posts = wrapped.flat_map(|edge| [0.0, 1.0].map(|end| edge.segment.at(end))).chain(inner);
    posts.map(|post| Segment::line(post, post + Point::new(0.001, 0.0)))
}
