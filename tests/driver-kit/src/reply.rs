//! The answer to a `clGet*Info` query.

use crate::codes::{CL_INVALID_VALUE, CL_SUCCESS};

/// An info value that needs no allocation.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Uint(u32),
    /// A `cl_ulong`, `size_t`, bit field or handle.
    Word(usize),
    Words(&'a [usize]),
    Text(&'a str),
    Bytes(&'a [u8]),
}

impl Value<'_> {
    /// Gives `read` the value's bytes, and the number of NULs that end it.
    #[inline(always)]
    fn with_bytes<R>(self, read: impl FnOnce(&[u8], usize) -> R) -> R {
        match self {
            Value::Uint(value) => read(&value.to_ne_bytes(), 0),
            Value::Word(value) => read(&value.to_ne_bytes(), 0),
            // SAFETY: every byte of a `usize` is initialised, and bytes need no alignment.
            Value::Words(values) => read(unsafe { values.align_to().1 }, 0),
            Value::Text(text) => read(text.as_bytes(), 1),
            Value::Bytes(bytes) => read(bytes, 0),
        }
    }

    pub fn to_vec(self) -> Vec<u8> {
        self.with_bytes(|bytes, nuls| [bytes, &[0][..nuls]].concat())
    }

    /// Answers a query and returns its status.
    ///
    /// # Safety
    /// `target` is null or has room for `capacity` bytes, and `size_ret` is null or writable.
    #[inline(always)]
    pub unsafe fn reply(self, capacity: usize, target: *mut u8, size_ret: *mut usize) -> i32 {
        self.with_bytes(|bytes, nuls| {
            let size = bytes.len() + nuls;
            if !target.is_null() {
                if capacity < size {
                    return CL_INVALID_VALUE;
                }
                // SAFETY: `size` bytes fit, as checked above.
                unsafe {
                    target.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
                    target.add(bytes.len()).write_bytes(0, nuls);
                }
            }
            if !size_ret.is_null() {
                // SAFETY: the caller vouches for a non-null pointer.
                unsafe { size_ret.write_unaligned(size) };
            }
            CL_SUCCESS
        })
    }
}
