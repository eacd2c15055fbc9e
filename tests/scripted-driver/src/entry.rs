//! The macro that turns a line or two into an OpenCL entry point.
//!
//! Each entry locks the driver, records its arguments, checks its handles and its gate, and runs
//! its body. The word before a function's name is its shape, which adds the usual last parameters:
//!
//! | Shape     | Adds                                  | The body gives      |
//! |-----------|---------------------------------------|---------------------|
//! | `status`  |                                       | nothing             |
//! | `void`    |                                       | nothing             |
//! | `address` |                                       | a pointer           |
//! | `create`  | `errcode_ret`                         | a handle or pointer |
//! | `info`    | the three `param_value` parameters    | the value's bytes   |
//! | `devices` | room for a list of devices            | the devices         |
//! | `enqueue` | a wait list and `event`               | a `Command`         |
//! | `map`     | those, and `errcode_ret`              | a `Command`         |
//! | `objects` | all of an acquire or release command  | the command type    |
//! | `record`  | a command buffer's sync points        | a `Command`         |

use crate::driver::lock;
use crate::prelude::*;
use crate::record::Argument;
use crate::schedule;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// What a platform must advertise before a function may be called on it.
#[derive(Clone, Copy, Debug)]
pub enum Gate {
    Core(u32, u32),
    /// Core since this version, but off on the minimal platform.
    Optional(u32, u32),
    Extension(&'static str),
    /// An extension, from the revision that gave the function this signature.
    Revision(&'static str, [u32; 3]),
}

pub struct Entry {
    pub address: usize,
    pub gate: Gate,
}

pub trait Returned {
    fn word(&self) -> usize;
}

impl Returned for () {
    fn word(&self) -> usize {
        0
    }
}

impl Returned for usize {
    fn word(&self) -> usize {
        *self
    }
}

pub fn invoke<T: Returned>(
    function: &'static str,
    arguments: impl FnOnce(&Driver) -> Vec<Argument>,
    body: impl FnOnce(&mut Driver) -> Outcome<T>,
) -> Outcome<T> {
    let mut driver = lock();
    driver.call.begin(function);
    let ticket = driver.script.logging.then(|| {
        let arguments = arguments(&driver);
        driver.log.open(function, arguments)
    });
    let mut outcome = match driver.script.failure_for(function) {
        Some(error) => Err(error),
        None => catch_unwind(AssertUnwindSafe(|| body(&mut driver))).unwrap_or_else(|_| {
            Err(driver.violation(CL_OUT_OF_RESOURCES, "the scripted driver panicked"))
        }),
    };
    let wait = driver.call.wait.take();
    schedule::settle(driver);
    if let Some(wait) = wait {
        outcome = wait.block().and(outcome);
    }
    if let Some(ticket) = ticket {
        lock().log.close(
            ticket,
            outcome.as_ref().map(T::word).map_err(|error| *error),
        );
    }
    outcome
}

pub fn status<T>(outcome: Outcome<T>) -> i32 {
    outcome.err().unwrap_or(CL_SUCCESS)
}

pub fn created(outcome: Outcome<usize>, errcode_ret: Out<i32>) -> usize {
    errcode_ret.set(status(outcome));
    outcome.unwrap_or(0)
}

/// Defines groups of entry points, and a `resolve` function that finds them by name.
macro_rules! entries {
    ($d:ident; $($linkage:ident $gate:expr => { $($shape:ident $name:ident $parameters:tt => $body:expr;)* })*) => {
        $($(shape!($shape [$linkage $name $gate] $d $parameters $body);)*)*

        pub fn resolve(name: &str) -> Option<$crate::entry::Entry> {
            let (function, gate) = match name {
                $($(stringify!($name) => ($name as *const (), $gate),)*)*
                _ => return None,
            };
            Some($crate::entry::Entry { address: function as usize, gate })
        }
    };
}

macro_rules! shape {
    (status $head:tt $d:ident $parameters:tt $body:expr) => {
        define!($head $d $parameters $body => i32, $crate::entry::status);
    };
    (void $head:tt $d:ident $parameters:tt $body:expr) => {
        define!($head $d $parameters $body => (), |_: Outcome| ());
    };
    (address $head:tt $d:ident $parameters:tt $body:expr) => {
        define!($head $d $parameters $body => usize, |outcome: Outcome<usize>| outcome.unwrap_or(0));
    };
    (create $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        define!($head $d ($($own)*, errcode_ret: Out<i32>) $body
            => usize, |outcome| $crate::entry::created(outcome, errcode_ret));
    };
    (info $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        shape!(status $head $d
            ($($own)*, param_value_size: usize, param_value: Out<u8>, param_value_size_ret: Out<usize>) {
            let value = $body;
            $d.reply(value, param_value_size, param_value, param_value_size_ret)
        });
    };
    (devices $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        shape!(status $head $d ($($own)*, num_entries: u32, devices: Out<usize>, num_devices: Out<u32>) {
            let found: Vec<usize> = $body;
            devices.list(num_entries, &found, num_devices).and(require(!found.is_empty(), CL_DEVICE_NOT_FOUND))
        });
    };
    (enqueue $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        shape!(status $head $d
            ($($own)*, num_events_in_wait_list: u32, event_wait_list: WaitList[num_events_in_wait_list], event: Out<usize>) {
            let command: Outcome<Command> = $body;
            $d.enqueue(command?, event_wait_list, event)
        });
    };
    (map $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        shape!(create $head $d
            ($($own)*, num_events_in_wait_list: u32, event_wait_list: WaitList[num_events_in_wait_list], event: Out<usize>) {
            let (command, address) = $body?;
            $d.enqueue(command, event_wait_list, event).and(Ok(address))
        });
    };
    (objects $head:tt $d:ident () $body:expr) => {
        shape!(enqueue $head $d (command_queue: Queue, num_objects: u32, mem_objects: Handles<Mem>[num_objects])
            Ok(Command::new($body)));
    };
    (record $head:tt $d:ident ($($own:tt)*) $body:expr) => {
        shape!(status $head $d
            (command_buffer: CommandBuffer, command_queue: Maybe<Queue>, properties: Properties, $($own)*
            num_sync_points_in_wait_list: u32, sync_point_wait_list: List<u32>[num_sync_points_in_wait_list],
            sync_point: Out<u32>, mutable_handle: Address) {
            let command: Outcome<Command> = $body;
            $d.record_command(command_buffer, command?, &sync_point_wait_list, sync_point)
        });
    };
}

macro_rules! define {
    ([$linkage:ident $name:ident $gate:expr] $d:ident ($($parameter:ident: $type:ty $([$length:expr])?),*) $body:expr
        => $returns:ty, $finish:expr) => {
        #[allow(non_snake_case, unused_variables, clippy::identity_op, clippy::unnecessary_cast)]
        #[allow(clippy::redundant_closure_call, clippy::unused_unit, clippy::needless_question_mark)]
        #[inline(never)]
        pub extern "system" fn $name($($parameter: $type),*) -> $returns {
            ($finish)($crate::entry::invoke(
                stringify!($name),
                |driver| vec![$($crate::record::Argument {
                    name: stringify!($parameter),
                    raw: $parameter.raw(),
                    contents: $parameter.contents(0 $(+ $length as usize)?, driver),
                }),*],
                |$d| {
                    $(let $parameter = $parameter.receive(0 $(+ $length as usize)?, stringify!($parameter), $d)?;)*
                    $d.admit($gate)?;
                    $body
                },
            ))
        }
        linkage!($linkage $name ($($parameter: $type),*) $returns);
    };
}

macro_rules! linkage {
    (hidden $($rest:tt)*) => {};
    // A separate function: an exported one in the dispatch table could resolve to the loader's
    // symbol of the same name, which would call it again for ever.
    (exported $name:ident ($($parameter:ident: $type:ty),*) $returns:ty) => {
        const _: () = {
            #[allow(clippy::unused_unit)]
            #[unsafe(export_name = stringify!($name))]
            extern "system" fn exported($($parameter: $type),*) -> $returns {
                $name($($parameter),*)
            }
        };
    };
}
