//! Kernels, their arguments and their launches, which are checked but run nothing.

use crate::callbacks::call_host;
use crate::prelude::*;
use crate::script::ArgumentInfo;
use crate::transfer::{Span, copy_flat};
use ferrocl_driver_kit::device::{MAX_WORK_GROUP_SIZE, SUB_GROUP_SIZE, work_group_info};
use ferrocl_driver_kit::source::{Parameter as KernelParameter, Signature};
use ferrocl_driver_kit::storage::Storage;
use std::sync::Arc;

#[derive(Clone)]
pub struct KernelState {
    program: usize,
    signature: Arc<Signature>,
    arguments: Vec<Option<Argument>>,
}

#[derive(Clone)]
struct Argument {
    bytes: Vec<u8>,
    /// The handle and serial of the object, which the kernel does not retain.
    object: Option<(usize, usize)>,
}

impl KernelState {
    pub fn argument_bytes(&self) -> Vec<Vec<u8>> {
        self.arguments
            .iter()
            .map(|set| set.as_ref().map_or(Vec::new(), |set| set.bytes.clone()))
            .collect()
    }
}

entries! { d;
    exported Core(1, 0) => {
        create clCreateKernel(program: Program, kernel_name: Text) => {
            let found = d.program(program).kernels()?.iter()
                .find(|kernel| kernel.name == kernel_name).cloned();
            Ok(d.create_kernel(program, found.ok_or(CL_INVALID_KERNEL_NAME)?))
        };
        status clCreateKernelsInProgram(program: Program, num_kernels: u32, kernels: Out<usize>,
            num_kernels_ret: Out<u32>) => {
            let signatures = d.program(program).kernels()?.to_vec();
            require(kernels.is_null() || num_kernels as usize >= signatures.len(),
                CL_INVALID_VALUE)?;
            num_kernels_ret.set(signatures.len() as u32);
            if !kernels.is_null() {
                kernels.fill(&signatures.into_iter().map(|signature| d.create_kernel(program,
                    signature)).collect::<Vec<_>>());
            }
            Ok(())
        };
        status clRetainKernel(kernel: Kernel) => d.retain(kernel);
        status clReleaseKernel(kernel: Kernel) => d.release(kernel);
        status clSetKernelArg(kernel: Kernel, arg_index: u32, arg_size: usize,
            arg_value: Bytes[arg_size]) => d.set_argument(kernel, arg_index, arg_size, arg_value);
        info clGetKernelInfo(kernel: Kernel, param_name: InfoName) => match param_name {
            CL_KERNEL_FUNCTION_NAME => Ok(text(&d.kernel(kernel).signature.name)),
            CL_KERNEL_NUM_ARGS => Ok(uint(d.kernel(kernel).arguments.len() as u32)),
            CL_KERNEL_PROGRAM => Ok(word(d.kernel(kernel).program)),
            CL_KERNEL_ATTRIBUTES => Ok(text("")),
            _ => d.fact(kernel, param_name),
        };
        info clGetKernelWorkGroupInfo(kernel: Kernel, device: Maybe<Device>, param_name: InfoName)
            => work_group_info(param_name).map(|value| value.to_vec()).ok_or(CL_INVALID_VALUE);
        enqueue clEnqueueNDRangeKernel(command_queue: Queue, kernel: Kernel, work_dim: u32,
            global_work_offset: List<usize>[work_dim.min(3)],
            global_work_size: List<usize>[work_dim.min(3)],
            local_work_size: List<usize>[work_dim.min(3)])
            => d.launch(kernel, work_dim, &global_work_size, &local_work_size);
        enqueue clEnqueueTask(command_queue: Queue, kernel: Kernel)
            => d.hold_arguments(kernel).and(Ok(Command::new(CL_COMMAND_TASK)));
    }
    exported Optional(1, 0) => {
        enqueue clEnqueueNativeKernel(command_queue: Queue, user_func: Address,
            args: Source[cb_args], cb_args: usize, num_mem_objects: u32,
            mem_list: Handles<Mem>[num_mem_objects], args_mem_loc: List<usize>[num_mem_objects])
            => d.native_kernel(user_func, Span { address: args, size: cb_args }, &mem_list,
                &args_mem_loc);
    }
    exported Core(1, 2) => {
        info clGetKernelArgInfo(kernel: Kernel, arg_index: u32, param_name: InfoName)
            => d.argument_value(kernel, arg_index, param_name);
    }
    hidden Core(2, 1) => {
        create clCloneKernel(source_kernel: Kernel) => {
            let state = d.kernel(source_kernel).clone();
            Ok(d.adopt_kernel(state))
        };
    }
    hidden Optional(2, 1) => {
        info clGetKernelSubGroupInfo(kernel: Kernel, device: Maybe<Device>, param_name: InfoName,
            input_value_size: usize, input_value: List<usize>[input_value_size / 8])
            => sub_group_value(param_name, &input_value);
    }
    hidden Extension("cl_khr_subgroups") => {
        info clGetKernelSubGroupInfoKHR(in_kernel: Kernel, in_device: Maybe<Device>,
            param_name: InfoName, input_value_size: usize,
            input_value: List<usize>[input_value_size / 8])
            => sub_group_value(param_name, &input_value);
    }
    hidden Core(3, 1) => {
        status clGetKernelSuggestedLocalWorkSize(command_queue: Queue, kernel: Kernel,
            work_dim: u32, global_work_offset: List<usize>[work_dim.min(3)],
            global_work_size: List<usize>[work_dim.min(3)], suggested_local_work_size: Out<usize>)
            => suggest(work_dim, &global_work_size, suggested_local_work_size);
    }
    hidden Extension("cl_khr_suggested_local_work_size") => {
        status clGetKernelSuggestedLocalWorkSizeKHR(command_queue: Queue, kernel: Kernel,
            work_dim: u32, global_work_offset: List<usize>[work_dim.min(3)],
            global_work_size: List<usize>[work_dim.min(3)], suggested_local_work_size: Out<usize>)
            => suggest(work_dim, &global_work_size, suggested_local_work_size);
    }
}

