//! Buffers and their transfers.

use super::memory::{HOST_POINTER_FLAGS, Memory};
use crate::prelude::*;
use crate::transfer::{Block, Span, copy, copy_flat, fill_flat};
use ferrocl_driver_kit::storage::ALIGNMENT;

entries! { d;
    exported Core(1, 0) => {
        create clCreateBuffer(context: Context, flags: Flags, size: usize, host_ptr: Address)
            => d.create_buffer(&[], flags, size, host_ptr);
        enqueue clEnqueueReadBuffer(command_queue: Queue, buffer: Mem, blocking_read: Bool,
            offset: usize, size: usize, ptr: Address)
            => Ok(copy_flat(CL_COMMAND_READ_BUFFER, d.buffer(buffer)?.part(offset, size)?,
                Span::host(ptr)?.part(0, size)?).blocking(blocking_read));
        enqueue clEnqueueWriteBuffer(command_queue: Queue, buffer: Mem, blocking_write: Bool,
            offset: usize, size: usize, ptr: Source[size])
            => Ok(copy_flat(CL_COMMAND_WRITE_BUFFER, Span::host(ptr)?,
                d.buffer(buffer)?.part(offset, size)?).blocking(blocking_write));
        enqueue clEnqueueCopyBuffer(command_queue: Queue, src_buffer: Mem, dst_buffer: Mem,
            src_offset: usize, dst_offset: usize, size: usize)
            => d.copy_buffer(src_buffer, dst_buffer, src_offset, dst_offset, size);
        map clEnqueueMapBuffer(command_queue: Queue, buffer: Mem, blocking_map: Bool,
            map_flags: Flags, offset: usize, size: usize) => {
            require(size > 0, CL_INVALID_VALUE)?;
            let part = d.buffer(buffer)?.part(offset, size)?;
            d.map(buffer, CL_COMMAND_MAP_BUFFER, blocking_map, part.address)
        };
    }
    exported Core(1, 1) => {
        create clCreateSubBuffer(buffer: Mem, flags: Flags, buffer_create_type: u32,
            buffer_create_info: Region) => {
            require(buffer_create_type == CL_BUFFER_CREATE_TYPE_REGION, CL_INVALID_VALUE)?;
            d.create_sub_buffer(buffer, flags, buffer_create_info)
        };
        enqueue clEnqueueReadBufferRect(command_queue: Queue, buffer: Mem, blocking_read: Bool,
            buffer_origin: Triple, host_origin: Triple, region: Triple, buffer_row_pitch: usize,
            buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: Address)
            => {
            let from = rect(d.buffer(buffer)?, buffer_origin, region, [buffer_row_pitch,
                buffer_slice_pitch])?;
            let to = rect(Span::host(ptr)?, host_origin, region, [host_row_pitch,
                host_slice_pitch])?;
            Ok(copy(CL_COMMAND_READ_BUFFER_RECT, from, to, region).blocking(blocking_read))
        };
        enqueue clEnqueueWriteBufferRect(command_queue: Queue, buffer: Mem, blocking_write: Bool,
            buffer_origin: Triple, host_origin: Triple, region: Triple, buffer_row_pitch: usize,
            buffer_slice_pitch: usize, host_row_pitch: usize, host_slice_pitch: usize, ptr: Address)
            => {
            let from = rect(Span::host(ptr)?, host_origin, region, [host_row_pitch,
                host_slice_pitch])?;
            let to = rect(d.buffer(buffer)?, buffer_origin, region, [buffer_row_pitch,
                buffer_slice_pitch])?;
            Ok(copy(CL_COMMAND_WRITE_BUFFER_RECT, from, to, region).blocking(blocking_write))
        };
        enqueue clEnqueueCopyBufferRect(command_queue: Queue, src_buffer: Mem, dst_buffer: Mem,
            src_origin: Triple, dst_origin: Triple, region: Triple, src_row_pitch: usize,
            src_slice_pitch: usize, dst_row_pitch: usize, dst_slice_pitch: usize)
            => d.copy_rect((src_buffer, src_origin, [src_row_pitch, src_slice_pitch]),
                (dst_buffer, dst_origin, [dst_row_pitch, dst_slice_pitch]), region);
    }
    exported Core(1, 2) => {
        enqueue clEnqueueFillBuffer(command_queue: Queue, buffer: Mem, pattern: Bytes[pattern_size],
            pattern_size: usize, offset: usize, size: usize)
            => d.fill_buffer(buffer, pattern, offset, size);
    }
    hidden Core(3, 0) => {
        create clCreateBufferWithProperties(context: Context, properties: Properties, flags: Flags,
            size: usize, host_ptr: Address)
            => d.create_buffer(&properties.words, flags, size, host_ptr);
    }
    hidden Extension("cl_intel_create_buffer_with_properties") => {
        create clCreateBufferWithPropertiesINTEL(context: Context, properties: Properties,
            flags: Flags, size: usize, host_ptr: Address)
            => d.create_buffer(&properties.words, flags, size, host_ptr);
    }
}

