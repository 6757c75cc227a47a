//! PDF, a scene to a page. The letters that are used are embedded as outlines, and stay searchable.

use std::borrow::Borrow;
use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use skrifa::outline::OutlinePen;

use super::font::{Face, UNITS};
use super::scene::{Element, Scene};
use super::typeface::Typeface;
use crate::Colour;

/// Readers show no page with a side outside these lengths, in points.
const SHORTEST_PAGE: f64 = 3.0;
const LONGEST_PAGE: f64 = 14_400.0;

/// The bytes that it takes to write a scene of so many bytes. The page is built whole.
pub fn memory(scene: u64) -> u64 {
    2 * scene
}

/// What a document has besides its pages.
#[derive(Default)]
pub struct About<'a> {
    pub title: Option<&'a str>,
    pub command: Option<&'a str>,
    pub keywords: Option<String>,
    /// Each bookmark's name, and its page from 0.
    pub bookmarks: Vec<(String, usize)>,
    pub typeface: Typeface,
}

impl<'a> About<'a> {
    pub fn of(command: Option<&'a str>) -> Self {
        Self { command, ..Self::default() }
    }
}

pub fn write(
    pages: impl IntoIterator<Item = impl Borrow<Scene>>,
    About { title, command, keywords, bookmarks, typeface }: About,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut document =
        Document { pdf: Pdf::new(), next: Ref::new(1), letters: Vec::new(), typeface };
    let [catalog, tree, resources, info] = [(); 4].map(|()| document.next.bump());
    let mut kids = Vec::new();
    for scene in pages {
        let scene = scene.borrow();
        let scale = (LONGEST_PAGE / scene.size.x.max(scene.size.y)).min(scene.points_per_pixel);
        let content = document.content(scene, scale as f32);
        let (contents, page) = (document.stream(&content)?, document.next.bump());
        let side = |length: f64| (length * scale).max(SHORTEST_PAGE) as f32;
        let area = Rect::new(0.0, 0.0, side(scene.size.x), side(scene.size.y));
        document
            .pdf
            .page(page)
            .parent(tree)
            .media_box(area)
            .contents(contents)
            .pair(Name(b"Resources"), resources);
        kids.push(page);
    }
    let letters = std::mem::take(&mut document.letters);
    let fonts = letters
        .chunks(256)
        .map(|letters| document.font(letters))
        .collect::<io::Result<Vec<Ref>>>()?;

    let outline = document.outline(&bookmarks, &kids);
    let mut pdf = document.pdf;
    let mut shared = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
    let mut names = shared.fonts();
    for (number, &font) in fonts.iter().enumerate() {
        names.pair(Name(format!("F{number}").as_bytes()), font);
    }
    names.finish();
    shared.finish();
    let mut catalog = pdf.catalog(catalog);
    catalog.pages(tree);
    outline.map(|outline| catalog.outlines(outline));
    catalog.finish();
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    let mut about = pdf.document_info(info);
    about.creator(TextStr("maze"));
    title.map(|title| about.title(TextStr(title)));
    command.map(|command| about.subject(TextStr(command)));
    keywords.map(|keywords| about.keywords(TextStr(&keywords)));
    about.finish();
    out.write_all(&pdf.finish())
}

struct Document {
    pdf: Pdf,
    next: Ref,
    /// Every letter so far. Each 256 of them make one font.
    letters: Vec<(Face, char)>,
    typeface: Typeface,
}

impl Document {
    fn outline(&mut self, bookmarks: &[(String, usize)], pages: &[Ref]) -> Option<Ref> {
        let ids: Vec<Ref> = bookmarks.iter().map(|_| self.next.bump()).collect();
        let (&first, &last, root) = (ids.first()?, ids.last()?, self.next.bump());
        self.pdf.outline(root).first(first).last(last).count(ids.len() as i32);
        for (at, (name, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(ids[at]);
            item.title(TextStr(name)).parent(root);
            ids.get(at.wrapping_sub(1)).map(|&before| item.prev(before));
            ids.get(at + 1).map(|&after| item.next(after));
            item.dest().page(pages[*page]).fit();
        }
        Some(root)
    }

    fn stream(&mut self, bytes: &[u8]) -> io::Result<Ref> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
        encoder.write_all(bytes)?;
        let id = self.next.bump();
        self.pdf.stream(id, &encoder.finish()?).filter(Filter::FlateDecode);
        Ok(id)
    }

