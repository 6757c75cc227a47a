//! Rows of words, laid out for people.

use comfy_table::{CellAlignment, ContentArrangement, Table, presets};

/// Rows in columns. Those after the first `words` hold figures, and are set to the right.
pub fn aligned(rows: &[Vec<String>], words: usize) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows.iter().cloned());
    for (number, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if number == 0 { 0 } else { 2 }, 0));
        if number >= words {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt() + "\n"
}

/// Rows of words under a head, broken into lines that fit so many `columns`.
pub fn wrapped(rows: &[Vec<String>], columns: usize) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows.iter().cloned());
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(columns as u16);
    table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    table.trim_fmt() + "\n"
}
