//! Programs. A binary is its source behind a marker, and IL is searched for kernels like source.

use super::device_info::BUILT_IN_KERNEL;
use crate::callbacks::Callback;
use crate::prelude::*;
use crate::record::Contents;
use ferrocl_driver_kit::source::{self, Signature};

const BINARY_MARKER: &[u8] = b"SCRIPTED\0";

#[derive(Default)]
pub struct ProgramState {
    devices: Vec<usize>,
    code: String,
    from_source: bool,
    status: i32,
    binary_type: u32,
    options: String,
    log: String,
    /// Whether OpenCL guarantees argument info for this build.
    pub has_argument_info: bool,
    kernels: Vec<Signature>,
}

impl ProgramState {
    pub fn kernels(&self) -> Outcome<&[Signature]> {
        let executable = self.status == CL_BUILD_SUCCESS
            && self.binary_type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
        require(executable, CL_INVALID_PROGRAM_EXECUTABLE).and(Ok(&self.kernels))
    }

    fn binary(&self) -> Vec<u8> {
        match self.binary_type {
            CL_PROGRAM_BINARY_TYPE_NONE => Vec::new(),
            _ => [BINARY_MARKER, self.code.as_bytes()].concat(),
        }
    }

    fn build(&mut self, options: String, binary_type: u32) -> bool {
        let error = self
            .code
            .lines()
            .zip(1..)
            .find(|(line, _)| line.trim_start().starts_with("#error"));
        self.log = error.map_or(String::new(), |(line, number)| {
            format!("<source>:{number}: error: {}\n", line.trim())
        });
        (self.status, self.binary_type) = match error {
            Some(_) => (CL_BUILD_ERROR, CL_PROGRAM_BINARY_TYPE_NONE),
            None => (CL_BUILD_SUCCESS, binary_type),
        };
        self.has_argument_info = self.from_source
            && options
                .split_whitespace()
                .any(|option| option == "-cl-kernel-arg-info");
        self.kernels = source::signatures(&self.code);
        self.options = options;
        error.is_none()
    }
}

