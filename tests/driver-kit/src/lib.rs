//! What the scripted and the idle OpenCL drivers share.
//!
//! Nothing here comes from Ferrocl's spec or generator, so the drivers can catch their mistakes.

#[cfg(not(target_pointer_width = "64"))]
compile_error!("the test drivers treat handles, sizes and properties as 64-bit words");

pub mod codes;
pub mod device;
pub mod dispatch;
pub mod image;
pub mod names;
pub mod reply;
pub mod source;
pub mod storage;
