//! Contexts, command queues and samplers.

use crate::callbacks::{Callback, call_host};
use crate::prelude::*;

pub struct ContextState {
    pub devices: Vec<usize>,
    notify: Address,
    user_data: Address,
    default_device_queue: usize,
}

entries! { d;
    exported Core(1, 0) => {
        create clCreateContext(properties: ContextProperties, num_devices: u32,
            devices: Handles<Device>[num_devices], pfn_notify: Address, user_data: Address)
            => require(num_devices > 0, CL_INVALID_VALUE)
                .and_then(|()| d.create_context(&properties, devices, pfn_notify, user_data));
        create clCreateContextFromType(properties: ContextProperties, device_type: Flags,
            pfn_notify: Address, user_data: Address)
            => d.create_context(&properties, d.devices_of_type(device_type)?, pfn_notify,
                user_data);
        status clRetainContext(context: Context) => d.retain(context);
        status clReleaseContext(context: Context) => d.release(context);
        info clGetContextInfo(context: Context, param_name: InfoName)
            => d.fact(context, param_name);

        create clCreateCommandQueue(context: Context, device: Device, properties: Flags)
            => d.create_queue(device, properties, &PropertyList::default());
        status clRetainCommandQueue(command_queue: Queue) => d.retain(command_queue);
        status clReleaseCommandQueue(command_queue: Queue)
            => d.flush(command_queue).and(d.release(command_queue));
        info clGetCommandQueueInfo(command_queue: Queue, param_name: InfoName) => match param_name {
            CL_QUEUE_DEVICE_DEFAULT => Ok(word(d.default_device_queue())),
            _ => d.fact(command_queue, param_name),
        };
        status clSetCommandQueueProperty(command_queue: Queue, properties: Flags, enable: Bool,
            old_properties: Out<usize>) => {
            let old = d.number(command_queue, CL_QUEUE_PROPERTIES);
            old_properties.set(old);
            d.set_fact(command_queue, CL_QUEUE_PROPERTIES,
                word(if enable != 0 { old | properties } else { old & !properties }));
            Ok(())
        };

        status clRetainSampler(sampler: Sampler) => d.retain(sampler);
        status clReleaseSampler(sampler: Sampler) => d.release(sampler);
        info clGetSamplerInfo(sampler: Sampler, param_name: InfoName)
            => d.fact(sampler, param_name);
    }
    exported Optional(1, 0) => {
        create clCreateSampler(context: Context, normalized_coords: Bool, addressing_mode: u32,
            filter_mode: u32)
            => d.create_sampler(normalized_coords, addressing_mode, filter_mode, &[]);
    }
    hidden Core(2, 0) => {
        create clCreateCommandQueueWithProperties(context: Context, device: Device,
            properties: Properties) => d.create_queue(device, 0, &properties);
    }
    hidden Optional(2, 0) => {
        create clCreateSamplerWithProperties(context: Context, sampler_properties: Properties) => {
            let value = |key, default| sampler_properties.get(key).map_or(default,
                |value| value as u32);
            d.create_sampler(value(CL_SAMPLER_NORMALIZED_COORDS, 1),
                value(CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP),
                value(CL_SAMPLER_FILTER_MODE, CL_FILTER_NEAREST), &sampler_properties.words)
        };
    }
    hidden Optional(2, 1) => {
        status clSetDefaultDeviceCommandQueue(context: Context, device: Device,
            command_queue: Queue) => {
            d.context(context).default_device_queue = command_queue;
            Ok(())
        };
    }
    hidden Core(3, 0) => {
        status clSetContextDestructorCallback(context: Context, pfn_notify: Address,
            user_data: Address) => d.add_destructor(context, pfn_notify, user_data);
    }
    hidden Extension("cl_khr_create_command_queue") => {
        create clCreateCommandQueueWithPropertiesKHR(context: Context, device: Device,
            properties: Properties) => d.create_queue(device, 0, &properties);
    }
    hidden Extension("cl_khr_terminate_context") => {
        status clTerminateContextKHR(context: Context) => Ok(());
    }
}

