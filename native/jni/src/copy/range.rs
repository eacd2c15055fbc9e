//! A copy on one thread.

use super::place::{Cursor, Place};

/// Some bytes of a transfer, by address, so that threads can share them.
#[derive(Clone, Copy)]
pub struct Ranges {
    pub source: Place,
    pub target: Place,
    pub start: usize,
    pub size: usize,
    /// Whether to write past the processor's caches.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub uncached: bool,
}

/// Bytes that follow each other on both sides.
#[derive(Clone, Copy)]
pub struct Run {
    pub source: usize,
    pub target: usize,
    pub size: usize,
}

impl Ranges {
    /// Up to `size` bytes from `offset`, which lies inside.
    pub fn part(self, offset: usize, size: usize) -> Ranges {
        Ranges {
            start: self.start + offset,
            size: size.min(self.size - offset),
            ..self
        }
    }

    pub fn runs(self) -> impl Iterator<Item = Run> {
        let mut source = Cursor::at(self.source, self.start);
        let mut target = Cursor::at(self.target, self.start);
        let mut left = self.size;
        std::iter::from_fn(move || {
            let run = Run {
                source: source.address(),
                target: target.address(),
                size: left.min(source.left_in_row()).min(target.left_in_row()),
            };
            source.advance(run.size);
            target.advance(run.size);
            left -= run.size;
            (run.size > 0).then_some(run)
        })
    }

    /// # Safety
    /// Both ranges are valid, and do not overlap.
    pub unsafe fn copy(self) {
        #[cfg(target_arch = "x86_64")]
        if self.uncached && is_x86_feature_detected!("avx") {
            // SAFETY: the caller's contract, and the processor has AVX. The fence orders the stores before whatever
            // tells another thread or the device about them.
            return unsafe {
                self.runs().for_each(|run| run.copy_past_cache());
                std::arch::x86_64::_mm_sfence();
            };
        }
        // SAFETY: the caller's contract.
        self.runs().for_each(|run| unsafe { run.copy() });
    }
}

impl Run {
    /// # Safety
    /// As for [`Ranges::copy`].
    pub unsafe fn copy(self) {
        // SAFETY: the caller's contract.
        unsafe {
            std::ptr::copy_nonoverlapping(
                self.source as *const u8,
                self.target as *mut u8,
                self.size,
            )
        }
    }

    /// # Safety
    /// As for [`Ranges::copy`], on a processor with AVX. A store fence must follow.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx")]
    unsafe fn copy_past_cache(self) {
        use std::arch::x86_64::{
            _MM_HINT_T1, _mm_prefetch, _mm256_loadu_si256, _mm256_stream_si256,
        };
        const LINE: usize = 64;
        const PREFETCH_DISTANCE: usize = 2048;

        let head = (self.target.wrapping_neg() % LINE).min(self.size);
        let tail = self.size - (self.size - head) % LINE;
        // SAFETY: the three parts make up the run, the stores are aligned, and a prefetch never faults.
        unsafe {
            Run { size: head, ..self }.copy();
            for line in (head..tail).step_by(LINE) {
                _mm_prefetch(
                    (self.source + line + PREFETCH_DISTANCE) as *const i8,
                    _MM_HINT_T1,
                );
                for at in [line, line + LINE / 2] {
                    let half = _mm256_loadu_si256((self.source + at) as *const _);
                    _mm256_stream_si256((self.target + at) as *mut _, half);
                }
            }
            Run {
                source: self.source + tail,
                target: self.target + tail,
                size: self.size - tail,
            }
            .copy();
        }
    }
}
