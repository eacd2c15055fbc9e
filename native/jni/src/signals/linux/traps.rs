//! Shares hardware traps between the JVM, which always goes first, and a driver that repairs its own.
//!
//! PoCL steps over a kernel's division by zero in its `SIGFPE` handler, so that one cannot be dropped.

use std::ffi::{CStr, c_void};
use std::mem;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use libc::{SIG_DFL, SIG_IGN, c_int, sighandler_t, siginfo_t};

use super::action::{Action, Refused};
use super::library::{self, Library};

type Handler = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void);
/// HotSpot's entry for foreign handlers. The last argument asks for a crash report if the trap is
/// not Java's; the result says whether it was.
type JvmEntry = unsafe extern "C" fn(c_int, *mut siginfo_t, *mut c_void, c_int) -> c_int;

pub const JVM_ENTRY: &CStr = c"JVM_handle_linux_signal";
const TRAPS: [c_int; 4] = [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL];

/// How a driver's handler gets to run after the JVM's.
enum Chaining {
    /// A preloaded `libjsig` stands in for `sigaction`, and chains whatever is installed.
    Libjsig,
    Dispatcher(JvmEntry),
    /// Not HotSpot: the JVM keeps its traps, and drivers go without.
    Unavailable,
}

/// What stands behind the dispatcher for one trap.
struct Chain {
    driver: AtomicUsize,
    displaced: AtomicUsize,
    /// The driver's handler was there before we were, so LLVM holds the JVM's to put back over it.
    adopted: AtomicBool,
    /// How many threads are in the driver's handler.
    running: AtomicUsize,
}

static CHAINING: OnceLock<Chaining> = OnceLock::new();
static CHAINS: [Chain; TRAPS.len()] = [const {
    Chain {
        driver: AtomicUsize::new(SIG_DFL),
        displaced: AtomicUsize::new(SIG_DFL),
        adopted: AtomicBool::new(false),
        running: AtomicUsize::new(0),
    }
}; TRAPS.len()];

/// Finds the JVM. Must precede the rest of this module, which may run inside a signal handler.
pub fn prepare() {
    if CHAINING.get().is_some() {
        return;
    }
    // Looked up outside the cell: waiting on it while holding the dynamic linker's lock would deadlock.
    let entry = Library::named(c"libjvm.so").and_then(|jvm| jvm.definition(JVM_ENTRY));
    let chaining = match entry {
        _ if library::is_global(c"JVM_get_signal_action") => Chaining::Libjsig,
        // SAFETY: this is the signature of HotSpot's function, and the JVM is never unloaded.
        Some(entry) => Chaining::Dispatcher(unsafe { mem::transmute::<usize, JvmEntry>(entry) }),
        None => Chaining::Unavailable,
    };
    CHAINING.get_or_init(|| chaining);
}

pub fn is_trap(signal: c_int) -> bool {
    TRAPS.contains(&signal)
}

/// Hides the dispatcher, which would call a driver back if the driver passed a trap on to it.
pub fn as_seen_by_drivers(signal: c_int, current: &Action) -> Action {
    match chain_of(signal) {
        Some(chain) if current.handler() == dispatcher_address() => {
            Action::new(chain.next().unwrap_or(SIG_DFL), current.0.sa_flags)
        }
        _ => *current,
    }
}

/// Puts `wanted` behind the JVM, in place of any earlier driver handler.
pub fn chain(signal: c_int, wanted: &Action, current: &Action) -> Result<(), Refused> {
    match (CHAINING.get(), chain_of(signal)) {
        (Some(Chaining::Libjsig), _) => wanted.install(signal),
        (Some(Chaining::Dispatcher(_)), Some(chain)) if wanted.handler() != current.handler() => {
            // A handler that gives up on a trap must be able to step aside, or the trap repeats for ever.
            if chain.adopted.load(SeqCst) && chain.running.load(SeqCst) == 0 {
                return Ok(());
            }
            chain.driver.store(wanted.handler(), SeqCst);
            if current.handler() == dispatcher_address() {
                return Ok(());
            }
            chain.displaced.store(current.handler(), SeqCst);
            dispatcher().install(signal)
        }
        _ => Ok(()),
    }
}

/// Puts the JVM back in front of `usurper`, when the JVM's own handler is no longer known.
pub fn reclaim(signal: c_int, usurper: &Action) {
    if let (Some(Chaining::Dispatcher(_)), Some(chain)) = (CHAINING.get(), chain_of(signal)) {
        if !usurper.is_one_shot() {
            chain.driver.store(usurper.handler(), SeqCst);
            chain.adopted.store(true, SeqCst);
        }
        // Cannot be refused: every trap may be caught.
        let _ = dispatcher().install(signal);
    }
}

impl Chain {
    fn next(&self) -> Option<sighandler_t> {
        [&self.driver, &self.displaced]
            .map(|slot| slot.load(SeqCst))
            .into_iter()
            .find(|handler| ![SIG_DFL, SIG_IGN].contains(handler))
    }
}

fn chain_of(signal: c_int) -> Option<&'static Chain> {
    let index = TRAPS.iter().position(|trap| *trap == signal)?;
    CHAINS.get(index)
}

fn dispatcher_address() -> sighandler_t {
    dispatch as Handler as sighandler_t
}

/// The dispatcher, with the flags and mask that HotSpot gives its own handler.
fn dispatcher() -> Action {
    let mut action = Action::new(dispatcher_address(), libc::SA_SIGINFO | libc::SA_RESTART);
    // SAFETY: the mask is a valid, exclusively borrowed set.
    unsafe {
        libc::sigfillset(&mut action.0.sa_mask);
        for trap in TRAPS {
            libc::sigdelset(&mut action.0.sa_mask, trap);
        }
    }
    action
}

#[inline(never)]
unsafe extern "C" fn dispatch(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let (Some(Chaining::Dispatcher(jvm)), Some(chain)) = (CHAINING.get(), chain_of(signal)) else {
        return;
    };
    let next = chain.next();
    // SAFETY: the arguments are the kernel's, and `next` was given as a handler for this signal. One
    // that takes only the number ignores the other two, which travel in registers.
    unsafe {
        if jvm(signal, info, context, c_int::from(next.is_none())) == 0
            && let Some(next) = next
        {
            chain.running.fetch_add(1, SeqCst);
            mem::transmute::<sighandler_t, Handler>(next)(signal, info, context);
            chain.running.fetch_sub(1, SeqCst);
        }
    }
}
