//! The memory behind buffers, images and shared allocations.

use std::alloc::{Layout, alloc_zeroed, dealloc};

/// The alignment of `long16`, OpenCL's largest type.
pub const ALIGNMENT: usize = 128;

/// Zeroed memory whose pages cost nothing until they are touched.
pub struct Storage {
    allocation: usize,
    layout: Layout,
    address: usize,
}

impl Storage {
    pub fn new(size: usize, alignment: usize) -> Option<Storage> {
        let alignment = alignment.max(ALIGNMENT);
        // Aligned by hand: the allocator would touch every page of an over-aligned block.
        let layout = Layout::array::<u8>(size.checked_add(alignment)?).ok()?;
        // SAFETY: the layout is at least `ALIGNMENT` bytes, so not empty.
        let allocation = unsafe { alloc_zeroed(layout) } as usize;
        let address = allocation.next_multiple_of(alignment);
        (allocation != 0).then(|| Storage {
            allocation,
            layout,
            address,
        })
    }

    pub fn address(&self) -> usize {
        self.address
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this block with this layout.
        unsafe { dealloc(self.allocation as *mut u8, self.layout) }
    }
}
