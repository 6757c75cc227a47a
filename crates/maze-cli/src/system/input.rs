//! Reads the files that are named on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, ensure};
use maze_lab::check::Submission;
use maze_render::read;
use same_file::Handle;

use super::{Progress, memory};

const MAX_BYTES: u64 = 1_000_000_000;

/// Reads the file at `path`, or stdin for `-`, and makes sense of it with `parse`.
pub fn parsed<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, read::Error>) -> Result<T> {
    parsed_from(path, &contents(path)?, parse)
}

/// The bytes of the file at `path`, or of stdin for `-`, if there is the memory to parse them.
pub fn contents(path: &Path) -> Result<Vec<u8>> {
    bytes(path).with_context(|| failure(path))
}

/// What is in the folder at `path`, by name and without what is hidden; or else `path` itself.
pub fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path == "-" || !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files =
        path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    });
    files.sort();
    Ok(files)
}

/// All the mazes in a file or folder, and what could not be read of it.
pub fn submission(path: &Path, options: &read::Options) -> Submission {
    let mut submission = Submission::of(&path.to_string_lossy(), []);
    let files = files(path).inspect_err(|error| submission.unread.push(error.to_string()));
    for file in files.unwrap_or_default() {
        let name = file.file_name().filter(|_| file != path).map(|name| name.to_string_lossy());
        // A named pipe that lies in a folder would wait for a writer.
        let bytes = match name.is_none() || file.is_file() {
            true => bytes(&file),
            false => Err(anyhow!("it is no file; name each program's folder by itself")),
        };
        match (bytes, name) {
            (Ok(bytes), name) => submission.read(name.as_deref(), &bytes, options),
            (Err(error), Some(name)) => submission.unread.push(format!("{name}: {error}")),
            (Err(error), None) => submission.unread.push(error.to_string()),
        }
    }
    submission
}

/// Makes sense of `bytes`, which came from `path`.
pub fn parsed_from<T>(
    path: &Path,
    bytes: &[u8],
    parse: impl FnOnce(&[u8]) -> Result<T, read::Error>,
) -> Result<T> {
    let _progress = Progress::waiting("Reading");
    parse(bytes).with_context(|| failure(path))
}

/// A file that is read once, however often it is needed: a pipe could not be read again.
#[derive(Clone, Default)]
pub struct Input(Arc<OnceLock<Vec<u8>>>);

impl Input {
    /// As [`contents`].
    pub fn contents(&self, path: &Path) -> Result<&[u8]> {
        match self.0.get() {
            Some(bytes) => Ok(bytes),
            None => contents(path).map(|bytes| &self.0.get_or_init(|| bytes)[..]),
        }
    }
}

pub fn failure(path: &Path) -> String {
    if path == "-" {
        "cannot read the input".into()
    } else {
        format!("cannot read {}", path.display())
    }
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    let too_long = format!("it is longer than the limit of {} MB", MAX_BYTES / 1_000_000);
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        ensure!(length <= MAX_BYTES, too_long);
        bytes.try_reserve_exact(length as usize + 1)?;
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    }
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_long);
    memory::require(read::peak_memory(&bytes), "reading it")?;
    Ok(bytes)
}

/// Whether `input` is the regular file `output`, under any name.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    let handle = match input {
        _ if input == "-" => Handle::stdin().ok(),
        // Opening a named pipe would wait for a writer.
        _ => input.is_file().then(|| Handle::from_path(input).ok()).flatten(),
    };
    handle.is_some_and(|handle| Handle::from_path(output).is_ok_and(|other| handle == other))
}
