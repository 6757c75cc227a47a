//! Borders that are joined.

/// Which opposite borders are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wrap {
    /// Left and right.
    pub x: bool,
    /// Top and bottom.
    pub y: bool,
}

impl Wrap {
    /// Every choice.
    pub const ALL: &[Self] = &[
        Self { x: false, y: false },
        Self { x: true, y: false },
        Self { x: false, y: true },
        Self { x: true, y: true },
    ];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        ["none", "x", "y", "both"][self.x as usize + 2 * self.y as usize]
    }
}

crate::spelled!(Wrap, by name);
