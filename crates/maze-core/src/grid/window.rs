//! The three by three places around a cell, in a set whose rows start at whole bytes.

use std::hint::cold_path;

use crate::Cell;

/// Sixteen bits from each of three rows of a set. Once shifted, each starts one column to the west.
#[derive(Clone, Copy)]
pub(super) struct Window {
    first: usize,
    pitch: usize,
    pub shift: u32,
}

impl Window {
    /// The empty rows above a grid's first, so that no window starts before the set does.
    pub const ROWS_ABOVE: u32 = 2;

    /// The distance between rows that holds `places`: whole bytes, and two at least, so that the
    /// rows of a window never overlap.
    pub fn stride_for(places: u32) -> u32 {
        places.next_multiple_of(8).max(16)
    }

    /// Where the bits around `cell` lie in a set with `bits` bits for each cell.
    #[inline(always)]
    pub fn around(cell: Cell, stride: u32, bits: u32) -> Self {
        let north_west = cell.0.wrapping_sub(stride).wrapping_sub(1).wrapping_mul(bits);
        Self {
            first: north_west as usize / 8,
            pitch: (stride / 8 * bits) as usize,
            shift: north_west % 8,
        }
    }

    /// The rows above, at and below the cell, unshifted.
    #[inline(always)]
    pub fn read(self, bytes: &[u8]) -> Option<[u32; 3]> {
        if self.first + 2 * self.pitch + 1 >= bytes.len() {
            cold_path();
            return None;
        }
        Some([0, 1, 2].map(|row| read_row(bytes, self.first + row * self.pitch)))
    }

    /// As [`read`](Self::read), and clears the cell's own bit.
    #[inline(always)]
    pub fn take_middle(self, bytes: &mut [u8]) -> Option<[u32; 3]> {
        let rows = self.read(bytes)?;
        write_row(bytes, self.first + self.pitch, rows[1] & !(0b10 << self.shift));
        Some(rows)
    }

    /// Whether `rows` hold the cell itself.
    #[inline(always)]
    pub fn has_middle(self, rows: [u32; 3]) -> bool {
        rows[1] >> self.shift & 0b10 != 0
    }

    /// As [`read`](Self::read), and clears the `places` of each row.
    #[inline(always)]
    pub fn take(self, bytes: &mut [u8], places: [u32; 3]) -> Option<[u32; 3]> {
        let rows = self.read(bytes)?;
        for row in 0..3 {
            write_row(
                bytes,
                self.first + row * self.pitch,
                rows[row] & !(places[row] << self.shift),
            );
        }
        Some(rows)
    }

    /// Whether the set holds the cell `storey` bytes before the middle, and the one as far after it,
    /// as bits 0 and 1.
    #[inline(always)]
    pub fn read_stairs(self, bytes: &[u8], storey: usize) -> usize {
        let Some(places) = self.stairs(bytes, storey) else { return 0 };
        self.middles(places.map(|at| read_row(bytes, at)))
    }

    /// As [`read_stairs`](Self::read_stairs), and clears those cells' bits.
    #[inline(always)]
    pub fn take_stairs(self, bytes: &mut [u8], storey: usize) -> usize {
        let Some(places) = self.stairs(bytes, storey) else { return 0 };
        self.middles(places.map(|at| {
            let row = read_row(bytes, at);
            write_row(bytes, at, row & !(0b10 << self.shift));
            row
        }))
    }

    /// What lies outside the set is looked for in its spare bytes, since a branch is a toss-up.
    #[inline(always)]
    fn stairs(self, bytes: &[u8], storey: usize) -> Option<[usize; 2]> {
        let (level, spare) = (self.first + self.pitch, bytes.len().checked_sub(2)?);
        Some([level.wrapping_sub(storey).min(spare), level.wrapping_add(storey).min(spare)])
    }

    #[inline(always)]
    fn middles(self, [below, above]: [u32; 2]) -> usize {
        let bit = 0b10 << self.shift;
        (((below & bit) + 2 * (above & bit)) >> self.shift >> 1) as usize % 4
    }
}

#[inline(always)]
fn read_row(bytes: &[u8], at: usize) -> u32 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}

/// Writes a row whole, since the processor stalls on reading more than it has just written.
#[inline(always)]
fn write_row(bytes: &mut [u8], at: usize, bits: u32) {
    [bytes[at], bytes[at + 1]] = (bits as u16).to_le_bytes();
}
