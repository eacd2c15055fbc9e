//! Decides what becomes of a driver's request for a signal.
//!
//! Drivers make such requests inside signal handlers too, so nothing here locks or allocates.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use libc::{c_int, sighandler_t};

use super::action::{Action, Refused};
use super::traps;

/// For each signal, the handler that a driver was last allowed to install.
static LENT: [AtomicUsize; 65] = [const { AtomicUsize::new(libc::SIG_DFL) }; 65];

/// Grants, chains or drops a request. Returns what the driver is told was there before.
pub fn handle(signal: c_int, wanted: Option<&Action>) -> Result<Action, Refused> {
    let current = Action::query(signal)?;
    let previous = traps::as_seen_by_drivers(signal, &current);
    let Some(wanted) = wanted else {
        return Ok(previous);
    };
    if wanted.is_one_shot() {
        // LLVM keeps the answer, and puts it back when it unregisters. The flag gets that dropped too.
        return Ok(previous.into_one_shot());
    }
    if traps::is_trap(signal) {
        traps::chain(signal, wanted, &current)?;
    } else if current.handler() == libc::SIG_DFL || is_lent(signal, &current) {
        wanted.install(signal)?;
        lend(signal, wanted);
    }
    Ok(previous)
}

/// Lets drivers change `signal` for as long as `action` stays installed.
pub fn lend(signal: c_int, action: &Action) {
    if let Some(slot) = LENT.get(signal as usize) {
        slot.store(action.handler(), SeqCst);
    }
}

pub fn is_lent(signal: c_int, action: &Action) -> bool {
    LENT.get(signal as usize)
        .is_some_and(|slot| slot.load(SeqCst) == action.handler())
}

/// Stands in for `sigaction` in driver libraries.
pub unsafe extern "C" fn sigaction(
    signal: c_int,
    wanted: *const Action,
    previous: *mut Action,
) -> c_int {
    // SAFETY: as for `sigaction`, `wanted` is null or readable. It is copied, as `previous` may alias it.
    let wanted = unsafe { wanted.as_ref().copied() };
    let Ok(answer) = handle(signal, wanted.as_ref()) else {
        return -1;
    };
    if !previous.is_null() {
        // SAFETY: as for `sigaction`, a non-null `previous` is writable.
        unsafe { previous.write(answer) };
    }
    0
}

/// Stands in for `signal` and its variants in driver libraries.
pub extern "C" fn signal(signal: c_int, handler: sighandler_t) -> sighandler_t {
    handle(signal, Some(&Action::new(handler, libc::SA_RESTART)))
        .map_or(libc::SIG_ERR, |previous| previous.handler())
}
