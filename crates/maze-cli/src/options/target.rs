//! The options that say where the result goes, and in which format.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use clap::builder::PossibleValue;
use maze_render::Format;

use super::values;
use crate::system::Destination;

/// The formats that one command can write.
pub trait Kind: Copy + Send + Sync + 'static {
    const ALL: &[Self];
    fn extensions(self) -> &'static [&'static str];

    fn name(self) -> &'static str {
        self.extensions()[0]
    }
}

impl Kind for Format {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }

    fn extensions(self) -> &'static [&'static str] {
        self.extensions()
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Output")]
pub struct Target<K: Kind> {
    /// Write this file, whose extension picks the format [default: stdout]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format, whatever the extension
    #[arg(long, value_parser = values::one_of(K::ALL, |kind| PossibleValue::new(kind.name())))]
    pub format: Option<K>,
}

impl<K: Kind> Target<K> {
    pub fn open(&self, inputs: &[&Path]) -> Result<Destination> {
        Destination::open(self.output.as_deref(), inputs)
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        let extension = self.output.as_deref().and_then(Path::extension);
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// The format that was named, or else the extension's. It is `None` if there is neither.
    pub fn format(&self) -> Result<Option<K>> {
        let extension = self.output.as_deref().and_then(Path::extension);
        let Some(extension) = extension.filter(|_| self.format.is_none()) else {
            return Ok(self.format);
        };
        let fits =
            |kind: &K| kind.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known));
        if let Some(kind) = K::ALL.iter().copied().find(fits) {
            return Ok(Some(kind));
        }
        let known: Vec<&str> = K::ALL.iter().flat_map(|kind| kind.extensions()).copied().collect();
        bail!(
            "this command writes no .{} files; use .{}, or name a format with --format",
            extension.display(),
            known.join(", .")
        )
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub struct Count {
    /// Make N mazes
    #[arg(long, value_name = "N", value_parser = values::whole::<u64>(1..=1_000_000_000))]
    count: Option<u64>,
}

impl Count {
    pub fn or(self, usual: u64) -> u64 {
        self.count.unwrap_or(usual)
    }
}