    fn content(&mut self, scene: &Scene, scale: f32) -> Vec<u8> {
        let (width, height) = (scene.size.x as f32, scene.size.y as f32);
        let mut pen = Pen::default();
        pen.content.transform([scale, 0.0, 0.0, -scale, 0.0, height * scale]);
        if !scene.is_clear {
            pen.colour(scene.background).rect(0.0, 0.0, width, height).fill_nonzero();
        }
        for (colour, element) in &scene.elements {
            let content = pen.colour(*colour);
            match element {
                Element::Fill(path) => {
                    path.trace(&mut pen);
                    pen.content.fill_nonzero();
                }
                Element::Patch(path) => {
                    // The thinnest line that the device can draw covers the seams.
                    content.set_line_width(0.0);
                    path.trace(&mut pen);
                    pen.content.fill_nonzero_and_stroke();
                }
                Element::Stroke { path, width, is_round } => {
                    content.set_line_width(*width as f32);
                    content.set_line_cap(if *is_round {
                        LineCapStyle::RoundCap
                    } else {
                        LineCapStyle::ProjectingSquareCap
                    });
                    content.set_line_join(if *is_round {
                        LineJoinStyle::RoundJoin
                    } else {
                        LineJoinStyle::MiterJoin
                    });
                    path.trace(&mut pen);
                    pen.content.stroke();
                }
                Element::Text { at, size, face, text } => {
                    content.begin_text().set_text_matrix([
                        1.0,
                        0.0,
                        0.0,
                        -1.0,
                        at.x as f32,
                        at.y as f32,
                    ]);
                    let numbers: Vec<usize> =
                        text.chars().map(|letter| self.number((*face, letter))).collect();
                    for run in numbers.chunk_by(|a, b| a / 256 == b / 256) {
                        let codes: Vec<u8> = run.iter().map(|&number| number as u8).collect();
                        content
                            .set_font(Name(format!("F{}", run[0] / 256).as_bytes()), *size as f32)
                            .show(Str(&codes));
                    }
                    content.end_text();
                }
            }
        }
        pen.content.finish().into_vec()
    }

    fn number(&mut self, letter: (Face, char)) -> usize {
        self.letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
            self.letters.push(letter);
            self.letters.len() - 1
        })
    }

    /// A Type 3 font, whose letters are drawn by their own small streams in thousandths of the size.
    fn font(&mut self, letters: &[(Face, char)]) -> io::Result<Ref> {
        let scale = (1000.0 / UNITS) as f32;
        let bounds = Rect::new(-1100.0, -500.0, 2100.0, 1300.0);
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let (mut meanings, mut outlines) =
            (UnicodeCmap::<u8>::new(Name(b"Letters"), system), Vec::new());
        for (code, &(face, letter)) in letters.iter().enumerate() {
            let mut pen = Pen::default();
            pen.content
                .start_color_glyph(self.typeface.advance(face, letter) * scale)
                .transform([scale, 0.0, 0.0, scale, 0.0, 0.0]);
            self.typeface.trace(face, letter, &mut pen);
            if pen.here.is_some() {
                pen.content.fill_nonzero();
            }
            outlines.push((format!("g{code}"), self.stream(&pen.content.finish())?));
            meanings.pair(code as u8, letter);
        }
        let (meanings, id) = (self.stream(&meanings.finish())?, self.next.bump());
        let mut font = self.pdf.type3_font(id);
        font.bbox(bounds).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]).to_unicode(meanings);
        font.first_char(0).last_char((letters.len() - 1) as u8).widths(
            letters.iter().map(|&(face, letter)| self.typeface.advance(face, letter) * scale),
        );
        font.char_procs()
            .pairs(outlines.iter().map(|(name, outline)| (Name(name.as_bytes()), *outline)));
        font.encoding_custom()
            .differences()
            .consecutive(0, outlines.iter().map(|(name, _)| Name(name.as_bytes())));
        Ok(id)
    }
}

struct Pen {
    content: Content,
    here: Option<[f32; 2]>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { content: Content::new(), here: None }
    }
}

impl Pen {
    fn colour(&mut self, colour: Colour) -> &mut Content {
        let [red, green, blue] = colour.0.map(|level| f32::from(level) / 255.0);
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
    }

    fn reach(&mut self, x: f32, y: f32) -> [f32; 2] {
        *self.here.insert([x, y].map(hundredths))
    }
}

fn hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let [x, y] = self.reach(x, y);
        self.content.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        // A lone post is a very short line, and without any length it would have no square cap.
        let is_post = self.here == Some([x, y].map(hundredths));
        let [x, y] = self.reach(if is_post { x + 0.01 } else { x }, y);
        self.content.line_to(x, y);
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        let [from_x, from_y] = self.here.unwrap_or([ax, ay]);
        let handle = |end: f32, control: f32| end + (control - end) * 2.0 / 3.0;
        self.curve_to(handle(from_x, ax), handle(from_y, ay), handle(x, ax), handle(y, ay), x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        let ([ax, ay, bx, by], [x, y]) = ([ax, ay, bx, by].map(hundredths), self.reach(x, y));
        self.content.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.content.close_path();
    }
}
