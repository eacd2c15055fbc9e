//! `cl_khr_command_buffer`, with the signatures that it has had since revision 0.9.5.

use super::image::COLOR_SIZE;
use crate::prelude::*;
use std::sync::Arc;

const NAME: &str = "cl_khr_command_buffer";

#[derive(Default)]
pub struct Recording {
    commands: Arc<Vec<Command>>,
    finalized: bool,
}

entries! { d;
    hidden Extension(NAME) => {
        create clCreateCommandBufferKHR(num_queues: u32, queues: Handles<Queue>[num_queues],
            properties: Properties) => {
            require(num_queues == 1, CL_INVALID_VALUE)?;
            let buffer = d.create(Kind::CommandBuffer, Body::CommandBuffer(Recording::default()),
                vec![
                (CL_COMMAND_BUFFER_QUEUES_KHR, words(&queues)),
                (CL_COMMAND_BUFFER_NUM_QUEUES_KHR, uint(num_queues)),
                (CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR, words(&properties.words)),
                (CL_COMMAND_BUFFER_STATE_KHR, uint(CL_COMMAND_BUFFER_STATE_RECORDING_KHR)),
            ]);
            Ok(d.depend(buffer, queues[0]))
        };
        status clRetainCommandBufferKHR(command_buffer: CommandBuffer) => d.retain(command_buffer);
        status clReleaseCommandBufferKHR(command_buffer: CommandBuffer)
            => d.release(command_buffer);
        info clGetCommandBufferInfoKHR(command_buffer: CommandBuffer, param_name: InfoName)
            => d.fact(command_buffer, param_name);
        status clFinalizeCommandBufferKHR(command_buffer: CommandBuffer) => {
            d.set_fact(command_buffer, CL_COMMAND_BUFFER_STATE_KHR,
                uint(CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR));
            require(!std::mem::replace(&mut d.recording(command_buffer).finalized, true),
                CL_INVALID_OPERATION)
        };
        enqueue clEnqueueCommandBufferKHR(num_queues: u32, queues: Handles<Queue>[num_queues],
            command_buffer: CommandBuffer) => {
            require(d.recording(command_buffer).finalized, CL_INVALID_OPERATION)?;
            d.call.queue = queues.first().copied().unwrap_or(d.number(command_buffer,
                CL_COMMAND_BUFFER_QUEUES_KHR));
            let commands = d.recording(command_buffer).commands.clone();
            Ok(Command::doing(CL_COMMAND_COMMAND_BUFFER_KHR,
                move || commands.iter().for_each(Command::run)))
        };
        record clCommandNDRangeKernelKHR(kernel: Kernel, work_dim: u32,
            global_work_offset: List<usize>[work_dim.min(3)],
            global_work_size: List<usize>[work_dim.min(3)],
            local_work_size: List<usize>[work_dim.min(3)],)
            => d.launch(kernel, work_dim, &global_work_size, &local_work_size);
    }
    hidden Revision(NAME, [0, 9, 5]) => {
        record clCommandBarrierWithWaitListKHR() => Ok(Command::new(CL_COMMAND_BARRIER));
        record clCommandCopyBufferKHR(src_buffer: Mem, dst_buffer: Mem, src_offset: usize,
            dst_offset: usize, size: usize,)
            => d.copy_buffer(src_buffer, dst_buffer, src_offset, dst_offset, size);
        record clCommandCopyBufferRectKHR(src_buffer: Mem, dst_buffer: Mem, src_origin: Triple,
            dst_origin: Triple, region: Triple, src_row_pitch: usize, src_slice_pitch: usize,
            dst_row_pitch: usize, dst_slice_pitch: usize,)
            => d.copy_rect((src_buffer, src_origin, [src_row_pitch, src_slice_pitch]),
                (dst_buffer, dst_origin, [dst_row_pitch, dst_slice_pitch]), region);
        record clCommandCopyBufferToImageKHR(src_buffer: Mem, dst_image: Mem, src_offset: usize,
            dst_origin: Triple, region: Triple,)
            => d.copy_buffer_to_image(src_buffer, dst_image, src_offset, dst_origin, region);
        record clCommandCopyImageKHR(src_image: Mem, dst_image: Mem, src_origin: Triple,
            dst_origin: Triple, region: Triple,)
            => d.copy_image(src_image, dst_image, src_origin, dst_origin, region);
        record clCommandCopyImageToBufferKHR(src_image: Mem, dst_buffer: Mem, src_origin: Triple,
            region: Triple, dst_offset: usize,)
            => d.copy_image_to_buffer(src_image, dst_buffer, src_origin, region, dst_offset);
        record clCommandFillBufferKHR(buffer: Mem, pattern: Bytes[pattern_size],
            pattern_size: usize, offset: usize, size: usize,)
            => d.fill_buffer(buffer, pattern, offset, size);
        record clCommandFillImageKHR(image: Mem, fill_color: Bytes[COLOR_SIZE], origin: Triple,
            region: Triple,) => d.fill_image(image, &fill_color, origin, region);
        record clCommandSVMMemcpyKHR(dst_ptr: Address, src_ptr: Address, size: usize,)
            => d.copy_shared(CL_COMMAND_SVM_MEMCPY, dst_ptr, src_ptr, size);
        record clCommandSVMMemFillKHR(svm_ptr: Address, pattern: Bytes[pattern_size],
            pattern_size: usize, size: usize,)
            => d.fill_shared(CL_COMMAND_SVM_MEMFILL, svm_ptr, pattern, size);
    }
}

impl Driver {
    /// Sync points count from one.
    fn record_command(
        &mut self,
        buffer: usize,
        command: Command,
        waits: &[u32],
        sync_point: Out<u32>,
    ) -> Outcome {
        let recording = self.recording(buffer);
        require(!recording.finalized, CL_INVALID_OPERATION)?;
        let known = 1..=recording.commands.len() as u32;
        require(
            waits.iter().all(|wait| known.contains(wait)),
            CL_INVALID_SYNC_POINT_WAIT_LIST_KHR,
        )?;
        Arc::make_mut(&mut recording.commands).push(command);
        sync_point.set(recording.commands.len() as u32);
        for used in self.call.handles.split_off(1) {
            self.depend(buffer, used);
        }
        Ok(())
    }
}
