//! Lays mazes out in a terminal, two pixels to a character.

use maze_core::{AnyGrid, Point};
use maze_render::Colour;
use maze_render::animation::{Act, Projector, Recording};

use crate::system::terminal::{Line, has_colour};

const GUTTER: usize = 2;
/// The legend, the position and the keys.
const FOOT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub struct Stage {
    /// The pixels across a passage. A wall has one.
    pub cell_size: u32,
    across: usize,
}

impl Stage {
    /// The cells that each of `count` mazes has room for.
    pub fn room(count: usize, is_square: bool, (columns, rows): (usize, usize)) -> Point {
        let pitch = match () {
            () if !is_square => 5.0,
            () if count == 1 && has_colour() => 3.0,
            () => 2.0,
        };
        let room = |across: usize| {
            let width = ((columns + GUTTER) / across).saturating_sub(GUTTER);
            let lines = (rows.saturating_sub(FOOT) / count.div_ceil(across)).saturating_sub(1);
            let margin = if is_square { 1.0 } else { 8.0 };
            let [x, y] =
                [width, lines * pixels_in_a_line()].map(|pixels| (pixels as f64 - margin) / pitch);
            Point::new(x.min(2.0 * y).min(40.0), y.min(1.5 * x).min(30.0))
        };
        (1..=count)
            .map(room)
            .max_by(|a, b| a.x.min(a.y).total_cmp(&b.x.min(b.y)))
            .unwrap_or_default()
    }

    /// The layout with the widest passages, if any fits.
    pub fn largest(grid: &AnyGrid, count: usize, (columns, rows): (usize, usize)) -> Option<Self> {
        (Self::least(grid).cell_size..=7).rev().find_map(|cell_size| {
            let (width, height) = Projector::size_for(grid, cell_size, 1);
            let across = ((columns + GUTTER) / (width + GUTTER)).min(count);
            let lines = 1 + height.div_ceil(pixels_in_a_line());
            (across > 0 && count.div_ceil(across) * lines + FOOT <= rows)
                .then_some(Self { cell_size, across })
        })
    }

    /// The layout for a terminal that has become too small.
    pub fn least(grid: &AnyGrid) -> Self {
        Self { cell_size: if grid.layout().shape.is_square() { 1 } else { 3 }, across: usize::MAX }
    }

    /// The mazes under their names and the steps that are running in their `frames`, and the legend.
    pub fn draw(
        self,
        acts: &[Act],
        projectors: &[Projector],
        part: usize,
        frames: &[usize],
    ) -> Vec<Line> {
        let mut headings =
            acts.iter().zip(frames).map(|(act, &frame)| heading(act, part, frame, acts.len() == 1));
        let (palette, mut lines, step) = (Projector::palette(), Vec::new(), pixels_in_a_line());
        for projectors in projectors.chunks(self.across) {
            let (top, height) = (lines.len(), projectors[0].height());
            lines.resize(top + 1 + height.div_ceil(step), Line::default());
            for (column, projector) in projectors.iter().enumerate() {
                let left = column * (projector.width() + GUTTER);
                lines[top].tab(left.saturating_sub(1));
                lines[top..].iter_mut().for_each(|line| line.tab(left));
                lines[top].write(&headings.next().unwrap_or_default(), None);
                for (line, y) in lines[top + 1..].iter_mut().zip((0..height).step_by(step)) {
                    let mut below = projector.row(y + 1).map(|pixel| palette[usize::from(pixel)].0);
                    for (colour, symbol) in
                        projector.row(y).map(|pixel| palette[usize::from(pixel)])
                    {
                        match step {
                            1 => line.push(symbol, None),
                            _ => line
                                .push('▀', Some([colour, below.next().unwrap_or(Colour::WHITE)])),
                        }
                    }
                }
            }
        }
        lines.push(legend(acts, part));
        lines
    }
}

/// Only a maze that `is_alone` has room for a step's words.
fn heading(act: &Act, part: usize, frame: usize, is_alone: bool) -> String {
    let recording = &act.parts[part];
    let numbers: Vec<String> = recording.running(frame).map(|step| step.to_string()).collect();
    let last = recording.running(frame).last().and_then(|step| recording.steps.get(step - 1));
    match last {
        None => act.label.clone(),
        Some(words) if is_alone => format!("{}, step {}: {words}", act.label, numbers.join("+")),
        Some(_) => format!("{}, step {}", act.label, numbers.join("+")),
    }
}

/// Without colours a pixel needs a whole character.
fn pixels_in_a_line() -> usize {
    if has_colour() { 2 } else { 1 }
}

fn legend(acts: &[Act], part: usize) -> Line {
    let mut line = Line::default();
    for ink in Recording::legend(acts.iter().map(|act| &act.parts[part])) {
        line.push(if has_colour() { ' ' } else { ink.symbol() }, Some([ink.colour(); 2]));
        line.write(&format!(" {}   ", ink.meaning()), None);
    }
    line
}
