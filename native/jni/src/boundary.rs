//! The one place where a panic on a Java thread becomes a Java exception.

use jni::EnvUnowned;
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// The environment of the native method that is running on this thread.
#[derive(Clone, Copy)]
pub struct RawEnv(pub *mut jni::sys::JNIEnv);

/// Runs a native method that does without `jni`'s wrappers. Unlike `native_method!`, it costs nothing unless `body` panics.
#[inline(always)]
pub fn contain<T: Default>(env: EnvUnowned<'_>, body: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| {
        throw(env, panic);
        T::default()
    })
}

#[cold]
#[inline(never)]
fn throw(mut env: EnvUnowned<'_>, panic: Box<dyn Any + Send>) {
    env.with_env(|_| -> Result<(), Error> { resume_unwind(panic) })
        .resolve::<ThrowRuntimeExAndDefault>();
}

/// Runs code that a driver called. There is nobody to throw to, and the panic hook has printed the cause.
pub fn contain_for_driver(body: impl FnOnce()) {
    drop(catch_unwind(AssertUnwindSafe(body)));
}
