//! A looping GIF of mazes side by side. Each frame stores only the pixels that changed.

use std::io::{self, Write};

use gif::{Encoder, EncodingError, Repeat};
use maze_core::AnyGrid;

use super::screen::{Act, Plan, Screen};
use crate::format::WEAVE_NOTE;
use crate::{Error, Style, pieces};

/// In hundredths of a second. Browsers slow down a GIF whose frames are much shorter.
const FRAME_TIME: u16 = 5;
const PAUSE: u16 = 90;
const FINAL_PAUSE: u16 = 250;

impl Act {
    /// How many frames a GIF shows in a second.
    pub const FRAMES_PER_SECOND: f64 = 100.0 / FRAME_TIME as f64;
}

/// Tells whether `count` mazes on `grid` fit a GIF, without doing the work.
///
/// # Errors
/// If the picture would be too large.
pub fn check_gif(grid: &AnyGrid, count: usize, style: &Style) -> Result<(), Error> {
    Plan::new(grid, count.max(1), style, &[]).map(drop)
}

/// Writes `acts`, which share one grid. Each part takes `frames` frames.
///
/// # Errors
/// If the picture would be too large, or `out` fails.
pub fn write_gif(acts: &[Act], frames: usize, style: &Style, out: impl Write) -> Result<(), Error> {
    let mut screen = Screen::new(acts, style)?;
    let (width, height) = (screen.width as u16, (screen.pixels.len() / screen.width) as u16);
    let mut encoder = Encoder::new(
        out,
        width,
        height,
        screen.palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>().as_slice(),
    )
    .map_err(into_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
    let is_woven = acts.iter().any(|act| act.maze.grid().layout().crossings.is_some());
    for comment in is_woven.then_some(WEAVE_NOTE).into_iter().chain(style.command.as_deref()) {
        encoder
            .write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()])
            .map_err(into_io)?;
    }

    let mut waiting = Vec::new();
    let (parts, frames) =
        (acts.iter().map(|act| act.parts.len()).max().unwrap_or(0).max(1), frames.max(1));
    for (part, frame) in (0..parts).flat_map(|part| (1..=frames).map(move |frame| (part, frame))) {
        waiting.extend(screen.show(part, frame, frames));
        let pause = if frame < frames {
            FRAME_TIME
        } else if part + 1 < parts {
            PAUSE
        } else {
            FINAL_PAUSE
        };
        let last = waiting.len() - 1;
        waiting[last].delay = waiting[last].delay.saturating_add(pause);
        if last * screen.pixels.len() > 1 << 24 {
            write_frames(&mut encoder, &waiting[..last])?;
            waiting.drain(..last);
        }
    }
    write_frames(&mut encoder, &waiting)?;
    Ok(encoder.into_inner().map_err(into_io)?.flush()?)
}

fn write_frames(
    encoder: &mut Encoder<impl Write>,
    frames: &[gif::Frame<'static>],
) -> Result<(), Error> {
    let packed = |at: usize| {
        let mut frame = frames[at].clone();
        frame.make_lzw_pre_encoded();
        frame
    };
    pieces::in_order(0..frames.len(), 2, packed, |frame| {
        Ok(encoder.write_lzw_pre_encoded_frame(&frame).map_err(into_io)?)
    })
}

fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
