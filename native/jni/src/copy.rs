//! The native methods of `Copies`: bulk copies, and plain memory to copy into.

mod parallel;
mod range;

use crate::boundary::contain;
use jni::EnvUnowned;
use jni::sys::{self, JNI_ABORT, jboolean, jchar, jint, jlong};
use range::Ranges;
use std::alloc::Layout;
use std::ptr::null_mut;
use std::sync::OnceLock;

const BLOCK_ALIGNMENT: usize = 16;

/// Whether a critical section gives the array itself. With `-Xcheck:jni` it can be a copy of the whole array, which
/// is slow, and on release would undo what other threads wrote to other elements.
///
/// # Safety
/// `env` is this thread's.
unsafe fn critical_is_direct(env: *mut sys::JNIEnv) -> bool {
    static DIRECT: OnceLock<bool> = OnceLock::new();
    if let Some(direct) = DIRECT.get() {
        return *direct;
    }
    // SAFETY: critical sections may nest, and no other JNI call is made inside them.
    let direct = unsafe {
        let jni = &(**env).v1_2;
        let probe = (jni.NewByteArray)(env, 1);
        if probe.is_null() {
            (jni.ExceptionClear)(env);
            return false;
        }
        let both = [(); 2].map(|()| (jni.GetPrimitiveArrayCritical)(env, probe, null_mut()));
        for elements in both.into_iter().filter(|elements| !elements.is_null()) {
            (jni.ReleasePrimitiveArrayCritical)(env, probe, elements, JNI_ABORT);
        }
        both[0] == both[1]
    };
    *DIRECT.get_or_init(|| direct)
}

/// A copy between part of a primitive array and native memory.
struct ArrayCopy {
    env: *mut sys::JNIEnv,
    array: sys::jarray,
    offset_bytes: usize,
    address: usize,
    size_bytes: usize,
    into_array: bool,
    uncached: bool,
}

impl ArrayCopy {
    /// `elements` is where the array's part is, or a stand-in for it.
    fn ranges(&self, elements: usize) -> Ranges {
        let (source, target) = match self.into_array {
            true => (self.address, elements),
            false => (elements, self.address),
        };
        Ranges {
            source,
            target,
            size: self.size_bytes,
            uncached: self.uncached,
        }
    }

    /// # Safety
    /// Both ranges are in bounds.
    unsafe fn in_critical_section(&self, threads: usize) -> bool {
        parallel::prepare(threads);
        // SAFETY: the section holds a plain copy, whose helpers never wait for the JVM.
        unsafe {
            let jni = &(**self.env).v1_2;
            let elements = (jni.GetPrimitiveArrayCritical)(self.env, self.array, null_mut());
            if elements.is_null() {
                (jni.ExceptionClear)(self.env);
                return false;
            }
            parallel::copy(self.ranges(elements as usize + self.offset_bytes), threads);
            let mode = if self.into_array { 0 } else { JNI_ABORT };
            (jni.ReleasePrimitiveArrayCritical)(self.env, self.array, elements, mode);
        }
        true
    }

    /// # Safety
    /// Both ranges are in bounds, and `descriptor` is the JVM's letter for the array's elements.
    unsafe fn by_region(&self, descriptor: u8) {
        macro_rules! region {
            ($element:ty, $get:ident, $set:ident) => {{
                let start = (self.offset_bytes / size_of::<$element>()) as jint;
                let count = (self.size_bytes / size_of::<$element>()) as jint;
                // The native side need not be aligned for the element, but what JNI gets must be.
                let mut aligned = vec![<$element>::default(); count as usize];
                let elements = aligned.as_mut_ptr();
                // SAFETY: the caller's contract, and `aligned` has `size_bytes` bytes.
                unsafe {
                    let jni = &(**self.env).v1_2;
                    if self.into_array {
                        self.ranges(elements as usize).copy();
                        (jni.$set)(self.env, self.array, start, count, elements);
                    } else {
                        (jni.$get)(self.env, self.array, start, count, elements);
                        self.ranges(elements as usize).copy();
                    }
                }
            }};
        }
        match descriptor {
            b'B' => region!(i8, GetByteArrayRegion, SetByteArrayRegion),
            b'C' => region!(u16, GetCharArrayRegion, SetCharArrayRegion),
            b'S' => region!(i16, GetShortArrayRegion, SetShortArrayRegion),
            b'I' => region!(i32, GetIntArrayRegion, SetIntArrayRegion),
            b'J' => region!(i64, GetLongArrayRegion, SetLongArrayRegion),
            b'F' => region!(f32, GetFloatArrayRegion, SetFloatArrayRegion),
            b'D' => region!(f64, GetDoubleArrayRegion, SetDoubleArrayRegion),
            _ => unreachable!("Java copies boolean arrays itself"),
        }
    }
}

/// # Safety
/// `array` has elements of the type `descriptor`, and both ranges are in bounds and hold whole elements.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Copies_copyArray(
    env: EnvUnowned<'_>,
    _class: sys::jclass,
    array: sys::jarray,
    descriptor: jchar,
    offset_bytes: jlong,
    address: jlong,
    size_bytes: jlong,
    into_array: jboolean,
    uncached: jboolean,
    threads: jint,
) {
    let copy = ArrayCopy {
        env: env.as_raw(),
        array,
        offset_bytes: offset_bytes as usize,
        address: address as usize,
        size_bytes: size_bytes as usize,
        into_array,
        uncached,
    };
    // SAFETY: the caller's contract.
    contain(env, || unsafe {
        if !(critical_is_direct(copy.env) && copy.in_critical_section(threads as usize)) {
            copy.by_region(descriptor as u8);
        }
    });
}

/// # Safety
/// Both ranges are valid, and do not overlap.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Copies_copyMemory(
    env: EnvUnowned<'_>,
    _class: sys::jclass,
    source: jlong,
    target: jlong,
    size_bytes: jlong,
    uncached: jboolean,
    threads: jint,
) {
    let ranges = Ranges {
        source: source as usize,
        target: target as usize,
        size: size_bytes as usize,
        uncached,
    };
    // SAFETY: the caller's contract.
    contain(env, || unsafe { parallel::copy(ranges, threads as usize) });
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
