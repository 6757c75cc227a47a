//! `maze worksheet`.

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::PossibleValue;
use maze_core::Shape;
use maze_lab::book::{self, Span};
use maze_lab::puzzles::{self, QUIZ_GENERATORS};
use maze_lab::resize::{self, Size};
use maze_lab::{Choice, Items, Lineup, Remake};
use maze_render::sheet::{self, Length, Paper, Puzzle};
use maze_render::{Look, Style};

use crate::options::{Algo, Algos, Colours, Count, Design, Kind, Target, values};
use crate::system::{Progress, note};

pub const EXAMPLES: &str = "Examples:
  maze worksheet --count 30 --difficulty hard -o class.pdf
  maze worksheet --shape polar --per-page 2 --paper letter --title 'Friday fun' -o round.pdf
  maze worksheet --count 40 --difficulty easy..hard --shapes square,hex,polar --paper 6x9in --keys-per-page 4 --plain -o book.pdf
  maze worksheet --quiz -o quiz.pdf";

const MAX_PUZZLES: u64 = 1000;

#[derive(Clone, Copy)]
struct Pdf;

impl Kind for Pdf {
    const ALL: &[Self] = &[Self];

    fn extensions(self) -> &'static [&'static str] {
        &["pdf"]
    }
}

#[derive(Args)]
#[command(next_help_heading = "Worksheet")]
pub struct Worksheet {
    /// easy, medium or hard; it also sets the usual size. A range, as easy..hard, makes a book [default: medium]
    #[arg(long, value_name = "LEVEL", conflicts_with = "quiz")]
    difficulty: Option<Span>,
    /// Shapes that take turns, each at the size that gives it the same effort
    #[arg(long, value_name = "A,B", value_delimiter = ',', conflicts_with_all = ["quiz", "shape"])]
    #[arg(value_parser = values::one_of(Shape::ALL, |shape| shape.name().into()))]
    shapes: Vec<Shape>,
    /// Ask which of --algos made each maze
    #[arg(long, conflicts_with = "algo")]
    quiz: bool,
    /// The heading of each page
    #[arg(long)]
    title: Option<String>,
    /// Add a title page, page numbers and a gutter, and let each key name its page
    #[arg(long)]
    book: bool,
    /// Leave off the name line, the effort and the commands; the file's metadata keeps them
    #[arg(long)]
    plain: bool,
    /// a3, a4, a5, letter, legal, tabloid, or a width and height such as 6x9in or 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// Lay the paper on its side
    #[arg(long)]
    landscape: bool,
    /// The blank along each edge, in mm, cm, in or pt [default: 42pt]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// More margin at the binding, on alternate sides [default: 0.25in in a book]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Mazes on each page [default: 1, or 6 in a quiz]
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=20))]
    per_page: Option<usize>,
    /// Answers on each page of the key [default: as --per-page]
    #[arg(long, value_name = "N", value_parser = values::whole::<usize>(1..=20))]
    keys_per_page: Option<usize>,
    /// What is drawn [default: walls]
    #[arg(long, value_name = "NAME", help_heading = "Pictures")]
    #[arg(value_parser = values::one_of(&[Look::Walls, Look::Pipes], |look| PossibleValue::new(look.name()).help(look.idea())))]
    style: Option<Look>,
    /// The width of a wall in points [default: suits the cells]
    #[arg(long, value_name = "N", value_parser = values::whole::<u32>(1..=Style::MAX_SIZE.into()), help_heading = "Pictures")]
    wall_size: Option<u32>,
    #[command(flatten)]
    algo: Algo,
    #[command(flatten)]
    algos: Algos,
    #[command(flatten)]
    design: Design,
    #[command(flatten)]
    colours: Colours,
    #[command(flatten)]
    target: Target<Pdf>,
    #[command(flatten)]
    count: Count,
}

