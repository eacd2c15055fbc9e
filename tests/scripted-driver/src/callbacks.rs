//! Calls into the host, which are always made with the lock released.

use crate::driver::lock;
use crate::prelude::*;
use crate::schedule::settle;
use crate::script::{Fault, Timing};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock};

/// Calls a function pointer that the host passed.
macro_rules! call_host {
    ($function:expr, $($argument:expr => $type:ty),*) => {
        // SAFETY: OpenCL fixes the signature of each callback, and null ones are never stored.
        unsafe { std::mem::transmute::<usize, extern "system" fn($($type),*)>($function)($($argument),*) }
    };
}
pub(crate) use call_host;

#[derive(Clone)]
pub struct Callback {
    call: Arc<dyn Fn() + Send + Sync>,
    /// An object that stays valid until the call returns.
    subject: Option<usize>,
}

impl Callback {
    pub fn about(subject: usize, call: impl Fn() + Send + Sync + 'static) -> Callback {
        Callback {
            call: Arc::new(call),
            subject: Some(subject),
        }
    }

    pub fn program(function: Address, program: usize, user_data: Address) -> Callback {
        Callback {
            subject: Some(program),
            ..Callback::destructor(function, program, user_data)
        }
    }

    pub fn destructor(function: Address, handle: usize, user_data: Address) -> Callback {
        Callback {
            call: Arc::new(move || call_host!(function, handle => usize, user_data => usize)),
            subject: None,
        }
    }
}

#[derive(Default)]
pub struct Callbacks {
    /// For the thread that holds the lock to deliver when it lets go.
    pub due: Vec<Callback>,
    pub held: Vec<Callback>,
}

/// Makes the calls in order, and returns with the lock held.
pub fn deliver(callbacks: Vec<Callback>) -> std::sync::MutexGuard<'static, Driver> {
    callbacks.iter().for_each(|callback| (callback.call)());
    let mut driver = lock();
    for subject in callbacks.iter().filter_map(|callback| callback.subject) {
        driver.unhold(subject);
    }
    driver
}

/// Runs a job on the driver's own thread, which the JVM has never seen.
pub fn on_driver_thread(job: impl FnOnce() + Send + 'static) {
    static JOBS: LazyLock<Sender<Box<dyn FnOnce() + Send>>> = LazyLock::new(|| {
        let (sender, jobs) = channel::<Box<dyn FnOnce() + Send>>();
        let thread = std::thread::Builder::new().name("scripted-driver".into());
        thread
            .spawn(move || jobs.into_iter().for_each(|job| job()))
            .expect("a driver thread");
        sender
    });
    JOBS.send(Box::new(job))
        .expect("the driver thread never ends");
}

/// Delivers the held callbacks on the driver's thread, and waits until that thread is idle.
pub fn fire_held() {
    let held = std::mem::take(&mut lock().callbacks.held);
    let (done, wait) = channel::<()>();
    on_driver_thread(move || {
        settle(deliver(held));
        // Behind whatever those callbacks have set off.
        on_driver_thread(move || drop(done));
    });
    let _ = wait.recv();
}

impl Driver {
    /// Delivers a callback when, and as often as, the script says.
    pub fn call_back(&mut self, callback: Callback) {
        let times = match self.script.fault {
            Fault::Missing => 0,
            Fault::Doubled => 2,
            _ => 1,
        };
        for callback in std::iter::repeat_n(callback, times) {
            if let Some(subject) = callback.subject {
                self.hold(subject);
                self.objects.lend(subject);
            }
            match self.script.timing {
                Timing::Inline => self.callbacks.due.push(callback),
                Timing::DriverThread => on_driver_thread(move || settle(deliver(vec![callback]))),
                Timing::Held => self.callbacks.held.push(callback),
            }
        }
    }

    pub fn call_back_event(
        &mut self,
        event: usize,
        function: Address,
        status: i32,
        user_data: Address,
    ) {
        let status = self.script.callback_status.unwrap_or(status);
        self.call_back(Callback::about(
            event,
            move || call_host!(function, event => usize, status => i32, user_data => usize),
        ));
    }
}
