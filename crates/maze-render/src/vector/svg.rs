//! SVG. Paths use relative steps in tenths of a pixel, which keeps them short.

use std::fmt::Write as _;
use std::io::{self, Write};

use quick_xml::escape::escape;

use super::font::Face;
use super::path::{Path, Spot, Step, point};
use super::scene::{Element, Scene};

/// The bytes that it takes to write a scene of so many bytes, a few paths at a time.
pub fn memory(scene: u64) -> u64 {
    scene + (1 << 19)
}

pub fn write(scene: &Scene, command: Option<&str>, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = (scene.size.x, scene.size.y);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans,Verdana,sans-serif">"#
    )?;
    if let Some(note) = scene.note {
        writeln!(out, "<!-- {note} -->")?;
    }
    if let Some(command) = command {
        writeln!(out, "<desc>{}</desc>", text(command))?;
    }
    if !scene.is_clear {
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, scene.background)?;
    }

    // Strokes that look alike share one element.
    let is_alike = |(a, first): &(_, Element), (b, second): &(_, Element)| match (first, second) {
        (
            Element::Stroke { width, is_round, .. },
            Element::Stroke { width: other, is_round: too, .. },
        ) => (a, width, is_round) == (b, other, too),
        _ => false,
    };
    for run in scene.elements.chunk_by(is_alike).flat_map(|run| run.chunks(200)) {
        let colour = run[0].0;
        let data = || data(run.iter().filter_map(|(_, element)| element.path()));
        match &run[0].1 {
            Element::Fill(_) => writeln!(out, r#"<path fill="{colour}" d="{}"/>"#, data()),
            Element::Patch(path) if path.has_arcs() || scene.has_bare_seams => {
                writeln!(out, r#"<path fill="{colour}" stroke="{colour}" d="{}"/>"#, data())
            }
            Element::Patch(_) => writeln!(
                out,
                r#"<path fill="{colour}" shape-rendering="crispEdges" d="{}"/>"#,
                data()
            ),
            Element::Stroke { width, is_round, .. } => {
                let [cap, join] = if *is_round { ["round"; 2] } else { ["square", "miter"] };
                let look = format!(
                    r#"stroke="{colour}" stroke-width="{}" stroke-linecap="{cap}" stroke-linejoin="{join}""#,
                    *width as f32
                );
                writeln!(out, r#"<path fill="none" {look} d="{}"/>"#, data())
            }
            Element::Text { at, size, face, text: words } => {
                let weight = if *face != Face::Regular { r#" font-weight="bold""# } else { "" };
                // The length holds the layout where the viewer has another font.
                let place = format!(
                    r#"x="{:.1}" y="{:.1}" textLength="{:.1}""#,
                    at.x,
                    at.y,
                    face.width(words) * size
                );
                writeln!(
                    out,
                    r#"<text {place} font-size="{size:.1}"{weight} fill="{colour}">{}</text>"#,
                    text(words)
                )
            }
        }?;
    }
    writeln!(out, "</svg>")
}

/// XML has no way to write control characters.
fn text(words: &str) -> String {
    escape(words.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    ))
    .into_owned()
}

/// The `d` attribute of a path.
pub fn data<'a>(paths: impl IntoIterator<Item = &'a Path>) -> String {
    let tenths = |spot: Spot| spot.map(|value| (f64::from(value) * 10.0).round() as i64);
    let mut data = Data { text: String::new(), command: ' ', has_point: false };
    let (mut here, mut start) = ([0; 2], [0; 2]);
    for &step in paths.into_iter().flat_map(Path::steps) {
        let to = step.end().map_or(start, tenths);
        let [dx, dy] = [to[0] - here[0], to[1] - here[1]];
        match step {
            Step::Move(_) => {
                data.put('m', &[dx, dy]);
                start = to;
            }
            Step::Line(_) if dy == 0 => data.put('h', &[dx]),
            Step::Line(_) if dx == 0 => data.put('v', &[dy]),
            Step::Line(_) => data.put('l', &[dx, dy]),
            Step::Arc { centre, sweep, to } => {
                let radius = ((point(to) - point(centre)).length() * 10.0).round() as i64;
                data.put('a', &[radius, radius, 0, 0, 10 * i64::from(sweep > 0.0), dx, dy]);
            }
            Step::Close => data.put('z', &[]),
        }
        here = to;
    }
    data.text
}

struct Data {
    text: String,
    /// The command that further numbers would repeat.
    command: char,
    /// Whether the last number has a decimal point, so that another may follow without a space.
    has_point: bool,
}

impl Data {
    fn put(&mut self, command: char, tenths: &[i64]) {
        if command != self.command || tenths.is_empty() {
            self.text.push(command);
        }
        self.command = if command == 'm' { 'l' } else { command };
        for &number in tenths {
            let (whole, tenth) = (number.abs() / 10, number.abs() % 10);
            let starts_with_point = whole == 0 && tenth > 0;
            if number < 0 {
                self.text.push('-');
            } else if self.text.ends_with(|last: char| last.is_ascii_digit())
                && !(starts_with_point && self.has_point)
            {
                self.text.push(' ');
            }
            if !starts_with_point {
                _ = write!(self.text, "{whole}");
            }
            self.has_point = tenth > 0;
            if self.has_point {
                self.text.extend(['.', char::from(b'0' + tenth as u8)]);
            }
        }
    }
}