impl Worksheet {
    pub fn run(mut self) -> Result<()> {
        ensure!(
            self.quiz || self.algos.algos.is_empty(),
            "--algos is for --quiz; a class set takes one --algo"
        );
        let per_page = self.per_page.unwrap_or(if self.quiz { 6 } else { 1 });
        let count = self.count.or(per_page as u64);
        ensure!(
            count <= MAX_PUZZLES,
            "--count {count} is too many for a worksheet; the limit is {MAX_PUZZLES}"
        );
        self.target.format()?;
        let destination = self.target.open(&self.design.grid.inputs())?;
        destination.expect_binary("pdf")?;

        let mut sheet = self.sheet(per_page)?;
        sheet.check()?;
        // Every size and shape of a book has the same seed.
        let (carving, span) = (self.design.carving.clone(), self.difficulty.unwrap_or_default());
        self.design.carving.seed = Some(carving.seed()?);
        let (is_mixed, own_shape) =
            (span.rises() || !self.shapes.is_empty(), self.design.grid.shape);
        self.shapes.extend(self.shapes.is_empty().then_some(own_shape.unwrap_or_default()));
        let lineup = self.lineup(&sheet, self.shapes[0], span.first.usual_width())?;

        let (title, task) = puzzles::instructions(&lineup);
        (sheet.title, sheet.task) = (self.title.clone().unwrap_or(title.into()), task);
        let words = sheet.title.clone() + self.design.grid.text.as_deref().unwrap_or_default();
        sheet.typeface = self.design.grid.read_font(&words)?.unwrap_or_default().1;
        sheet.check().context("--title")?;
        sheet.check_fit(lineup.grid())?;
        let command = self.command(&sheet).with("count", count);
        let command = match is_mixed {
            true => command.book(&lineup[0], &self.shapes, self.design.grid.size),
            false => command.lineup(&lineup),
        };
        sheet.style.command = Some(command.style(&sheet.style).with("format", "pdf").to_string());

        let count = count as usize;
        let puzzles = match () {
            () if self.quiz => puzzles::quiz(&lineup, count)?,
            () if is_mixed => self.mixed(&sheet, span, count)?,
            () => puzzles::class_set(
                &lineup[0],
                span.first,
                count,
                &Progress::new("Matching").report(),
            )?,
        };
        carving.show_seed(lineup.seed());
        let progress = Progress::writing();
        destination.write(|out| Ok(progress.count(out, |out| sheet.write(&puzzles, out))?))
    }

    /// The layout, without its words.
    fn sheet(&self, per_page: usize) -> Result<sheet::Worksheet> {
        let (usual, palette) = (sheet::Worksheet::default(), self.colours.palette(!self.quiz)?);
        let (look, wall_size) = (self.style.unwrap_or_default(), self.wall_size);
        Ok(sheet::Worksheet {
            paper: if self.landscape { self.paper.landscape() } else { self.paper },
            margin: self.margin.unwrap_or(usual.margin),
            gutter: self.gutter,
            per_page,
            keys_per_page: self.keys_per_page,
            marks_ends: !self.quiz,
            is_book: self.book || self.difficulty.is_some_and(Span::rises),
            is_plain: self.plain,
            style: Style { look, wall_size, palette, ..Style::default() },
            ..usual
        })
    }

    fn command(&self, sheet: &sheet::Worksheet) -> Remake {
        let grid = &self.design.grid;
        Remake::of("worksheet")
            .with_some("difficulty", self.difficulty)
            .switch("quiz", self.quiz)
            .with_some("title", self.title.as_ref())
            .with_file("font", grid.font.as_deref().filter(|_| grid.text.is_none()))
            .switch("book", self.book)
            .switch("plain", self.plain)
            .with("paper", self.paper)
            .switch("landscape", self.landscape)
            .with_some("margin", self.margin)
            .with_some("gutter", self.gutter)
            .with("per-page", sheet.per_page)
            .with_some("keys-per-page", self.keys_per_page)
    }

    /// The mazes of one shape. Unless they have a size, it is that of a usual `width`.
    fn lineup(&self, sheet: &sheet::Worksheet, shape: Shape, width: f64) -> Result<Lineup> {
        let (mut design, grid) = (self.design.clone(), &self.design.grid);
        design.grid.shape = Some(shape);
        design.grid.font.take_if(|_| grid.text.is_none());
        let extent = puzzles::usual_extent(sheet, width, grid.levels.unwrap_or(1));
        let build = |design: &Design| {
            design.lineup(extent, Items::default(), |grid| match self.quiz {
                true => Choice::recipes(&self.algos.algos, QUIZ_GENERATORS, grid),
                false => vec![self.algo.recipe()],
            })
        };
        if grid.size.is_some() || grid.text.is_some() {
            return build(&design);
        }
        let (width, height) = match grid.read_mask(None)? {
            None => shape.filling(extent),
            Some(mask) => {
                // Without a difficulty, a mask that fits the page keeps its own size.
                let own = self.difficulty.is_none().then(|| build(&design)).transpose()?;
                if let Some(own) = own.filter(|own| sheet.check_fit(own.grid()).is_ok()) {
                    return Ok(own);
                }
                resize::mask_size(&mask, shape, extent)
            }
        };
        design.grid.size = Some(Size { width, height: (width != height).then_some(height) });
        build(&design)
    }

    fn mixed(&self, sheet: &sheet::Worksheet, span: Span, count: usize) -> Result<Vec<Puzzle>> {
        // What is far too large for the page is refused before it is measured.
        for &shape in &self.shapes {
            sheet.check_fit(self.lineup(sheet, shape, span.last.usual_width())?.grid())?;
        }
        let design = |shape, width| anyhow::Ok(self.lineup(sheet, shape, width)?[0].clone());
        let all = book::puzzles(
            (&self.shapes, span, count),
            design,
            &Progress::new("Matching").report(),
        )?;
        if span.rises() && count > 1 {
            note(format!("effort rises from {} to {}", all[0].0, all[count - 1].0));
        }
        Ok(all.into_iter().map(|(_, puzzle)| puzzle).collect())
    }
}
