//! A GlobalRef without `jni`'s attachment bookkeeping, which costs a fifth of a callback's whole round trip.

use crate::boundary::RawEnv;
use jni::sys::jobject;

/// It has no `Drop`, which could run on a driver's thread: its last copy must be given to [`GlobalRef::delete`].
#[derive(Clone)]
pub struct GlobalRef(jobject);

// SAFETY: JNI lets any thread use a global reference.
unsafe impl Send for GlobalRef {}
// SAFETY: as above.
unsafe impl Sync for GlobalRef {}

impl GlobalRef {
    /// Nothing, if the JVM is out of memory.
    ///
    /// # Safety
    /// `object` is a valid reference.
    pub unsafe fn new(env: RawEnv, object: jobject) -> Option<Self> {
        // SAFETY: a `RawEnv` is this thread's, and the caller vouches for `object`.
        let global = unsafe { ((**env.0).v1_1.NewGlobalRef)(env.0, object) };
        (!global.is_null()).then_some(Self(global))
    }

    pub fn as_raw(&self) -> jobject {
        self.0
    }

    pub fn to_local(&self, env: RawEnv) -> jobject {
        // SAFETY: a `RawEnv` is this thread's, and the reference lives until `delete`.
        unsafe { ((**env.0).v1_2.NewLocalRef)(env.0, self.0) }
    }

    pub fn delete(self, env: RawEnv) {
        // SAFETY: a `RawEnv` is this thread's, and this consumes the last copy of the reference.
        unsafe { ((**env.0).v1_1.DeleteGlobalRef)(env.0, self.0) }
    }
}
