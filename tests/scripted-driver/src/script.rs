//! What the test has asked the driver to do. The enums are in the order of their Java twins.

use crate::prelude::Outcome;
use crate::profile::{self, Profile};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Execution {
    #[default]
    Immediate,
    OnFlush,
    OnWait,
    Held,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Timing {
    #[default]
    Inline,
    DriverThread,
    Held,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    Early,
    Missing,
    Doubled,
    SilentOnFailure,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ArgumentInfo {
    #[default]
    WhenRequested,
    Always,
    Never,
}

pub struct Failure {
    /// Empty for any function.
    pub function: String,
    /// How many matching calls succeed first.
    pub skip: usize,
    pub times: usize,
    pub error: i32,
}

pub struct Override {
    pub function: String,
    pub name: u32,
    pub answer: Outcome<Vec<u8>>,
}

#[derive(Default)]
pub struct Script {
    pub profiles: Vec<Profile>,
    pub logging: bool,
    pub execution: Execution,
    pub timing: Timing,
    pub fault: Fault,
    pub callback_status: Option<i32>,
    pub next_command_error: Option<i32>,
    pub argument_info: ArgumentInfo,
    pub reuse_addresses: bool,
    pub hidden_symbols: Vec<String>,
    pub failures: Vec<Failure>,
    pub overrides: Vec<Override>,
}

impl Script {
    pub fn standard() -> Script {
        Script {
            profiles: profile::standard().into(),
            logging: true,
            ..Script::default()
        }
    }

    /// Counts this call against each planned failure, and gives the first that is due.
    pub fn failure_for(&mut self, function: &str) -> Option<i32> {
        let mut due = None;
        self.failures.retain_mut(|failure| {
            if failure.function.is_empty() || failure.function == function {
                if failure.skip > 0 {
                    failure.skip -= 1;
                } else {
                    failure.times -= 1;
                    due = due.or(Some(failure.error));
                }
            }
            failure.times > 0
        });
        due
    }
}
