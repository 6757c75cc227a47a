//! Plays recordings in the terminal.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use maze_render::animation::{Act, Projector};

use super::stage::Stage;
use crate::system::terminal::{self, Line, Screen};

const TICK: Duration = Duration::from_millis(33);
const KEYS: &str = "space pause   ← → step   + - speed   r restart   q quit";

/// Plays until a key ends it. Each part takes `seconds` at the usual speed.
pub fn play(acts: &[Act], seconds: f64) -> Result<()> {
    let mut reel = Reel::new(acts);
    let (mut screen, end) = (Screen::open()?, reel.lengths.iter().sum::<usize>() as f64);
    let (mut position, mut speed, mut is_paused) = (0.0_f64, 1.0_f64, false);
    loop {
        let (began, is_playing) = (Instant::now(), !is_paused && position < end);
        let (part, mut lines) = reel.draw(position as usize)?;
        let state = match () {
            () if position >= end => "Done",
            () if is_paused => "Paused",
            () => ["Carving", "Solving"][part],
        };
        // In a terminal that has become too small, the mazes are cut off and the keys stay.
        lines.truncate(terminal::size().1.saturating_sub(2));
        lines.push(Line::of(&format!(
            "{state}: frame {} of {end}, speed {speed}×",
            position as usize
        )));
        lines.push(Line::of(KEYS));
        screen.show(lines)?;

        let key = screen.key(is_playing.then_some(TICK))?;
        if is_playing {
            position += began.elapsed().as_secs_f64() * speed * reel.lengths[part] as f64 / seconds;
        }
        match key {
            Some(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
            Some(KeyCode::Char(' ' | 'p')) if position < end => is_paused = !is_paused,
            Some(KeyCode::Char(' ' | 'r')) => (position, is_paused) = (0.0, false),
            Some(KeyCode::Right | KeyCode::Char('.' | 'n')) => {
                (position, is_paused) = (position.floor() + 1.0, true)
            }
            Some(KeyCode::Left | KeyCode::Char(',')) => {
                (position, is_paused) = (position.floor() - 1.0, true)
            }
            Some(KeyCode::Up | KeyCode::Char('+' | '=')) => speed = (speed * 2.0).min(64.0),
            Some(KeyCode::Down | KeyCode::Char('-')) => speed = (speed / 2.0).max(1.0 / 64.0),
            _ => {}
        }
        position = position.clamp(0.0, end);
    }
}

/// The pictures of all acts at one position, which counts frames through one part after another.
struct Reel<'a> {
    acts: &'a [Act],
    /// For each part, the frames of its longest recording. Shorter ones are paced to end with it.
    lengths: Vec<usize>,
    shown: Option<(Stage, usize)>,
    projectors: Vec<Projector>,
}

impl<'a> Reel<'a> {
    fn new(acts: &'a [Act]) -> Self {
        let longest =
            |part: usize| acts.iter().map(|act| act.parts[part].frame_count()).max().unwrap_or(1);
        Self {
            acts,
            lengths: (0..acts[0].parts.len()).map(longest).collect(),
            shown: None,
            projectors: Vec::new(),
        }
    }

    /// The part in which `position` lies, and the screen's lines.
    fn draw(&mut self, position: usize) -> Result<(usize, Vec<Line>)> {
        let grid = self.acts[0].maze.grid();
        let stage =
            Stage::largest(grid, self.acts.len(), terminal::size()).unwrap_or(Stage::least(grid));
        // Recordings run only forwards, so going back starts again from the beginning.
        let from = match self.shown.replace((stage, position)) {
            Some((old, from)) if old == stage && from <= position => from,
            _ => {
                let blank = |act: &Act| Projector::new(&act.maze, stage.cell_size, 1);
                self.projectors = self.acts.iter().map(blank).collect::<Result<_, _>>()?;
                0
            }
        };
        let (part, mut frames) = (usize::from(position > self.lengths[0]), Vec::new());
        for (act, projector) in self.acts.iter().zip(&mut self.projectors) {
            let mut first = 0;
            for (at, (recording, &length)) in act.parts.iter().zip(&self.lengths).enumerate() {
                let frame = |position: usize| {
                    position.saturating_sub(first).min(length) * recording.frame_count() / length
                };
                projector.apply(recording.changes(frame(from), frame(position)));
                frames.extend((at == part).then(|| frame(position)));
                first += length;
            }
        }
        Ok((part, stage.draw(self.acts, &self.projectors, part, &frames)))
    }
}
