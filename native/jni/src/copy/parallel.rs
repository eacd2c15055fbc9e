//! One copy spread over threads, since a single core cannot keep up with a PCIe link.

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;

const MOST_HELPERS: usize = 15;
const BLOCK_BYTES: usize = 64 * 1024;
const SPINS_BEFORE_YIELDING: u32 = 2000;

/// The JVM does not know these threads, so they never delay its exit. They sleep between copies.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let spare_cores = thread::available_parallelism().ok()?.get() - 1;
    let builder = ThreadPoolBuilder::new()
        .num_threads(spare_cores.min(MOST_HELPERS))
        .thread_name(|index| format!("ferrocl-copy-{index}"));
    (spare_cores > 0).then(|| builder.build().ok())?
});

struct Job {
    source: usize,
    target: usize,
    size: usize,
    claimed: AtomicUsize,
    copied: AtomicUsize,
}

impl Job {
    fn work(&self) {
        loop {
            let start = self.claimed.fetch_add(BLOCK_BYTES, Ordering::Relaxed);
            if start >= self.size {
                return;
            }
            let size = BLOCK_BYTES.min(self.size - start);
            // SAFETY: the block is this thread's alone, and `copy` does not return before it is counted below.
            unsafe { copy_here(self.source + start, self.target + start, size) };
            self.copied.fetch_add(size, Ordering::Release);
        }
    }
}

/// # Safety
/// As for [`copy`].
unsafe fn copy_here(source: usize, target: usize, size: usize) {
    // SAFETY: the caller's contract.
    unsafe { std::ptr::copy_nonoverlapping(source as *const u8, target as *mut u8, size) }
}

/// Starts the helpers if this many threads need any, which must not happen in a JNI critical section.
pub fn prepare(threads: usize) -> Option<&'static ThreadPool> {
    (threads > 1).then(|| HELPERS.as_ref())?
}

/// Copies on up to `threads` threads, this one included. It never waits for a helper to wake: one that comes
/// late finds nothing left to claim.
///
/// # Safety
/// Both ranges are valid for `size` bytes until this returns, and do not overlap.
pub unsafe fn copy(source: usize, target: usize, size: usize, threads: usize) {
    let Some(helpers) = prepare(threads) else {
        // SAFETY: the caller's contract.
        return unsafe { copy_here(source, target, size) };
    };
    let job = Arc::new(Job {
        source,
        target,
        size,
        claimed: AtomicUsize::new(0),
        copied: AtomicUsize::new(0),
    });
    for _ in 0..helpers.current_num_threads().min(threads - 1) {
        let job = Arc::clone(&job);
        helpers.spawn(move || job.work());
    }
    job.work();
    let mut spins = 0;
    while job.copied.load(Ordering::Acquire) < size {
        if spins < SPINS_BEFORE_YIELDING {
            spins += 1;
            std::hint::spin_loop();
        } else {
            thread::yield_now();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copies_exactly_the_range() {
        let source: Vec<u8> = (0..5 * BLOCK_BYTES).map(|i| (i % 251 + 1) as u8).collect();
        for size in [0, 1, BLOCK_BYTES, BLOCK_BYTES + 1, 5 * BLOCK_BYTES - 3] {
            for threads in [1, 2, 64] {
                let mut target = vec![0u8; source.len()];
                let (from, to) = (source.as_ptr() as usize, target.as_mut_ptr() as usize);
                // SAFETY: both vectors are longer than `size + 1`.
                unsafe { copy(from, to + 1, size, threads) };
                assert_eq!(target[1..=size], source[..size]);
                assert!(target[0] == 0 && target[size + 1..].iter().all(|byte| *byte == 0));
            }
        }
    }
}
