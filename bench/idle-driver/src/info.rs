//! The info queries. None of them allocates, but for the list of kernel names.

use crate::object::{Detail, Handle, Memory};
use crate::{Out, root};
use ferrocl_driver_kit::codes::*;
use ferrocl_driver_kit::device::{device_info, version, work_group_info};
use ferrocl_driver_kit::image::ImageFormat;
use ferrocl_driver_kit::names::*;
use ferrocl_driver_kit::reply::Value::{self, Bytes, Text, Uint, Word};
use ferrocl_driver_kit::source::Signature;
use std::sync::atomic::Ordering::{Acquire, Relaxed};

const VERSION: &str = "OpenCL 3.0 idle";

/// Defines functions that end in the three parameters of an info query.
macro_rules! queries {
    ($($name:ident($($parameter:tt: $type:ty),*) => $body:expr;)*) => {$(
        pub extern "system" fn $name($($parameter: $type,)* capacity: usize, target: *mut u8, size_ret: *mut usize) -> i32 {
            match $body {
                // SAFETY: these are the caller's own info parameters.
                Some(value) => unsafe { Value::reply(value, capacity, target, size_ret) },
                None => CL_INVALID_VALUE,
            }
        }
    )*};
}

queries! {
    platform(_: usize, name: u32) => platform_value(name);
    device(_: usize, name: u32) => device_value(name);
    object(object: Handle, name: u32) => object_value(&object, name, &mut String::new());
    build(_: usize, _: usize, name: u32) => build_value(name);
    work_group(_: usize, _: usize, name: u32) => work_group_info(name);
    argument(kernel: Handle, index: u32, name: u32)
        => signature(&kernel).and_then(|signature| signature.parameters.get(index as usize)?.info(name));
}

fn platform_value(name: u32) -> Option<Value<'static>> {
    Some(match name {
        CL_PLATFORM_PROFILE => Text("FULL_PROFILE"),
        CL_PLATFORM_VERSION => Text(VERSION),
        CL_PLATFORM_NAME => Text("Ferrocl idle"),
        CL_PLATFORM_VENDOR => Text("Ferrocl"),
        CL_PLATFORM_EXTENSIONS => Text("cl_khr_icd"),
        CL_PLATFORM_ICD_SUFFIX_KHR => Text("IDLE"),
        CL_PLATFORM_NUMERIC_VERSION => Uint(version(3, 0, 0)),
        CL_PLATFORM_HOST_TIMER_RESOLUTION => Word(0),
        CL_PLATFORM_EXTENSIONS_WITH_VERSION => Bytes(&ICD_EXTENSION),
        _ => return None,
    })
}

const ICD_EXTENSION: [u8; 68] = {
    let mut entry = [0; 68];
    let (revision, name) = entry.split_at_mut(4);
    revision.copy_from_slice(&version(1, 0, 0).to_ne_bytes());
    name.split_at_mut(10).0.copy_from_slice(b"cl_khr_icd");
    entry
};

fn device_value(name: u32) -> Option<Value<'static>> {
    Some(match name {
        CL_DEVICE_NAME => Text("Idle device"),
        CL_DEVICE_VERSION => Text(VERSION),
        CL_DEVICE_NUMERIC_VERSION => Uint(version(3, 0, 0)),
        CL_DEVICE_EXTENSIONS => Text("cl_khr_icd"),
        CL_DEVICE_EXTENSIONS_WITH_VERSION => Bytes(&ICD_EXTENSION),
        CL_DEVICE_PLATFORM => Word(root().platform),
        _ => return device_info(name),
    })
}

fn build_value(name: u32) -> Option<Value<'static>> {
    Some(match name {
        CL_PROGRAM_BUILD_STATUS => Uint(CL_BUILD_SUCCESS as u32),
        CL_PROGRAM_BUILD_OPTIONS | CL_PROGRAM_BUILD_LOG => Text(""),
        CL_PROGRAM_BINARY_TYPE => Uint(CL_PROGRAM_BINARY_TYPE_EXECUTABLE),
        _ => return None,
    })
}

fn signature(kernel: &Handle) -> Option<&Signature> {
    let Detail::Kernel { program, index } = &kernel.detail else {
        return None;
    };
    let Detail::Program(kernels) = &program.detail else {
        return None;
    };
    kernels.get(*index)
}

