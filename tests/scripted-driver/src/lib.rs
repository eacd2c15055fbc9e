//! An OpenCL driver that records its calls, reports misuse instead of crashing, and misbehaves
//! on request.
//!
//! Point `OCL_ICD_VENDORS` at the library, or open it in place of an ICD loader that exports only
//! OpenCL 1.2. Tests steer it through `dev.ferrocl.scripted.ScriptedDriver`, which documents its
//! behaviour. Kernels are never run.

#[macro_use]
mod entry;

mod api;
mod arguments;
mod callbacks;
mod control;
mod driver;
mod objects;
mod profile;
mod record;
mod schedule;
mod script;
#[cfg(test)]
mod tests;
mod transfer;

/// What nearly every module needs.
mod prelude {
    pub use crate::arguments::*;
    pub use crate::driver::Driver;
    pub use crate::entry::Gate::*;
    pub use crate::objects::{Body, Kind};
    pub use crate::schedule::Command;
    pub use ferrocl_driver_kit::codes::*;
    pub use ferrocl_driver_kit::names::*;
    use ferrocl_driver_kit::reply::Value;

    /// A value, or an OpenCL error code.
    pub type Outcome<T = ()> = Result<T, i32>;

    pub fn require(condition: bool, error: i32) -> Outcome {
        if condition { Ok(()) } else { Err(error) }
    }

    pub fn uint(value: u32) -> Vec<u8> {
        Value::Uint(value).to_vec()
    }

    pub fn word(value: usize) -> Vec<u8> {
        Value::Word(value).to_vec()
    }

    pub fn words(values: &[usize]) -> Vec<u8> {
        Value::Words(values).to_vec()
    }

    pub fn text(value: &str) -> Vec<u8> {
        Value::Text(value).to_vec()
    }
}
