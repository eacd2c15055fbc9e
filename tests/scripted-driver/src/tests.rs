//! Calls the entry points directly. `ScriptedDriverTest` covers the controls, through a loader.

use crate::api::{
    self, buffer::*, context::*, event::*, image::*, kernel::*, memory::*, program::*, svm::*,
};
use crate::control::{Message, execute};
use crate::driver::lock;
use crate::prelude::*;
use crate::record::Contents;
use ferrocl_driver_kit::dispatch::entry_names;
use ferrocl_driver_kit::image::{ImageDesc, ImageFormat};
use std::marker::PhantomData;
use std::sync::{Mutex, MutexGuard, PoisonError};

const NO_WAITS: WaitList = Handles(0, PhantomData);

fn at<T: ?Sized>(value: &T) -> usize {
    std::ptr::from_ref(value).cast::<u8>() as usize
}

fn into<T: ?Sized>(value: &mut T) -> usize {
    std::ptr::from_mut(value).cast::<u8>() as usize
}

fn none<T: Copy>() -> Out<T> {
    Out::at(0)
}

fn violations() -> Vec<String> {
    std::mem::take(&mut lock().violations)
}

struct Fixture {
    context: Context,
    queue: Queue,
    /// The driver's state is global, so tests take turns.
    _turn: MutexGuard<'static, ()>,
}

impl Fixture {
    fn new() -> Fixture {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut reset = Message::default();
        reset.put_bytes("reset");
        execute(reset);
        let device = lock().platforms[0].1[0];
        let context = Context(clCreateContext(
            ContextProperties(0),
            1,
            Handles(at(&device), PhantomData),
            0,
            0,
            none(),
        ));
        Fixture {
            context,
            queue: Queue(clCreateCommandQueue(context, Device(device), 0, none())),
            _turn,
        }
    }

    fn buffer(&self, bytes: &[u8]) -> Mem {
        Mem(clCreateBuffer(
            self.context,
            CL_MEM_COPY_HOST_PTR,
            bytes.len(),
            at(bytes),
            none(),
        ))
    }

    fn build(&self, source: &str) -> (Program, i32) {
        let program = Program(clCreateProgramWithSource(
            self.context,
            1,
            at(&at(source)),
            List(at(&source.len()), PhantomData),
            none(),
        ));
        (
            program,
            clBuildProgram(program, 0, Handles(0, PhantomData), Text(0), 0, 0),
        )
    }
}

