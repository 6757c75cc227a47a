//! Makes room in the engine. Its two fonts are a third of the page, and it sets only its own words.

use anyhow::{Context, Result};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider, Tag};

/// Latin letters and punctuation, and the parts of which accented letters are made, end here.
const LAST_KEPT: char = '\u{36f}';

/// Zeroes the other outlines, and the tables of layout and names, which are never read, so that they pack to nothing.
/// An outline of zeros is an empty one.
pub fn thin(module: &mut [u8]) -> Result<()> {
    for bytes in [dejavu::sans::regular(), dejavu::sans::bold()] {
        let start = module.windows(bytes.len()).position(|window| window == bytes);
        let copy = &mut module[start.context("the engine lacks its font")?..];
        let font = FontRef::new(bytes)?;
        let kept = ('\0'..=LAST_KEPT).filter_map(|letter| font.charmap().map(letter)).max();
        let kept = font.loca(None)?.get_raw(kept.unwrap_or_default().to_u32() as usize + 1);
        for table in font.table_directory.table_records() {
            let table_bytes = &mut copy[table.offset() as usize..][..table.length() as usize];
            if table.tag() == Tag::new(b"glyf") {
                table_bytes[kept.context("the font has changed its form")? as usize..].fill(0);
            } else if [b"GPOS", b"GSUB", b"kern", b"post"].map(Tag::new).contains(&table.tag()) {
                table_bytes.fill(0);
            }
        }
    }
    Ok(())
}
