//! The types of entry points' parameters: how each is recorded, checked and handed to the body.

mod handles;
mod pointers;
mod structs;

pub use handles::*;
pub use pointers::*;
pub use structs::*;

use crate::prelude::{Driver, Outcome};
use crate::record::Contents;

pub trait Parameter: Copy {
    /// What the function's body sees.
    type Value;

    /// The bits that the caller passed.
    fn raw(self) -> usize;

    fn contents(self, _length: usize, _driver: &Driver) -> Contents {
        Contents::Unread
    }

    fn receive(self, length: usize, name: &str, driver: &mut Driver) -> Outcome<Self::Value>;
}

/// A pointer that is recorded but not followed: a callback, user data, a foreign object.
pub type Address = usize;
/// A `cl_bitfield`.
pub type Flags = usize;
/// A `cl_bool`.
pub type Bool = u32;

macro_rules! scalars {
    ($($type:ty),*) => {$(
        impl Parameter for $type {
            type Value = $type;

            fn raw(self) -> usize {
                self as usize
            }

            fn receive(self, _: usize, _: &str, _: &mut Driver) -> Outcome<$type> {
                Ok(self)
            }
        }
    )*};
}

scalars!(u8, u32, i32, usize);

/// The `param_name` of a query, by which a test can override the answer.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct InfoName(pub u32);

impl Parameter for InfoName {
    type Value = u32;

    fn raw(self) -> usize {
        self.0 as usize
    }

    fn receive(self, _: usize, _: &str, driver: &mut Driver) -> Outcome<u32> {
        driver.call.info_name = self.0;
        Ok(self.0)
    }
}