/// Info names are unique across kinds of object, so one function answers for all.
#[inline(always)]
fn object_value<'a>(object: &'a Handle, name: u32, scratch: &'a mut String) -> Option<Value<'a>> {
    Some(match (name, &object.detail) {
        (
            CL_CONTEXT_REFERENCE_COUNT
            | CL_QUEUE_REFERENCE_COUNT
            | CL_MEM_REFERENCE_COUNT
            | CL_SAMPLER_REFERENCE_COUNT
            | CL_PROGRAM_REFERENCE_COUNT
            | CL_KERNEL_REFERENCE_COUNT
            | CL_EVENT_REFERENCE_COUNT,
            _,
        ) => Uint(object.references.load(Relaxed)),
        (
            CL_QUEUE_CONTEXT | CL_MEM_CONTEXT | CL_SAMPLER_CONTEXT | CL_PROGRAM_CONTEXT
            | CL_KERNEL_CONTEXT | CL_EVENT_CONTEXT,
            _,
        ) => Word(object.context),
        (CL_CONTEXT_DEVICES | CL_QUEUE_DEVICE | CL_PROGRAM_DEVICES, _) => Word(root().device),
        (CL_CONTEXT_NUM_DEVICES | CL_PROGRAM_NUM_DEVICES, _) => Uint(1),
        (CL_CONTEXT_PROPERTIES | CL_QUEUE_PROPERTIES_ARRAY | CL_MEM_PROPERTIES, _) => Bytes(&[]),
        (CL_QUEUE_PROPERTIES, Detail::Queue { properties }) => Word(*properties),
        (CL_EVENT_COMMAND_EXECUTION_STATUS, _) => Uint(object.status.load(Acquire) as u32),
        (CL_EVENT_COMMAND_QUEUE, Detail::Event { queue }) => Word(*queue),
        (CL_EVENT_COMMAND_TYPE, Detail::Event { queue: 0 }) => Uint(CL_COMMAND_USER),
        (CL_EVENT_COMMAND_TYPE, _) => Uint(CL_COMMAND_MARKER),
        (
            CL_PROFILING_COMMAND_QUEUED..=CL_PROFILING_COMMAND_COMPLETE | CL_PROGRAM_BINARY_SIZES,
            _,
        ) => Word(0),
        (CL_PROGRAM_NUM_KERNELS, Detail::Program(kernels)) => Word(kernels.len()),
        (CL_PROGRAM_KERNEL_NAMES, Detail::Program(kernels)) => {
            *scratch = kernels
                .iter()
                .map(|kernel| kernel.name.as_str())
                .collect::<Vec<_>>()
                .join(";");
            Text(scratch)
        }
        (CL_KERNEL_FUNCTION_NAME, _) => Text(&signature(object)?.name),
        (CL_KERNEL_NUM_ARGS, _) => Uint(signature(object)?.parameters.len() as u32),
        (CL_KERNEL_PROGRAM, Detail::Kernel { program, .. }) => Word(program.address()),
        (CL_KERNEL_ATTRIBUTES, _) => Text(""),
        (_, Detail::Memory(memory)) => return memory_value(memory, name),
        _ => return None,
    })
}

#[inline(always)]
fn memory_value(memory: &Memory, name: u32) -> Option<Value<'_>> {
    Some(match name {
        CL_MEM_TYPE => Uint(
            memory
                .image
                .as_ref()
                .map_or(CL_MEM_OBJECT_BUFFER, |image| image.image_type),
        ),
        CL_MEM_FLAGS => Word(memory.flags),
        CL_MEM_SIZE => Word(memory.size),
        CL_MEM_HOST_PTR => Word(memory.host_ptr),
        CL_MEM_ASSOCIATED_MEMOBJECT => {
            Word(memory.parent.map_or(0, |(parent, _)| parent.address()))
        }
        CL_MEM_OFFSET => Word(memory.parent.map_or(0, |(_, offset)| offset)),
        CL_MEM_MAP_COUNT | CL_MEM_USES_SVM_POINTER => Uint(0),
        _ => return memory.image.as_ref()?.info(name),
    })
}

pub extern "system" fn image_formats(
    _: usize,
    _: u64,
    _: u32,
    capacity: u32,
    formats: Out<ImageFormat>,
    count: Out<u32>,
) -> i32 {
    let supported = ImageFormat::supported();
    count.set(supported.len() as u32);
    formats.fill(capacity, supported.into_iter());
    CL_SUCCESS
}
