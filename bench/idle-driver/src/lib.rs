//! An OpenCL driver that does next to nothing, so that a binding's own cost shows in a benchmark.
//!
//! Point `OCL_ICD_VENDORS` at the library. Commands move no data and are complete at once, even
//! behind a user event. Arguments are trusted. A function outside the table below fails.

mod create;
mod events;
mod info;
mod object;

use ferrocl_driver_kit::codes::*;
use ferrocl_driver_kit::{device, dispatch};
use object::{Detail, Handle};
use std::ffi::{CStr, c_char};
use std::sync::LazyLock;

struct Root {
    table: usize,
    platform: usize,
    device: usize,
}

fn root() -> &'static Root {
    static ROOT: LazyLock<Root> = LazyLock::new(|| {
        let table = dispatch::build_table(entry);
        let permanent = || Handle::with_table(table, 0, Detail::Plain).address();
        Root {
            table,
            platform: permanent(),
            device: permanent(),
        }
    });
    &ROOT
}

/// A result parameter that the caller may leave null.
#[repr(transparent)]
struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline(always)]
    fn set_with(&self, value: impl FnOnce() -> T) {
        if !self.0.is_null() {
            // SAFETY: only OpenCL callers make an `Out`, and they pass null or a writable place.
            unsafe { self.0.write_unaligned(value()) }
        }
    }

    fn set(&self, value: T) {
        self.set_with(|| value);
    }

    /// Fills an array that has room for `capacity` items.
    fn fill(&self, capacity: u32, items: impl Iterator<Item = T>) {
        if !self.0.is_null() {
            for (index, item) in items.take(capacity as usize).enumerate() {
                Out(self.0.wrapping_add(index)).set(item);
            }
        }
    }
}

extern "system" fn platform_ids(_: u32, platforms: Out<usize>, count: Out<u32>) -> i32 {
    platforms.set(root().platform);
    count.set(1);
    CL_SUCCESS
}

extern "system" fn device_ids(
    _: usize,
    device_type: usize,
    _: u32,
    devices: Out<usize>,
    count: Out<u32>,
) -> i32 {
    count.set(device::type_matches(device_type).into());
    if !device::type_matches(device_type) {
        return CL_DEVICE_NOT_FOUND;
    }
    devices.set(root().device);
    CL_SUCCESS
}

extern "system" fn retain(object: Handle) -> i32 {
    object.retain();
    CL_SUCCESS
}

extern "system" fn release(object: Handle) -> i32 {
    object.release();
    CL_SUCCESS
}

// These two stand in for functions of any arity: on 64-bit targets the caller clears the stack.

/// `CL_SUCCESS`, or a null pointer.
extern "system" fn zero() -> usize {
    0
}

extern "system" fn unsupported() -> i32 {
    CL_INVALID_OPERATION
}

