//! Reference-counted objects and their handles.

use crate::api::{self, command_buffer, kernel, memory, program};
use crate::callbacks::Callback;
use crate::prelude::*;
use crate::schedule::EventState;
use ferrocl_driver_kit::dispatch;
use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

/// How many dead handles wait before an address is used again, so that stale uses are caught.
const QUARANTINE: usize = 1 << 14;

/// In the order of `ScriptedDriver.Kind`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Device,
    Context,
    Queue,
    Mem,
    Sampler,
    Program,
    Kernel,
    Event,
    Semaphore,
    Accelerator,
    CommandBuffer,
    Platform,
}

impl Kind {
    /// The error for a bad handle, and the info names of the reference count and the context.
    fn codes(self) -> (i32, u32, u32) {
        match self {
            Kind::Platform => (CL_INVALID_PLATFORM, 0, 0),
            Kind::Device => (CL_INVALID_DEVICE, CL_DEVICE_REFERENCE_COUNT, 0),
            Kind::Context => (CL_INVALID_CONTEXT, CL_CONTEXT_REFERENCE_COUNT, 0),
            Kind::Queue => (
                CL_INVALID_COMMAND_QUEUE,
                CL_QUEUE_REFERENCE_COUNT,
                CL_QUEUE_CONTEXT,
            ),
            Kind::Mem => (
                CL_INVALID_MEM_OBJECT,
                CL_MEM_REFERENCE_COUNT,
                CL_MEM_CONTEXT,
            ),
            Kind::Sampler => (
                CL_INVALID_SAMPLER,
                CL_SAMPLER_REFERENCE_COUNT,
                CL_SAMPLER_CONTEXT,
            ),
            Kind::Program => (
                CL_INVALID_PROGRAM,
                CL_PROGRAM_REFERENCE_COUNT,
                CL_PROGRAM_CONTEXT,
            ),
            Kind::Kernel => (
                CL_INVALID_KERNEL,
                CL_KERNEL_REFERENCE_COUNT,
                CL_KERNEL_CONTEXT,
            ),
            Kind::Event => (CL_INVALID_EVENT, CL_EVENT_REFERENCE_COUNT, CL_EVENT_CONTEXT),
            Kind::Semaphore => (
                CL_INVALID_SEMAPHORE_KHR,
                CL_SEMAPHORE_REFERENCE_COUNT_KHR,
                CL_SEMAPHORE_CONTEXT_KHR,
            ),
            Kind::Accelerator => (
                CL_INVALID_ACCELERATOR_INTEL,
                CL_ACCELERATOR_REFERENCE_COUNT_INTEL,
                CL_ACCELERATOR_CONTEXT_INTEL,
            ),
            Kind::CommandBuffer => (
                CL_INVALID_COMMAND_BUFFER_KHR,
                CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR,
                CL_COMMAND_BUFFER_CONTEXT_KHR,
            ),
        }
    }

    pub fn invalid(self) -> i32 {
        self.codes().0
    }
}

/// Info names with their values.
pub type Facts = Vec<(u32, Vec<u8>)>;

pub struct Object {
    pub kind: Kind,
    pub platform: usize,
    /// Itself for a context, and zero for a platform or device.
    pub context: usize,
    /// The references that the host owns.
    pub references: u32,
    /// The references that commands, callbacks and other objects own.
    holds: usize,
    permanent: bool,
    /// The driver gave the handle out, so the host may use it without owning a reference.
    pub lent: bool,
    /// Tells apart objects that had the same address.
    pub serial: usize,
    owners: Vec<usize>,
    facts: Facts,
    destructors: Vec<(Address, Address)>,
    pub body: Body,
}

macro_rules! bodies {
    ($($variant:ident($type:ty) $accessor:ident,)*) => {
        pub enum Body {
            Plain,
            $($variant($type),)*
        }

        impl Driver {$(
            pub fn $accessor(&mut self, handle: usize) -> &mut $type {
                match &mut self.objects.live.get_mut(&handle).expect("a checked handle").body {
                    Body::$variant(body) => body,
                    _ => unreachable!("the handle's kind was checked"),
                }
            }
        )*}
    };
}

bodies! {
    Context(api::context::ContextState) context,
    Memory(memory::Memory) memory,
    Program(program::ProgramState) program,
    Kernel(kernel::KernelState) kernel,
    Event(EventState) event,
    CommandBuffer(command_buffer::Recording) recording,
}

#[derive(Default)]
pub struct Objects {
    live: HashMap<usize, Object>,
    /// Handles stay readable for ever, since the ICD loader follows even dead ones.
    dead: VecDeque<usize>,
    pub last_serial: usize,
    /// Objects up to this serial are from before the last reset.
    pub reset_serial: usize,
}

impl std::ops::Index<usize> for Objects {
    type Output = Object;

    fn index(&self, handle: usize) -> &Object {
        &self.live[&handle]
    }
}

impl Objects {
    pub fn find(&self, handle: usize) -> Option<&Object> {
        self.live.get(&handle)
    }

    fn get(&mut self, handle: usize) -> &mut Object {
        self.live.get_mut(&handle).expect("a checked handle")
    }

    pub fn lend(&mut self, handle: usize) {
        if let Some(object) = self.live.get_mut(&handle) {
            object.lent = true;
        }
    }

    /// The kinds of the objects made since the last reset that the host still owns.
    pub fn owned(&self) -> impl Iterator<Item = Kind> {
        let owned = |object: &&Object| {
            !object.permanent && object.references > 0 && object.serial > self.reset_serial
        };
        self.live.values().filter(owned).map(|object| object.kind)
    }

