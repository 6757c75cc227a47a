//! Letters as the outline of one maze, joined by short bridges.

use std::collections::HashMap;
use std::path::PathBuf;

use maze_core::{AnyGrid, Cell, CellSet, Coord, Grid, Layout, Mask, Point, Shape};
use maze_render::Lettering;
use serde::{Deserialize, Serialize};

use crate::ends::{Ends, Place};
use crate::error::Error;
use crate::resize::{self, Size};

/// The words that a blueprint's mask was made of, for a [command](crate::Remake) to name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// The words.
    pub text: String,
    /// The file of their font, unless it is the built-in one.
    pub font_file: Option<PathBuf>,
    /// The top of the first letter, and the foot of the last.
    pub ends: [Coord; 2],
}

impl Wording {
    /// Puts the ends that were not named in the first and the last letter.
    pub fn fill_in(&self, ends: &mut Ends) {
        let [entrance, exit] = self.ends.map(Place::At);
        ends.entrance.get_or_insert(entrance);
        ends.exits.extend(ends.exits.is_empty().then_some(exit));
    }

    /// What must be named for [`fill_in`](Self::fill_in) to give `ends`.
    pub(crate) fn named(&self, ends: &Ends) -> Ends {
        let [entrance, exit] = self.ends.map(Place::At);
        let exits = if ends.exits == [exit] { Vec::new() } else { ends.exits.clone() };
        Ends { entrance: ends.entrance.filter(|&place| place != entrance), exits, ..*ends }
    }
}

/// The columns and rows for `lettering`. One number is the width. Without any, strokes are three
/// cells thick where a plain maze would be 10 cells wide, and one more for each 10 of `usual_width`.
pub fn size(
    lettering: &Lettering,
    shape: Shape,
    size: Option<Size>,
    usual_width: f64,
) -> (u32, u32) {
    let (step, ink) = (resize::step(shape), lettering.size());
    let width = match size {
        Some(Size { width, height: Some(height) }) => return (width, height),
        Some(Size { width, .. }) => width,
        None => {
            let scale = ((2.0 + usual_width / 10.0) / lettering.stroke()).min(200.0);
            (ink.x * scale / step.x).ceil() as u32
        }
    };
    (width, (f64::from(width) * step.x * ink.y / ink.x / step.y).ceil() as u32)
}

/// The mask of `lettering`, as large as fits `layout`, and its [ends](Wording::ends).
///
/// # Errors
/// If the layout takes no mask, or is so small that a letter has no cell.
pub fn outline(lettering: &Lettering, layout: &Layout) -> Result<(Mask, [Coord; 2]), Error> {
    layout.shape.check_mask()?;
    let grid = AnyGrid::new(Layout::new(layout.shape, layout.width, layout.height))?;
    let (geometry, ink) = (grid.geometry(), lettering.size());
    let scale = (ink.x / geometry.extent().x).max(ink.y / geometry.extent().y);
    let mut letters = vec![Vec::new(); lettering.count()];
    for cell in grid.cells() {
        let point = (geometry.centre(cell) - geometry.extent() * 0.5) * scale + ink * 0.5;
        lettering.letter_at(point).inspect(|&letter| letters[letter].push(cell));
    }
    if letters.iter().any(Vec::is_empty) {
        return Err(Error::Unsuited(
            "at this size a letter of the text has no cell; use a larger size",
        ));
    }

    let mut joined = CellSet::new(grid.cell_bound());
    for (number, letter) in letters.iter().enumerate() {
        let mut cells = in_one_piece(&grid, letter);
        if number > 0 {
            // Bridges are low and high by turns, so that the route has to cross each letter.
            cells.extend(bridge(&grid, &cells, &joined, number % 2 == 1));
        }
        cells.into_iter().for_each(|cell| _ = joined.insert(cell));
    }
    let is_inside = |x, y| grid.get((x, y)).is_some_and(|cell| joined.contains(cell));
    let mask = Mask::from_fn(layout.width, layout.height, is_inside)?;

    // An end lies where its gap can open straight up or down, if that is near the corner.
    let end = |letter: &[Cell], way: Point| {
        let opens = |cell| {
            geometry
                .edges(cell)
                .any(|edge| (edge.segment.middle() - geometry.centre(cell)).y * way.y > 0.4)
        };
        let reach = |&cell: &Cell| {
            let centre = geometry.centre(cell);
            centre.x * way.x + centre.y * way.y + f64::from(opens(cell))
        };
        let cell = letter.iter().copied().max_by(|a, b| reach(a).total_cmp(&reach(b)));
        grid.coord(cell.unwrap_or_default())
    };
    let entrance = end(&letters[0], Point::new(-0.1, -1.0));
    let exit = end(&letters[letters.len() - 1], Point::new(0.1, 1.0));
    Ok((mask, [entrance, Coord { z: layout.levels - 1, ..exit }]))
}

fn neighbours(grid: &AnyGrid, cell: Cell) -> impl Iterator<Item = Cell> {
    grid.sides(cell).map(move |side| grid.neighbour(cell, side))
}

/// The cells of a letter, and of bridges to its dots, accents and other loose strokes.
fn in_one_piece(grid: &AnyGrid, letter: &[Cell]) -> Vec<Cell> {
    let mut loose = CellSet::new(grid.cell_bound());
    letter[1..].iter().for_each(|&cell| _ = loose.insert(cell));
    let (mut piece, mut done) = (vec![letter[0]], 0);
    loop {
        while let Some(&cell) = piece.get(done) {
            piece.extend(neighbours(grid, cell).filter(|&next| loose.remove(next)));
            done += 1;
        }
        if loose.is_empty() {
            return piece;
        }
        piece.extend(bridge(grid, &piece, &loose, true));
    }
}

/// The cells between `from` and `to` on a shortest way: the lowest such way, or else the highest.
fn bridge(grid: &AnyGrid, from: &[Cell], to: &CellSet, is_low: bool) -> Vec<Cell> {
    let mut before: HashMap<Cell, Option<Cell>> = from.iter().map(|&cell| (cell, None)).collect();
    let mut layer = from.to_vec();
    while !layer.is_empty() {
        let arrivals =
            layer.iter().filter(|&&cell| neighbours(grid, cell).any(|it| to.contains(it)));
        if let Some(&last) = if is_low { arrivals.max() } else { arrivals.min() } {
            let way = std::iter::successors(Some(last), |cell| before[cell]);
            return way.filter(|cell| before[cell].is_some()).collect();
        }
        for cell in std::mem::take(&mut layer) {
            for next in neighbours(grid, cell) {
                before.entry(next).or_insert_with(|| {
                    layer.push(next);
                    Some(cell)
                });
            }
        }
    }
    Vec::new()
}