fn entry(name: &str) -> usize {
    use events::*;
    let function = match name {
        "clGetPlatformIDs" => platform_ids as *const (),
        "clGetDeviceIDs" => device_ids as _,
        "clGetPlatformInfo" => info::platform as _,
        "clGetDeviceInfo" => info::device as _,
        "clGetContextInfo"
        | "clGetCommandQueueInfo"
        | "clGetMemObjectInfo"
        | "clGetImageInfo"
        | "clGetSamplerInfo"
        | "clGetProgramInfo"
        | "clGetKernelInfo"
        | "clGetEventInfo"
        | "clGetEventProfilingInfo" => info::object as _,
        "clGetProgramBuildInfo" => info::build as _,
        "clGetKernelWorkGroupInfo" => info::work_group as _,
        "clGetKernelArgInfo" => info::argument as _,
        "clGetSupportedImageFormats" => info::image_formats as _,
        "clCreateContext" => create::context as _,
        "clCreateContextFromType" => create::context_from_type as _,
        "clCreateCommandQueue" => create::queue as _,
        "clCreateCommandQueueWithProperties" => create::queue_with_properties as _,
        "clCreateBuffer" => create::buffer as _,
        "clCreateBufferWithProperties" => create::buffer_with_properties as _,
        "clCreateSubBuffer" => create::sub_buffer as _,
        "clCreateImage" => create::image as _,
        "clCreateImageWithProperties" => create::image_with_properties as _,
        "clCreateImage2D" => create::image_2d as _,
        "clCreateImage3D" => create::image_3d as _,
        "clCreateSampler" => create::sampler as _,
        "clCreateSamplerWithProperties" => create::sampler_with_properties as _,
        "clCreateProgramWithSource" => create::program as _,
        "clBuildProgram" => create::build as _,
        "clCreateKernel" => create::kernel as _,
        "clCloneKernel" => create::kernel_clone as _,
        "clCreateKernelsInProgram" => create::kernels as _,
        "clCreateUserEvent" => user_event as _,
        "clSetUserEventStatus" => set_status as _,
        "clSetEventCallback" => set_callback as _,
        "clSetMemObjectDestructorCallback" | "clSetContextDestructorCallback" => {
            set_destructor as _
        }
        "clEnqueueMapBuffer" => map_buffer as _,
        "clEnqueueMapImage" => map_image as _,
        "clEnqueueMarker" => command_of_2 as _,
        "clEnqueueMarkerWithWaitList" | "clEnqueueBarrierWithWaitList" => command_of_4 as _,
        "clEnqueueTask" => command_of_5 as _,
        "clEnqueueUnmapMemObject" => command_of_6 as _,
        "clEnqueueMigrateMemObjects" => command_of_7 as _,
        "clEnqueueFillImage" => command_of_8 as _,
        "clEnqueueReadBuffer"
        | "clEnqueueWriteBuffer"
        | "clEnqueueCopyBuffer"
        | "clEnqueueFillBuffer"
        | "clEnqueueNDRangeKernel"
        | "clEnqueueCopyImage"
        | "clEnqueueCopyImageToBuffer"
        | "clEnqueueCopyBufferToImage" => command_of_9 as _,
        "clEnqueueReadImage" | "clEnqueueWriteImage" => command_of_11 as _,
        "clEnqueueCopyBufferRect" => command_of_13 as _,
        "clEnqueueReadBufferRect" | "clEnqueueWriteBufferRect" => command_of_14 as _,
        "clSetKernelArg"
        | "clFlush"
        | "clFinish"
        | "clWaitForEvents"
        | "clEnqueueBarrier"
        | "clEnqueueWaitForEvents"
        | "clUnloadCompiler"
        | "clUnloadPlatformCompiler"
        | "clRetainDevice"
        | "clReleaseDevice" => zero as _,
        "clLinkProgram"
        | "clSVMAlloc"
        | "clGetExtensionFunctionAddress"
        | "clGetExtensionFunctionAddressForPlatform" => zero as _,
        _ if name.starts_with("clCreate") && !name.starts_with("clCreateSubDevices") => zero as _,
        _ if name.starts_with("clRetain") && !name.ends_with("EXT") => retain as _,
        _ if name.starts_with("clRelease") && !name.ends_with("EXT") => release as _,
        _ => unsupported as _,
    };
    function as usize
}

/// How the ICD loader finds the platform.
///
/// # Safety
/// `name` is a C string.
#[unsafe(no_mangle)]
pub unsafe extern "system" fn clGetExtensionFunctionAddress(name: *const c_char) -> *const () {
    // SAFETY: the caller passes a C string.
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"clIcdGetPlatformIDsKHR" => platform_ids as _,
        b"clGetPlatformInfo" => info::platform as _,
        _ => std::ptr::null(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Mutex;

    #[test]
    fn callbacks_fire_once_when_a_user_event_is_set_and_at_once_afterwards() {
        static SEEN: Mutex<Vec<(i32, usize)>> = Mutex::new(Vec::new());
        extern "system" fn note(_: Handle, status: i32, tag: usize) {
            SEEN.lock().unwrap().push((status, tag));
        }
        let event = events::user_event(0, Out(std::ptr::null_mut()));
        events::set_callback(event, CL_COMPLETE, note, 1);
        assert_eq!(*SEEN.lock().unwrap(), []);
        events::set_status(event, -5);
        events::set_callback(event, CL_COMPLETE, note, 2);
        release(event);
        assert_eq!(*SEEN.lock().unwrap(), [(-5, 1), (-5, 2)]);
    }

    #[test]
    fn a_sub_buffer_delays_its_parents_destructor() {
        static SEEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());
        extern "system" fn note(_: Handle, tag: usize) {
            SEEN.lock().unwrap().push(tag);
        }
        let ignored = || Out(std::ptr::null_mut());
        let parent = create::buffer(0, 0, 8, 0, ignored()).unwrap();
        let part = create::sub_buffer(parent, 0, 0, &[0, 4], ignored()).unwrap();
        events::set_destructor(parent, note, 1);
        events::set_destructor(part, note, 2);
        release(parent);
        release(part);
        assert_eq!(*SEEN.lock().unwrap(), [2, 1]);
    }
}
