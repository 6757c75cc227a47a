//! The command line that makes the same thing again.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use clap::parser::ValueSource;
use clap::{ArgMatches, Command};
use maze_core::AnyGrid;

use crate::resize::size_of;

/// The options that were typed, less those that only say where the result goes.
#[derive(Clone, Debug, Default)]
pub struct Remake {
    subcommand: Option<String>,
    /// Names and values. The file to read has no name, and a switch has no value.
    options: Vec<(String, Option<String>)>,
    /// All the command's options. They print in this order, so that a remade file is the same.
    order: Arc<[String]>,
}

impl Remake {
    pub fn of(root: &Command, matches: &ArgMatches) -> Self {
        let found =
            matches.subcommand().and_then(|(name, own)| Some((root.find_subcommand(name)?, own)));
        let (command, own) = found.unwrap_or((root, matches));
        let mut options = Vec::new();
        for argument in command.get_arguments() {
            let id = argument.get_id().as_str();
            if matches!(id, "output" | "format" | "json" | "help" | "version")
                || own.value_source(id) != Some(ValueSource::CommandLine)
            {
                continue;
            }
            for values in own.get_raw_occurrences(id).into_iter().flatten() {
                let text =
                    |value| if matches!(id, "file" | "mask") { shareable(value) } else { value };
                let values: Vec<_> = values.map(|value| text(value).to_string_lossy()).collect();
                let value = argument.get_action().takes_values().then(|| values.join(","));
                options.push((argument.get_long().unwrap_or_default().into(), value));
            }
        }
        let order =
            command.get_arguments().map(|argument| argument.get_long().unwrap_or_default().into());
        Self {
            subcommand: matches.subcommand_name().map(String::from),
            options,
            order: order.collect(),
        }
    }

    pub fn with(self, name: &str, value: impl ToString) -> Self {
        let mut remake = self.without(&[name]);
        remake.options.push((name.into(), Some(value.to_string())));
        remake
    }

    /// Spells out the size, unless a mask gives it.
    pub fn with_size(self, grid: &AnyGrid) -> Self {
        if grid.layout().mask.is_some() { self } else { self.with("size", size_of(grid)) }
    }

    pub fn without(mut self, names: &[&str]) -> Self {
        self.options.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    /// The same options, given to plain `maze`.
    pub fn generating(self) -> Self {
        Self { subcommand: None, ..self }
    }
}

/// Pictures get passed on, and should not tell the names of their maker's folders.
fn shareable(path: &OsStr) -> &OsStr {
    let whole = Path::new(path);
    whole.file_name().filter(|_| whole.is_absolute()).unwrap_or(path)
}

impl fmt::Display for Remake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("maze")?;
        self.subcommand.iter().try_for_each(|name| write!(f, " {name}"))?;
        for (name, value) in self
            .order
            .iter()
            .flat_map(|name| self.options.iter().filter(move |option| option.0 == *name))
        {
            if !name.is_empty() {
                write!(f, " --{name}")?;
            }
            value.iter().try_for_each(|value| write!(f, " {}", shell_words::quote(value)))?;
        }
        Ok(())
    }
}
