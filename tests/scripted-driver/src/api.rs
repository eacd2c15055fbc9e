//! The OpenCL functions, a module for each kind of object or family of extensions.

use crate::entry::Entry;

macro_rules! modules {
    ($($module:ident)*) => {
        pub fn resolve(name: &str) -> Option<Entry> {
            [$($module::resolve),*].into_iter().find_map(|resolve| resolve(name))
        }
    };
}

pub mod buffer;
pub mod command_buffer;
pub mod context;
pub mod device_info;
pub mod event;
pub mod image;
pub mod kernel;
pub mod memory;
pub mod platform;
pub mod program;
pub mod semaphore;
pub mod sharing;
pub mod svm;
pub mod vendor;

modules!(buffer command_buffer context event image kernel memory platform program semaphore sharing svm vendor);
