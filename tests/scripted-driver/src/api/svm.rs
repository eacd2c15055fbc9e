//! Shared virtual memory, in its core, Arm and Intel spellings.

use crate::callbacks::call_host;
use crate::driver::lock;
use crate::prelude::*;
use crate::transfer::{Span, copy_flat, fill_flat};
use ferrocl_driver_kit::device::MAX_ALLOCATION;
use ferrocl_driver_kit::storage::Storage;
use std::sync::Arc;

pub struct Allocation {
    /// Shared with the commands that use it, so that an early free is a violation and no crash.
    storage: Arc<Storage>,
    size: usize,
    memory_type: u32,
    device: usize,
    flags: Flags,
    pub serial: usize,
}

entries! { d;
    hidden Optional(2, 0) => {
        address clSVMAlloc(context: Context, flags: Flags, size: usize, alignment: u32)
            => d.allocate(CL_MEM_TYPE_UNKNOWN_INTEL, 0, flags, size, alignment);
        void clSVMFree(context: Context, svm_pointer: Address) => d.free(svm_pointer, false);
        enqueue clEnqueueSVMFree(command_queue: Queue, num_svm_pointers: u32,
            svm_pointers: List<usize>[num_svm_pointers], pfn_free_func: Address, user_data: Address)
            => d.free_later(CL_COMMAND_SVM_FREE, svm_pointers, pfn_free_func, user_data);
        enqueue clEnqueueSVMMemcpy(command_queue: Queue, blocking_copy: Bool, dst_ptr: Address,
            src_ptr: Address, size: usize)
            => Ok(d.copy_shared(CL_COMMAND_SVM_MEMCPY, dst_ptr, src_ptr,
                size)?.blocking(blocking_copy));
        enqueue clEnqueueSVMMemFill(command_queue: Queue, svm_ptr: Address,
            pattern: Bytes[pattern_size], pattern_size: usize, size: usize)
            => d.fill_shared(CL_COMMAND_SVM_MEMFILL, svm_ptr, pattern, size);
        enqueue clEnqueueSVMMap(command_queue: Queue, blocking_map: Bool, flags: Flags,
            svm_ptr: Address, size: usize)
            => Ok(d.touch(CL_COMMAND_SVM_MAP, svm_ptr, size)?.blocking(blocking_map));
        enqueue clEnqueueSVMUnmap(command_queue: Queue, svm_ptr: Address)
            => d.touch(CL_COMMAND_SVM_UNMAP, svm_ptr, 0);
        status clSetKernelArgSVMPointer(kernel: Kernel, arg_index: u32, arg_value: Address)
            => d.set_pointer_argument(kernel, arg_index, arg_value);
    }
    hidden Core(2, 0) => {
        status clSetKernelExecInfo(kernel: Kernel, param_name: u32, param_value_size: usize,
            param_value: Bytes[param_value_size])
            => require(d.profile().optional_features, CL_INVALID_OPERATION);
    }
    hidden Optional(2, 1) => {
        enqueue clEnqueueSVMMigrateMem(command_queue: Queue, num_svm_pointers: u32,
            svm_pointers: List<usize>[num_svm_pointers], sizes: List<usize>[num_svm_pointers],
            flags: Flags) => {
            require(!svm_pointers.is_empty(), CL_INVALID_VALUE)?;
            for (index, pointer) in svm_pointers.iter().enumerate() {
                d.shared(*pointer, sizes.get(index).copied().unwrap_or(0))?;
            }
            Ok(Command::new(CL_COMMAND_SVM_MIGRATE_MEM))
        };
    }
    hidden Extension("cl_arm_shared_virtual_memory") => {
        address clSVMAllocARM(context: Context, flags: Flags, size: usize, alignment: u32)
            => d.allocate(CL_MEM_TYPE_UNKNOWN_INTEL, 0, flags, size, alignment);
        void clSVMFreeARM(context: Context, svm_pointer: Address) => d.free(svm_pointer, false);
        enqueue clEnqueueSVMFreeARM(command_queue: Queue, num_svm_pointers: u32,
            svm_pointers: List<usize>[num_svm_pointers], pfn_free_func: Address, user_data: Address)
            => d.free_later(CL_COMMAND_SVM_FREE_ARM, svm_pointers, pfn_free_func, user_data);
        enqueue clEnqueueSVMMemcpyARM(command_queue: Queue, blocking_copy: Bool, dst_ptr: Address,
            src_ptr: Address, size: usize)
            => Ok(d.copy_shared(CL_COMMAND_SVM_MEMCPY_ARM, dst_ptr, src_ptr,
                size)?.blocking(blocking_copy));
        enqueue clEnqueueSVMMemFillARM(command_queue: Queue, svm_ptr: Address,
            pattern: Bytes[pattern_size], pattern_size: usize, size: usize)
            => d.fill_shared(CL_COMMAND_SVM_MEMFILL_ARM, svm_ptr, pattern, size);
        enqueue clEnqueueSVMMapARM(command_queue: Queue, blocking_map: Bool, flags: Flags,
            svm_ptr: Address, size: usize)
            => Ok(d.touch(CL_COMMAND_SVM_MAP_ARM, svm_ptr, size)?.blocking(blocking_map));
        enqueue clEnqueueSVMUnmapARM(command_queue: Queue, svm_ptr: Address)
            => d.touch(CL_COMMAND_SVM_UNMAP_ARM, svm_ptr, 0);
        status clSetKernelArgSVMPointerARM(kernel: Kernel, arg_index: u32, arg_value: Address)
            => d.set_pointer_argument(kernel, arg_index, arg_value);
        status clSetKernelExecInfoARM(kernel: Kernel, param_name: u32, param_value_size: usize,
            param_value: Bytes[param_value_size]) => Ok(());
    }
    hidden Extension("cl_intel_unified_shared_memory") => {
        create clHostMemAllocINTEL(context: Context, properties: Properties, size: usize,
            alignment: u32)
            => d.allocate(CL_MEM_TYPE_HOST_INTEL, 0, intel_flags(&properties), size, alignment);
        create clDeviceMemAllocINTEL(context: Context, device: Device, properties: Properties,
            size: usize, alignment: u32)
            => d.allocate(CL_MEM_TYPE_DEVICE_INTEL, device, intel_flags(&properties), size,
                alignment);
        create clSharedMemAllocINTEL(context: Context, device: Maybe<Device>,
            properties: Properties, size: usize, alignment: u32)
            => d.allocate(CL_MEM_TYPE_SHARED_INTEL, device, intel_flags(&properties), size,
                alignment);
        status clMemFreeINTEL(context: Context, ptr: Address) => d.free(ptr, false);
        status clMemBlockingFreeINTEL(context: Context, ptr: Address) => d.free(ptr, true);
        info clGetMemAllocInfoINTEL(context: Context, ptr: Address, param_name: InfoName)
            => d.allocation_value(ptr, param_name);
        status clSetKernelArgMemPointerINTEL(kernel: Kernel, arg_index: u32, arg_value: Address)
            => d.set_pointer_argument(kernel, arg_index, arg_value);
        enqueue clEnqueueMemFillINTEL(command_queue: Queue, dst_ptr: Address,
            pattern: Bytes[pattern_size], pattern_size: usize, size: usize)
            => d.fill_shared(CL_COMMAND_MEMFILL_INTEL, dst_ptr, pattern, size);
        enqueue clEnqueueMemsetINTEL(command_queue: Queue, dst_ptr: Address, value: i32,
            size: usize)
            => d.fill_shared(CL_COMMAND_MEMFILL_INTEL, dst_ptr, vec![value as u8], size);
        enqueue clEnqueueMemcpyINTEL(command_queue: Queue, blocking: Bool, dst_ptr: Address,
            src_ptr: Address, size: usize)
            => Ok(d.copy_shared(CL_COMMAND_MEMCPY_INTEL, dst_ptr, src_ptr,
                size)?.blocking(blocking));
        enqueue clEnqueueMemAdviseINTEL(command_queue: Queue, ptr: Address, size: usize,
            advice: u32) => d.touch(CL_COMMAND_MEMADVISE_INTEL, ptr, size);
        enqueue clEnqueueMigrateMemINTEL(command_queue: Queue, ptr: Address, size: usize,
            flags: Flags) => d.touch(CL_COMMAND_MIGRATEMEM_INTEL, ptr, size);
    }
}

