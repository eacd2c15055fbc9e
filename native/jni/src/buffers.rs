//! What Java cannot do to an NIO buffer without `Unsafe`. Each mapping needs these, so they do without `jni`'s lookups.

use jni::errors::Result;
use jni::objects::JClass;
use jni::sys::{self, jint, jlong};
use jni::{Env, jni_sig, jni_str, native_method};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

/// `Buffer.address`, which `GetDirectBufferAddress` also reads, but after type checks that enter the JVM.
static ADDRESS: AtomicPtr<sys::_jfieldID> = AtomicPtr::new(null_mut());
static CAPACITY: AtomicPtr<sys::_jfieldID> = AtomicPtr::new(null_mut());

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn prepare_buffers(),
};

fn prepare_buffers<'local>(env: &mut Env<'local>, _: JClass<'local>) -> Result<()> {
    let buffer = jni_str!("java/nio/Buffer");
    let address = env.get_field_id(buffer, jni_str!("address"), jni_sig!("J"))?;
    let capacity = env.get_field_id(buffer, jni_str!("capacity"), jni_sig!("I"))?;
    ADDRESS.store(address.into_raw(), Ordering::Release);
    CAPACITY.store(capacity.into_raw(), Ordering::Release);
    Ok(())
}

/// # Safety
/// `buffer` is a direct `java.nio.Buffer`, and `prepareBuffers` has run.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Bridge_address(
    env: *mut sys::JNIEnv,
    _class: sys::jclass,
    buffer: sys::jobject,
) -> jlong {
    // SAFETY: the caller's contract above; the field is a `long` of every buffer.
    unsafe { ((**env).v1_1.GetLongField)(env, buffer, ADDRESS.load(Ordering::Acquire)) }
}

/// # Safety
/// Java keeps the region valid, and revokes the view before it lets the region go.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Bridge_view(
    env: *mut sys::JNIEnv,
    _class: sys::jclass,
    address: jlong,
    size_bytes: jint,
) -> sys::jobject {
    // SAFETY: the caller's contract above. After a failure the JVM throws as this returns.
    unsafe { ((**env).v1_4.NewDirectByteBuffer)(env, address as *mut _, size_bytes.into()) }
}

/// # Safety
/// `view` is a `java.nio.Buffer`, and `prepareBuffers` has run.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn Java_dev_ferrocl_internal_Bridge_zeroCapacity(
    env: *mut sys::JNIEnv,
    _class: sys::jclass,
    view: sys::jobject,
) {
    // SAFETY: the caller's contract above; the field is an `int` of every buffer.
    unsafe { ((**env).v1_1.SetIntField)(env, view, CAPACITY.load(Ordering::Acquire), 0) }
}
