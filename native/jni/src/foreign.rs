//! Looks into libraries other than the OpenCL loader: drivers that it passed over, and the process's OpenGL.

use crate::opencl::{address, load};
use jni::errors::Result;
use jni::objects::{JClass, JString};
use jni::sys::jlong;
use jni::{Env, native_method};
use libloading::Library;
use std::mem::ManuallyDrop;

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Foreign",
    static extern fn load_failure(library: JString) -> JString,
};

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Foreign",
    static extern fn loaded_symbol(library: JString, name: JString) -> jlong,
};

fn load_failure<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    library: JString<'local>,
) -> Result<JString<'local>> {
    // Never unloaded: its initialisers may have started threads.
    match load(&library.try_to_string(env)?).map(ManuallyDrop::new) {
        Ok(_) => Ok(JString::default()),
        Err(cause) => env.new_string(cause),
    }
}

fn loaded_symbol<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    library: JString<'local>,
    name: JString<'local>,
) -> Result<jlong> {
    let name = name.try_to_string(env)?;
    // The reference is never given back, so that the address stays valid.
    let library = already_loaded(&library.try_to_string(env)?).map(ManuallyDrop::new);
    Ok(library.map_or(0, |library| address(&library, &name)))
}

#[cfg(unix)]
fn already_loaded(name: &str) -> Option<Library> {
    let flags = libc::RTLD_LAZY | libc::RTLD_NOLOAD;
    // SAFETY: with RTLD_NOLOAD no initialiser runs.
    let library = unsafe { libloading::os::unix::Library::open(Some(name), flags) };
    library.ok().map(Library::from)
}

#[cfg(windows)]
fn already_loaded(name: &str) -> Option<Library> {
    let library = libloading::os::windows::Library::open_already_loaded(name);
    library.ok().map(Library::from)
}
