//! Where output goes. A file is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::interrupt;
use crate::stop::Stop;

pub struct Destination {
    name: String,
    kind: Kind,
}

enum Kind {
    Stdout,
    /// A device or a pipe, which must not be replaced.
    Stream(File),
    /// The real file, behind any symbolic links.
    File(PathBuf),
}

impl Destination {
    /// Makes sure that `path` can be written and is none of `inputs`. No path, or `-`, is stdout.
    pub fn open(path: Option<&Path>, inputs: &[&Path]) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::stdout());
        };
        let destination = Self::unchecked(path, inputs)?;
        if let Kind::File(file) = &destination.kind {
            Temporary::beside(file).with_context(|| destination.failure())?;
        }
        Ok(destination)
    }

    /// As [`open`](Self::open), for a folder that is known to be writable.
    pub fn unchecked(path: &Path, inputs: &[&Path]) -> Result<Self> {
        let name = path.display().to_string();
        let kind = Kind::of(path, inputs).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, kind })
    }

    pub fn stdout() -> Self {
        Self { name: "the output".into(), kind: Kind::Stdout }
    }

    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File(_))
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.kind, Kind::Stdout)
    }

    pub fn is_terminal(&self) -> bool {
        match &self.kind {
            Kind::Stdout => io::stdout().is_terminal(),
            Kind::Stream(file) => file.is_terminal(),
            Kind::File(_) => false,
        }
    }

    /// Refuses to send a binary format to a terminal.
    pub fn expect_binary(&self, format: &str) -> Result<()> {
        ensure!(!self.is_terminal(), "{format} would garble the terminal; add -o maze.{format}");
        Ok(())
    }

    pub fn print(&self, text: impl AsRef<[u8]>) -> Result<()> {
        self.write(|out| Ok(out.write_all(text.as_ref())?))
    }

    /// Prints one line of JSON.
    pub fn print_json(&self, value: &impl serde::Serialize) -> Result<()> {
        self.write(|out| {
            serde_json::to_writer(&mut *out, value)?;
            Ok(writeln!(out)?)
        })
    }

    /// Hands `fill` a buffered writer. A file changes only if all goes well.
    pub fn write(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        match &self.kind {
            Kind::Stdout => self.stream(&mut io::stdout().lock(), fill),
            Kind::Stream(file) => self.stream(&mut &*file, fill),
            Kind::File(path) => {
                let temporary = Temporary::beside(path).with_context(|| self.failure())?;
                self.stream(&mut temporary.file(), fill)?;
                temporary.replace(path).with_context(|| self.failure())
            }
        }
    }

    fn stream(
        &self,
        out: &mut dyn Write,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, Witness { out, failure: None });
        let result = fill(&mut out).and_then(|()| Ok(out.flush()?));
        match out.into_parts().0.failure {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => bail!(Stop::ClosedPipe),
            Some(error) => Err(error).context(self.failure()),
            None => result,
        }
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.name)
    }
}

impl Kind {
    fn of(path: &Path, inputs: &[&Path]) -> Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            other => Some(other?),
        };
        let ends_in_slash = path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(
            !ends_in_slash && !existing.as_ref().is_some_and(fs::Metadata::is_dir),
            "it is a folder; name a file in it"
        );
        let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
        let links: Vec<PathBuf> =
            std::iter::successors(Some(path.into()), follow).take(64).collect();
        if let Some(existing) = existing {
            ensure!(
                !existing.is_file()
                    || !inputs.iter().any(|input| super::input::is_same_file(input, path)),
                "it is also the input, which would be lost; choose another name"
            );
            // Names such as /dev/stdout lead to a file that is open already.
            let is_open = links.iter().any(|link| {
                (link.starts_with("/proc") || link.starts_with("/dev"))
                    && link.parent().is_some_and(|folder| folder.ends_with("fd"))
            });
            if !existing.is_file() || is_open {
                return Ok(Self::Stream(File::options().append(true).open(path)?));
            }
            ensure!(!existing.permissions().readonly(), "it is read-only");
        }
        Ok(Self::File(links[links.len() - 1].clone()))
    }
}

/// Remembers a failure to write, however the libraries above it wrap or drop the error.
struct Witness<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Witness<'_> {
    fn keep<T>(&mut self, result: io::Result<T>) -> io::Result<T> {
        result.map_err(|error| self.failure.insert(error).kind().into())
    }
}

impl Write for Witness<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = self.out.write_all(bytes);
        self.keep(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.out.flush();
        self.keep(result)
    }
}

/// A file in the making. It vanishes when it is dropped, or the program is interrupted.
struct Temporary {
    file: NamedTempFile,
    _entry: Entry,
}

/// A place in the list of unfinished files.
struct Entry(PathBuf);

impl Drop for Entry {
    fn drop(&mut self) {
        interrupt::unfinished().files.retain(|path| *path != self.0);
    }
}

impl Temporary {
    fn beside(path: &Path) -> Result<Self> {
        let folder = path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."));
        ensure!(folder.is_dir(), "the folder {} does not exist", folder.display());
        let mut unfinished = interrupt::unfinished();
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".maze-").make_in(folder, create)?;
        unfinished.files.push(file.path().into());
        drop(unfinished);
        let temporary = Self { _entry: Entry(file.path().into()), file };
        if let Ok(old) = fs::metadata(path) {
            temporary.file().set_permissions(old.permissions())?;
        }
        Ok(temporary)
    }

    fn file(&self) -> &File {
        self.file.as_file()
    }

    fn replace(self, path: &Path) -> io::Result<()> {
        self.file.persist(path).map(drop).map_err(|failure| failure.error)
    }
}
