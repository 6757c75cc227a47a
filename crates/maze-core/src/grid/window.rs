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
        let row = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]).into();
        Some([row(self.first), row(self.first + self.pitch), row(self.first + 2 * self.pitch)])
    }

    /// As [`read`](Self::read), and clears the cell's own bit.
    #[inline(always)]
    pub fn take_middle(self, bytes: &mut [u8]) -> Option<[u32; 3]> {
        let rows = self.read(bytes)?;
        self.write(bytes, 1, rows[1] & !(0b10 << self.shift));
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
        (0..3).for_each(|row| self.write(bytes, row, rows[row] & !(places[row] << self.shift)));
        Some(rows)
    }

    /// Whether the set holds the cell that lies `offset` bytes from the middle.
    #[inline(always)]
    pub fn has_beyond(self, bytes: &[u8], offset: usize) -> bool {
        let row = bytes.get(self.beyond(bytes, offset)..).and_then(<[u8]>::first_chunk);
        row.is_some_and(|&row| u16::from_le_bytes(row) & 0b10 << self.shift != 0)
    }

    /// As [`has_beyond`](Self::has_beyond), and clears that cell's bit.
    #[inline(always)]
    pub fn take_beyond(self, bytes: &mut [u8], offset: usize) -> bool {
        let at = self.beyond(bytes, offset);
        bytes.get_mut(at..).and_then(<[u8]>::first_chunk_mut).is_some_and(|row| {
            let (bits, bit) = (u16::from_le_bytes(*row), 0b10 << self.shift);
            *row = (bits & !bit).to_le_bytes();
            bits & bit != 0
        })
    }

    /// What lies outside the set is read from its spare bytes, since a branch would be a toss-up.
    #[inline(always)]
    fn beyond(self, bytes: &[u8], offset: usize) -> usize {
        (self.first + self.pitch).wrapping_add(offset).min(bytes.len().wrapping_sub(2))
    }

    /// Writes a row whole, since the processor stalls on reading more than it has just written.
    #[inline(always)]
    fn write(self, bytes: &mut [u8], row: usize, bits: u32) {
        let at = self.first + row * self.pitch;
        [bytes[at], bytes[at + 1]] = (bits as u16).to_le_bytes();
    }
}