#[test]
fn defines_every_entry_of_the_dispatch_table() {
    assert_eq!(entry_names().count(), 150);
    assert_eq!(
        entry_names()
            .filter(|name| api::resolve(name).is_none())
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn reads_a_rectangle_and_refuses_one_past_the_end() {
    let fixture = Fixture::new();
    let (buffer, mut host) = (fixture.buffer(&Vec::from_iter(0..16)), [0u8; 6]);
    let mut read = |origin: [usize; 3]| {
        let (origin, host_origin, region) = (
            Triple(at(&origin)),
            Triple(at(&[1usize, 0, 0])),
            Triple(at(&[2usize, 2, 1])),
        );
        clEnqueueReadBufferRect(
            fixture.queue,
            buffer,
            1,
            origin,
            host_origin,
            region,
            4,
            0,
            3,
            0,
            into(&mut host),
            0,
            NO_WAITS,
            none(),
        )
    };
    assert_eq!(
        [read([2, 2, 0]), read([3, 2, 0]), read([0, usize::MAX, 0])],
        [CL_SUCCESS, CL_INVALID_VALUE, CL_INVALID_VALUE]
    );
    assert_eq!(host, [0, 10, 11, 0, 14, 15]);
}

#[test]
fn steps_through_a_1d_image_array_by_slice_pitch() {
    let fixture = Fixture::new();
    let desc = ImageDesc {
        image_type: CL_MEM_OBJECT_IMAGE1D_ARRAY,
        array_size: 2,
        ..ImageDesc::flat(2, 0, 0)
    };
    let format = ImageFormat {
        order: CL_R,
        data_type: CL_UNORM_INT8,
    };
    let image = clCreateImage(
        fixture.context,
        CL_MEM_COPY_HOST_PTR,
        Format(at(&format)),
        Description(at(&desc)),
        at(&[1u8, 2, 3, 4]),
        none(),
    );
    let (origin, region, mut host) = (
        Triple(at(&[0usize; 3])),
        Triple(at(&[2usize, 2, 1])),
        [0u8; 6],
    );
    clEnqueueReadImage(
        fixture.queue,
        Mem(image),
        1,
        origin,
        region,
        2,
        4,
        into(&mut host),
        0,
        NO_WAITS,
        none(),
    );
    assert_eq!(host, [1, 2, 0, 0, 3, 4]);
}

#[test]
fn a_user_event_gates_a_command_and_forbids_releases_meanwhile() {
    let fixture = Fixture::new();
    let (buffer, gate, mut host) = (
        fixture.buffer(&[7]),
        clCreateUserEvent(fixture.context, none()),
        0u8,
    );
    clEnqueueReadBuffer(
        fixture.queue,
        buffer,
        0,
        0,
        1,
        into(&mut host),
        1,
        Handles(at(&gate), PhantomData),
        none(),
    );
    clReleaseMemObject(buffer);
    assert!(violations()[0].contains("unset user event"));
    assert_eq!(read::<u8>(at(&host), 1), [0]);
    let setter = std::thread::spawn(move || clSetUserEventStatus(Event(gate), CL_COMPLETE));
    clFinish(fixture.queue);
    assert_eq!(read::<u8>(at(&host), 1), [7]);
    assert_eq!(setter.join().unwrap(), CL_SUCCESS);
}

#[test]
fn destructors_run_in_reverse_and_sub_buffers_first() {
    static ORDER: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    extern "system" fn note(_: usize, tag: usize) {
        ORDER.lock().unwrap().push(tag);
    }
    let fixture = Fixture::new();
    let parent = fixture.buffer(&[0; 8]);
    let part = Mem(clCreateSubBuffer(
        parent,
        0,
        CL_BUFFER_CREATE_TYPE_REGION,
        Region(at(&[0usize, 4])),
        none(),
    ));
    for (tag, memobj) in [parent, parent, part].into_iter().enumerate() {
        clSetMemObjectDestructorCallback(memobj, note as *const () as usize, tag);
    }
    clReleaseMemObject(parent);
    assert!(ORDER.lock().unwrap().is_empty());
    clReleaseMemObject(part);
    assert_eq!(*ORDER.lock().unwrap(), [2, 1, 0]);
}

#[test]
fn bad_kernel_arguments_are_violations_even_at_a_reused_address() {
    let fixture = Fixture::new();
    assert_eq!(fixture.build(" #error no").1, CL_BUILD_PROGRAM_FAILURE);
    let kernel = Kernel(clCreateKernel(
        fixture.build("kernel void k(global int* p) {}").0,
        Text(at(c"k")),
        none(),
    ));
    let launch = || clEnqueueTask(fixture.queue, kernel, 0, NO_WAITS, none());
    assert_eq!(
        clSetKernelArg(kernel, 0, 8, Bytes(at(&1.5f64))),
        CL_INVALID_MEM_OBJECT
    );
    let buffer = fixture.buffer(&[0]);
    assert_eq!(
        [clSetKernelArg(kernel, 0, 8, Bytes(at(&buffer))), launch()],
        [CL_SUCCESS; 2]
    );
    lock().script.reuse_addresses = true;
    clReleaseMemObject(buffer);
    assert_eq!(fixture.buffer(&[0]).0, buffer.0);
    assert_eq!(launch(), CL_INVALID_KERNEL_ARGS);
    assert_eq!(violations().len(), 2);
}

#[test]
fn a_native_kernel_gets_its_buffer_on_another_thread() {
    extern "system" fn work(args: &[usize; 1]) {
        Out::at(args[0]).set(u8::from(
            std::thread::current().name() == Some("scripted-driver"),
        ));
    }
    let fixture = Fixture::new();
    let (buffer, args, mut host) = (fixture.buffer(&[0]), [0usize], 0u8);
    let (list, place) = (Handles(at(&buffer), PhantomData), at(&args));
    clEnqueueNativeKernel(
        fixture.queue,
        work as *const () as usize,
        Source(place),
        8,
        1,
        list,
        List(at(&place), PhantomData),
        0,
        NO_WAITS,
        none(),
    );
    clEnqueueReadBuffer(
        fixture.queue,
        buffer,
        1,
        0,
        1,
        into(&mut host),
        0,
        NO_WAITS,
        none(),
    );
    assert_eq!(host, 1);
}

#[test]
fn freed_shared_memory_is_not_touched() {
    let fixture = Fixture::new();
    let pointer = clSVMAlloc(fixture.context, 0, 4, 0);
    let fill = || {
        clEnqueueSVMMemFill(
            fixture.queue,
            pointer,
            Bytes(at(&[1u8, 2])),
            2,
            4,
            0,
            NO_WAITS,
            none(),
        )
    };
    assert_eq!(
        (fill(), read::<u8>(pointer, 4)),
        (CL_SUCCESS, vec![1, 2, 1, 2])
    );
    clEnqueueSVMFree(
        fixture.queue,
        1,
        List(at(&pointer), PhantomData),
        0,
        0,
        0,
        NO_WAITS,
        none(),
    );
    assert_eq!((fill(), violations().len()), (CL_INVALID_VALUE, 1));
}

#[test]
fn records_a_property_list_with_a_nested_list() {
    let list = [CL_DEVICE_PARTITION_BY_COUNTS as usize, 3, 1, 2, 0, 0, 99];
    assert_eq!(
        Properties(at(&list)).contents(0, &lock()),
        Contents::Numbers(list[..6].to_vec())
    );
}

#[test]
fn nothing_is_left_of_finished_work() {
    let fixture = Fixture::new();
    lock().script.logging = false;
    let logged = lock().log.calls.len();
    let buffer = fixture.buffer(&[0; 2]);
    clEnqueueCopyBuffer(fixture.queue, buffer, buffer, 0, 1, 1, 0, NO_WAITS, none());
    assert_eq!(
        [
            clReleaseContext(fixture.context),
            clReleaseCommandQueue(fixture.queue),
            clReleaseMemObject(buffer)
        ],
        [CL_SUCCESS; 3]
    );
    let driver = lock();
    assert!(driver.objects.find(fixture.context.0).is_none());
    assert_eq!(
        (driver.log.calls.len(), driver.schedule.pending()),
        (logged, 0)
    );
}
