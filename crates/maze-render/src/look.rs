//! The ways to draw a maze.

/// What a picture of pipes says near its start. Its pixels might be
/// taken for another maze, whose passages are the gaps between the tubes.
#[cfg(any(feature = "vector", feature = "read"))]
pub(crate) const PIPES_NOTE: &str = "This maze is drawn as pipes.";

/// What a picture draws of a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Look {
    /// Lines between the cells.
    #[default]
    Walls,
    /// The passages as rounded tubes.
    Pipes,
    /// The colours of the figure's `shade`, and no walls.
    Flood,
    /// The tree that the figure's `depth` gives, each passage as thick as what lies beyond it.
    River,
}

maze_core::spelled!(Look, by name);

impl Look {
    /// Every look.
    pub const ALL: &[Self] = &[Self::Walls, Self::Pipes, Self::Flood, Self::River];

    const fn row(self) -> [&'static str; 2] {
        match self {
            Self::Walls => ["walls", "Lines between the cells"],
            Self::Pipes => ["pipes", "The passages as rounded tubes"],
            Self::Flood => ["flood", "No walls: each cell in the colour of its distance"],
            Self::River => ["river", "The passages, each as thick as what lies beyond it"],
        }
    }

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        self.row()[0]
    }

    /// What it shows, in a line.
    pub const fn idea(self) -> &'static str {
        self.row()[1]
    }

    /// Whether walls have a width and a colour in it.
    pub const fn has_walls(self) -> bool {
        matches!(self, Self::Walls | Self::Pipes)
    }
}
