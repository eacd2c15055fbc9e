//! The native half of Ferrocl. Arguments are checked in Java; this side calls OpenCL and is called back by it.

mod barrier;
mod boundary;
mod buffers;
mod callbacks;
mod copy;
mod foreign;
#[rustfmt::skip]
mod generated;
mod identity;
mod launch;
mod opencl;
mod opengl;
mod shim;
mod signals;
