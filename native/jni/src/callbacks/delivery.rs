//! The native methods through which Java registers callbacks and fetches those that fired.

use super::global_ref::GlobalRef;
use super::table::{Report, Target, Ticket};
use super::{ARRIVALS, Fired, QUEUED, fire, queue, table, take_collected, trampolines};
use crate::boundary::{RawEnv, contain};
use jni::errors::Result;
use jni::objects::{JByteArray, JClass, JObject};
use jni::sys::{jclass, jobject};
use jni::{Env, EnvUnowned, native_method};
use std::cell::{Cell, RefCell};
use std::ptr::null_mut;
use std::sync::atomic::Ordering;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

/// While callbacks come this close together, the delivery thread polls for the next: waking it takes a tenth of this.
const LINGERING: Duration = Duration::from_micros(200);

thread_local! {
    /// Whether this delivery thread's last wait was short.
    static BUSY: Cell<bool> = const { Cell::new(false) };

    /// The report of the callback that this Java thread fetched last. Few callbacks need it, so it is asked for apart.
    static REPORT: RefCell<Report> = const { RefCell::new(Report { status: 0, bytes: Vec::new() }) };
}

/// Exports methods of `Bridge` whose bodies get the raw environment.
macro_rules! natives {
    ($($symbol:ident($env:pat $(, $name:ident: $java:ty)*) -> $result:ty $body:block)+) => {$(
        #[unsafe(no_mangle)]
        extern "system" fn $symbol(env: EnvUnowned<'_>, _: jclass $(, $name: $java)*) -> $result {
            let $env = RawEnv(env.as_raw());
            contain(env, || $body)
        }
    )+};
}

natives! {
    Java_dev_ferrocl_internal_Bridge_trampoline(_, shape: i32) -> i64 {
        trampolines::ALL[shape as usize]() as i64
    }

    // Returns 0 if the JVM has no room for another GlobalRef.
    Java_dev_ferrocl_internal_Bridge_openCallbackSlot(env, target: JObject<'_>, repeats: bool) -> i64 {
        // SAFETY: `target` is an argument of this native method.
        let Some(global) = (unsafe { GlobalRef::new(env, target.as_raw()) }) else { return 0 };
        let target = if repeats { Target::Repeating(Arc::new(global)) } else { Target::Once(global) };
        table().open(target) as i64
    }

    Java_dev_ferrocl_internal_Bridge_cancelCallback(env, ticket: i64) -> jobject {
        let cancelled = table().cancel(ticket as Ticket);
        cancelled.map_or(null_mut(), |target| to_java(env, target))
    }

    Java_dev_ferrocl_internal_Bridge_closeCallbackSlot(env, ticket: i64) -> () {
        let closed = table().close(ticket as Ticket);
        if let Some(Target::Once(global)) = closed {
            global.delete(env);
        }
    }

    Java_dev_ferrocl_internal_Bridge_fireCallback(_, ticket: i64, status: i32) -> () {
        fire(ticket as Ticket, Report { status, bytes: Vec::new() });
    }

    Java_dev_ferrocl_internal_Bridge_nextQueuedCallback(env, timeout_millis: i32) -> jobject {
        hand_over(env, next_queued(Duration::from_millis(timeout_millis as u64)))
    }

    Java_dev_ferrocl_internal_Bridge_collectedCallback(env) -> jobject {
        hand_over(env, take_collected())
    }

    Java_dev_ferrocl_internal_Bridge_queueCollectedCallback(_) -> () {
        queue(table(), take_collected());
    }

    Java_dev_ferrocl_internal_Bridge_reportedStatus(_) -> i32 {
        REPORT.with_borrow(|report| report.status)
    }

    Java_dev_ferrocl_internal_Bridge_heldCallbacks(_) -> i64 {
        table().held() as i64
    }

    Java_dev_ferrocl_internal_Bridge_undeliveredCallbacks(_) -> i64 {
        table().undelivered() as i64
    }
}

const _: jni::NativeMethod = native_method! {
    java_type = "dev.ferrocl.internal.Bridge",
    static extern fn reported_bytes() -> jbyte[],
};

fn reported_bytes<'local>(env: &mut Env<'local>, _: JClass<'local>) -> Result<JByteArray<'local>> {
    env.byte_array_from_slice(&REPORT.take().bytes)
}

/// Also tells the table that the previous callback from the queue has returned.
fn next_queued(timeout: Duration) -> Option<Fired> {
    let start = Instant::now();
    let seen = ARRIVALS.load(Ordering::Relaxed);
    let mut locked = table();
    locked.delivering = false;
    if BUSY.get() && locked.queue.is_empty() {
        drop(locked);
        while ARRIVALS.load(Ordering::Relaxed) == seen && start.elapsed() < LINGERING {
            std::thread::yield_now();
        }
        locked = table();
    }
    locked.sleepers += 1;
    let (mut locked, _) = QUEUED
        .wait_timeout_while(locked, timeout, |table| table.queue.is_empty())
        .unwrap_or_else(PoisonError::into_inner);
    locked.sleepers -= 1;
    let fired = locked.queue.pop_front();
    locked.delivering = fired.is_some();
    BUSY.set(start.elapsed() < LINGERING);
    fired
}

fn hand_over(env: RawEnv, fired: Option<Fired>) -> jobject {
    fired.map_or(null_mut(), |Fired { target, report }| {
        REPORT.set(report);
        to_java(env, target)
    })
}

/// The result of a native method, which may be a global reference. The last claim of a cancelled repeating target
/// deletes its GlobalRef here, on a Java thread.
fn to_java(env: RawEnv, target: Target<GlobalRef>) -> jobject {
    match target {
        Target::Once(global) => global.as_raw(),
        Target::Repeating(shared) => {
            let local = shared.to_local(env);
            if let Some(last) = Arc::into_inner(shared) {
                last.delete(env);
            }
            local
        }
    }
}
