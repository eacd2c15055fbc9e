//! Commands, which are complete at once, and events.

use crate::Out;
use crate::object::{Detail, Handle, Notify};
use ferrocl_driver_kit::codes::*;
use ferrocl_driver_kit::storage::Storage;
use std::sync::atomic::Ordering::{Acquire, Relaxed};

#[inline(always)]
fn finish(queue: Handle, event: Out<Handle>) {
    event.set_with(|| {
        Handle::new(
            queue.context,
            Detail::Event {
                queue: queue.address(),
            },
        )
    });
}

/// Commands by their number of parameters: the queue is first and the event last.
macro_rules! commands {
    ($($name:ident($($ignored:tt)*))*) => {$(
        pub extern "system" fn $name(queue: Handle, $($ignored: usize,)* event: Out<Handle>) -> i32 {
            finish(queue, event);
            CL_SUCCESS
        }
    )*};
}

commands! {
    command_of_2()
    command_of_4(_ _)
    command_of_5(_ _ _)
    command_of_6(_ _ _ _)
    command_of_7(_ _ _ _ _)
    command_of_8(_ _ _ _ _ _)
    command_of_9(_ _ _ _ _ _ _)
    command_of_11(_ _ _ _ _ _ _ _ _)
    command_of_13(_ _ _ _ _ _ _ _ _ _ _)
    command_of_14(_ _ _ _ _ _ _ _ _ _ _ _)
}

fn first_byte(object: Handle) -> Option<usize> {
    let Detail::Memory(memory) = &object.detail else {
        return None;
    };
    match memory.parent {
        Some((parent, offset)) => Some(first_byte(parent)? + offset),
        None if memory.host_ptr != 0 => Some(memory.host_ptr),
        None => memory
            .storage
            .get_or_init(|| Storage::new(memory.size, 0))
            .as_ref()
            .map(Storage::address),
    }
}

pub extern "system" fn map_buffer(
    queue: Handle,
    buffer: Handle,
    _: u32,
    _: u64,
    offset: usize,
    _: usize,
    _: u32,
    _: usize,
    event: Out<Handle>,
    status: Out<i32>,
) -> usize {
    let Some(address) = first_byte(buffer) else {
        status.set(CL_MAP_FAILURE);
        return 0;
    };
    finish(queue, event);
    status.set(CL_SUCCESS);
    address + offset
}

pub extern "system" fn map_image(
    queue: Handle,
    image: Handle,
    _: u32,
    _: u64,
    origin: &[usize; 3],
    _: usize,
    row_pitch: Out<usize>,
    slice_pitch: Out<usize>,
    _: u32,
    _: usize,
    event: Out<Handle>,
    status: Out<i32>,
) -> usize {
    let Detail::Memory(crate::object::Memory {
        image: Some(geometry),
        ..
    }) = &image.detail
    else {
        status.set(CL_INVALID_MEM_OBJECT);
        return 0;
    };
    row_pitch.set(geometry.row_pitch);
    slice_pitch.set(geometry.reported_slice_pitch());
    map_buffer(
        queue,
        image,
        0,
        0,
        geometry.offset_of(*origin),
        0,
        0,
        0,
        event,
        status,
    )
}

pub extern "system" fn user_event(context: usize, status: Out<i32>) -> Handle {
    status.set(CL_SUCCESS);
    let event = Handle::new(context, Detail::Event { queue: 0 });
    event.status.store(CL_SUBMITTED, Relaxed);
    event
}

pub extern "system" fn set_status(event: Handle, status: i32) -> i32 {
    event.complete(status);
    CL_SUCCESS
}

pub extern "system" fn set_callback(
    event: Handle,
    _: i32,
    notify: extern "system" fn(Handle, i32, usize),
    user_data: usize,
) -> i32 {
    match event.status.load(Acquire) {
        status if status <= CL_COMPLETE => notify(event, status, user_data),
        _ => event.add_callback(Notify::Event(notify), user_data),
    }
    CL_SUCCESS
}

pub extern "system" fn set_destructor(
    object: Handle,
    notify: extern "system" fn(Handle, usize),
    user_data: usize,
) -> i32 {
    object.add_callback(Notify::Destructor(notify), user_data);
    CL_SUCCESS
}
