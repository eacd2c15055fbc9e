//! The functions that drivers call, one for each callback prototype.

use super::table::{Report, Ticket};
use super::{fire, table};
use crate::boundary::contain_for_driver;
use crate::shim::Pointer;
use jni::errors::Error;
use jni::objects::JObject;
use jni::sys::{self, JNI_EDETACHED, JNI_OK, JNI_VERSION_1_8};
use jni::{JValue, JavaVM, jni_sig, jni_str};
use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

/// In the order of Java's `Registration.Shape`.
pub const ALL: [fn() -> *const (); 5] = [
    || on_event as _,
    || on_object as _,
    || on_context_message as _,
    || on_native_kernel as _,
    || on_svm_free as _,
];

extern "system" fn on_event(_event: Pointer, status: i32, ticket: usize) {
    contain_for_driver(|| {
        fire(
            ticket as Ticket,
            Report {
                status,
                bytes: Vec::new(),
            },
        )
    });
}

extern "system" fn on_object(_object: Pointer, ticket: usize) {
    contain_for_driver(|| fire(ticket as Ticket, Report::default()));
}

/// Both parts are copied, as they are valid only during this call. The report's status is the text's length.
unsafe extern "system" fn on_context_message(
    text: *const c_char,
    private: *const u8,
    private_size: usize,
    ticket: usize,
) {
    contain_for_driver(|| {
        let mut bytes = Vec::new();
        if !text.is_null() {
            // SAFETY: OpenCL passes a NUL-terminated string.
            bytes.extend(unsafe { CStr::from_ptr(text) }.to_bytes());
        }
        let status = bytes.len() as i32;
        if !private.is_null() {
            // SAFETY: OpenCL passes `private_size` readable bytes.
            bytes.extend(unsafe { std::slice::from_raw_parts(private, private_size) });
        }
        fire(ticket as Ticket, Report { status, bytes });
    });
}

unsafe extern "system" fn on_native_kernel(arguments: *const Ticket) {
    // SAFETY: this is the driver's copy of a block that Java began with the ticket.
    let ticket = unsafe { arguments.read_unaligned() };
    contain_for_driver(|| run_now(ticket, arguments as i64));
}

extern "system" fn on_svm_free(_queue: Pointer, _count: u32, pointers: Pointer, ticket: usize) {
    contain_for_driver(|| run_now(ticket as Ticket, pointers as i64));
}

/// Runs a callback that *is* the command, and so cannot be queued.
fn run_now(ticket: Ticket, argument: i64) {
    let Ok(vm) = JavaVM::singleton() else { return };
    let Some(_attachment) = DaemonAttachment::new(&vm) else {
        return;
    };
    let claimed = table().claim(ticket);
    let Some(target) = claimed else { return };
    let outcome = vm.attach_current_thread(|env| -> Result<(), Error> {
        // SAFETY: the reference is valid until the method closes its slot, and dropping a `JObject` deletes nothing.
        let object = unsafe { JObject::from_raw(env, target.get().as_raw()) };
        env.call_method(
            &object,
            jni_str!("runNow"),
            jni_sig!("(J)V"),
            &[JValue::Long(argument)],
        )
        .map(drop)
    });
    if let Err(error) = outcome {
        eprintln!("Ferrocl could not run a callback on a driver thread: {error}");
    }
}

/// Attaches for one callback, as a daemon, so that the thread never keeps the JVM from exiting. `jni` cannot do that.
struct DaemonAttachment(Option<*mut sys::JavaVM>);

impl DaemonAttachment {
    fn new(vm: &JavaVM) -> Option<Self> {
        let vm = vm.get_raw();
        let mut env = null_mut();
        // SAFETY: `vm` is the running JVM, and both functions may be called from any thread.
        unsafe {
            match ((**vm).v1_2.GetEnv)(vm, &mut env, JNI_VERSION_1_8) {
                JNI_OK => Some(Self(None)),
                JNI_EDETACHED
                    if ((**vm).v1_4.AttachCurrentThreadAsDaemon)(vm, &mut env, null_mut())
                        == JNI_OK =>
                {
                    Some(Self(Some(vm)))
                }
                _ => None,
            }
        }
    }
}

impl Drop for DaemonAttachment {
    fn drop(&mut self) {
        if let Some(vm) = self.0 {
            // SAFETY: this thread was attached by `new`, and no Java frame or `Env` is left on it.
            unsafe { ((**vm).v1_1.DetachCurrentThread)(vm) };
        }
    }
}
