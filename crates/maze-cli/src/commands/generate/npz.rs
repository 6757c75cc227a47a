//! Writes a set's arrays as one .npz file.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result};
use maze_render::exchange::Arrays;
use zip::write::{SimpleFileOptions, ZipWriter};

/// Takes the bytes that some mazes add to each array.
pub type Take<'a> = &'a mut dyn FnMut(Vec<Vec<u8>>) -> Result<()>;

/// Writes the `count` mazes that `fill` hands over.
///
/// An archive holds one array after another. So the first goes straight in, and the others wait
/// in nameless files in `folder`, where there is room for the result.
pub fn write(
    arrays: &Arrays,
    count: u64,
    folder: &Path,
    out: &mut dyn Write,
    fill: impl FnOnce(Take) -> Result<()>,
) -> Result<()> {
    let failure = || format!("cannot keep the arrays in {}", folder.display());
    let options = SimpleFileOptions::default().compression_level(Some(1)).large_file(true);
    let mut zip = ZipWriter::new_stream(out);
    let mut waiting: Vec<(String, File)> = Vec::new();
    for (number, (name, header)) in arrays.headers(count).enumerate() {
        if number == 0 {
            zip.start_file(name, options)?;
            zip.write_all(&header)?;
        } else {
            let mut file = tempfile::tempfile_in(folder).with_context(failure)?;
            file.write_all(&header).with_context(failure)?;
            waiting.push((name, file));
        }
    }
    fill(&mut |parts| {
        zip.write_all(&parts[0])?;
        let mut others = waiting.iter_mut().zip(&parts[1..]);
        others.try_for_each(|((_, file), part)| file.write_all(part)).with_context(failure)
    })?;
    for (name, mut file) in waiting {
        zip.start_file(name, options)?;
        file.rewind()?;
        io::copy(&mut file, &mut zip)?;
    }
    Ok(zip.finish().map(drop)?)
}
