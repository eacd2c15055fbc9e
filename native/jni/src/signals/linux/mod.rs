//! The guard around a call: redirects drivers first, then undoes whatever still slipped through.

mod action;
mod drivers;
mod library;
mod requests;
mod traps;

use std::{mem, ptr};

use action::{Action, STANDARD_SIGNALS};
use libc::c_int;

/// The signal state before a call, put back on drop where a driver changed it.
pub struct Guard {
    actions: Vec<(c_int, Action)>,
    alternate_stack: libc::stack_t,
}

impl Guard {
    pub fn enter() -> Self {
        drivers::redirect_loaded();
        let actions = STANDARD_SIGNALS
            .map(|signal| (signal, mend(signal)))
            .collect();
        Self {
            actions,
            alternate_stack: alternate_stack(),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        drivers::redirect_loaded();
        for (signal, before) in &self.actions {
            restore(*signal, before);
        }
        // LLVM gives the calling thread a stack for handlers that now never run.
        if alternate_stack().ss_sp != self.alternate_stack.ss_sp {
            // SAFETY: this thread had that stack, or none, when the call began.
            unsafe { libc::sigaltstack(&self.alternate_stack, ptr::null_mut()) };
        }
    }
}

/// Deals with a handler from a driver that another binding initialised. Returns the action now set.
fn mend(signal: c_int) -> Action {
    let current = Action::of(signal);
    if !drivers::contains(current.handler()) {
        return current;
    }
    if traps::is_trap(signal) {
        traps::reclaim(signal, &current);
    } else {
        // Only the driver knows the handler it displaced, and LLVM puts it back on first delivery.
        requests::lend(signal, &current);
    }
    Action::of(signal)
}

/// Undoes a change that bypassed the redirection, as one made by a library's constructor does.
/// What the application installed during the call stays.
fn restore(signal: c_int, before: &Action) {
    let current = Action::of(signal);
    let is_new_driver_handler =
        drivers::contains(current.handler()) && !drivers::contains(before.handler());
    let was_granted = before.handler() == libc::SIG_DFL && requests::is_lent(signal, &current);
    if is_new_driver_handler && !was_granted {
        // A refusal leaves the signal as it is, and nothing else could be done about it.
        let _ = before
            .install(signal)
            .and_then(|()| requests::handle(signal, Some(&current)));
    }
}

fn alternate_stack() -> libc::stack_t {
    // SAFETY: zero is a valid `stack_t`, and a null first argument only queries.
    unsafe {
        let mut stack = mem::zeroed();
        libc::sigaltstack(ptr::null(), &mut stack);
        stack
    }
}
