//! Semaphores and external memory. A wait takes the signal but never blocks for it.

use crate::driver::lock;
use crate::prelude::*;

/// What `clGetSemaphoreHandleForTypeKHR` exports. It is no open file.
const EXPORTED_DESCRIPTOR: u32 = 0x5E3A;

entries! { d;
    hidden Extension("cl_khr_semaphore") => {
        create clCreateSemaphoreWithPropertiesKHR(context: Context, sema_props: Properties)
            => d.create_semaphore(&sema_props);
        status clRetainSemaphoreKHR(sema_object: Semaphore) => d.retain(sema_object);
        status clReleaseSemaphoreKHR(sema_object: Semaphore) => d.release(sema_object);
        info clGetSemaphoreInfoKHR(sema_object: Semaphore, param_name: InfoName)
            => d.fact(sema_object, param_name);
        enqueue clEnqueueWaitSemaphoresKHR(command_queue: Queue, num_sema_objects: u32,
            sema_objects: Handles<Semaphore>[num_sema_objects],
            sema_payload_list: List<usize>[num_sema_objects])
            => set_payloads(CL_COMMAND_SEMAPHORE_WAIT_KHR, sema_objects, 0);
        enqueue clEnqueueSignalSemaphoresKHR(command_queue: Queue, num_sema_objects: u32,
            sema_objects: Handles<Semaphore>[num_sema_objects],
            sema_payload_list: List<usize>[num_sema_objects])
            => set_payloads(CL_COMMAND_SEMAPHORE_SIGNAL_KHR, sema_objects, 1);
    }
    hidden Extension("cl_khr_external_semaphore") => {
        status clGetSemaphoreHandleForTypeKHR(sema_object: Semaphore, device: Maybe<Device>,
            handle_type: InfoName, handle_size: usize, handle_ptr: Out<u8>,
            handle_size_ret: Out<usize>)
            => d.reply(Ok(uint(EXPORTED_DESCRIPTOR)), handle_size, handle_ptr, handle_size_ret);
    }
    hidden Extension("cl_khr_external_semaphore_sync_fd") => {
        status clReImportSemaphoreSyncFdKHR(sema_object: Semaphore, reimport_props: Properties,
            fd: i32) => Ok(());
    }
    hidden Extension("cl_khr_external_memory") => {
        enqueue clEnqueueAcquireExternalMemObjectsKHR(command_queue: Queue, num_mem_objects: u32,
            mem_objects: Handles<Mem>[num_mem_objects])
            => Ok(Command::new(CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR));
        enqueue clEnqueueReleaseExternalMemObjectsKHR(command_queue: Queue, num_mem_objects: u32,
            mem_objects: Handles<Mem>[num_mem_objects])
            => Ok(Command::new(CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR));
    }
}

fn set_payloads(command_type: u32, semaphores: Vec<usize>, payload: usize) -> Outcome<Command> {
    require(!semaphores.is_empty(), CL_INVALID_VALUE)?;
    let set = move |semaphore: &usize| {
        lock().set_fact(*semaphore, CL_SEMAPHORE_PAYLOAD_KHR, word(payload))
    };
    Ok(Command::doing(command_type, move || {
        semaphores.iter().for_each(set)
    }))
}

impl Driver {
    fn create_semaphore(&mut self, properties: &PropertyList) -> Outcome<usize> {
        let semaphore_type = properties
            .get(CL_SEMAPHORE_TYPE_KHR)
            .ok_or(CL_INVALID_VALUE)?;
        let exports = properties
            .values(CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR)
            .unwrap_or_default();
        let all_devices = self.context(self.call.context).devices.clone();
        let facts = vec![
            (CL_SEMAPHORE_TYPE_KHR, uint(semaphore_type as u32)),
            (CL_SEMAPHORE_PROPERTIES_KHR, words(&properties.words)),
            (CL_SEMAPHORE_PAYLOAD_KHR, word(0)),
            (
                CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR,
                words(
                    properties
                        .values(CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR)
                        .unwrap_or(&all_devices),
                ),
            ),
            (
                CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
                exports
                    .iter()
                    .flat_map(|export| uint(*export as u32))
                    .collect(),
            ),
            (
                CL_SEMAPHORE_EXPORTABLE_KHR,
                uint((!exports.is_empty()).into()),
            ),
        ];
        Ok(self.create(Kind::Semaphore, Body::Plain, facts))
    }
}
