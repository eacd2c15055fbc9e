//! A copy on one thread.

/// Two ranges of the same size, by address, so that threads can share them.
#[derive(Clone, Copy)]
pub struct Ranges {
    pub source: usize,
    pub target: usize,
    pub size: usize,
    /// The target is for a device, which reads memory faster than it reads the caches of several cores.
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
    pub uncached: bool,
}

impl Ranges {
    /// Up to `size` bytes from `start`, which lies inside.
    pub fn part(self, start: usize, size: usize) -> Ranges {
        Ranges {
            source: self.source + start,
            target: self.target + start,
            size: size.min(self.size - start),
            ..self
        }
    }

    /// # Safety
    /// Both ranges are valid, and do not overlap.
    pub unsafe fn copy(self) {
        #[cfg(target_arch = "x86_64")]
        if self.uncached && is_x86_feature_detected!("avx") {
            // SAFETY: the caller's contract, and the processor has AVX.
            return unsafe { self.copy_past_cache() };
        }
        // SAFETY: the caller's contract.
        unsafe { self.copy_plainly() }
    }

    /// # Safety
    /// As for [`Ranges::copy`].
    unsafe fn copy_plainly(self) {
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
    /// As for [`Ranges::copy`], on a processor with AVX.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx")]
    unsafe fn copy_past_cache(self) {
        use std::arch::x86_64::{
            _MM_HINT_T1, _mm_prefetch, _mm_sfence, _mm256_loadu_si256, _mm256_stream_si256,
        };
        const LINE: usize = 64;
        const PREFETCH_DISTANCE: usize = 2048;

        let head = (self.target.wrapping_neg() % LINE).min(self.size);
        let tail = self.size - (self.size - head) % LINE;
        // SAFETY: the three parts make up the ranges, the stores are aligned, and a prefetch never faults. The fence
        // orders the stores before whatever tells another thread or the device about them.
        unsafe {
            self.part(0, head).copy_plainly();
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
            _mm_sfence();
            self.part(tail, LINE).copy_plainly();
        }
    }
}
