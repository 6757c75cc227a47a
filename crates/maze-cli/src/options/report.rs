//! The forms of a command's report, and how `--json` and `-o` choose among them.

use anyhow::{Result, bail};
use clap::Args;
use maze_render::Format;

use super::target::Kind;
use crate::system::Destination;

#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    Text,
    Json,
    Csv,
    Markdown,
    Html,
    Sheet(Format),
}

impl Kind for Report {
    const ALL: &[Self] = &[
        Self::Text,
        Self::Json,
        Self::Csv,
        Self::Markdown,
        Self::Html,
        Self::Sheet(Format::Png),
        Self::Sheet(Format::Ppm),
        Self::Sheet(Format::Svg),
        Self::Sheet(Format::Pdf),
    ];

    fn name(self) -> &'static str {
        if self == Self::Text { "text" } else { self.extensions()[0] }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt"],
            Self::Json => &["json"],
            Self::Csv => &["csv"],
            Self::Markdown => &["md"],
            Self::Html => &["html", "htm"],
            Self::Sheet(format) => format.extensions(),
        }
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Json {
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
}

impl Json {
    /// The form that goes `to` the output, if this one was `named`.
    pub fn choose(self, named: Option<Report>, to: &Destination) -> Result<Report> {
        match named {
            None | Some(Report::Json) if self.json && to.is_stdout() => Ok(Report::Json),
            Some(other) if self.json && to.is_stdout() => {
                bail!("--json and --format {} both want stdout; add -o FILE", other.name())
            }
            Some(sheet @ Report::Sheet(format)) if format.is_binary() => {
                to.expect_binary(format.name()).map(|()| sheet)
            }
            _ => Ok(named.unwrap_or(Report::Text)),
        }
    }

    /// Prints the JSON too, if it is wanted and the output went elsewhere.
    pub fn beside(self, to: &Destination, json: impl FnOnce() -> serde_json::Value) -> Result<()> {
        if self.json && !to.is_stdout() {
            Destination::stdout().print_json(&json())
        } else {
            Ok(())
        }
    }
}
