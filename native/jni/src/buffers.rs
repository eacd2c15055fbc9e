//! What Java cannot do to an NIO buffer without `Unsafe`.

use jni::errors::Result;
use jni::ids::JFieldID;
use jni::objects::{JByteBuffer, JClass, JObject};
use jni::sys::{self, jint, jlong};
use jni::{Env, JValue, jni_sig, jni_str, native_method};
use std::sync::atomic::{AtomicPtr, Ordering};

/// `Buffer.address`, which `GetDirectBufferAddress` also reads, but after type checks that enter the JVM.
static ADDRESS: AtomicPtr<sys::_jfieldID> = AtomicPtr::new(std::ptr::null_mut());

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn prepare_buffers(),
};

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn view(address: jlong, size_bytes: jint) -> JByteBuffer,
};

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn zero_capacity(view: JObject),
};

fn prepare_buffers<'local>(env: &mut Env<'local>, _: JClass<'local>) -> Result<()> {
    let field: JFieldID = env.get_field_id(
        jni_str!("java/nio/Buffer"),
        jni_str!("address"),
        jni_sig!("J"),
    )?;
    ADDRESS.store(field.into_raw(), Ordering::Release);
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

fn view<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    address: jlong,
    size_bytes: jint,
) -> Result<JByteBuffer<'local>> {
    // SAFETY: Java passes a region that it keeps valid, and revokes the view before it lets the region go.
    unsafe { env.new_direct_byte_buffer(address as *mut u8, size_bytes as usize) }
}

fn zero_capacity<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    view: JObject<'local>,
) -> Result<()> {
    env.set_field(&view, jni_str!("capacity"), jni_sig!("I"), JValue::Int(0))
}
