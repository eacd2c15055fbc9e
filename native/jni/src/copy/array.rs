//! A copy into or out of a Java array.

use super::parallel;
use super::range::{Ranges, Run};
use jni::sys::{self, JNI_ABORT, jint};
use std::ptr::null_mut;
use std::sync::OnceLock;

/// The JVM's letter for `boolean`, whose bytes may hold nothing but 0 and 1.
const BOOLEAN: u8 = b'Z';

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

pub struct ArrayCopy {
    pub env: *mut sys::JNIEnv,
    pub array: sys::jarray,
    /// The JVM's letter for the array's elements.
    pub descriptor: u8,
    /// The array's side counts from the array's start.
    pub ranges: Ranges,
    pub into_array: bool,
}

impl ArrayCopy {
    /// # Safety
    /// Both ranges are in bounds, and the descriptor is true.
    pub unsafe fn run(&self, threads: usize) {
        let takes_any_bytes = !(self.into_array && self.descriptor == BOOLEAN);
        // SAFETY: the caller's contract.
        unsafe {
            if !(takes_any_bytes
                && critical_is_direct(self.env)
                && self.in_critical_section(threads))
            {
                self.ranges.runs().for_each(|run| self.by_region(run));
            }
        }
    }

    /// # Safety
    /// As for [`ArrayCopy::run`].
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
            let mut ranges = self.ranges;
            let in_array = if self.into_array {
                &mut ranges.target
            } else {
                &mut ranges.source
            };
            in_array.first += elements as usize;
            parallel::copy(ranges, threads);
            let mode = if self.into_array { 0 } else { JNI_ABORT };
            (jni.ReleasePrimitiveArrayCritical)(self.env, self.array, elements, mode);
        }
        true
    }

    /// Goes through whole, aligned elements, as JNI demands. A run may end inside one, where an image's row does.
    ///
    /// # Safety
    /// As for [`ArrayCopy::run`].
    unsafe fn by_region(&self, run: Run) {
        let offset = if self.into_array {
            run.target
        } else {
            run.source
        };
        macro_rules! region {
            ($element:ty, $get:ident, $set:ident, $tidy:expr) => {{
                let first = offset / size_of::<$element>();
                let count = (offset + run.size).div_ceil(size_of::<$element>()) - first;
                let mut elements = vec![<$element>::default(); count];
                let inside = elements.as_mut_ptr() as usize + offset % size_of::<$element>();
                // SAFETY: the caller's contract, and `elements` covers the run.
                unsafe {
                    let jni = &(**self.env).v1_2;
                    if !self.into_array || count * size_of::<$element>() != run.size {
                        (jni.$get)(
                            self.env,
                            self.array,
                            first as jint,
                            count as jint,
                            elements.as_mut_ptr().cast(),
                        );
                    }
                    if self.into_array {
                        Run {
                            target: inside,
                            ..run
                        }
                        .copy();
                        elements.iter_mut().for_each($tidy);
                        (jni.$set)(
                            self.env,
                            self.array,
                            first as jint,
                            count as jint,
                            elements.as_ptr().cast(),
                        );
                    } else {
                        Run {
                            source: inside,
                            ..run
                        }
                        .copy();
                    }
                }
            }};
        }
        match self.descriptor {
            BOOLEAN => region!(u8, GetBooleanArrayRegion, SetBooleanArrayRegion, |it| *it =
                (*it).min(1)),
            b'B' => region!(i8, GetByteArrayRegion, SetByteArrayRegion, |_| ()),
            b'C' => region!(u16, GetCharArrayRegion, SetCharArrayRegion, |_| ()),
            b'S' => region!(i16, GetShortArrayRegion, SetShortArrayRegion, |_| ()),
            b'I' => region!(i32, GetIntArrayRegion, SetIntArrayRegion, |_| ()),
            b'J' => region!(i64, GetLongArrayRegion, SetLongArrayRegion, |_| ()),
            b'F' => region!(f32, GetFloatArrayRegion, SetFloatArrayRegion, |_| ()),
            b'D' => region!(f64, GetDoubleArrayRegion, SetDoubleArrayRegion, |_| ()),
            _ => unreachable!("Java passes only primitive arrays"),
        }
    }
}
