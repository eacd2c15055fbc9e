//! Commands and events. Every queue runs in order.

use crate::callbacks::{deliver, on_driver_thread};
use crate::driver::{lock, now};
use crate::prelude::*;
use crate::script::{Execution, Fault};
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Condvar, MutexGuard, PoisonError};

static EVENT_ENDED: Condvar = Condvar::new();

#[derive(Clone)]
pub struct Command {
    command_type: u32,
    blocking: bool,
    /// Runs with the lock released.
    work: Option<Arc<dyn Fn() + Send + Sync>>,
    calls_host: bool,
}

impl Command {
    pub fn new(command_type: u32) -> Command {
        Command {
            command_type,
            blocking: false,
            work: None,
            calls_host: false,
        }
    }

    pub fn doing(command_type: u32, work: impl Fn() + Send + Sync + 'static) -> Command {
        Command {
            work: Some(Arc::new(work)),
            ..Command::new(command_type)
        }
    }

    pub fn blocking(self, blocking: Bool) -> Command {
        Command {
            blocking: blocking != 0,
            ..self
        }
    }

    /// The work calls the host's code, so it belongs on the driver's thread.
    pub fn calling_host(self) -> Command {
        Command {
            calls_host: true,
            ..self
        }
    }

    pub fn run(&self) {
        if let Some(work) = &self.work {
            work();
        }
    }
}

pub struct EventState {
    pub status: i32,
    /// Zero for an event that no command stands behind.
    pub queue: usize,
    /// When it was queued, submitted, started and ended.
    pub times: [usize; 4],
    /// The status awaited, the function and its user data.
    pub listeners: Vec<(i32, Address, Address)>,
}

impl EventState {
    pub fn new(status: i32, queue: usize) -> EventState {
        EventState {
            status,
            queue,
            times: [now(); 4],
            listeners: Vec::new(),
        }
    }
}

struct Pending {
    /// Nothing once it has started.
    command: Option<Command>,
    event: usize,
    waits: Vec<usize>,
    held: Vec<usize>,
    /// The script lets it run.
    cleared: bool,
    /// A command ahead of it failed.
    doomed: bool,
}

#[derive(Default)]
pub struct Schedule {
    queues: BTreeMap<usize, VecDeque<Pending>>,
    /// The unset user events that commands wait on.
    pub gates: Vec<usize>,
    blocked_threads: usize,
}

impl Schedule {
    pub fn pending(&self) -> usize {
        self.queues.values().map(VecDeque::len).sum()
    }

    /// Lets the commands of one queue, or of all, run.
    pub fn clear(&mut self, only: Option<usize>) {
        for (_, commands) in self
            .queues
            .iter_mut()
            .filter(|(queue, _)| only.is_none_or(|only| only == **queue))
        {
            commands
                .iter_mut()
                .rev()
                .take_while(|pending| !pending.cleared)
                .for_each(|pending| pending.cleared = true);
        }
    }

    /// The event of each busy queue's last command.
    pub fn last_events(&self) -> impl Iterator<Item = (usize, usize)> {
        self.queues
            .iter()
            .filter_map(|(queue, commands)| Some((*queue, commands.back()?.event)))
    }
}

pub struct Wait {
    events: Vec<usize>,
    reports_failure: bool,
    /// The event that a blocking command gave the host, to take back if the call fails.
    given: Option<usize>,
}

