//! Figures and rows of words, laid out for people.

use comfy_table::{CellAlignment, Table, presets};
use maze_algos::measure::Scale;

/// A figure with as many digits as are worth reading.
pub fn figure(value: f64, scale: Scale) -> String {
    match scale {
        Scale::Share => format!("{:.1}%", 100.0 * value),
        // Adding zero turns -0.00 into 0.00.
        Scale::Ratio => format!("{:.2}", (100.0 * value).round() / 100.0 + 0.0),
        Scale::Count => format!("{value:.0}"),
    }
}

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

/// A Markdown table whose first row is its head and whose first column is words.
pub fn markdown(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| format!("| {} |\n", row.join(" | "));
    let rule = format!("|---|{}\n", "--:|".repeat(rows[0].len() - 1));
    [line(&rows[0]), rule].into_iter().chain(rows[1..].iter().map(line)).collect()
}
