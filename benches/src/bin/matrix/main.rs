//! Times every path through the library and the command, and lists the worst first.

mod command;
mod library;

use maze_benches::{Work, is_wanted, race, use_one_thread};

/// A figure, and the figure that it is judged against.
struct Row {
    label: String,
    figure: String,
    /// What it is compared with.
    yardstick: &'static str,
    ratio: f64,
    /// The greatest ratio that meets the target, if there is one.
    target: Option<f64>,
}

#[derive(Default)]
struct Matrix(Vec<Row>);

/// Some work, and how many cells it covers.
type Timed<'a> = (Work<'a>, usize);

impl Matrix {
    /// Races the two, and compares their times for one cell.
    fn race(
        &mut self,
        label: String,
        ours: Timed,
        (yardstick, theirs): (&'static str, Timed),
        target: Option<f64>,
    ) {
        if is_wanted(&label) {
            let times = race(&mut [ours.0, theirs.0]);
            let [time, other] = [times[0] / ours.1 as f64, times[1] / theirs.1 as f64];
            self.add(Row {
                label,
                figure: format!("{:.1} ns", time * 1e9),
                yardstick,
                ratio: time / other,
                target,
            });
        }
    }

    fn add(&mut self, row: Row) {
        eprintln!("{}: {}, {:.2} of {}", row.label, row.figure, row.ratio, row.yardstick);
        self.0.push(row);
    }
}

fn main() {
    use_one_thread();
    let mut matrix = Matrix::default();
    library::measure(&mut matrix);
    command::measure(&mut matrix);

    let distance = |row: &Row| row.target.map_or(0.0, |target| row.ratio / target);
    matrix.0.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    println!("| Work | For a cell | Against | Ratio | Target |\n|---|--:|---|--:|--:|");
    for row in &matrix.0 {
        let short = if distance(row) > 1.0 { " (short)" } else { "" };
        let target = row.target.map(|target| format!("{target:.2}{short}")).unwrap_or_default();
        println!(
            "| {} | {} | {} | {:.2} | {target} |",
            row.label, row.figure, row.yardstick, row.ratio
        );
    }
}
