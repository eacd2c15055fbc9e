//! The small extensions.

use super::image::geometry_of;
use super::memory::Memory;
use crate::prelude::*;
use crate::transfer::{Span, fill};
use ferrocl_driver_kit::image::{ImageDesc, MAX_SIDE};

/// Every byte that a host pipe gives.
const HOST_PIPE_BYTE: u8 = 0x5A;

entries! { d;
    hidden Extension("cl_APPLE_SetMemObjectDestructor") => {
        status clSetMemObjectDestructorAPPLE(memobj: Mem, pfn_notify: Address, user_data: Address)
            => d.add_destructor(memobj, pfn_notify, user_data);
    }
    hidden Extension("cl_APPLE_ContextLoggingFunctions") => {
        void clLogMessagesToSystemLogAPPLE(errstr: Text, private_info: Bytes[cb], cb: usize,
            user_data: Address) => Ok(());
        void clLogMessagesToStdoutAPPLE(errstr: Text, private_info: Bytes[cb], cb: usize,
            user_data: Address) => Ok(());
        void clLogMessagesToStderrAPPLE(errstr: Text, private_info: Bytes[cb], cb: usize,
            user_data: Address) => Ok(());
    }
    hidden Extension("cl_ext_migrate_memobject") => {
        enqueue clEnqueueMigrateMemObjectEXT(command_queue: Queue, num_mem_objects: u32,
            mem_objects: Handles<Mem>[num_mem_objects], flags: Flags)
            => Ok(Command::new(CL_COMMAND_MIGRATE_MEM_OBJECT_EXT));
    }
    hidden Extension("cl_ext_buffer_device_address") => {
        status clSetKernelArgDevicePointerEXT(kernel: Kernel, arg_index: u32, arg_value: usize)
            => d.set_pointer_argument(kernel, arg_index, arg_value);
    }
    hidden Extension("cl_ext_image_requirements_info") => {
        info clGetImageRequirementsInfoEXT(context: Context, properties: Properties, flags: Flags,
            image_format: Format, image_desc: Description, param_name: InfoName)
            => match param_name {
            CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT..=CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT => Ok(word(1)),
            CL_IMAGE_REQUIREMENTS_SIZE_EXT => geometry_of(image_format, image_desc)
                .map(|geometry| word(geometry.size())),
            CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT..=CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT
                => Ok(uint(MAX_SIDE as u32)),
            _ => Err(CL_INVALID_VALUE),
        };
    }
    hidden Extension("cl_qcom_ext_host_ptr") => {
        info clGetDeviceImageInfoQCOM(device: Device, image_width: usize, image_height: usize,
            image_format: Format, param_name: InfoName) => match param_name {
            CL_IMAGE_ROW_ALIGNMENT_QCOM | CL_IMAGE_SLICE_ALIGNMENT_QCOM => Ok(uint(1)),
            _ => geometry_of(image_format, Some(ImageDesc::flat(image_width, image_height, 0)))?
                .info(param_name).map(|value| value.to_vec()).ok_or(CL_INVALID_VALUE),
        };
    }
    hidden Extension("cl_qcom_perf_hint") => {
        status clSetPerfHintQCOM(context: Context, perf_hint: u32) => Ok(());
    }
    hidden Extension("cl_img_use_gralloc_ptr") => {
        objects clEnqueueAcquireGrallocObjectsIMG() => CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG;
        objects clEnqueueReleaseGrallocObjectsIMG() => CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG;
    }
    hidden Extension("cl_img_generate_mipmap") => {
        enqueue clEnqueueGenerateMipmapIMG(command_queue: Queue, src_image: Mem, dst_image: Mem,
            mipmap_filter_mode: u32, array_region: List<usize>[2], mip_region: List<usize>[2])
            => Ok(Command::new(CL_COMMAND_GENERATE_MIPMAP_IMG));
    }
    hidden Extension("cl_img_cancel_command") => {
        status clCancelCommandsIMG(event_list: Handles<Event>[num_events_in_list],
            num_events_in_list: usize) => require(num_events_in_list > 0, CL_INVALID_VALUE);
    }
    hidden Extension("cl_arm_import_memory") => {
        create clImportMemoryARM(context: Context, flags: Flags, properties: Properties,
            memory: Address, size: usize) => {
            let span = Span::host(memory)?;
            match properties.get(CL_IMPORT_TYPE_ARM).map_or(CL_IMPORT_TYPE_HOST_ARM,
                |import_type| import_type as u32) {
                CL_IMPORT_TYPE_HOST_ARM => Ok(d.create_memory(Memory::over(span.part(0, size)?),
                    flags, Vec::new())),
                import_type => {
                    if import_type == CL_IMPORT_TYPE_DMA_BUF_ARM {
                        d.note("memory", |driver| List::<i32>(memory,
                            std::marker::PhantomData).contents(1, driver));
                    }
                    d.share(flags, None, Vec::new())
                }
            }
        };
    }
    hidden Extension("cl_pocl_content_size") => {
        status clSetContentSizeBufferPoCL(buffer: Mem, content_size_buffer: Mem) => Ok(());
    }
    hidden Extension("cl_intel_accelerator") => {
        create clCreateAcceleratorINTEL(context: Context, accelerator_type: u32,
            descriptor_size: usize, descriptor: Bytes[descriptor_size])
            => Ok(d.create(Kind::Accelerator, Body::Plain,
                vec![(CL_ACCELERATOR_TYPE_INTEL, uint(accelerator_type)),
                    (CL_ACCELERATOR_DESCRIPTOR_INTEL, descriptor)]));
        info clGetAcceleratorInfoINTEL(accelerator: Accelerator, param_name: InfoName)
            => d.fact(accelerator, param_name);
        status clRetainAcceleratorINTEL(accelerator: Accelerator) => d.retain(accelerator);
        status clReleaseAcceleratorINTEL(accelerator: Accelerator) => d.release(accelerator);
    }
    hidden Extension("cl_intel_program_scope_host_pipe") => {
        enqueue clEnqueueReadHostPipeINTEL(command_queue: Queue, program: Program,
            pipe_symbol: Text, blocking_read: Bool, ptr: Address, size: usize)
            => Ok(fill(CL_COMMAND_READ_HOST_PIPE_INTEL, vec![HOST_PIPE_BYTE],
                Span::host(ptr)?.flat(), [size, 1, 1]).blocking(blocking_read));
        enqueue clEnqueueWriteHostPipeINTEL(command_queue: Queue, program: Program,
            pipe_symbol: Text, blocking_write: Bool, ptr: Source[size], size: usize)
            => Span::host(ptr).map(|_| Command::doing(CL_COMMAND_WRITE_HOST_PIPE_INTEL,
                move || drop(read::<u8>(ptr, size))).blocking(blocking_write));
    }
}
