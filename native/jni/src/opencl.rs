//! Opens the system's OpenCL library and looks up its symbols.

use crate::signals;
use jni::errors::Result;
use jni::objects::{JClass, JString};
use jni::sys::jlong;
use jni::{Env, native_method};
use libloading::Library;
use once_cell::sync::OnceCell;
use std::error::Error;
use std::ffi::c_void;

/// Never dropped: drivers leave threads and exit handlers behind that point into their code.
static OPENCL: OnceCell<Library> = OnceCell::new();

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn open_library(name: JString) -> JString,
};

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn symbol(name: JString) -> jlong,
};

/// Returns null, or why the library could not be used.
fn open_library<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    name: JString<'local>,
) -> Result<JString<'local>> {
    let name = name.try_to_string(env)?;
    match OPENCL.get_or_try_init(|| open(&name)) {
        Ok(_) => Ok(JString::default()),
        Err(cause) => env.new_string(cause),
    }
}

pub fn load(name: &str) -> std::result::Result<Library, String> {
    // SAFETY: running the initialisers of the OpenCL library or driver that the user chose is what was asked for.
    signals::guarded(|| unsafe { Library::new(name) }).map_err(|error| {
        error
            .source()
            .map_or_else(|| error.to_string(), ToString::to_string)
    })
}

fn open(name: &str) -> std::result::Result<Library, String> {
    let library = load(name)?;
    match address(&library, "clGetPlatformIDs") {
        0 => Err("not an OpenCL library, as it lacks clGetPlatformIDs".to_owned()),
        _ => Ok(library),
    }
}

fn symbol<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    name: JString<'local>,
) -> Result<jlong> {
    let name = name.try_to_string(env)?;
    Ok(OPENCL.get().map_or(0, |library| address(library, &name)))
}

pub fn address(library: &Library, name: &str) -> jlong {
    // SAFETY: the symbol is only read as an address.
    unsafe { library.get::<*mut c_void>(name.as_bytes()) }.map_or(0, |symbol| *symbol as jlong)
}

#[cfg(test)]
mod tests {
    use super::open;

    #[test]
    fn a_missing_library_is_reported_by_name() {
        let cause = open("libNoSuchOpenCL.so").unwrap_err();
        assert!(
            cause.contains("libNoSuchOpenCL.so") || cfg!(windows),
            "{cause}"
        );
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn another_library_is_refused() {
        assert!(open("libm.so.6").unwrap_err().contains("clGetPlatformIDs"));
    }
}