impl Driver {
    fn create_context(
        &mut self,
        properties: &PropertyList,
        devices: Vec<usize>,
        notify: Address,
        user_data: Address,
    ) -> Outcome<usize> {
        require(!devices.is_empty(), CL_DEVICE_NOT_FOUND)?;
        require(notify != 0 || user_data == 0, CL_INVALID_VALUE)?;
        let facts = vec![
            (CL_CONTEXT_DEVICES, words(&devices)),
            (CL_CONTEXT_NUM_DEVICES, uint(devices.len() as u32)),
            (CL_CONTEXT_PROPERTIES, words(&properties.words)),
        ];
        let state = ContextState {
            devices: devices.clone(),
            notify,
            user_data,
            default_device_queue: 0,
        };
        let context = self.create(Kind::Context, Body::Context(state), facts);
        Ok(devices
            .into_iter()
            .fold(context, |context, device| self.depend(context, device)))
    }

    /// Calls the context's `pfn_notify`, if it has one.
    pub fn report_error(&mut self, context: usize, message: &str, private_info: Vec<u8>) {
        let (
            ContextState {
                notify, user_data, ..
            },
            message,
        ) = (&*self.context(context), text(message));
        let (notify, user_data) = (*notify, *user_data);
        if notify != 0 {
            self.call_back(Callback::about(context, move || {
                let info = if private_info.is_empty() { std::ptr::null() } else { private_info.as_ptr() };
                call_host!(notify, message.as_ptr() => *const u8, info => *const u8, private_info.len() => usize, user_data => usize)
            }));
        }
    }

    fn default_device_queue(&mut self) -> usize {
        let queue = self.context(self.call.context).default_device_queue;
        if self
            .objects
            .find(queue)
            .is_some_and(|object| object.kind == Kind::Queue)
        {
            queue
        } else {
            0
        }
    }

    fn create_queue(&mut self, device: usize, flags: Flags, list: &PropertyList) -> Outcome<usize> {
        require(
            self.context(self.call.context).devices.contains(&device),
            CL_INVALID_DEVICE,
        )?;
        let flags = list.get(CL_QUEUE_PROPERTIES).unwrap_or(flags);
        require(
            self.profile().optional_features || flags & !CL_QUEUE_PROFILING_ENABLE == 0,
            CL_INVALID_QUEUE_PROPERTIES,
        )?;
        let mut facts = vec![
            (CL_QUEUE_DEVICE, word(device)),
            (CL_QUEUE_PROPERTIES, word(flags)),
            (CL_QUEUE_PROPERTIES_ARRAY, words(&list.words)),
        ];
        if flags & CL_QUEUE_ON_DEVICE != 0 {
            facts.push((
                CL_QUEUE_SIZE,
                uint(list.get(CL_QUEUE_SIZE).unwrap_or(1 << 18) as u32),
            ));
        }
        let queue = self.create(Kind::Queue, Body::Plain, facts);
        if flags & CL_QUEUE_ON_DEVICE_DEFAULT != 0 {
            self.context(self.call.context).default_device_queue = queue;
        }
        Ok(queue)
    }

    fn create_sampler(
        &mut self,
        normalized: Bool,
        addressing: u32,
        filter: u32,
        properties: &[usize],
    ) -> Outcome<usize> {
        require(
            (CL_ADDRESS_NONE..=CL_ADDRESS_MIRRORED_REPEAT).contains(&addressing),
            CL_INVALID_VALUE,
        )?;
        require(
            [CL_FILTER_NEAREST, CL_FILTER_LINEAR].contains(&filter),
            CL_INVALID_VALUE,
        )?;
        let facts = vec![
            (CL_SAMPLER_NORMALIZED_COORDS, uint(normalized)),
            (CL_SAMPLER_ADDRESSING_MODE, uint(addressing)),
            (CL_SAMPLER_FILTER_MODE, uint(filter)),
            (CL_SAMPLER_PROPERTIES, words(properties)),
        ];
        Ok(self.create(Kind::Sampler, Body::Plain, facts))
    }
}