impl Wait {
    pub fn block(self) -> Outcome {
        let mut driver = lock();
        driver.schedule.blocked_threads += 1;
        let unfinished = |driver: &mut Driver| {
            self.events
                .iter()
                .any(|event| driver.event(*event).status > CL_COMPLETE)
        };
        driver = EVENT_ENDED
            .wait_while(driver, unfinished)
            .unwrap_or_else(PoisonError::into_inner);
        driver.schedule.blocked_threads -= 1;
        let failed = self.reports_failure
            && self
                .events
                .iter()
                .any(|event| driver.event(*event).status < CL_COMPLETE);
        if let Some(event) = self.given.filter(|_| failed) {
            driver.disown(event);
        }
        self.events.iter().for_each(|event| driver.unhold(*event));
        settle(driver);
        require(!failed, CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
    }
}

/// Lets go of the lock, delivers the callbacks that are due, and runs the commands that are ready.
pub fn settle(mut driver: MutexGuard<'static, Driver>) {
    loop {
        if !driver.callbacks.due.is_empty() {
            let due = std::mem::take(&mut driver.callbacks.due);
            drop(driver);
            driver = deliver(due);
            continue;
        }
        let Some((queue, command, status)) = driver.start_next() else {
            return;
        };
        let (calls_host, started) = (
            command.calls_host,
            std::mem::take(&mut driver.callbacks.due),
        );
        let execute = move || {
            if !started.is_empty() {
                settle(deliver(started));
            }
            if status == CL_COMPLETE {
                command.run();
            }
            drop(command);
            let mut driver = lock();
            driver.end_command(queue, status);
            driver
        };
        if calls_host {
            on_driver_thread(move || settle(execute()));
        } else {
            drop(driver);
            driver = execute();
        }
    }
}

impl Driver {
    /// Queues a command on the call's queue, and gives the event if the host asked for it.
    pub fn enqueue(
        &mut self,
        command: Command,
        waits: Vec<usize>,
        event_ret: Out<usize>,
    ) -> Outcome<usize> {
        let queue = self.call.queue;
        let facts = vec![(CL_EVENT_COMMAND_TYPE, uint(command.command_type))];
        let event = self.create(
            Kind::Event,
            Body::Event(EventState::new(CL_QUEUED, queue)),
            facts,
        );
        self.depend(event, queue);
        let mut held = std::mem::take(&mut self.call.handles);
        held.push(event);
        held.iter().for_each(|handle| self.hold(*handle));
        for wait in &waits {
            let EventState { status, queue, .. } = *self.event(*wait);
            if queue == 0 && status > CL_COMPLETE && !self.schedule.gates.contains(wait) {
                self.schedule.gates.push(*wait);
            }
        }
        let (blocking, cleared) = (
            command.blocking,
            self.script.execution == Execution::Immediate,
        );
        let pending = Pending {
            command: Some(command),
            event,
            waits,
            held,
            cleared,
            doomed: false,
        };
        self.schedule
            .queues
            .entry(queue)
            .or_default()
            .push_back(pending);
        let given = (!event_ret.is_null()).then_some(event);
        event_ret.set(event);
        if given.is_none() {
            self.disown(event);
        }
        if blocking {
            self.await_events(vec![event], true).given = given;
        }
        Ok(given.unwrap_or(0))
    }

    /// Makes the current call block until these events end.
    pub fn await_events(&mut self, events: Vec<usize>, reports_failure: bool) -> &mut Wait {
        if self.script.execution != Execution::Held {
            self.schedule.clear(None);
        }
        events.iter().for_each(|event| self.hold(*event));
        self.call.wait.insert(Wait {
            events,
            reports_failure,
            given: None,
        })
    }

    pub fn flush(&mut self, queue: usize) -> Outcome {
        if self.script.execution == Execution::OnFlush {
            self.schedule.clear(Some(queue));
        }
        Ok(())
    }

    /// Moves an event on, and calls back those who waited for that.
    pub fn set_status(&mut self, event: usize, status: i32) {
        let state = self.event(event);
        state.status = status;
        state.times[if status == CL_RUNNING { 2 } else { 3 }] = now();
        let reached: Vec<_> = state
            .listeners
            .extract_if(.., |listener| status <= listener.0)
            .collect();
        if status >= CL_COMPLETE || self.script.fault != Fault::SilentOnFailure {
            for (awaited, function, user_data) in reached {
                self.call_back_event(
                    event,
                    function,
                    if status < 0 { status } else { awaited },
                    user_data,
                );
            }
        }
        if status <= CL_COMPLETE {
            self.schedule.gates.retain(|gate| *gate != event);
            if self.schedule.blocked_threads > 0 {
                EVENT_ENDED.notify_all();
            }
        }
    }

    /// Takes a command that is ready, with its queue and the status that it will end in.
    fn start_next(&mut self) -> Option<(usize, Command, i32)> {
        let status_of = |event: &usize| match &self.objects[*event].body {
            Body::Event(state) => state.status,
            _ => unreachable!("wait lists hold events"),
        };
        let (queue, head) = self
            .schedule
            .queues
            .iter_mut()
            .find_map(|(queue, commands)| {
                let head = commands.front_mut()?;
                let ready = head.cleared
                    && head.command.is_some()
                    && head.waits.iter().all(|wait| status_of(wait) <= CL_COMPLETE);
                ready.then_some((*queue, head))
            })?;
        let status = if head.doomed || head.waits.iter().any(|wait| status_of(wait) < CL_COMPLETE) {
            CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
        } else {
            self.script.next_command_error.take().unwrap_or(CL_COMPLETE)
        };
        let (command, event) = (head.command.take()?, head.event);
        if status == CL_COMPLETE {
            self.set_status(event, CL_RUNNING);
        }
        Some((queue, command, status))
    }

    fn end_command(&mut self, queue: usize, status: i32) {
        let commands = self.schedule.queues.get_mut(&queue).expect("a busy queue");
        let ended = commands.pop_front().expect("the running command");
        match commands.front_mut() {
            Some(next) => next.doomed = status < CL_COMPLETE,
            None => drop(self.schedule.queues.remove(&queue)),
        }
        self.set_status(ended.event, status);
        ended
            .held
            .into_iter()
            .for_each(|handle| self.unhold(handle));
    }
}
