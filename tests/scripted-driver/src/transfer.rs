//! Copies and fills of strided memory, with the bounds of the driver's side checked.

use crate::prelude::*;

/// A box of memory: where it starts, and the bytes from one row and one slice to the next.
#[derive(Clone, Copy)]
pub struct Block {
    pub address: usize,
    pub steps: [usize; 2],
}

/// Memory that a transfer has to stay within.
#[derive(Clone, Copy)]
pub struct Span {
    pub address: usize,
    pub size: usize,
}

impl Span {
    /// The host's memory, whose end a driver cannot know.
    pub fn host(address: usize) -> Outcome<Span> {
        require(address != 0, CL_INVALID_VALUE)?;
        Ok(Span {
            address,
            size: usize::MAX - address,
        })
    }

    pub fn part(self, offset: usize, size: usize) -> Outcome<Span> {
        require(
            offset.checked_add(size).is_some_and(|end| end <= self.size),
            CL_INVALID_VALUE,
        )?;
        Ok(Span {
            address: self.address + offset,
            size,
        })
    }

    /// The block at `origin`. Widths are in bytes, and a zero pitch means tightly packed.
    pub fn block(
        self,
        origin: [usize; 3],
        region: [usize; 3],
        [row, slice]: [usize; 2],
    ) -> Outcome<Block> {
        let [width, height, depth] = region;
        require(!region.contains(&0), CL_INVALID_VALUE)?;
        let row = if row == 0 { width } else { row };
        let least_slice = row.checked_mul(height).ok_or(CL_INVALID_VALUE)?;
        let slice = if slice == 0 { least_slice } else { slice };
        require(row >= width && slice >= least_slice, CL_INVALID_VALUE)?;
        let offset = |[x, y, z]: [usize; 3]| {
            x.saturating_add(y.saturating_mul(row))
                .saturating_add(z.saturating_mul(slice))
        };
        let part = self.part(offset(origin), offset([width, height - 1, depth - 1]))?;
        Ok(Block {
            address: part.address,
            steps: [row, slice],
        })
    }

    pub fn flat(self) -> Block {
        Block {
            address: self.address,
            steps: [0; 2],
        }
    }
}

impl Block {
    fn rows(self, [_, height, depth]: [usize; 3]) -> impl Iterator<Item = *mut u8> {
        let row = move |y, z| (self.address + y * self.steps[0] + z * self.steps[1]) as *mut u8;
        (0..depth).flat_map(move |z| (0..height).map(move |y| row(y, z)))
    }
}

pub fn copy_now(from: Block, to: Block, region: [usize; 3]) {
    for (from, to) in from.rows(region).zip(to.rows(region)) {
        // SAFETY: the driver's side was checked against its `Span` and is held by the command;
        // OpenCL makes the host keep its side valid until the command ends.
        unsafe { to.copy_from(from, region[0]) }
    }
}

pub fn copy(command_type: u32, from: Block, to: Block, region: [usize; 3]) -> Command {
    Command::doing(command_type, move || copy_now(from, to, region))
}

/// Copies between spans of one size.
pub fn copy_flat(command_type: u32, from: Span, to: Span) -> Command {
    copy(command_type, from.flat(), to.flat(), [to.size, 1, 1])
}

/// Repeats `pattern`, whose length divides the region's width.
pub fn fill(command_type: u32, pattern: Vec<u8>, to: Block, region: [usize; 3]) -> Command {
    Command::doing(command_type, move || {
        for row in to.rows(region) {
            for offset in (0..region[0]).step_by(pattern.len()) {
                // SAFETY: the block was checked against its `Span` and is held by the command.
                unsafe { row.add(offset).copy_from(pattern.as_ptr(), pattern.len()) }
            }
        }
    })
}

pub fn fill_flat(command_type: u32, pattern: Vec<u8>, to: Span) -> Outcome<Command> {
    let length = pattern.len();
    require(length.is_power_of_two() && length <= 128, CL_INVALID_VALUE)?;
    require(to.size.is_multiple_of(length), CL_INVALID_VALUE)?;
    Ok(fill(command_type, pattern, to.flat(), [to.size, 1, 1]))
}
