//! The driver's whole state, behind one lock, and the checks that every call goes through.

use crate::api::svm::Allocation;
use crate::callbacks::Callbacks;
use crate::entry::Gate;
use crate::objects::Objects;
use crate::prelude::*;
use crate::record::{Contents, Log};
use crate::schedule::{Schedule, Wait};
use crate::script::Script;
use ferrocl_driver_kit::reply::Value;
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

/// Keeps memory flat when a long run goes wrong.
const MAX_VIOLATIONS: usize = 1000;

#[derive(Default)]
pub struct Driver {
    pub script: Script,
    pub log: Log,
    pub violations: Vec<String>,
    pub objects: Objects,
    pub schedule: Schedule,
    pub callbacks: Callbacks,
    pub allocations: BTreeMap<usize, Allocation>,
    /// Each platform's handle and its devices.
    pub platforms: Vec<(usize, Vec<usize>)>,
    pub call: CurrentCall,
}

/// What the arguments of the call that holds the lock have shown.
#[derive(Default)]
pub struct CurrentCall {
    pub function: &'static str,
    pub platform: Option<usize>,
    pub context: usize,
    pub queue: usize,
    pub handles: Vec<usize>,
    pub info_name: u32,
    /// What the call blocks on once it has let go of the lock.
    pub wait: Option<Wait>,
}

impl CurrentCall {
    pub fn begin(&mut self, function: &'static str) {
        *self = CurrentCall {
            function,
            ..CurrentCall::default()
        };
    }
}

pub fn lock() -> MutexGuard<'static, Driver> {
    static DRIVER: LazyLock<Mutex<Driver>> = LazyLock::new(|| Mutex::new(Driver::new()));
    DRIVER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The device's and the host's clock, in nanoseconds.
pub fn now() -> usize {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as usize + 1
}

impl Driver {
    fn new() -> Driver {
        let mut driver = Driver {
            script: Script::standard(),
            ..Driver::default()
        };
        for index in 0..driver.script.profiles.len() {
            driver.call.platform = Some(index);
            let platform = driver.create_permanent(Kind::Platform);
            let devices = (0..driver.profile().devices)
                .map(|_| driver.create_permanent(Kind::Device))
                .collect();
            driver.platforms.push((platform, devices));
        }
        driver
    }

    pub fn profile(&self) -> &crate::profile::Profile {
        &self.script.profiles[self.call.platform.unwrap_or(0)]
    }

    /// The root devices of the call's platform.
    pub fn devices(&self) -> Vec<usize> {
        self.platforms[self.call.platform.unwrap_or(0)].1.clone()
    }

    /// Notes something that could crash or hang a real driver, and passes `error` on.
    pub fn violation(&mut self, error: i32, what: impl std::fmt::Display) -> i32 {
        if self.violations.len() < MAX_VIOLATIONS {
            self.violations
                .push(format!("{}: {what}", self.call.function));
        }
        error
    }

    pub fn admit(&mut self, gate: Gate) -> Outcome {
        if self.profile().offers(gate) {
            return Ok(());
        }
        let what = format!("{} does not advertise {gate:?}", self.profile().name);
        Err(self.violation(CL_INVALID_OPERATION, what))
    }

    /// Checks that `handle` is a live object of this kind.
    pub fn check(&mut self, handle: usize, kind: Kind, name: &str) -> Outcome {
        require(handle != 0, kind.invalid())?;
        let found = match self.objects.find(handle) {
            Some(object) if object.kind != kind => format!("a {:?}", object.kind),
            Some(object) if object.references > 0 || object.lent => return Ok(()),
            Some(_) => "released".to_string(),
            None => "released or no handle".to_string(),
        };
        Err(self.violation(
            kind.invalid(),
            format!("{name} must be a live {kind:?}, but {handle:#x} is {found}"),
        ))
    }

    /// Checks a handle argument, and that it belongs with the call's other handles.
    pub fn receive(&mut self, handle: usize, kind: Kind, name: &str) -> Outcome<usize> {
        self.check(handle, kind, name)?;
        let (object, call) = (&self.objects[handle], &mut self.call);
        if call.context == 0 {
            call.context = object.context;
        }
        require(
            object.context == 0 || object.context == call.context,
            CL_INVALID_CONTEXT,
        )?;
        require(
            *call.platform.get_or_insert(object.platform) == object.platform,
            kind.invalid(),
        )?;
        if kind == Kind::Queue && call.queue == 0 {
            call.queue = handle;
        }
        call.handles.push(handle);
        Ok(handle)
    }

    /// Adds to the log the contents of an argument that only the function's body can read.
    pub fn note(&mut self, name: &str, contents: impl FnOnce(&Driver) -> Contents) {
        if self.script.logging {
            let contents = contents(self);
            let mut arguments = self
                .log
                .calls
                .last_mut()
                .into_iter()
                .flat_map(|call| &mut call.arguments);
            arguments
                .find(|argument| argument.name == name)
                .expect("a parameter's name")
                .contents = contents;
        }
    }

    /// Answers an info query, unless the test has overridden it.
    pub fn reply(
        &mut self,
        value: Outcome<Vec<u8>>,
        capacity: usize,
        target: Out<u8>,
        size_ret: Out<usize>,
    ) -> Outcome {
        let call = &self.call;
        let planned = self
            .script
            .overrides
            .iter()
            .rfind(|o| o.function == call.function && o.name == call.info_name);
        let value = planned.map_or(value, |planned| planned.answer.clone())?;
        if let Ok(handle) = value[..].try_into().map(usize::from_ne_bytes) {
            self.objects.lend(handle);
        }
        // SAFETY: these are the caller's own info parameters.
        let status =
            unsafe { Value::Bytes(&value).reply(capacity, target.0 as _, size_ret.0 as _) };
        require(status == CL_SUCCESS, status)
    }
}
