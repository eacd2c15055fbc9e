//! One copy spread over threads, since a single core cannot keep up with a PCIe link.

use super::range::Ranges;
use crossbeam_deque::Injector;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

const MOST_HELPERS: usize = 11;
const BLOCK_BYTES: usize = 32 * 1024;
const SPINS_BEFORE_YIELDING: u32 = 2000;
const WAKE_UPS_PER_THREAD: usize = 3;

/// Long enough to bridge the gap between two chunks, since waking takes about as long as copying one.
const LINGERING: Duration = Duration::from_micros(200);

/// The JVM does not know these threads, so they never delay its exit.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let spare_cores = thread::available_parallelism().ok()?.get() - 1;
    let builder = ThreadPoolBuilder::new()
        .num_threads(spare_cores.min(MOST_HELPERS))
        .thread_name(|index| format!("ferrocl-copy-{index}"));
    (spare_cores > 0).then(|| builder.build().ok())?
});

/// One entry for each helper that a copy can use.
static INVITATIONS: LazyLock<Injector<Arc<Job>>> = LazyLock::new(Injector::new);

/// The helpers that look for invitations, or are waking to.
static AWAKE: AtomicUsize = AtomicUsize::new(0);

struct Job {
    whole: Ranges,
    claimed: AtomicUsize,
    copied: AtomicUsize,
}

impl Job {
    fn work(&self) {
        loop {
            let start = self.claimed.fetch_add(BLOCK_BYTES, Ordering::Relaxed);
            if start >= self.whole.size {
                return;
            }
            let block = self.whole.part(start, BLOCK_BYTES);
            // SAFETY: the block is this thread's alone, and `copy` does not return before it is counted below.
            unsafe { block.copy() };
            self.copied.fetch_add(block.size, Ordering::Release);
        }
    }
}

/// Wakes a few helpers, which wake the others, since each wake-up costs its sender microseconds.
fn wake(helpers: &'static ThreadPool, wanted: usize) {
    for _ in 0..WAKE_UPS_PER_THREAD {
        if AWAKE.fetch_add(1, Ordering::Relaxed) >= wanted {
            AWAKE.fetch_sub(1, Ordering::Relaxed);
            return;
        }
        helpers.spawn(move || {
            wake(helpers, wanted);
            help();
            AWAKE.fetch_sub(1, Ordering::Relaxed);
        });
    }
}

fn help() {
    let mut idle_since = Instant::now();
    loop {
        if let Some(job) = INVITATIONS.steal().success() {
            job.work();
            idle_since = Instant::now();
        } else if idle_since.elapsed() < LINGERING {
            thread::yield_now();
        } else {
            return;
        }
    }
}

/// Starts the helpers if this many threads need any, which must not happen in a JNI critical section.
pub fn prepare(threads: usize) -> Option<&'static ThreadPool> {
    (threads > 1).then(|| HELPERS.as_ref())?
}

/// Copies on up to `threads` threads, this one included. It never waits for a helper to wake: one that comes
/// late finds nothing left to claim.
///
/// # Safety
/// Both ranges are valid until this returns, and do not overlap.
pub unsafe fn copy(whole: Ranges, threads: usize) {
    let Some(helpers) = prepare(threads) else {
        // SAFETY: the caller's contract.
        return unsafe { whole.copy() };
    };
    let job = Arc::new(Job {
        whole,
        claimed: AtomicUsize::new(0),
        copied: AtomicUsize::new(0),
    });
    let wanted = helpers.current_num_threads().min(threads - 1);
    for _ in 0..wanted {
        INVITATIONS.push(Arc::clone(&job));
    }
    wake(helpers, wanted);
    job.work();
    let mut spins = 0;
    while job.copied.load(Ordering::Acquire) < whole.size {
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
    use crate::copy::place::Place;

    fn packed(first: usize) -> Place {
        Place {
            first,
            row_bytes: usize::MAX,
            slice_rows: 1,
            row_pitch: 0,
            slice_pitch: 0,
        }
    }

    fn check(source: &[u8], offset: usize, size: usize, threads: usize, uncached: bool) {
        let mut target = vec![0u8; offset + size + 64];
        let ranges = Ranges {
            source: packed(source.as_ptr() as usize),
            target: packed(target.as_mut_ptr() as usize + offset),
            start: 0,
            size,
            uncached,
        };
        // SAFETY: the caller gives a source of at least `size` bytes, and the target was made to fit.
        unsafe { copy(ranges, threads) };
        assert!(target[offset..offset + size] == source[..size]);
        assert!(
            target[..offset]
                .iter()
                .chain(&target[offset + size..])
                .all(|byte| *byte == 0)
        );
    }

    #[test]
    fn copies_exactly_the_range() {
        let source: Vec<u8> = (0..5 * BLOCK_BYTES).map(|i| (i % 251 + 1) as u8).collect();
        for size in [
            0,
            1,
            63,
            64,
            65,
            200,
            BLOCK_BYTES,
            BLOCK_BYTES + 1,
            5 * BLOCK_BYTES - 3,
        ] {
            for offset in 0..64 {
                for (threads, uncached) in [(1, false), (1, true), (64, false), (64, true)] {
                    check(&source, offset, size, threads, uncached);
                }
            }
        }
    }
}
