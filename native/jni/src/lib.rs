//! The native half of Ferrocl. Arguments are checked in Java; this side calls OpenCL and is called back by it.

mod boundary;
mod buffers;
mod callbacks;
#[rustfmt::skip]
mod generated;
mod identity;
mod opencl;
mod shim;
mod signals;
