//! An ICD with no platform that grabs signals in ways the installed drivers do not.
//! `GREEDY_MODE` says when. The tests build it with `rustc`, and copy it to serve as its own plugin.

use std::ffi::{c_char, c_int, c_void};
use std::{env, ptr, thread, time::Duration};

const SIGHUP: c_int = 1;
const SIGFPE: c_int = 8;
const SIGUSR1: c_int = 10;
const SIGSEGV: c_int = 11;
const SIGALRM: c_int = 14;
const SIGTERM: c_int = 15;
const SIG_DFL: usize = 0;
const RTLD_LAZY: c_int = 1;

#[repr(C)]
#[derive(Default)]
struct Action {
    handler: usize,
    mask: [u64; 16],
    flags: c_int,
    restorer: usize,
}

unsafe extern "C" {
    safe fn sigaction(signal: c_int, action: &Action, previous: Option<&mut Action>) -> c_int;
    safe fn signal(signal: c_int, handler: usize) -> usize;
    safe fn raise(signal: c_int) -> c_int;
    safe fn _exit(status: c_int) -> !;
    fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> Option<extern "C" fn()>;
}

#[used]
#[unsafe(link_section = ".init_array")]
static CONSTRUCTOR: extern "C" fn() = construct;

extern "C" fn construct() {
    if mode_is("constructor") {
        grab();
    }
}

#[unsafe(no_mangle)]
extern "C" fn clGetExtensionFunctionAddress(_name: *const c_char) -> *mut c_void {
    if mode_is("plugin") {
        // SAFETY: both names are C strings. Only this library's run path finds the plugin.
        let start = unsafe {
            let plugin = dlopen(c"libgreedy_plugin.so".as_ptr(), RTLD_LAZY);
            assert!(!plugin.is_null(), "the plugin was not found");
            dlsym(plugin, c"start_plugin".as_ptr())
        };
        start.expect("the plugin has an entry point")();
    } else if mode_is("stale") {
        install(SIGALRM, exit_at_once);
        install(SIGUSR1, put_back_default_alarm);
    }
    ptr::null_mut()
}

#[unsafe(no_mangle)]
extern "C" fn start_plugin() {
    grab();
    raise(SIGHUP);
    // Gives Java's threads time to trap.
    thread::sleep(Duration::from_millis(100));
}

fn grab() {
    for number in [SIGFPE, SIGSEGV, SIGTERM] {
        install(number, exit_at_once);
    }
    signal(SIGHUP, exit_at_once as *const () as usize);
    println!("the driver grabbed signals");
}

fn install(number: c_int, handler: extern "C" fn(c_int)) {
    let action = Action {
        handler: handler as usize,
        ..Action::default()
    };
    assert_eq!(sigaction(number, &action, None), 0);
}

fn mode_is(mode: &str) -> bool {
    env::var("GREEDY_MODE").is_ok_and(|value| value == mode)
}

extern "C" fn exit_at_once(number: c_int) {
    _exit(200 + number);
}

extern "C" fn put_back_default_alarm(_: c_int) {
    signal(SIGALRM, SIG_DFL);
    raise(SIGALRM);
}
