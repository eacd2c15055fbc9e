//! Callbacks: the table that owns their GlobalRefs, and the two ways from a driver back to Java.
//!
//! A driver thread only moves a target to the queue. Deleting its GlobalRef is left to a Java thread.

mod delivery;
mod global_ref;
mod table;
mod trampolines;

use global_ref::GlobalRef;
use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use table::{Report, Table, Ticket};

type Fired = table::Fired<GlobalRef>;

static TABLE: Mutex<Table<GlobalRef>> = Mutex::new(Table::new());
static QUEUED: Condvar = Condvar::new();

/// Changes after each addition to the queue, for a delivery thread that is polling.
static ARRIVALS: AtomicUsize = AtomicUsize::new(0);

/// Set in the result of [`collecting`], above the driver's status.
const COLLECTED_BIT: i64 = 1 << 32;

struct Collector {
    active: Cell<bool>,
    // Not dropped at thread exit: a thread-local destructor must not touch the JVM. Java always empties it.
    held: std::mem::ManuallyDrop<Cell<Option<Fired>>>,
}

thread_local! {
    static COLLECTOR: Collector =
        const { Collector { active: Cell::new(false), held: std::mem::ManuallyDrop::new(Cell::new(None)) } };
}

fn table() -> MutexGuard<'static, Table<GlobalRef>> {
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs a driver call on a Java thread. A lone callback that fires inside it is kept for that thread to deliver.
pub fn collecting(call: impl FnOnce() -> i32) -> i64 {
    COLLECTOR.with(|collector| {
        collector.active.set(true);
        let status = call();
        collector.active.set(false);
        let held = collector.held.take();
        let collected = if held.is_some() { COLLECTED_BIT } else { 0 };
        collector.held.set(held);
        i64::from(status as u32) | collected
    })
}

fn fire(ticket: Ticket, report: Report) {
    let mut table = table();
    let Some(target) = table.claim(ticket) else {
        return;
    };
    let fired = Fired { target, report };
    COLLECTOR.with(|collector| {
        let earlier = collector.held.take();
        // Overtaking the queue would break the order, and one of two inline callbacks might wait for the other.
        if collector.active.get() && earlier.is_none() && table.undelivered() == 0 {
            collector.held.set(Some(fired));
        } else {
            collector.active.set(false);
            table.queue.extend(earlier);
            queue(table, Some(fired));
        }
    });
}

fn queue(mut table: MutexGuard<'_, Table<GlobalRef>>, fired: Option<Fired>) {
    table.queue.extend(fired);
    let sleepers = table.sleepers;
    drop(table);
    ARRIVALS.fetch_add(1, Ordering::Relaxed);
    // A notification is a system call, and the driver may be holding a lock.
    if sleepers > 0 {
        QUEUED.notify_one();
    }
}

fn take_collected() -> Option<Fired> {
    COLLECTOR.with(|collector| collector.held.take())
}
