//! The native half of Ferrocl.

mod identity;
