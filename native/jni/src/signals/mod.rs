//! Keeps drivers from taking over the JVM's signal handlers. `docs/signals.md` has the rules.

#[cfg(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod linux;

/// Runs a call that may load or initialise a driver or its compiler.
///
/// Re-entrant, and holds no lock while `call` runs. A driver seen once stays contained, on its own
/// threads and in unguarded calls too. Does nothing outside Linux with glibc.
pub fn guarded<T>(call: impl FnOnce() -> T) -> T {
    #[cfg(all(
        target_os = "linux",
        target_env = "gnu",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ))]
    let _guard = linux::Guard::enter();
    call()
}
