//! The native methods through which Java registers callbacks and fetches those that fired.

use super::table::{Report, Target, Ticket};
use super::{Fired, QUEUED, fire, table, take_collected, trampolines};
use jni::errors::Result;
use jni::objects::{JByteArray, JClass, JObject};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, native_method};
use std::cell::RefCell;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

thread_local! {
    /// The report of the callback that this Java thread fetched last. Few callbacks need it, so it is asked for apart.
    static REPORT: RefCell<Report> = RefCell::default();
}

macro_rules! natives {
    ($(fn $name:ident($($parameters:tt)*) -> $result:tt$([$($array:tt)*])?;)+) => {$(
        const _: jni::NativeMethod = native_method! {
            java_type = "dev.ferrocl.internal.Bridge",
            static extern fn $name($($parameters)*) -> $result$([$($array)*])?,
        };
    )+};
}

natives! {
    fn trampoline(shape: jint) -> jlong;
    fn register_callback(target: JObject, repeats: jboolean) -> jlong;
    fn cancel_callback(ticket: jlong) -> jboolean;
    fn fire_callback(ticket: jlong, status: jint) -> void;
    fn next_queued_callback(timeout_millis: jint) -> JObject;
    fn collected_callback() -> JObject;
    fn queue_collected_callback() -> void;
    fn reported_status() -> jint;
    fn reported_bytes() -> jbyte[];
    fn held_callbacks() -> jlong;
    fn undelivered_callbacks() -> jlong;
}

fn trampoline<'local>(_: &mut Env<'local>, _: JClass<'local>, shape: jint) -> Result<jlong> {
    Ok(trampolines::ALL[shape as usize]() as jlong)
}

fn register_callback<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    target: JObject<'local>,
    repeats: jboolean,
) -> Result<jlong> {
    let global = env.new_global_ref(target)?;
    let target = if repeats {
        Target::Repeating(Arc::new(global))
    } else {
        Target::Once(global)
    };
    Ok(table().register(target) as jlong)
}

fn cancel_callback<'local>(
    _: &mut Env<'local>,
    _: JClass<'local>,
    ticket: jlong,
) -> Result<jboolean> {
    let cancelled = table().cancel(ticket as Ticket);
    Ok(cancelled.is_some())
}

fn fire_callback<'local>(
    _: &mut Env<'local>,
    _: JClass<'local>,
    ticket: jlong,
    status: jint,
) -> Result<()> {
    fire(
        ticket as Ticket,
        Report {
            status,
            bytes: Vec::new(),
        },
    );
    Ok(())
}

/// Also tells the table that the previous callback from the queue has returned.
fn next_queued_callback<'local>(
    env: &mut Env<'local>,
    _: JClass<'local>,
    timeout_millis: jint,
) -> Result<JObject<'local>> {
    let mut table = table();
    table.delivering = false;
    let timeout = Duration::from_millis(timeout_millis as u64);
    let (mut table, _) = QUEUED
        .wait_timeout_while(table, timeout, |table| table.queue.is_empty())
        .unwrap_or_else(PoisonError::into_inner);
    let fired = table.queue.pop_front();
    table.delivering = fired.is_some();
    drop(table);
    hand_over(env, fired)
}

fn collected_callback<'local>(env: &mut Env<'local>, _: JClass<'local>) -> Result<JObject<'local>> {
    hand_over(env, take_collected())
}

fn queue_collected_callback<'local>(_: &mut Env<'local>, _: JClass<'local>) -> Result<()> {
    table().queue.extend(take_collected());
    QUEUED.notify_one();
    Ok(())
}

/// The GlobalRef of a one-shot callback ends here, on a Java thread.
fn hand_over<'local>(env: &mut Env<'local>, fired: Option<Fired>) -> Result<JObject<'local>> {
    let Some(Fired { target, report }) = fired else {
        return Ok(JObject::null());
    };
    REPORT.set(report);
    env.new_local_ref(target.get())
}

fn reported_status<'local>(_: &mut Env<'local>, _: JClass<'local>) -> Result<jint> {
    Ok(REPORT.with_borrow(|report| report.status))
}

fn reported_bytes<'local>(env: &mut Env<'local>, _: JClass<'local>) -> Result<JByteArray<'local>> {
    env.byte_array_from_slice(&REPORT.take().bytes)
}

fn held_callbacks<'local>(_: &mut Env<'local>, _: JClass<'local>) -> Result<jlong> {
    Ok(table().held() as jlong)
}

fn undelivered_callbacks<'local>(_: &mut Env<'local>, _: JClass<'local>) -> Result<jlong> {
    Ok(table().undelivered() as jlong)
}
