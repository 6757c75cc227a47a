//! The table of formats.

use maze_core::{AnyGrid, Unit};

/// A way to write a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `+---+` text.
    Ascii,
    /// A character for each tile, `#` for a wall.
    Blocks,
    /// A digit for each tile, 0 for a wall.
    Matrix,
    /// Joined box-drawing lines.
    Unicode,
    /// Any shape in braille dots, for a terminal.
    Braille,
    /// A binary PPM picture.
    Ppm,
    /// A PNG picture.
    Png,
    /// An SVG drawing.
    Svg,
    /// A PDF page.
    Pdf,
    /// Everything about the maze, as one line of JSON.
    Json,
    /// A Graphviz graph, with positions.
    Dot,
    /// A Tiled map.
    Tmx,
    /// A Moving AI map.
    MovingAi,
}

/// A note near the start of a picture of a weave, whose rails a reader would take for walls.
#[cfg_attr(not(feature = "vector"), allow(dead_code))]
pub(crate) const WEAVE_NOTE: &str = "A weave: its passages cross over and under";

/// The grids that a format can show.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grids {
    UnwrappedFlatSquares,
    FlatSquares,
    Squares,
    /// Those whose shape can be read back from its name.
    Named,
    All,
}

maze_core::spelled!(Format, by name);

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Ascii,
        Self::Blocks,
        Self::Matrix,
        Self::Unicode,
        Self::Braille,
        Self::Ppm,
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Json,
        Self::Dot,
        Self::Tmx,
        Self::MovingAi,
    ];

    const fn row(self) -> (&'static str, &'static [&'static str], Grids) {
        match self {
            Self::Ascii => ("ascii", &["txt"], Grids::Squares),
            Self::Blocks => ("blocks", &[], Grids::Squares),
            Self::Matrix => ("matrix", &[], Grids::Squares),
            Self::Unicode => ("unicode", &[], Grids::Squares),
            Self::Braille => ("braille", &[], Grids::All),
            Self::Ppm => ("ppm", &["ppm"], Grids::All),
            Self::Png => ("png", &["png"], Grids::All),
            Self::Svg => ("svg", &["svg"], Grids::All),
            Self::Pdf => ("pdf", &["pdf"], Grids::All),
            Self::Json => ("json", &["json", "jsonl"], Grids::Named),
            Self::Dot => ("dot", &["dot", "gv"], Grids::All),
            Self::Tmx => ("tmx", &["tmx"], Grids::FlatSquares),
            Self::MovingAi => ("movingai", &["map"], Grids::UnwrappedFlatSquares),
        }
    }

    pub(crate) const fn grids(self) -> Grids {
        self.row().2
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The file extensions that stand for it, without the dot.
    pub const fn extensions(self) -> &'static [&'static str] {
        self.row().1
    }

    /// The names of `formats`, parted by commas.
    pub fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
    }

    /// Whether it has sizes, colours and shading.
    pub const fn is_picture(self) -> bool {
        matches!(self, Self::Ppm | Self::Png | Self::Svg | Self::Pdf)
    }

    /// Whether cell and wall sizes count its tiles.
    pub const fn has_tiles(self) -> bool {
        matches!(self, Self::Blocks | Self::Matrix | Self::Tmx | Self::MovingAi)
    }

    /// Whether its bytes would garble a terminal.
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Ppm | Self::Png | Self::Pdf)
    }

    /// Whether it can show a route and items.
    pub const fn has_marks(self) -> bool {
        !matches!(self, Self::MovingAi)
    }

    /// The text format that suits this maze best.
    pub fn text_for(grid: &AnyGrid, unit: Unit) -> Self {
        match unit {
            _ if !grid.layout().shape.is_square() => Self::Braille,
            Unit::Tile => Self::Blocks,
            _ => Self::Ascii,
        }
    }
}
