//! Where the bytes of a transfer lie.

/// Rows, in slices. Packed bytes are one endless row. `Copies.java` writes these.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Place {
    /// The address of the transfer's first byte, which need not be among those that are copied.
    pub first: usize,
    pub row_bytes: usize,
    pub slice_rows: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

/// A walk through a place, which divides only at its start.
pub struct Cursor {
    place: Place,
    slice_start: usize,
    row: usize,
    in_row: usize,
}

impl Cursor {
    pub fn at(place: Place, index: usize) -> Cursor {
        let (slice, row, in_row) = if index < place.row_bytes {
            (0, 0, index)
        } else {
            let row = index / place.row_bytes;
            (
                row / place.slice_rows,
                row % place.slice_rows,
                index % place.row_bytes,
            )
        };
        Cursor {
            place,
            slice_start: place.first.wrapping_add(slice * place.slice_pitch),
            row,
            in_row,
        }
    }

    pub fn address(&self) -> usize {
        self.slice_start
            .wrapping_add(self.row * self.place.row_pitch + self.in_row)
    }

    pub fn left_in_row(&self) -> usize {
        self.place.row_bytes - self.in_row
    }

    /// By at most what is left in the row.
    pub fn advance(&mut self, size: usize) {
        self.in_row += size;
        if self.in_row == self.place.row_bytes {
            self.in_row = 0;
            self.row += 1;
            if self.row == self.place.slice_rows {
                self.row = 0;
                self.slice_start = self.slice_start.wrapping_add(self.place.slice_pitch);
            }
        }
    }
}
