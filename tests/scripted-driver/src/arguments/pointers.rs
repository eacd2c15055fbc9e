//! Pointers into the caller's memory.
//!
//! Like any driver, this one has to trust that they are as long as the other arguments say. All
//! reads go through `read`, and all writes of results through `Out`.

use super::Parameter;
use crate::prelude::{Driver, Outcome, require};
use crate::record::Contents;
use ferrocl_driver_kit::codes::*;
use std::ffi::{CStr, c_char};
use std::marker::PhantomData;

/// The most bytes of a transfer's source that the log keeps.
const RECORDED_BYTES: usize = 1 << 16;

/// Copies the caller's array. A null pointer gives nothing.
pub fn read<T: Copy>(address: usize, length: usize) -> Vec<T> {
    // SAFETY: OpenCL requires a non-null array to hold the stated number of items.
    let item = |index| unsafe { (address as *const T).add(index).read_unaligned() };
    (0..if address == 0 { 0 } else { length })
        .map(item)
        .collect()
}

fn read_text(address: usize) -> Vec<u8> {
    if address == 0 {
        return Vec::new();
    }
    // SAFETY: OpenCL requires a string to end in a NUL.
    unsafe { CStr::from_ptr(address as *const c_char) }
        .to_bytes()
        .to_vec()
}

/// Defines a pointer parameter by what the log keeps of it and what the body gets.
macro_rules! pointer_type {
    ($(#[$doc:meta])* $name:ident($address:ident, $length:ident) records $contents:expr, gives $type:ty = $value:expr) => {
        $(#[$doc])*
        #[repr(transparent)]
        #[derive(Clone, Copy)]
        pub struct $name(pub usize);

        #[allow(unused_variables)]
        impl Parameter for $name {
            type Value = $type;

            fn raw(self) -> usize {
                self.0
            }

            fn contents(self, $length: usize, _: &Driver) -> Contents {
                let $address = self.0;
                $contents
            }

            fn receive(self, $length: usize, _: &str, _: &mut Driver) -> Outcome<$type> {
                let $address = self.0;
                $value
            }
        }
    };
}
pub(super) use pointer_type;

pointer_type! {
    /// A C string. Null reads as empty.
    Text(address, length) records Contents::Bytes(read_text(address)),
    gives String = Ok(String::from_utf8_lossy(&read_text(address)).into_owned())
}

pointer_type! {
    /// An array of C strings.
    Texts(address, length) records Contents::Pieces(read(address, length).into_iter().map(read_text).collect()),
    gives () = require((address == 0) == (length == 0), CL_INVALID_VALUE)
}

pointer_type! {
    /// Bytes that the driver takes during the call. Null reads as empty.
    Bytes(address, length) records Contents::Bytes(read(address, length)),
    gives Vec<u8> = Ok(read(address, length))
}

pointer_type! {
    /// Bytes that the driver may read after the call.
    Source(address, length) records Contents::Bytes(read(address, length.min(RECORDED_BYTES))),
    gives usize = Ok(address)
}

pointer_type! {
    /// An origin or a region.
    Triple(address, length) records Contents::Numbers(read(address, 3)),
    gives [usize; 3] = read(address, 3).try_into().or(Err(CL_INVALID_VALUE))
}

/// An array of numbers. Null reads as empty.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct List<T>(pub usize, pub PhantomData<T>);

impl<T: Parameter> Parameter for List<T> {
    type Value = Vec<T>;

    fn raw(self) -> usize {
        self.0
    }

    fn contents(self, length: usize, _: &Driver) -> Contents {
        Contents::Numbers(read(self.0, length).into_iter().map(T::raw).collect())
    }

    fn receive(self, length: usize, _: &str, _: &mut Driver) -> Outcome<Vec<T>> {
        Ok(read(self.0, length))
    }
}

/// Byte strings whose lengths are in another argument. The body records them with `note`.
pub type Pieces = usize;

/// Room for results, which the caller may leave null.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Out<T>(pub usize, pub PhantomData<T>);

impl<T: Copy> Out<T> {
    pub fn at(address: usize) -> Out<T> {
        Out(address, PhantomData)
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }

    pub fn set(self, value: T) {
        self.fill(&[value]);
    }

    pub fn fill(self, values: &[T]) {
        if !self.is_null() {
            // SAFETY: OpenCL requires room for the results; callers check any stated capacity.
            unsafe { (self.0 as *mut u8).copy_from(values.as_ptr().cast(), size_of_val(values)) }
        }
    }

    /// Answers a function that gives as much of a list as fits, and its full length.
    pub fn list(self, capacity: u32, values: &[T], count: Out<u32>) -> Outcome {
        require(
            if self.is_null() {
                !count.is_null()
            } else {
                capacity > 0
            },
            CL_INVALID_VALUE,
        )?;
        self.fill(&values[..values.len().min(capacity as usize)]);
        count.set(values.len() as u32);
        Ok(())
    }
}

impl<T: Copy> Parameter for Out<T> {
    type Value = Out<T>;

    fn raw(self) -> usize {
        self.0
    }

    fn receive(self, _: usize, _: &str, _: &mut Driver) -> Outcome<Out<T>> {
        Ok(self)
    }
}