fn product(sizes: &[usize]) -> usize {
    sizes
        .iter()
        .fold(1, |product, size| size.saturating_mul(product))
}

fn sub_group_value(name: u32, input: &[usize]) -> Outcome<Vec<u8>> {
    Ok(word(match (name, input) {
        (CL_KERNEL_MAX_NUM_SUB_GROUPS, _) => MAX_WORK_GROUP_SIZE / SUB_GROUP_SIZE,
        (CL_KERNEL_COMPILE_NUM_SUB_GROUPS, _) => 0,
        (CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, [_, ..]) => SUB_GROUP_SIZE,
        (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, [_, ..]) => product(input).div_ceil(SUB_GROUP_SIZE),
        (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, [count]) => count.saturating_mul(SUB_GROUP_SIZE),
        _ => return Err(CL_INVALID_VALUE),
    }))
}

fn check_range(work_dim: u32, global: &[usize]) -> Outcome {
    require((1..=3).contains(&work_dim), CL_INVALID_WORK_DIMENSION)?;
    require(!global.is_empty(), CL_INVALID_GLOBAL_WORK_SIZE)
}

/// Suggests the largest of 4, 2 and 1 that divides each global size.
fn suggest(work_dim: u32, global: &[usize], suggested: Out<usize>) -> Outcome {
    check_range(work_dim, global)?;
    suggested.fill(
        &global
            .iter()
            .map(|size| 1 << size.trailing_zeros().min(2))
            .collect::<Vec<_>>(),
    );
    require(!suggested.is_null(), CL_INVALID_VALUE)
}

/// The kind of object that a parameter takes, if any.
fn object_kind(parameter: &KernelParameter) -> Option<Kind> {
    match (parameter.type_name.as_str(), parameter.address_space) {
        ("sampler_t", _) => Some(Kind::Sampler),
        ("queue_t", _) => Some(Kind::Queue),
        ("accelerator_intel_t", _) => Some(Kind::Accelerator),
        (_, CL_KERNEL_ARG_ADDRESS_GLOBAL | CL_KERNEL_ARG_ADDRESS_CONSTANT) => Some(Kind::Mem),
        _ => None,
    }
}

impl Driver {
    fn create_kernel(&mut self, program: usize, signature: Signature) -> usize {
        self.adopt_kernel(KernelState {
            program,
            arguments: vec![None; signature.parameters.len()],
            signature: Arc::new(signature),
        })
    }

    fn adopt_kernel(&mut self, state: KernelState) -> usize {
        let program = state.program;
        let kernel = self.create(Kind::Kernel, Body::Kernel(state), Vec::new());
        self.depend(kernel, program)
    }

    fn argument_value(&mut self, kernel: usize, index: u32, name: u32) -> Outcome<Vec<u8>> {
        let (program, signature) = (
            self.kernel(kernel).program,
            self.kernel(kernel).signature.clone(),
        );
        let parameter = signature
            .parameters
            .get(index as usize)
            .ok_or(CL_INVALID_ARG_INDEX)?;
        let available = match self.script.argument_info {
            ArgumentInfo::WhenRequested => self.program(program).has_argument_info,
            other => other == ArgumentInfo::Always,
        };
        require(available, CL_KERNEL_ARG_INFO_NOT_AVAILABLE)?;
        parameter
            .info(name)
            .map(|value| value.to_vec())
            .ok_or(CL_INVALID_VALUE)
    }

