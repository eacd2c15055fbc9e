//! The native methods of `Copies`: bulk copies, and plain memory to copy into.

mod array;
mod parallel;
mod place;
mod range;

use crate::boundary::contain;
use array::ArrayCopy;
use jni::EnvUnowned;
use jni::sys::{self, jboolean, jchar, jint, jlong};
use place::Place;
use range::Ranges;
use std::alloc::Layout;

const BLOCK_ALIGNMENT: usize = 16;

/// # Safety
/// `array` is null or has elements of the type `descriptor`. The bytes are in bounds in both places, the host's and
/// the other, and those do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Copies_copy(
    env: EnvUnowned<'_>,
    _class: sys::jclass,
    array: sys::jarray,
    descriptor: jchar,
    &[host, other]: &[Place; 2],
    start_bytes: jlong,
    size_bytes: jlong,
    into_host: jboolean,
    uncached: jboolean,
    threads: jint,
) {
    let (source, target) = if into_host {
        (other, host)
    } else {
        (host, other)
    };
    let copy = ArrayCopy {
        env: env.as_raw(),
        array,
        descriptor: descriptor as u8,
        ranges: Ranges {
            source,
            target,
            start: start_bytes as usize,
            size: size_bytes as usize,
            uncached,
        },
        into_array: into_host,
    };
    // SAFETY: the caller's contract.
    contain(env, || unsafe {
        if array.is_null() {
            parallel::copy(copy.ranges, threads as usize);
        } else {
            copy.run(threads as usize);
        }
    });
}

fn block_layout(size_bytes: jlong) -> Option<Layout> {
    Layout::from_size_align(usize::try_from(size_bytes).ok()?.max(1), BLOCK_ALIGNMENT).ok()
}

/// Returns 0 if there is not enough memory.
#[unsafe(no_mangle)]
pub extern "system" fn Java_dev_ferrocl_internal_Copies_allocate(
    _env: *mut sys::JNIEnv,
    _class: sys::jclass,
    size_bytes: jlong,
) -> jlong {
    let Some(layout) = block_layout(size_bytes) else {
        return 0;
    };
    // SAFETY: the layout is never empty.
    let block = unsafe { std::alloc::alloc(layout) };
    #[cfg(target_os = "linux")]
    prefer_huge_pages(block as usize, layout.size());
    block as jlong
}

/// A large block is new memory each time, and faulting it in by small pages takes longer than filling it.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(block: usize, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if block != 0 && size >= 16 * HUGE_PAGE {
        let start = block.next_multiple_of(HUGE_PAGE);
        let length = (block + size - start) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: the range lies in the block, and the advice changes no content.
        unsafe { libc::madvise(start as *mut _, length, libc::MADV_HUGEPAGE) };
    }
}

/// # Safety
/// `allocate` gave this address for this size, and nothing uses it any more.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Copies_free(
    _env: *mut sys::JNIEnv,
    _class: sys::jclass,
    address: jlong,
    size_bytes: jlong,
) {
    if let Some(layout) = block_layout(size_bytes) {
        // SAFETY: the caller's contract.
        unsafe { std::alloc::dealloc(address as *mut u8, layout) }
    }
}
