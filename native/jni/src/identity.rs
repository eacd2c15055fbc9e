//! What `dev.ferrocl.internal.NativeLibrary` asks of this library: its version, and that it stays loaded.

use std::ffi::c_void;

use jni::sys::{JNIEnv, jboolean, jclass};

/// Java finds this text in the file before loading it, since loading the wrong version cannot be undone.
static VERSION_MARK: &str = concat!("ferrocl-native-version=", env!("CARGO_PKG_VERSION"), "\0");

/// The JVM unloads a library along with its class loader, while drivers still hold its callbacks and the
/// process its signal handlers.
#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrocl_internal_NativeLibrary_pin(
    _: *mut JNIEnv,
    _: jclass,
) -> jboolean {
    // Using the mark's address is also what keeps the linker from dropping it.
    pin_library_at(std::hint::black_box(VERSION_MARK).as_ptr().cast())
}

#[cfg(unix)]
fn pin_library_at(address: *const c_void) -> bool {
    let mut library = std::mem::MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: dladdr only looks the address up, and on success fills `library` with the name under which the
    // library was loaded. The handle from dlopen is never closed.
    unsafe {
        libc::dladdr(address, library.as_mut_ptr()) != 0
            && !libc::dlopen(
                library.assume_init().dli_fname,
                libc::RTLD_LAZY | libc::RTLD_LOCAL | libc::RTLD_NOLOAD | libc::RTLD_NODELETE,
            )
            .is_null()
    }
}

#[cfg(windows)]
fn pin_library_at(address: *const c_void) -> bool {
    const PIN: u32 = 1;
    const FROM_ADDRESS: u32 = 4;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, name: *const c_void, module: *mut *mut c_void) -> i32;
    }
    let mut module = std::ptr::null_mut();
    // SAFETY: with FROM_ADDRESS the name is only looked up as an address, and `module` is valid for a write.
    unsafe { GetModuleHandleExW(PIN | FROM_ADDRESS, address, &mut module) != 0 }
}
