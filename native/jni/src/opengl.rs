//! The shapes of the few OpenGL and window-system functions that sharing needs. Java passes each one's address.

use crate::shim::{Pointer, shim};

shim!(Java_dev_ferrocl_internal_Foreign_run() -> ());
shim!(Java_dev_ferrocl_internal_Foreign_handle() -> Pointer);
shim!(Java_dev_ferrocl_internal_Foreign_handleOf(argument: Pointer) -> Pointer);
shim!(Java_dev_ferrocl_internal_Foreign_glGetString(name: u32) -> Pointer);
shim!(Java_dev_ferrocl_internal_Foreign_glIs(name: u32) -> u8);
shim!(Java_dev_ferrocl_internal_Foreign_glBind(target: u32, name: u32) -> ());
shim!(Java_dev_ferrocl_internal_Foreign_glPixelStorei(name: u32, value: i32) -> ());
shim!(Java_dev_ferrocl_internal_Foreign_glGetIntegerv(name: u32, value: Pointer) -> ());
shim!(
    Java_dev_ferrocl_internal_Foreign_glGetBufferParameter(
        target: u32,
        name: u32,
        value: Pointer,
    ) -> ()
);
shim!(
    Java_dev_ferrocl_internal_Foreign_glGetTexLevelParameteriv(
        target: u32,
        level: i32,
        name: u32,
        value: Pointer,
    ) -> ()
);
shim!(
    Java_dev_ferrocl_internal_Foreign_glSubData(
        target: u32,
        offset: isize,
        size: isize,
        data: Pointer,
    ) -> ()
);
shim!(
    Java_dev_ferrocl_internal_Foreign_glGetTexImage(
        target: u32,
        level: i32,
        format: u32,
        kind: u32,
        pixels: Pointer,
    ) -> ()
);
shim!(
    Java_dev_ferrocl_internal_Foreign_glTexSubImage2D(
        target: u32,
        level: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        format: u32,
        kind: u32,
        pixels: Pointer,
    ) -> ()
);
