//! Events, grouped into a bounded number of frames.

use std::collections::BTreeSet;

use maze_core::{AnyGrid, Cell, CellMap, CellSet, Event, Grid, Maze, Role, Wall, WallSet};

use super::ink::Ink;
use super::sets::Sets;
use crate::Error;

/// The most cells that can be recorded.
pub const MAX_CELLS: usize = 250_000;

/// One difference between a frame and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The cell now has this ink.
    Paint(Cell, Ink),
    /// The wall is now open, or closed.
    Wall(Wall, bool),
    /// The closed wall is now shown as refused, or no longer. It is for one frame.
    Refuse(Wall, bool),
}

/// What changed in each frame. Only the net change of a frame is kept, so a walk of a billion
/// steps takes no more room than a short one.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The algorithm's steps in words, for whoever shows which are [`running`](Self::running).
    pub steps: Vec<String>,
    changes: Vec<Change>,
    /// Where in `changes` each frame ends.
    ends: Vec<usize>,
    /// For each frame, a bit for each step that ran in it.
    running: Vec<u32>,
    turns: u64,
}

/// Runs an algorithm and reports its events. It is called twice, and must do the same both times.
type Run<'a> = &'a dyn Fn(&mut dyn FnMut(Event));

impl Recording {
    /// Records a generator in at most `frames` frames. Before the first, every wall is closed and
    /// every cell unvisited.
    ///
    /// # Errors
    /// If the grid has more than [`MAX_CELLS`].
    pub fn of_carving(grid: &AnyGrid, frames: usize, run: Run) -> Result<Self, Error> {
        Self::check(grid.cell_count())?;
        Ok(Recorder::new(grid, WallSet::new(grid.wall_bound()), Role::Unvisited)
            .record(frames, run))
    }

    /// Records a solver in at most `frames` frames. Before the first, `maze` stands finished.
    ///
    /// # Errors
    /// If the grid has more than [`MAX_CELLS`].
    pub fn of_search(maze: &Maze, frames: usize, run: Run) -> Result<Self, Error> {
        Self::check(maze.grid().cell_count())?;
        Ok(Recorder::new(maze.grid(), maze.passages().clone(), Role::Done).record(frames, run))
    }

    /// Tells whether a maze of this many cells can be recorded.
    ///
    /// # Errors
    /// If they are more than [`MAX_CELLS`].
    pub fn check(cells: usize) -> Result<(), Error> {
        let too_large = || {
            Error::too_large(
                format!("an animation of {cells} cells"),
                format!("{MAX_CELLS} cells, such as 500x500"),
            )
        };
        (cells <= MAX_CELLS).then_some(()).ok_or_else(too_large)
    }

    /// The number of frames; at least one.
    pub fn frame_count(&self) -> usize {
        self.ends.len()
    }

    /// How many turns the algorithm's loop took.
    pub fn turns(&self) -> u64 {
        self.turns
    }

    /// The numbers of the steps, from 1, that led to the end of frame count `frame`.
    pub fn running(&self, frame: usize) -> impl Iterator<Item = usize> + use<> {
        let bits = frame.checked_sub(1).and_then(|at| self.running.get(at)).copied().unwrap_or(0);
        (1..32).filter(move |step| bits >> step & 1 == 1)
    }

    /// The changes from the end of frame count `from` to that of `to`.
    pub fn changes(&self, from: usize, to: usize) -> &[Change] {
        let end = |count: usize| {
            count.min(self.ends.len()).checked_sub(1).map_or(0, |last| self.ends[last])
        };
        &self.changes[end(from.min(to))..end(to)]
    }

    /// The inks that these recordings show on the way, with one for all the sets.
    pub fn legend<'a>(recordings: impl IntoIterator<Item = &'a Self>) -> Vec<Ink> {
        let mut is_used = [false; Ink::COUNT];
        for change in recordings.into_iter().flat_map(|recording| &recording.changes) {
            match change {
                Change::Paint(_, ink) => is_used[ink.number()] = true,
                Change::Refuse(..) => is_used[Ink::REFUSED.number()] = true,
                Change::Wall(..) => {}
            }
        }
        let mut inks: Vec<Ink> =
            Ink::all().filter(|ink| is_used[ink.number()] && *ink > Ink::DONE).collect();
        inks.dedup_by_key(|ink| ink.meaning());
        inks
    }
}