    fn set_argument(&mut self, kernel: usize, index: u32, size: usize, bytes: Vec<u8>) -> Outcome {
        let signature = self.kernel(kernel).signature.clone();
        let parameter = signature
            .parameters
            .get(index as usize)
            .ok_or(CL_INVALID_ARG_INDEX)?;
        let mut object = None;
        if let Some(kind) = object_kind(parameter) {
            require(size == 8, CL_INVALID_ARG_SIZE)?;
            let handle = bytes[..].try_into().map_or(0, usize::from_ne_bytes);
            if handle != 0 || !parameter.type_name.ends_with('*') {
                self.check(
                    handle,
                    kind,
                    &format!("argument {index} of {}", signature.name),
                )?;
                if self.objects[handle].context != self.call.context {
                    return Err(self.violation(
                        kind.invalid(),
                        format!("argument {index} is from another context"),
                    ));
                }
                object = Some((handle, self.objects[handle].serial));
            }
        } else {
            require(
                bytes.is_empty() == (parameter.address_space == CL_KERNEL_ARG_ADDRESS_LOCAL),
                CL_INVALID_ARG_VALUE,
            )?;
            require(
                size > 0 && parameter.value_size().is_none_or(|wanted| wanted == size),
                CL_INVALID_ARG_SIZE,
            )?;
        }
        self.kernel(kernel).arguments[index as usize] = Some(Argument { bytes, object });
        Ok(())
    }

    pub fn set_pointer_argument(&mut self, kernel: usize, index: u32, pointer: Address) -> Outcome {
        let state = self.kernel(kernel);
        let parameter = state
            .signature
            .parameters
            .get(index as usize)
            .ok_or(CL_INVALID_ARG_INDEX)?;
        require(
            object_kind(parameter) == Some(Kind::Mem),
            CL_INVALID_ARG_VALUE,
        )?;
        state.arguments[index as usize] = Some(Argument {
            bytes: word(pointer),
            object: None,
        });
        Ok(())
    }

    /// Checks that every argument is set and still there, and has the command keep them.
    fn hold_arguments(&mut self, kernel: usize) -> Outcome {
        for index in 0..self.kernel(kernel).arguments.len() {
            let argument = self.kernel(kernel).arguments[index]
                .as_ref()
                .ok_or(CL_INVALID_KERNEL_ARGS)?;
            let Some((handle, serial)) = argument.object else {
                continue;
            };
            if !self
                .objects
                .find(handle)
                .is_some_and(|object| object.serial == serial && object.references > 0)
            {
                return Err(self.violation(
                    CL_INVALID_KERNEL_ARGS,
                    format!("the kernel's argument {index} has been released"),
                ));
            }
            self.call.handles.push(handle);
        }
        Ok(())
    }

    pub fn launch(
        &mut self,
        kernel: usize,
        work_dim: u32,
        global: &[usize],
        local: &[usize],
    ) -> Outcome<Command> {
        check_range(work_dim, global)?;
        let divides = global
            .iter()
            .zip(local)
            .all(|(global, local)| *local > 0 && global % local == 0);
        require(
            divides && product(local) <= MAX_WORK_GROUP_SIZE,
            CL_INVALID_WORK_GROUP_SIZE,
        )?;
        self.hold_arguments(kernel)
            .and(Ok(Command::new(CL_COMMAND_NDRANGE_KERNEL)))
    }

    fn native_kernel(
        &mut self,
        function: Address,
        args: Span,
        buffers: &[usize],
        places: &[usize],
    ) -> Outcome<Command> {
        require(
            function != 0
                && (args.address == 0) == (args.size == 0)
                && buffers.len() == places.len(),
            CL_INVALID_VALUE,
        )?;
        let storage = Storage::new(args.size, 0).ok_or(CL_OUT_OF_HOST_MEMORY)?;
        let copy = Span {
            address: storage.address(),
            ..args
        };
        if args.size > 0 {
            copy_flat(0, args, copy).run();
        }
        for (buffer, place) in buffers.iter().zip(places) {
            let Ok(slot) = copy.part(place.wrapping_sub(args.address), 8) else {
                return Err(self.violation(CL_INVALID_VALUE, "args_mem_loc points outside args"));
            };
            Out::at(slot.address).set(self.buffer(*buffer)?.address);
        }
        let work = move || {
            let block = if args.size == 0 { 0 } else { storage.address() };
            call_host!(function, block => usize)
        };
        Ok(Command::doing(CL_COMMAND_NATIVE_KERNEL, work).calling_host())
    }
}
