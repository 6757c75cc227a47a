//! Tables in Markdown.

/// The first row is the head. `rule` aligns each column after the first.
pub fn table(rows: &[Vec<String>], rule: &str) -> String {
    let mut lines: Vec<String> =
        rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    lines.insert(1, format!("|---|{}\n", rule.repeat(rows[0].len() - 1)));
    lines.concat()
}
