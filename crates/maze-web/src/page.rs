//! Puts the page's files and its source of answers into one file.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::catalogue::Catalogue;

macro_rules! joined {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!("../page/", $name))),*)
    };
}

const STYLE: &str = joined!("theme.css" "layout.css" "stage.css" "print.css");

/// Each comes after those that it imports.
const MODULES: &str = joined!(
    "dom.js" "state.js" "source.js" "task.js" "controls.js" "saving.js" "cards.js" "easel.js"
    "replay.js" "transport.js" "films.js" "stills.js" "walk.js" "tables.js" "chart.js"
    "measures.js" "opening.js" "keys.js" "main.js"
);

/// The page with the engine in it: the `script` and the `module` that wasm-bindgen makes of this crate.
///
/// # Errors
/// If there is no memory to pack the module.
pub fn playground(script: &str, module: &[u8]) -> Result<String> {
    assemble(&Catalogue::live(), module, &format!("{script}\n{}", joined!("worker.js")))
}

pub fn assemble(catalogue: &Catalogue, payload: &[u8], worker: &str) -> Result<String> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(payload)?;
    let payload = BASE64_STANDARD.encode(packed.finish()?);
    let catalogue = serde_json::to_string(catalogue)?.replace('<', "\\u003c");
    // The modules become one, so they have nothing left to import.
    let mut script = MODULES.split("\nimport ");
    let first = script.next().unwrap_or_default().to_owned();
    let script = script.fold(first, |all, part| all + part.split_once(';').unwrap_or_default().1);

    // Every other piece of the template names a slot. Nothing that is put in is read again.
    let pieces = joined!("index.html").split(['\u{ab}', '\u{bb}']).enumerate();
    let data = |id, text| format!(r#"<script id="{id}" type="text/plain">{text}</script>"#);
    let filled = pieces.map(|(at, piece)| match piece {
        _ if at % 2 == 0 => piece.into(),
        "style" => format!("<style>\n{STYLE}</style>"),
        "script" => format!("<script type=\"module\">\n{script}</script>"),
        "catalogue" => data(piece, &*catalogue),
        "payload" => data(piece, &payload),
        _ => data(piece, worker),
    });
    Ok(filled.collect())
}
