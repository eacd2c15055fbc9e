//! What buffers, images and pipes have in common.

use crate::objects::Facts;
use crate::prelude::*;
use crate::transfer::Span;
use ferrocl_driver_kit::device::MAX_ALLOCATION;
use ferrocl_driver_kit::image::Geometry;
use ferrocl_driver_kit::storage::Storage;

pub const HOST_POINTER_FLAGS: Flags = CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR;

pub struct Memory {
    pub span: Span,
    pub image: Option<Geometry>,
    pub mappings: Vec<usize>,
    _storage: Option<Storage>,
}

impl Memory {
    /// Memory that something else owns.
    pub fn over(span: Span) -> Memory {
        Memory {
            span,
            image: None,
            mappings: Vec::new(),
            _storage: None,
        }
    }

    pub fn zeroed(size: usize) -> Outcome<Memory> {
        require((1..=MAX_ALLOCATION).contains(&size), CL_INVALID_BUFFER_SIZE)?;
        let storage = Storage::new(size, 0).ok_or(CL_MEM_OBJECT_ALLOCATION_FAILURE)?;
        let span = Span {
            address: storage.address(),
            size,
        };
        Ok(Memory {
            _storage: Some(storage),
            ..Memory::over(span)
        })
    }

    pub fn of_image(self, geometry: Geometry) -> Memory {
        Memory {
            image: Some(geometry),
            ..self
        }
    }
}

entries! { d;
    exported Core(1, 0) => {
        status clRetainMemObject(memobj: Mem) => d.retain(memobj);
        status clReleaseMemObject(memobj: Mem) => d.release(memobj);
        info clGetMemObjectInfo(memobj: Mem, param_name: InfoName)
            => d.memory_value(memobj, param_name);
        enqueue clEnqueueUnmapMemObject(command_queue: Queue, memobj: Mem, mapped_ptr: Address) => {
            let Some(index) = d.memory(memobj).mappings.iter()
                .position(|mapping| *mapping == mapped_ptr) else {
                return Err(d.violation(CL_INVALID_VALUE,
                    format!("mapped_ptr {mapped_ptr:#x} is no mapping of memobj")));
            };
            d.memory(memobj).mappings.swap_remove(index);
            Ok(Command::new(CL_COMMAND_UNMAP_MEM_OBJECT))
        };
    }
    exported Core(1, 1) => {
        status clSetMemObjectDestructorCallback(memobj: Mem, pfn_notify: Address,
            user_data: Address) => d.add_destructor(memobj, pfn_notify, user_data);
    }
    exported Core(1, 2) => {
        enqueue clEnqueueMigrateMemObjects(command_queue: Queue, num_mem_objects: u32,
            mem_objects: Handles<Mem>[num_mem_objects], flags: Flags)
            => require(num_mem_objects > 0, CL_INVALID_VALUE)
                .and(Ok(Command::new(CL_COMMAND_MIGRATE_MEM_OBJECTS)));
    }
    hidden Optional(2, 0) => {
        create clCreatePipe(context: Context, flags: Flags, pipe_packet_size: u32,
            pipe_max_packets: u32, properties: Properties) => {
            let memory = Memory::zeroed(pipe_packet_size as usize * pipe_max_packets as usize)
                .or(Err(CL_INVALID_PIPE_SIZE))?;
            Ok(d.create_memory(memory, flags, vec![
                (CL_MEM_TYPE, uint(CL_MEM_OBJECT_PIPE)),
                (CL_PIPE_PACKET_SIZE, uint(pipe_packet_size)),
                (CL_PIPE_MAX_PACKETS, uint(pipe_max_packets)),
                (CL_PIPE_PROPERTIES, words(&properties.words)),
            ]))
        };
        info clGetPipeInfo(pipe: Mem, param_name: InfoName)
            => d.fact(pipe, CL_PIPE_PACKET_SIZE).or(Err(CL_INVALID_MEM_OBJECT)).and(d.fact(pipe,
                param_name));
    }
}

impl Driver {
    pub fn create_memory(&mut self, memory: Memory, flags: Flags, mut facts: Facts) -> usize {
        facts.push((CL_MEM_FLAGS, word(flags)));
        self.create(Kind::Mem, Body::Memory(memory), facts)
    }

    /// Checks a `host_ptr` against its flags, and gives it unless it only describes foreign memory.
    pub fn host_data(
        &mut self,
        flags: Flags,
        host_ptr: Address,
        size: usize,
    ) -> Outcome<Option<Span>> {
        require(
            flags & CL_MEM_USE_HOST_PTR == 0
                || flags & (CL_MEM_COPY_HOST_PTR | CL_MEM_ALLOC_HOST_PTR) == 0,
            CL_INVALID_VALUE,
        )?;
        require(
            (flags & (CL_MEM_READ_WRITE | CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY)).count_ones() <= 1,
            CL_INVALID_VALUE,
        )?;
        let foreign = flags & (CL_MEM_EXT_HOST_PTR_QCOM | CL_MEM_USE_GRALLOC_PTR_IMG) != 0;
        require(
            foreign || (host_ptr != 0) == (flags & HOST_POINTER_FLAGS != 0),
            CL_INVALID_HOST_PTR,
        )?;
        if flags & CL_MEM_USE_GRALLOC_PTR_IMG == 0 {
            self.note("host_ptr", |driver| {
                host_contents(host_ptr, flags, size, driver)
            });
        }
        Ok((host_ptr != 0 && !foreign).then_some(Span {
            address: host_ptr,
            size,
        }))
    }

    /// Maps are the object's own memory, so they need no copy.
    pub fn map(
        &mut self,
        memobj: usize,
        command_type: u32,
        blocking: Bool,
        address: usize,
    ) -> Outcome<(Command, usize)> {
        self.memory(memobj).mappings.push(address);
        Ok((Command::new(command_type).blocking(blocking), address))
    }

    fn memory_value(&mut self, memobj: usize, name: u32) -> Outcome<Vec<u8>> {
        if let Ok(value) = self.fact(memobj, name) {
            return Ok(value);
        }
        let uses_host = self.number(memobj, CL_MEM_FLAGS) & CL_MEM_USE_HOST_PTR != 0;
        let address = self.memory(memobj).span.address;
        let in_svm = self.allocation_at(address).is_some();
        let memory = self.memory(memobj);
        Ok(match name {
            CL_MEM_TYPE => uint(
                memory
                    .image
                    .map_or(CL_MEM_OBJECT_BUFFER, |image| image.image_type),
            ),
            CL_MEM_SIZE => word(memory.span.size),
            CL_MEM_HOST_PTR => word(if uses_host { address } else { 0 }),
            CL_MEM_MAP_COUNT => uint(memory.mappings.len() as u32),
            CL_MEM_ASSOCIATED_MEMOBJECT | CL_MEM_OFFSET => word(0),
            CL_MEM_USES_SVM_POINTER => uint(in_svm.into()),
            CL_MEM_PROPERTIES => Vec::new(),
            CL_MEM_DEVICE_ADDRESS_EXT => word(address),
            _ => return Err(CL_INVALID_VALUE),
        })
    }
}