fn intel_flags(properties: &PropertyList) -> Flags {
    properties.get(CL_MEM_ALLOC_FLAGS_INTEL).unwrap_or(0)
}

/// The same command, which also keeps allocations from being freed under it.
fn keeping(command_type: u32, command: Command, kept: [Option<Arc<Storage>>; 2]) -> Command {
    Command::doing(command_type, move || {
        let _kept = &kept;
        command.run();
    })
}

impl Driver {
    pub fn allocation_at(&self, address: usize) -> Option<(usize, &Allocation)> {
        let (base, allocation) = self.allocations.range(..=address).next_back()?;
        (address - base < allocation.size).then_some((*base, allocation))
    }

    fn allocate(
        &mut self,
        memory_type: u32,
        device: usize,
        flags: Flags,
        size: usize,
        alignment: u32,
    ) -> Outcome<usize> {
        require((1..=MAX_ALLOCATION).contains(&size), CL_INVALID_BUFFER_SIZE)?;
        require(alignment.count_ones() <= 1, CL_INVALID_VALUE)?;
        let storage = Arc::new(Storage::new(size, alignment as usize).ok_or(CL_OUT_OF_RESOURCES)?);
        let address = storage.address();
        self.objects.last_serial += 1;
        self.allocations.insert(
            address,
            Allocation {
                storage,
                size,
                memory_type,
                device,
                flags,
                serial: self.objects.last_serial,
            },
        );
        Ok(address)
    }

