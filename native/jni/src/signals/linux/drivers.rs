//! Finds the libraries that make up drivers, and points their signal imports at `requests`.
//!
//! They are the ICD loader, the ICDs, what those link to, and what any of them opens later.

use std::collections::BTreeSet;
use std::ffi::{CStr, c_char, c_void};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::library::{self, Library};
use super::{requests, traps};

/// The loader and every ICD define at least one of these.
const OPENCL_ENTRIES: [&CStr; 2] = [c"clGetExtensionFunctionAddress", c"clIcdGetPlatformIDsKHR"];
/// Drivers link to the C library, but neither it, `libjsig` nor the JVM is part of one.
const HOST_ENTRIES: [&CStr; 2] = [c"sigaction", traps::JVM_ENTRY];
/// Stands for the search of the whole process among the handles already searched.
const WHOLE_PROCESS: usize = 0;

struct Known {
    /// The addresses of the redirected libraries, which stay loaded.
    redirected: Vec<Range<usize>>,
    /// The handles searched since the count of loaded libraries was last seen to change.
    searched: BTreeSet<usize>,
    load_count: u64,
}

/// Never held across a call to the dynamic linker, which may be waiting in a constructor that needs it.
static KNOWN: Mutex<Known> = Mutex::new(Known {
    redirected: Vec::new(),
    searched: BTreeSet::new(),
    load_count: 0,
});

fn known() -> MutexGuard<'static, Known> {
    KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether `address` lies in a driver library.
pub fn contains(address: usize) -> bool {
    known()
        .redirected
        .iter()
        .any(|span| span.contains(&address))
}

/// Redirects every driver now in the process, whoever loaded it.
pub fn redirect_loaded() {
    once_per_load(WHOLE_PROCESS, || {
        traps::prepare();
        // Drivers are about to point into this library, so it must outlive its class loader.
        if let Some(own) = Library::containing(redirect_loaded as fn() as usize) {
            own.keep_loaded();
        }
        let mut visited = BTreeSet::new();
        for library in library::loaded().filter(|library| defines_any(library, &OPENCL_ENTRIES)) {
            redirect(&library, &mut visited);
        }
    });
}

/// Runs `search` unless it has finished for `handle` since a library was last loaded.
fn once_per_load(handle: usize, search: impl FnOnce()) {
    let load_count = library::load_count();
    {
        let mut known = known();
        if known.load_count < load_count {
            known.load_count = load_count;
            known.searched.clear();
        } else if known.searched.contains(&handle) {
            return;
        }
    }
    search();
    let mut known = known();
    if known.load_count == load_count {
        known.searched.insert(handle);
    }
}

fn redirect(library: &Library, visited: &mut BTreeSet<usize>) {
    let span = library.span();
    if !visited.insert(span.start) || contains(span.start) || defines_any(library, &HOST_ENTRIES) {
        return;
    }
    for dependency in library.dependencies() {
        redirect(&dependency, visited);
    }
    // The rest, such as PoCL's compiled kernels, must remain free to unload.
    if library.replace_imports(stand_in) {
        library.keep_loaded();
        known().redirected.push(span);
    }
}

fn defines_any(library: &Library, symbols: &[&CStr]) -> bool {
    symbols
        .iter()
        .any(|symbol| library.definition(symbol).is_some())
}

fn stand_in(import: &CStr) -> Option<usize> {
    let function = match import.to_bytes() {
        b"sigaction" | b"__sigaction" => requests::sigaction as *const (),
        b"signal" | b"bsd_signal" | b"sysv_signal" | b"__sysv_signal" => {
            requests::signal as *const ()
        }
        b"dlsym" => dlsym as *const (),
        _ => return None,
    };
    Some(function as usize)
}

/// Redirects the library that a driver is about to call into. Returns the real `dlsym`.
unsafe extern "C" fn before_dlsym(handle: *mut c_void) -> *const () {
    if handle != libc::RTLD_DEFAULT && handle != libc::RTLD_NEXT {
        once_per_load(handle as usize, || {
            // SAFETY: `dlsym` requires an open handle of its caller.
            if let Some(library) = unsafe { Library::behind(handle) } {
                redirect(&library, &mut BTreeSet::new());
            }
        });
    }
    libc::dlsym as *const ()
}

/// Stands in for `dlsym`, which comes between opening a library and calling it.
///
/// `dlopen` and `dlsym` both choose where to search by their return address. So `dlopen`, which
/// could only be wrapped, is left alone, and this ends in a jump that keeps the driver's.
#[unsafe(naked)]
unsafe extern "C" fn dlsym(handle: *mut c_void, symbol: *const c_char) -> *mut c_void {
    #[cfg(target_arch = "x86_64")]
    std::arch::naked_asm!(
        "endbr64",
        "push rdi",
        "push rsi",
        "push rax", // aligns the stack
        "call {before}",
        "pop rcx",
        "pop rsi",
        "pop rdi",
        "jmp rax",
        before = sym before_dlsym,
    );
    #[cfg(target_arch = "aarch64")]
    std::arch::naked_asm!(
        "hint #34", // bti c
        "stp x29, x30, [sp, #-32]!",
        "mov x29, sp",
        "stp x0, x1, [sp, #16]",
        "bl {before}",
        "mov x16, x0",
        "ldp x0, x1, [sp, #16]",
        "ldp x29, x30, [sp], #32",
        "br x16",
        before = sym before_dlsym,
    );
}