fn rect(span: Span, origin: [usize; 3], region: [usize; 3], pitches: [usize; 2]) -> Outcome<Block> {
    let block = span.block(origin, region, pitches)?;
    require(
        block.steps[1].is_multiple_of(block.steps[0]),
        CL_INVALID_VALUE,
    )
    .and(Ok(block))
}

/// A buffer, an origin in it, and its row and slice pitch.
type RectSide = (usize, [usize; 3], [usize; 2]);

impl Driver {
    pub fn buffer(&mut self, buffer: usize) -> Outcome<Span> {
        let memory = self.memory(buffer);
        require(memory.image.is_none(), CL_INVALID_MEM_OBJECT).and(Ok(memory.span))
    }

    fn create_buffer(
        &mut self,
        properties: &[usize],
        flags: Flags,
        size: usize,
        host_ptr: Address,
    ) -> Outcome<usize> {
        let mut memory = Memory::zeroed(size)?;
        match self.host_data(flags, host_ptr, size)? {
            Some(host) if flags & CL_MEM_USE_HOST_PTR != 0 => memory = Memory::over(host),
            Some(host) => copy_flat(0, host, memory.span).run(),
            None => {}
        }
        Ok(self.create_memory(memory, flags, vec![(CL_MEM_PROPERTIES, words(properties))]))
    }

    fn create_sub_buffer(
        &mut self,
        parent: usize,
        flags: Flags,
        [origin, size]: [usize; 2],
    ) -> Outcome<usize> {
        require(
            self.number(parent, CL_MEM_ASSOCIATED_MEMOBJECT) == 0,
            CL_INVALID_MEM_OBJECT,
        )?;
        let host_flags = HOST_POINTER_FLAGS | CL_MEM_ALLOC_HOST_PTR;
        require(flags & host_flags == 0, CL_INVALID_VALUE)?;
        require(size > 0, CL_INVALID_BUFFER_SIZE)?;
        let span = self.buffer(parent)?.part(origin, size)?;
        require(
            origin.is_multiple_of(ALIGNMENT),
            CL_MISALIGNED_SUB_BUFFER_OFFSET,
        )?;
        let inherited =
            self.number(parent, CL_MEM_FLAGS) & if flags == 0 { usize::MAX } else { host_flags };
        let facts = vec![
            (CL_MEM_ASSOCIATED_MEMOBJECT, word(parent)),
            (CL_MEM_OFFSET, word(origin)),
        ];
        let sub_buffer = self.create_memory(Memory::over(span), flags | inherited, facts);
        Ok(self.depend(sub_buffer, parent))
    }

    pub fn copy_buffer(
        &mut self,
        from: usize,
        to: usize,
        from_offset: usize,
        to_offset: usize,
        size: usize,
    ) -> Outcome<Command> {
        let (from, to) = (
            self.buffer(from)?.part(from_offset, size)?,
            self.buffer(to)?.part(to_offset, size)?,
        );
        require(
            from.address.abs_diff(to.address) >= size,
            CL_MEM_COPY_OVERLAP,
        )?;
        Ok(copy_flat(CL_COMMAND_COPY_BUFFER, from, to))
    }

    pub fn copy_rect(
        &mut self,
        from: RectSide,
        to: RectSide,
        region: [usize; 3],
    ) -> Outcome<Command> {
        let mut block = |(buffer, origin, pitches): RectSide| {
            rect(self.buffer(buffer)?, origin, region, pitches)
        };
        Ok(copy(
            CL_COMMAND_COPY_BUFFER_RECT,
            block(from)?,
            block(to)?,
            region,
        ))
    }

    pub fn fill_buffer(
        &mut self,
        buffer: usize,
        pattern: Vec<u8>,
        offset: usize,
        size: usize,
    ) -> Outcome<Command> {
        require(offset.is_multiple_of(pattern.len()), CL_INVALID_VALUE)?;
        fill_flat(
            CL_COMMAND_FILL_BUFFER,
            pattern,
            self.buffer(buffer)?.part(offset, size)?,
        )
    }
}
