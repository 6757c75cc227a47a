//! The mazes in one row of a sheet, each with all that is drawn over it.

use maze_algos::{Knob, Start};
use maze_core::{AnyGrid, Cell, Maze, Point};
use maze_render::Look;
use maze_render::sheet::Panel;

use super::comparison::Comparison;
use super::rows::Row;
use crate::batches::{self, QUIET};
use crate::blueprint::Blueprint;
use crate::ends::{Ends, Place};
use crate::error::Error;
use crate::marking::{Marking, Marks};
use crate::resize;

/// The most cells whose walls a panel can show legibly.
pub(super) const ROOM: Point = Point::new(200.0, 200.0);

/// A maze as one row shows it.
#[derive(Clone, Debug)]
pub struct Pictured {
    row: Row,
    maze: Maze,
    /// The cell from which distances count.
    source: Cell,
    marks: Marks,
}

impl Pictured {
    /// The picture, and the words that go under it.
    pub fn panel(&self) -> Panel<'_> {
        let (figure, look) = (self.marks.over(&self.maze), self.row.look());
        let count = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        let route = match figure.route.len().checked_sub(1) {
            Some(moves) => format!("route of {}", count(moves, "move")),
            None => "no route".into(),
        };
        let notes = match (figure.shade, figure.cycle, self.row) {
            (Some(_), Some(cycle), _) => ["0".into(), format!("{cycle} moves, and again")],
            (Some(shade), None, _) => ["0".into(), count(shade.max() as usize, "move")],
            (.., Row::DeadEnds) => [count(figure.highlight.len(), "dead end"), route],
            (.., Row::Junctions) => [count(figure.highlight.len(), "junction"), route],
            (.., Row::Route) => [String::new(), route],
            _ => Default::default(),
        };
        Panel { figure, look, dot: (!look.has_walls()).then_some(self.source), notes }
    }
}

impl Comparison {
    /// Each generator's maze for `row`.
    ///
    /// # Errors
    /// If the grid is too large to show.
    pub fn pictured(&self, row: Row) -> Result<Vec<Pictured>, Error> {
        let shown = self.shown_grid(ROOM)?;
        // Outside mazes cannot be made larger, and ours must stay comparable.
        let grid = enlarged(&shown, row.look()).filter(|_| self.outside.is_none()).unwrap_or(shown);
        let mut all = batches::map(&self.lineup[..], QUIET, |blueprint| {
            if row.look().has_walls() {
                let maze = blueprint.on(&grid).make()?;
                return Ok(self.picture(row, maze.entrance(), maze));
            }
            let (source, maze) = self.grown(blueprint, &grid)?;
            Ok::<_, Error>(self.picture(row, source, maze))
        })?;
        if let Some(outside) = &self.outside {
            if *outside.grid() != grid {
                return Err(Error::Unsuited(
                    "the sample's mazes are too large to show; ask for the figures alone",
                ));
            }
            let maze = outside.mazes()[0].clone();
            let source = if row.look().has_walls() { maze.entrance() } else { all[0].source };
            all.push(self.picture(row, source, maze));
        }
        Ok(all)
    }

    /// Any maze as `row` shows it, whoever made it.
    fn picture(&self, row: Row, source: Cell, maze: Maze) -> Pictured {
        let marks =
            Marking { cycle: self.cycle, ..row.marking() }.mark_for(row.look(), &maze, source);
        Pictured { row, maze, source, marks }
    }

    /// A maze on `grid`, and the cell that it grew from: the centre, unless coordinates were given.
    /// A generator that has no start is read from the same cell as the others.
    fn grown(&self, blueprint: &Blueprint, grid: &AnyGrid) -> Result<(Cell, Maze), Error> {
        let given = |each: &Blueprint| match each.on(grid).recipe.knobs.start? {
            Start::At(coord) => grid.get(coord),
            _ => None,
        };
        let source = [blueprint].into_iter().chain(self.lineup.iter()).find_map(given);
        let source = source.unwrap_or_else(|| grid.centre(0));
        let mut blueprint = Blueprint { ends: Ends::default(), ..blueprint.on(grid) };
        blueprint.recipe.knobs.start =
            blueprint.recipe.generator.takes(Knob::Start).then(|| grid.coord(source).into());
        // A sparse maze has a grid of its own, and is sure to keep only its ends.
        let at = grid.coord(source);
        blueprint.ends.entrance = blueprint.remodel.sparse().map(|_| Place::At(at));
        let maze = blueprint.make()?;
        Ok((maze.grid().cell_at(at)?, maze))
    }
}

/// Without walls there is room for more cells, and a texture shows best in many.
fn enlarged(grid: &AnyGrid, look: Look) -> Option<AnyGrid> {
    let extent = grid.geometry().extent();
    let side = extent.x.max(extent.y);
    let wanted = match look {
        Look::River => (1.5 * side).min(100.0),
        Look::Flood => (2.0 * side).clamp(200.0, 300.0),
        _ => return None,
    };
    resize::scaled(grid, wanted / side)
}
