//! Sets a kernel's changed arguments and enqueues it, in one crossing. `Launcher.java` packs the block.

use crate::shim::Pointer;
use std::iter::once;
use std::ptr::null;
use std::slice::from_raw_parts;

type SetArgument = unsafe extern "system" fn(Pointer, u32, usize, *const u8) -> i32;
type SetPointer = unsafe extern "system" fn(Pointer, u32, u64) -> i32;
type Enqueue = unsafe extern "system" fn(
    Pointer,
    Pointer,
    u32,
    *const usize,
    *const usize,
    *const usize,
    u32,
    Pointer,
    Pointer,
) -> i32;

/// What seldom changes between launches. The changed arguments after the first follow it.
#[repr(C)]
pub struct Block {
    set_argument: SetArgument,
    set_pointer: Option<SetPointer>,
    enqueue: Enqueue,
    kernel: Pointer,
    queue: Pointer,
    dimensions: usize,
    /// This and the next point into `sizes`, or are null to leave the choice to the driver.
    local: *const usize,
    offset: *const usize,
    wait_count: usize,
    wait_list: Pointer,
    event: Pointer,
    /// Three global sizes, three local ones and three offsets.
    sizes: [usize; 9],
}

#[repr(C)]
struct Change {
    index: u32,
    form: u32,
    value: u64,
}

const _: () = assert!(size_of::<Block>() == 160 && size_of::<Change>() == 16);

// A `form` up to 8 is the size of a value held in `value`; from `INDIRECT` up, it is that plus the size of a value
// that `value` points to.
const LOCAL: u32 = 9;
const POINTER: u32 = 10;
const INDIRECT: u32 = 16;

/// # Safety
/// As for the launch.
#[inline(always)]
unsafe fn apply(block: &Block, change: &Change) -> i32 {
    let (size, value) = match (change.form, block.set_pointer) {
        (..LOCAL, _) => (change.form as usize, (&raw const change.value).cast()),
        (LOCAL, _) => (change.value as usize, null()),
        // SAFETY: Java checked that the parameter is a pointer, and keeps the allocation alive.
        (POINTER, Some(set)) => return unsafe { set(block.kernel, change.index, change.value) },
        (form, _) => (form.saturating_sub(INDIRECT) as usize, change.value as _),
    };
    // SAFETY: Java checked the value against the parameter; the driver copies it before it returns.
    unsafe { (block.set_argument)(block.kernel, change.index, size, value) }
}

/// 0 if the driver took the argument, or else the launch's result.
///
/// # Safety
/// As for the launch.
#[inline(always)]
unsafe fn refusal_of(block: &Block, change: &Change) -> i64 {
    // SAFETY: the caller's contract.
    match unsafe { apply(block, change) } {
        0 => 0,
        status => (i64::from(change.index) + 1) << 32 | i64::from(status as u32),
    }
}

/// Kept apart, so that the usual launch does not save the registers that a loop needs.
///
/// # Safety
/// As for the launch.
#[inline(never)]
unsafe fn apply_all(block: &Block, first: &Change, rest: &[Change]) -> i64 {
    once(first)
        .chain(rest)
        // SAFETY: the caller's contract.
        .map(|change| unsafe { refusal_of(block, change) })
        .find(|refusal| *refusal != 0)
        .unwrap_or(0)
}

/// # Safety
/// As for the launch.
#[inline(always)]
unsafe fn enqueue(block: &Block) -> i64 {
    // SAFETY: the caller's contract.
    let status = unsafe {
        (block.enqueue)(
            block.queue,
            block.kernel,
            block.dimensions as u32,
            block.offset,
            block.sizes.as_ptr(),
            block.local,
            block.wait_count as u32,
            block.wait_list,
            block.event,
        )
    };
    i64::from(status as u32)
}

/// Returns the status in the low half and, if an argument was refused, its index plus one in the high half.
///
/// # Safety
/// `block` is filled in and followed by all changes but the first. The caller holds the kernel's lock, which keeps every
/// object that they name alive.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Launcher_launch(
    _env: jni::EnvUnowned<'_>,
    _class: jni::sys::jclass,
    block: *const Block,
    change_count: i32,
    first_head: i64,
    first_value: i64,
) -> i64 {
    // SAFETY: the caller's contract above.
    unsafe {
        let first = Change {
            index: first_head as u32,
            form: (first_head >> 32) as u32,
            value: first_value as u64,
        };
        let rest = block.add(1).cast::<Change>();
        let block = &*block;
        let refusal = match change_count {
            0 => 0,
            1 => refusal_of(block, &first),
            _ => apply_all(
                block,
                &first,
                from_raw_parts(rest, change_count as usize - 1),
            ),
        };
        if refusal != 0 {
            refusal
        } else {
            enqueue(block)
        }
    }
}

/// A launch with one changed number of up to 8 bytes. The result's high half is 1 if the number was refused.
///
/// # Safety
/// As for the launch.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Launcher_relaunch(
    _env: jni::EnvUnowned<'_>,
    _class: jni::sys::jclass,
    block: &Block,
    index: u32,
    size: u32,
    bits: u64,
) -> i64 {
    // SAFETY: the caller's contract above.
    unsafe {
        match (block.set_argument)(block.kernel, index, size as usize, (&raw const bits).cast()) {
            0 => enqueue(block),
            status => 1 << 32 | i64::from(status as u32),
        }
    }
}
