//! A signal's disposition. Everything here is safe to call inside a signal handler.

use std::ops::Range;
use std::{mem, ptr};

use libc::{c_int, sighandler_t};

/// Every signal below the real-time ones.
pub const STANDARD_SIGNALS: Range<c_int> = 1..32;

/// The C library refused, and `errno` says why.
pub struct Refused;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Action(pub libc::sigaction);

impl Action {
    pub fn new(handler: sighandler_t, flags: c_int) -> Self {
        // SAFETY: all zeros is the default disposition with an empty mask.
        let mut action: libc::sigaction = unsafe { mem::zeroed() };
        action.sa_sigaction = handler;
        action.sa_flags = flags;
        Self(action)
    }

    pub fn query(signal: c_int) -> Result<Self, Refused> {
        let mut action = Self::new(libc::SIG_DFL, 0);
        // SAFETY: a null new action only queries, into a valid struct.
        let status = unsafe { libc::sigaction(signal, ptr::null(), &mut action.0) };
        if status == 0 {
            Ok(action)
        } else {
            Err(Refused)
        }
    }

    /// The action of a signal known to exist.
    pub fn of(signal: c_int) -> Self {
        Self::query(signal).unwrap_or(Self::new(libc::SIG_DFL, 0))
    }

    pub fn install(&self, signal: c_int) -> Result<(), Refused> {
        // SAFETY: the handler is ours, or one that its owner asked to have installed.
        let status = unsafe { libc::sigaction(signal, &self.0, ptr::null_mut()) };
        if status == 0 { Ok(()) } else { Err(Refused) }
    }

    pub fn handler(&self) -> sighandler_t {
        self.0.sa_sigaction
    }

    /// A handler that runs once tidies up before the process dies; it repairs nothing.
    pub fn is_one_shot(&self) -> bool {
        self.0.sa_flags & libc::SA_RESETHAND != 0
    }

    pub fn into_one_shot(mut self) -> Self {
        self.0.sa_flags |= libc::SA_RESETHAND;
        self
    }
}