    fn next_address(&mut self, reuse: bool) -> usize {
        static TABLE: LazyLock<usize> = LazyLock::new(|| {
            dispatch::build_table(|name| {
                api::resolve(name).expect("every entry is defined").address
            })
        });
        let recycled = if reuse {
            self.dead.pop_back()
        } else if self.dead.len() > QUARANTINE {
            self.dead.pop_front()
        } else {
            None
        };
        recycled.unwrap_or_else(|| Box::into_raw(Box::new(*TABLE)) as usize)
    }
}

impl Driver {
    /// Makes an object in the call's context, with one reference.
    pub fn create(&mut self, kind: Kind, body: Body, facts: Facts) -> usize {
        let handle = self.objects.next_address(self.script.reuse_addresses);
        self.objects.last_serial += 1;
        let (parent, serial) = (self.call.context, self.objects.last_serial);
        let object = Object {
            kind,
            platform: self.call.platform.unwrap_or(0),
            context: if kind == Kind::Context {
                handle
            } else {
                parent
            },
            references: 1,
            holds: 0,
            permanent: false,
            lent: false,
            serial,
            owners: Vec::new(),
            facts,
            destructors: Vec::new(),
            body,
        };
        self.objects.live.insert(handle, object);
        if parent != 0 {
            self.depend(handle, parent);
        }
        handle
    }

    pub fn create_permanent(&mut self, kind: Kind) -> usize {
        let handle = self.create(kind, Body::Plain, Vec::new());
        self.objects.get(handle).permanent = true;
        handle
    }

    /// Keeps `owner` for as long as `handle` lasts.
    pub fn depend(&mut self, handle: usize, owner: usize) -> usize {
        self.hold(owner);
        self.objects.get(handle).owners.push(owner);
        handle
    }

    pub fn hold(&mut self, handle: usize) {
        self.objects.get(handle).holds += 1;
    }

    pub fn unhold(&mut self, handle: usize) {
        self.objects.get(handle).holds -= 1;
        self.destroy_if_unused(handle);
    }

    pub fn retain(&mut self, handle: usize) -> Outcome {
        let object = self.objects.get(handle);
        object.references += u32::from(!object.permanent);
        Ok(())
    }

    pub fn release(&mut self, handle: usize) -> Outcome {
        let Object {
            kind,
            context,
            references,
            permanent,
            ..
        } = self.objects[handle];
        if references == 0 {
            return Err(self.violation(
                kind.invalid(),
                format!("{handle:#x} is released once too often"),
            ));
        }
        if kind == Kind::Event {
            if references == 1 && self.schedule.gates.contains(&handle) {
                self.violation(0, "commands wait on this user event, which was never set");
            }
        } else if self
            .schedule
            .gates
            .iter()
            .any(|gate| self.objects[*gate].context == context)
        {
            self.violation(
                0,
                format!("a {kind:?} is released while commands wait on an unset user event"),
            );
        }
        if !permanent {
            self.disown(handle);
        }
        Ok(())
    }

    /// Takes one reference from the host.
    pub fn disown(&mut self, handle: usize) {
        let object = self.objects.get(handle);
        object.references -= 1;
        self.destroy_if_unused(handle);
    }

    fn destroy_if_unused(&mut self, handle: usize) {
        if self.objects[handle].references > 0 || self.objects[handle].holds > 0 {
            return;
        }
        let object = self.objects.live.remove(&handle).expect("a live object");
        self.objects.dead.push_back(handle);
        for (function, user_data) in object.destructors.into_iter().rev() {
            self.call_back(Callback::destructor(function, handle, user_data));
        }
        for owner in object.owners.into_iter().rev() {
            self.unhold(owner);
        }
    }

    pub fn add_destructor(
        &mut self,
        handle: usize,
        function: Address,
        user_data: Address,
    ) -> Outcome {
        require(function != 0, CL_INVALID_VALUE)?;
        self.objects
            .get(handle)
            .destructors
            .push((function, user_data));
        Ok(())
    }

    pub fn set_fact(&mut self, handle: usize, name: u32, value: Vec<u8>) {
        let facts = &mut self.objects.get(handle).facts;
        facts.retain(|fact| fact.0 != name);
        facts.push((name, value));
    }

    /// The info that every object has, or that was stored with this one.
    pub fn fact(&self, handle: usize, name: u32) -> Outcome<Vec<u8>> {
        let object = &self.objects[handle];
        match object.kind.codes() {
            _ if name == 0 => Err(CL_INVALID_VALUE),
            (_, references, _) if name == references => Ok(uint(object.references)),
            (_, _, context) if name == context => Ok(word(object.context)),
            _ => object
                .facts
                .iter()
                .rfind(|fact| fact.0 == name)
                .map(|fact| fact.1.clone())
                .ok_or(CL_INVALID_VALUE),
        }
    }

    /// A stored `cl_uint` or word, or zero.
    pub fn number(&self, handle: usize, name: u32) -> usize {
        let bytes = self.fact(handle, name).unwrap_or_default();
        let narrow = |_| {
            bytes[..]
                .try_into()
                .map(|bytes| u32::from_ne_bytes(bytes) as usize)
        };
        bytes[..]
            .try_into()
            .map(usize::from_ne_bytes)
            .or_else(narrow)
            .unwrap_or(0)
    }
}