    fn free(&mut self, pointer: Address, blocking: bool) -> Outcome {
        let Some(allocation) = self.allocations.remove(&pointer) else {
            return if pointer == 0 {
                Ok(())
            } else {
                Err(self.violation(
                    CL_INVALID_VALUE,
                    format!("{pointer:#x} is no live allocation"),
                ))
            };
        };
        match (Arc::strong_count(&allocation.storage) > 1, blocking) {
            (false, _) => {}
            (true, false) => drop(self.violation(0, "a command still uses the allocation")),
            (true, true) => {
                let ours = self
                    .schedule
                    .last_events()
                    .filter(|last| self.objects[last.0].context == self.call.context);
                self.await_events(ours.map(|last| last.1).collect(), false);
            }
        }
        Ok(())
    }

    fn free_later(
        &mut self,
        command_type: u32,
        pointers: Vec<usize>,
        function: Address,
        user_data: Address,
    ) -> Outcome<Command> {
        let queue = self.call.queue;
        if function != 0 {
            let work = move || call_host!(function, queue => usize, pointers.len() as u32 => u32, pointers.clone().as_mut_ptr() => *mut usize, user_data => usize);
            return Ok(Command::doing(command_type, work).calling_host());
        }
        let caller = self.call.function;
        Ok(Command::doing(command_type, move || {
            let mut driver = lock();
            driver.call.begin(caller);
            // A bad pointer is recorded as a violation.
            pointers
                .iter()
                .for_each(|pointer| driver.free(*pointer, false).unwrap_or(()));
        }))
    }

    /// Checks that the bytes lie within one live allocation.
    fn shared(&mut self, address: Address, size: usize) -> Outcome<(Span, Option<Arc<Storage>>)> {
        require(address != 0, CL_INVALID_VALUE)?;
        let found = self.allocation_at(address).and_then(|(base, allocation)| {
            let span = Span {
                address: base,
                size: allocation.size,
            }
            .part(address - base, size)
            .ok()?;
            Some((span, Some(allocation.storage.clone())))
        });
        found.ok_or_else(|| {
            self.violation(
                CL_INVALID_VALUE,
                format!("no live allocation holds {size} bytes at {address:#x}"),
            )
        })
    }

    fn touch(&mut self, command_type: u32, address: Address, size: usize) -> Outcome<Command> {
        Ok(keeping(
            command_type,
            Command::new(command_type),
            [self.shared(address, size)?.1, None],
        ))
    }

    pub fn copy_shared(
        &mut self,
        command_type: u32,
        to: Address,
        from: Address,
        size: usize,
    ) -> Outcome<Command> {
        let mut side = |address| match self.allocation_at(address) {
            Some(_) => self.shared(address, size),
            None => Ok((Span::host(address)?.part(0, size)?, None)),
        };
        let (from, to) = (side(from)?, side(to)?);
        require(
            from.0.address.abs_diff(to.0.address) >= size,
            CL_MEM_COPY_OVERLAP,
        )?;
        Ok(keeping(
            command_type,
            copy_flat(command_type, from.0, to.0),
            [from.1, to.1],
        ))
    }

    pub fn fill_shared(
        &mut self,
        command_type: u32,
        address: Address,
        pattern: Vec<u8>,
        size: usize,
    ) -> Outcome<Command> {
        let (span, kept) = self.shared(address, size)?;
        Ok(keeping(
            command_type,
            fill_flat(command_type, pattern, span)?,
            [kept, None],
        ))
    }

    fn allocation_value(&self, address: Address, name: u32) -> Outcome<Vec<u8>> {
        let found = self.allocation_at(address);
        let field = |read: fn(&Allocation) -> usize| word(found.map_or(0, |found| read(found.1)));
        Ok(match name {
            CL_MEM_ALLOC_TYPE_INTEL => {
                uint(found.map_or(CL_MEM_TYPE_UNKNOWN_INTEL, |found| found.1.memory_type))
            }
            CL_MEM_ALLOC_BASE_PTR_INTEL => field(|allocation| allocation.storage.address()),
            CL_MEM_ALLOC_SIZE_INTEL => field(|allocation| allocation.size),
            CL_MEM_ALLOC_DEVICE_INTEL => field(|allocation| allocation.device),
            CL_MEM_ALLOC_FLAGS_INTEL => field(|allocation| allocation.flags),
            _ => return Err(CL_INVALID_VALUE),
        })
    }
}
