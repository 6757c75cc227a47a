//! The whole terminal as a screen, given back as it was found.

use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::style::{Color, Colors, ResetColor, SetColors};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use maze_render::Colour;

use super::interrupt;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The columns and rows of the terminal, or the usual ones if stdout goes elsewhere.
pub fn size() -> (usize, usize) {
    let size = io::stdout().is_terminal().then(|| terminal::size().ok()).flatten();
    let (columns, rows) =
        size.filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
    (columns.into(), rows.into())
}

/// Whether the terminal has colours, and `NO_COLOR` leaves them on.
pub fn has_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Leaves the screen, if one is open.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        _ = terminal::disable_raw_mode();
        _ = execute!(
            io::stdout(),
            terminal::EndSynchronizedUpdate,
            ResetColor,
            terminal::EnableLineWrap,
            cursor::Show,
            terminal::LeaveAlternateScreen
        );
    }
}

pub struct Screen {
    shown: Vec<String>,
}

impl Screen {
    pub fn open() -> Result<Self> {
        interrupt::unfinished().restore_terminal = restore;
        // A panic's message would vanish with the screen, so the screen goes first.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let screen = Self { shown: Vec::new() };
        // The first poll starts listening for resizes. Without it, one just after the first picture is lost.
        event::poll(Duration::ZERO)?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    /// Rewrites the lines that have changed, in one write, so that nothing flickers.
    pub fn show(&mut self, mut lines: Vec<Line>) -> Result<()> {
        let (columns, rows) = size();
        lines.resize_with(rows, Line::default);
        let lines: Vec<String> = lines.iter().map(|line| line.render(columns)).collect();
        let mut bytes = Vec::new();
        queue!(bytes, terminal::BeginSynchronizedUpdate)?;
        for (row, line) in lines.iter().enumerate() {
            if self.shown.get(row) != Some(line) {
                queue!(bytes, cursor::MoveTo(0, row as u16))?;
                bytes.extend(line.as_bytes());
            }
        }
        queue!(bytes, terminal::EndSynchronizedUpdate)?;
        self.shown = lines;
        io::stdout().write_all(&bytes)?;
        Ok(io::stdout().flush()?)
    }

    /// Waits for a key, in lower case. It gives none if the time runs out or the size changes.
    pub fn key(&mut self, patience: Option<Duration>) -> Result<Option<KeyCode>> {
        if !patience.map_or(Ok(true), event::poll)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                    interrupt::ctrl_c()
                }
                KeyCode::Char(letter) => Some(KeyCode::Char(letter.to_ascii_lowercase())),
                code => Some(code),
            },
            Event::Resize(..) => {
                self.shown.clear();
                None
            }
            _ => None,
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// One row of the screen: characters, each with its ink and its paper if it has colours.
#[derive(Clone, Default)]
pub struct Line(Vec<(char, Option<[Colour; 2]>)>);

impl Line {
    pub fn of(text: &str) -> Self {
        let mut line = Self::default();
        line.write(text, None);
        line
    }

    pub fn write(&mut self, text: &str, colours: Option<[Colour; 2]>) {
        self.0.extend(text.chars().map(|symbol| (symbol, colours)));
    }

    pub fn push(&mut self, symbol: char, colours: Option<[Colour; 2]>) {
        self.0.push((symbol, colours));
    }

    /// Cuts it off or fills it up, so that what follows starts in `column`.
    pub fn tab(&mut self, column: usize) {
        self.0.resize(column, (' ', None));
    }

    /// The whole line, to be printed among ordinary text.
    pub fn text(&self) -> String {
        self.render(self.0.len())
    }

    fn render(&self, columns: usize) -> String {
        let (mut text, has_colour) = (String::new(), has_colour());
        for run in self.0[..columns.min(self.0.len())].chunk_by(|a, b| a.1 == b.1) {
            let symbols: String = run.iter().map(|&(symbol, _)| symbol).collect();
            text += &match run[0].1.filter(|_| has_colour).map(|colours| colours.map(nearest)) {
                Some([ink, paper]) => {
                    format!("{}{symbols}{ResetColor}", SetColors(Colors::new(ink, paper)))
                }
                None => symbols,
            };
        }
        if self.0.len() < columns {
            format!("{text}{}", Clear(ClearType::UntilNewLine))
        } else {
            text
        }
    }
}

/// Not every terminal has more than 256 colours.
fn nearest(colour: Colour) -> Color {
    static HAS_ALL: LazyLock<bool> = LazyLock::new(|| {
        std::env::var_os("COLORTERM").is_some_and(|it| it == "truecolor" || it == "24bit")
    });
    if *HAS_ALL {
        return <(u8, u8, u8)>::from(colour.0).into();
    }
    Color::AnsiValue(anstyle_lossy::rgb_to_xterm(<(u8, u8, u8)>::from(colour.0).into()).0)
}