entries! { d;
    exported Core(1, 0) => {
        create clCreateProgramWithSource(context: Context, count: u32, strings: Pieces,
            lengths: List<usize>[count]) => {
            let lengths = if lengths.is_empty() { std::ptr::null() } else { lengths.as_ptr() };
            // SAFETY: these are the caller's strings, and a copy of the caller's lengths.
            let pieces = unsafe { source::pieces(count as usize, strings as _, lengths) };
            d.note("strings", |_| Contents::Pieces(pieces.clone()));
            require(!pieces.is_empty(), CL_INVALID_VALUE)?;
            let program = d.create_program(Vec::new(), &pieces.concat());
            d.program(program).from_source = true;
            Ok(program)
        };
        create clCreateProgramWithBinary(context: Context, num_devices: u32,
            device_list: Handles<Device>[num_devices], lengths: List<usize>[num_devices],
            binaries: Pieces, binary_status: Out<i32>) => {
            let addresses = read::<usize>(binaries, lengths.len()).into_iter();
            let binaries: Vec<Vec<u8>> = addresses.zip(lengths).map(|(address,
                length)| read(address, length)).collect();
            d.note("binaries", |_| Contents::Pieces(binaries.clone()));
            d.load_binaries(device_list, &binaries, binary_status)
        };
        status clRetainProgram(program: Program) => d.retain(program);
        status clReleaseProgram(program: Program) => d.release(program);
        status clBuildProgram(program: Program, num_devices: u32,
            device_list: Handles<Device>[num_devices], options: Text, pfn_notify: Address,
            user_data: Address)
            => d.build(program, options, CL_PROGRAM_BINARY_TYPE_EXECUTABLE, (pfn_notify, user_data),
                CL_BUILD_PROGRAM_FAILURE);
        status clGetProgramInfo(program: Program, param_name: InfoName, param_value_size: usize,
            param_value: Out<u8>, param_value_size_ret: Out<usize>) => {
            let value = d.program_value(program, param_name, param_value_size, param_value);
            d.reply(value, param_value_size, param_value, param_value_size_ret)
        };
        info clGetProgramBuildInfo(program: Program, device: Device, param_name: InfoName) => {
            let state = d.program(program);
            match param_name {
                CL_PROGRAM_BUILD_STATUS => Ok(uint(state.status as u32)),
                CL_PROGRAM_BUILD_OPTIONS => Ok(text(&state.options)),
                CL_PROGRAM_BUILD_LOG => Ok(text(&state.log)),
                CL_PROGRAM_BINARY_TYPE => Ok(uint(state.binary_type)),
                CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE => Ok(word(0)),
                _ => Err(CL_INVALID_VALUE),
            }
        };
    }
    exported Core(1, 2) => {
        create clCreateProgramWithBuiltInKernels(context: Context, num_devices: u32,
            device_list: Handles<Device>[num_devices], kernel_names: Text) => {
            require(num_devices > 0 && kernel_names == BUILT_IN_KERNEL && d.profile().optional_features, CL_INVALID_VALUE)?;
            let code = format!("kernel void {BUILT_IN_KERNEL}(global const uchar* from, global uchar* to) {{}}");
            let program = d.create_program(device_list, code.as_bytes());
            d.program(program).build(String::new(), CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
            Ok(program)
        };
        status clCompileProgram(program: Program, num_devices: u32,
            device_list: Handles<Device>[num_devices], options: Text, num_input_headers: u32,
            input_headers: Handles<Program>[num_input_headers],
            header_include_names: Texts[num_input_headers], pfn_notify: Address, user_data: Address)
            => d.build(program, options, CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, (pfn_notify,
                user_data), CL_COMPILE_PROGRAM_FAILURE);
        create clLinkProgram(context: Context, num_devices: u32,
            device_list: Handles<Device>[num_devices], options: Text, num_input_programs: u32,
            input_programs: Handles<Program>[num_input_programs], pfn_notify: Address,
            user_data: Address)
            => d.link(device_list, options, &input_programs, (pfn_notify, user_data));
    }
    hidden Optional(2, 1) => {
        create clCreateProgramWithIL(context: Context, il: Bytes[length], length: usize)
            => d.load_il(il);
    }
    hidden Optional(2, 2) => {
        status clSetProgramSpecializationConstant(program: Program, spec_id: u32, spec_size: usize,
            spec_value: Bytes[spec_size]) => require(!spec_value.is_empty(), CL_INVALID_VALUE);
    }
    hidden Core(2, 2) => {
        status clSetProgramReleaseCallback(program: Program, pfn_notify: Address,
            user_data: Address) => require(d.profile().optional_features, CL_INVALID_OPERATION)
            .and_then(|()| d.add_destructor(program, pfn_notify, user_data));
    }
    hidden Extension("cl_khr_il_program") => {
        create clCreateProgramWithILKHR(context: Context, il: Bytes[length], length: usize)
            => d.load_il(il);
    }
}

/// A `pfn_notify` and its user data.
type Notify = (Address, Address);

impl Driver {
    fn create_program(&mut self, devices: Vec<usize>, code: &[u8]) -> usize {
        let devices = if devices.is_empty() {
            self.context(self.call.context).devices.clone()
        } else {
            devices
        };
        let code = String::from_utf8_lossy(code).into_owned();
        let state = ProgramState {
            devices,
            code,
            status: CL_BUILD_NONE,
            ..ProgramState::default()
        };
        self.create(
            Kind::Program,
            Body::Program(state),
            vec![(CL_PROGRAM_IL, Vec::new())],
        )
    }

    fn load_binaries(
        &mut self,
        devices: Vec<usize>,
        binaries: &[Vec<u8>],
        statuses: Out<i32>,
    ) -> Outcome<usize> {
        require(
            !binaries.is_empty() && !binaries.iter().any(Vec::is_empty),
            CL_INVALID_VALUE,
        )?;
        let status = |binary: &Vec<u8>| {
            if binary.starts_with(BINARY_MARKER) {
                CL_SUCCESS
            } else {
                CL_INVALID_BINARY
            }
        };
        let found: Vec<i32> = binaries.iter().map(status).collect();
        statuses.fill(&found);
        require(!found.contains(&CL_INVALID_BINARY), CL_INVALID_BINARY)?;
        let program = self.create_program(devices, &binaries[0][BINARY_MARKER.len()..]);
        self.program(program).binary_type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
        Ok(program)
    }

    fn load_il(&mut self, il: Vec<u8>) -> Outcome<usize> {
        require(!il.is_empty(), CL_INVALID_VALUE)?;
        let program = self.create_program(Vec::new(), &il);
        self.set_fact(program, CL_PROGRAM_IL, il);
        Ok(program)
    }

    /// Like PoCL, a failed build both calls back and returns its error.
    fn build(
        &mut self,
        program: usize,
        options: String,
        binary_type: u32,
        (function, user_data): Notify,
        failure: i32,
    ) -> Outcome {
        require(function != 0 || user_data == 0, CL_INVALID_VALUE)?;
        let built = self.program(program).build(options, binary_type);
        if function != 0 {
            self.call_back(Callback::program(function, program, user_data));
        }
        require(built, failure)
    }

    fn link(
        &mut self,
        devices: Vec<usize>,
        options: String,
        inputs: &[usize],
        notify: Notify,
    ) -> Outcome<usize> {
        require(
            !inputs.is_empty() && (notify.0 != 0 || notify.1 == 0),
            CL_INVALID_VALUE,
        )?;
        let (mut code, mut has_argument_info) = (String::new(), true);
        for input in inputs {
            let input = self.program(*input);
            require(
                input.binary_type != CL_PROGRAM_BINARY_TYPE_NONE,
                CL_INVALID_OPERATION,
            )?;
            code.extend([&input.code, "\n"]);
            has_argument_info &= input.has_argument_info;
        }
        let library = options.contains("-create-library");
        let binary_type = if library {
            CL_PROGRAM_BINARY_TYPE_LIBRARY
        } else {
            CL_PROGRAM_BINARY_TYPE_EXECUTABLE
        };
        let program = self.create_program(devices, code.as_bytes());
        self.build(
            program,
            options,
            binary_type,
            notify,
            CL_LINK_PROGRAM_FAILURE,
        )
        .inspect_err(|_| self.disown(program))?;
        self.program(program).has_argument_info = has_argument_info;
        Ok(program)
    }

    fn program_value(
        &mut self,
        program: usize,
        name: u32,
        capacity: usize,
        target: Out<u8>,
    ) -> Outcome<Vec<u8>> {
        let state = self.program(program);
        let devices = state.devices.len();
        Ok(match name {
            CL_PROGRAM_NUM_DEVICES => uint(devices as u32),
            CL_PROGRAM_DEVICES => words(&state.devices),
            CL_PROGRAM_SOURCE => text(if state.from_source { &state.code } else { "" }),
            CL_PROGRAM_BINARY_SIZES => word(state.binary().len()).repeat(devices),
            // The value is the caller's own array of pointers, which say where the binaries go.
            CL_PROGRAM_BINARIES if !target.is_null() && capacity >= 8 * devices => {
                let places = read::<usize>(target.0, devices);
                places
                    .iter()
                    .for_each(|place| Out::at(*place).fill(&state.binary()));
                words(&places)
            }
            CL_PROGRAM_BINARIES => word(0).repeat(devices),
            CL_PROGRAM_NUM_KERNELS => word(state.kernels()?.len()),
            CL_PROGRAM_KERNEL_NAMES => text(
                &state
                    .kernels()?
                    .iter()
                    .map(|kernel| kernel.name.as_str())
                    .collect::<Vec<_>>()
                    .join(";"),
            ),
            CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT | CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT => {
                uint(0)
            }
            _ => return self.fact(program, name),
        })
    }
}
