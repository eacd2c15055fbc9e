//! The native half of Ferrocl.

mod identity;

mod signals;
