//! The functions that make objects.

use crate::Out;
use crate::object::{Detail, Handle, Memory};
use ferrocl_driver_kit::codes::*;
use ferrocl_driver_kit::image::{Geometry, ImageDesc, ImageFormat};
use ferrocl_driver_kit::names::*;
use ferrocl_driver_kit::source;
use std::ffi::{CStr, c_char};
use std::sync::OnceLock;

/// Defines functions that end in `errcode_ret`; a body gives the context and the object's detail.
macro_rules! creators {
    ($($name:ident($($parameter:tt: $type:ty),*) => $body:expr;)*) => {$(
        pub extern "system" fn $name($($parameter: $type,)* status: Out<i32>) -> Option<Handle> {
            let made: Result<(usize, Detail), i32> = $body;
            status.set(*made.as_ref().err().unwrap_or(&CL_SUCCESS));
            made.ok().map(|(context, detail)| Handle::new(context, detail))
        }
    )*};
}

creators! {
    context(_: usize, _: u32, _: usize, _: usize, _: usize) => Ok((0, Detail::Plain));
    context_from_type(_: usize, _: u64, _: usize, _: usize) => Ok((0, Detail::Plain));
    queue(context: usize, _: usize, properties: usize) => Ok((context, Detail::Queue { properties }));
    queue_with_properties(context: usize, _: usize, list: *const usize)
        => Ok((context, Detail::Queue { properties: queue_properties(list) }));
    sampler(context: usize, _: u32, _: u32, _: u32) => Ok((context, Detail::Plain));
    sampler_with_properties(context: usize, _: usize) => Ok((context, Detail::Plain));
    buffer(context: usize, flags: usize, size: usize, host: usize)
        => Ok((context, Detail::Memory(memory(flags, size, host))));
    buffer_with_properties(context: usize, _: usize, flags: usize, size: usize, host: usize)
        => Ok((context, Detail::Memory(memory(flags, size, host))));
    sub_buffer(parent: Handle, flags: usize, _: u32, region: &[usize; 2]) => {
        let parent_and_offset = Some((parent.retain(), region[0]));
        Ok((parent.context, Detail::Memory(Memory { parent: parent_and_offset, ..memory(flags, region[1], 0) })))
    };
    image(context: usize, flags: usize, format: &ImageFormat, desc: &ImageDesc, host: usize)
        => any_image(context, flags, format, desc, host);
    image_with_properties(context: usize, _: usize, flags: usize, format: &ImageFormat, desc: &ImageDesc, host: usize)
        => any_image(context, flags, format, desc, host);
    image_2d(context: usize, flags: usize, format: &ImageFormat, width: usize, height: usize, pitch: usize, host: usize)
        => any_image(context, flags, format, &ImageDesc::flat(width, height, pitch), host);
    image_3d(context: usize, flags: usize, format: &ImageFormat, width: usize, height: usize, depth: usize,
        row_pitch: usize, slice_pitch: usize, host: usize)
        => any_image(context, flags, format, &ImageDesc::flat(width, height, row_pitch).deep(depth, slice_pitch), host);
    program(context: usize, count: u32, strings: *const *const c_char, lengths: *const usize)
        => Ok((context, read_program(count, strings, lengths)));
    kernel(program: Handle, name: *const c_char) => find_kernel(program, name);
    kernel_clone(kernel: Handle) => match kernel.detail {
        Detail::Kernel { program, index } => Ok((kernel.context, Detail::Kernel { program: program.retain(), index })),
        _ => Err(CL_INVALID_KERNEL),
    };
}

fn queue_properties(mut list: *const usize) -> usize {
    // SAFETY: the list is null, or pairs that end with a zero key.
    unsafe {
        while !list.is_null() && *list != 0 {
            if *list == CL_QUEUE_PROPERTIES as usize {
                return *list.add(1);
            }
            list = list.add(2);
        }
    }
    0
}

fn memory(flags: usize, size: usize, host: usize) -> Memory {
    let host_ptr = if flags & CL_MEM_USE_HOST_PTR != 0 {
        host
    } else {
        0
    };
    Memory {
        flags,
        size,
        host_ptr,
        parent: None,
        image: None,
        storage: OnceLock::new(),
    }
}

fn any_image(
    context: usize,
    flags: usize,
    format: &ImageFormat,
    desc: &ImageDesc,
    host: usize,
) -> Result<(usize, Detail), i32> {
    let geometry = Geometry::new(*format, desc)?;
    Ok((
        context,
        Detail::Memory(Memory {
            image: Some(Box::new(geometry)),
            ..memory(flags, geometry.size(), host)
        }),
    ))
}

fn read_program(count: u32, strings: *const *const c_char, lengths: *const usize) -> Detail {
    // SAFETY: these are the arguments of `clCreateProgramWithSource`.
    let text = unsafe { source::pieces(count as usize, strings, lengths) }.concat();
    Detail::Program(source::signatures(&String::from_utf8_lossy(&text)).into())
}

fn find_kernel(program: Handle, name: *const c_char) -> Result<(usize, Detail), i32> {
    let Detail::Program(kernels) = &program.detail else {
        return Err(CL_INVALID_PROGRAM);
    };
    // SAFETY: `clCreateKernel` takes a C string.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    let index = kernels
        .iter()
        .position(|kernel| kernel.name.as_bytes() == name)
        .ok_or(CL_INVALID_KERNEL_NAME)?;
    Ok((
        program.context,
        Detail::Kernel {
            program: program.retain(),
            index,
        },
    ))
}

pub extern "system" fn kernels(
    program: Handle,
    capacity: u32,
    made: Out<Handle>,
    count: Out<u32>,
) -> i32 {
    let Detail::Program(kernels) = &program.detail else {
        return CL_INVALID_PROGRAM;
    };
    count.set(kernels.len() as u32);
    let kernel = |index| {
        Handle::new(
            program.context,
            Detail::Kernel {
                program: program.retain(),
                index,
            },
        )
    };
    made.fill(capacity, (0..kernels.len()).map(kernel));
    CL_SUCCESS
}

pub extern "system" fn build(
    program: Handle,
    _: u32,
    _: usize,
    _: usize,
    notify: Option<extern "system" fn(Handle, usize)>,
    user_data: usize,
) -> i32 {
    if let Some(notify) = notify {
        notify(program, user_data);
    }
    CL_SUCCESS
}
