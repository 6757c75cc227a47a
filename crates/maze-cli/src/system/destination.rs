//! Where output goes. A file is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

use super::interrupt;
use crate::stop::Stop;

pub struct Destination {
    /// As it was named.
    path: PathBuf,
    kind: Kind,
    inputs: Vec<PathBuf>,
}

enum Kind {
    Stdout,
    /// A device or a pipe, which must not be replaced. Opening it may wait, so that is put off.
    Stream(OnceLock<File>),
    /// The real file, behind any symbolic links.
    File(PathBuf),
}

/// Output that is written, and has not yet replaced anything.
#[must_use]
pub struct Draft(Option<(Temporary, PathBuf)>);

impl Draft {
    pub fn finish(self) -> Result<()> {
        let Some((temporary, path)) = self.0 else { return Ok(()) };
        let renamed = temporary.file.persist(&path).map(drop).map_err(|failure| failure.error);
        renamed.with_context(|| format!("cannot write {}", path.display()))
    }
}

impl Destination {
    /// Makes sure that `path` can be written and is none of `inputs`. No path, or `-`, is stdout.
    pub fn open(path: Option<&Path>, inputs: &[&Path]) -> Result<Self> {
        let stdout = Self { inputs: inputs.iter().map(PathBuf::from).collect(), ..Self::stdout() };
        path.filter(|&path| path != "-").map(|path| stdout.sibling(path)).unwrap_or(Ok(stdout))
    }

    /// Another output of the same command, checked in the same way.
    pub fn sibling(&self, path: &Path) -> Result<Self> {
        let check = || -> Result<Kind> {
            let kind = Kind::of(path, &self.inputs)?;
            match (&kind, &self.kind) {
                // This folder is known to be writable.
                (Kind::File(new), Kind::File(old)) if new.parent() == old.parent() => {}
                (Kind::File(new), _) => _ = Temporary::beside(new)?,
                _ => {}
            }
            Ok(kind)
        };
        let kind = check().with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.into(), kind, inputs: self.inputs.clone() })
    }

    pub fn stdout() -> Self {
        Self { path: "the output".into(), kind: Kind::Stdout, inputs: Vec::new() }
    }

    /// The path that was named, if it leads to a regular file.
    pub fn file(&self) -> Option<&Path> {
        matches!(self.kind, Kind::File(_)).then_some(&self.path)
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.kind, Kind::Stdout)
    }

    pub fn is_terminal(&self) -> bool {
        match &self.kind {
            Kind::Stdout => io::stdout().is_terminal(),
            Kind::Stream(file) => self.opened(file).is_ok_and(File::is_terminal),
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
        self.draft(fill)?.finish()
    }

    /// As [`write`](Self::write), but a file changes only when the draft is finished.
    pub fn draft(&self, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Draft> {
        match &self.kind {
            Kind::Stdout => self.stream(&mut io::stdout().lock(), fill)?,
            Kind::Stream(file) => self.stream(&mut self.opened(file)?, fill)?,
            Kind::File(path) => {
                let temporary = Temporary::beside(path).with_context(|| self.failure())?;
                self.stream(&mut temporary.file(), fill)?;
                // Otherwise a crash could leave the name on an empty file.
                temporary.file().sync_data().with_context(|| self.failure())?;
                return Ok(Draft(Some((temporary, path.clone()))));
            }
        }
        Ok(Draft(None))
    }

    fn opened<'a>(&self, file: &'a OnceLock<File>) -> Result<&'a File> {
        if let Some(file) = file.get() {
            return Ok(file);
        }
        let new = File::options().append(true).open(&self.path).with_context(|| self.failure())?;
        Ok(file.get_or_init(|| new))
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
        format!("cannot write {}", self.path.display())
    }
}

impl Kind {
    fn of(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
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
                return Ok(Self::Stream(OnceLock::new()));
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
}
