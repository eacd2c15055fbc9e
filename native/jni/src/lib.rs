//! The native half of Ferrocl.