struct Recorder<'a> {
    grid: &'a AnyGrid,
    all_walls: WallSet,
    roles: CellMap<Role>,
    passages: WallSet,
    sets: Option<Sets<'a>>,
    focus: Option<Cell>,
    /// The state at the end of the last frame.
    shown: (CellMap<Ink>, WallSet),
    shown_focus: Option<Cell>,
    touched_cells: (Vec<Cell>, CellSet),
    touched_walls: Vec<Wall>,
    /// In this frame, and in the last.
    refused: [BTreeSet<Wall>; 2],
    /// A bit for each step that began in this frame, and for the one that began last.
    running: [u32; 2],
    recording: Recording,
}

impl<'a> Recorder<'a> {
    fn new(grid: &'a AnyGrid, passages: WallSet, role: Role) -> Self {
        Self {
            grid,
            all_walls: grid.all_walls(),
            roles: CellMap::new(grid, role),
            shown: (CellMap::new(grid, Ink::of(role, 0)), passages.clone()),
            passages,
            sets: None,
            focus: None,
            shown_focus: None,
            touched_cells: (Vec::new(), CellSet::new(grid.cell_bound())),
            touched_walls: Vec::new(),
            refused: Default::default(),
            running: [0; 2],
            recording: Recording::default(),
        }
    }

    fn record(mut self, frames: usize, run: Run) -> Recording {
        let (mut turns, mut has_sets) = (0_u64, false);
        run(&mut |event| {
            turns += u64::from(event == Event::Turn);
            has_sets |= matches!(event, Event::Mark(_, Role::InSet));
        });
        self.sets = has_sets.then(|| Sets::new(self.grid));
        self.recording.turns = turns;

        // The last frame is the result, with nothing going on.
        let (frames, mut turn) = ((frames as u64).saturating_sub(1).min(turns), 0);
        run(&mut |event| {
            self.see(event);
            turn += u64::from(event == Event::Turn);
            let done = self.recording.ends.len() as u64 + 1;
            if event == Event::Turn && done <= frames && turn * frames >= done * turns {
                self.end_frame();
            }
        });
        (self.focus, self.running, self.refused[0]) = (None, [0; 2], BTreeSet::new());
        self.end_frame();
        self.recording
    }

    fn see(&mut self, event: Event) {
        let (list, set) = &mut self.touched_cells;
        let mut touch = |cell| list.extend(set.insert(cell).then_some(cell));
        match event {
            Event::Open(wall) | Event::Close(wall) | Event::Refuse(wall)
                if !self.all_walls.contains(wall) => {}
            Event::Mark(cell, _) | Event::Focus(cell) if !self.grid.contains(cell) => {}
            Event::Open(wall) => {
                self.passages.insert(wall);
                self.touched_walls.push(wall);
                self.sets.iter_mut().for_each(|sets| sets.join(self.grid.ends(wall), &mut touch));
            }
            Event::Close(wall) => {
                self.passages.remove(wall);
                self.touched_walls.push(wall);
            }
            Event::Mark(cell, role) => {
                self.roles[cell] = role;
                touch(cell);
            }
            Event::Focus(cell) => self.focus = Some(cell),
            // A frame of a thousand turns would otherwise be all red, and take much room.
            Event::Refuse(wall) if self.refused[0].len() < 24 => _ = self.refused[0].insert(wall),
            Event::Step(step @ ..32) => self.running = [self.running[0] | 1 << step, 1 << step],
            _ => {}
        }
    }

    fn end_frame(&mut self) {
        let (changes, (inks, walls)) = (&mut self.recording.changes, &mut self.shown);
        let [refused, before] = &mut self.refused;
        refused.retain(|&wall| !self.passages.contains(wall));
        changes.extend(before.difference(refused).map(|&wall| Change::Refuse(wall, false)));
        changes.extend(refused.difference(before).map(|&wall| Change::Refuse(wall, true)));
        *before = std::mem::take(refused);
        for wall in self.touched_walls.drain(..) {
            if walls.contains(wall) != self.passages.contains(wall) {
                walls.toggle(wall);
                changes.push(Change::Wall(wall, walls.contains(wall)));
            }
        }
        let foci = [std::mem::replace(&mut self.shown_focus, self.focus), self.focus];
        for cell in self.touched_cells.0.drain(..).chain(foci.into_iter().flatten()) {
            self.touched_cells.1.remove(cell);
            let set = self.sets.as_ref().map_or(0, |sets| sets.colour(cell));
            let ink =
                if self.focus == Some(cell) { Ink::FOCUS } else { Ink::of(self.roles[cell], set) };
            if std::mem::replace(&mut inks[cell], ink) != ink {
                changes.push(Change::Paint(cell, ink));
            }
        }
        self.recording.ends.push(changes.len());
        let begun = std::mem::take(&mut self.running[0]);
        self.recording.running.push(if begun == 0 { self.running[1] } else { begun });
    }
}
