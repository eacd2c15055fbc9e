//! The one native method of `dev.ferrocl.scripted.Control`, and the requests that it carries.

use crate::callbacks::fire_held;
use crate::driver::lock;
use crate::prelude::*;
use crate::profile::known_extensions;
use crate::record::{Call, Contents};
use crate::schedule::settle;
use crate::script::{ArgumentInfo, Execution, Failure, Fault, Override, Script, Timing};
use ferrocl_driver_kit::device::version;
use jni_sys::{JNIEnv, jbyteArray, jclass};

/// Words and length-prefixed byte strings, in native order: the format of requests and answers.
#[derive(Default)]
pub struct Message {
    pub bytes: Vec<u8>,
    position: usize,
}

impl Message {
    pub fn put(&mut self, number: usize) -> &mut Message {
        self.bytes.extend(number.to_ne_bytes());
        self
    }

    pub fn put_bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Message {
        self.put(bytes.as_ref().len()).bytes.extend(bytes.as_ref());
        self
    }

    fn take(&mut self, length: usize) -> &[u8] {
        self.position += length;
        &self.bytes[self.position - length..self.position]
    }

    pub fn number(&mut self) -> usize {
        usize::from_ne_bytes(self.take(8).as_chunks().0[0])
    }

    fn data(&mut self) -> Vec<u8> {
        let length = self.number();
        self.take(length).to_vec()
    }

    fn text(&mut self) -> String {
        String::from_utf8_lossy(&self.data()).into_owned()
    }

    fn put_call(&mut self, call: &Call) {
        let (status, result) = match call.outcome {
            Some(Ok(result)) => (CL_SUCCESS, result),
            Some(Err(error)) => (error, 0),
            None => (CL_RUNNING, 0),
        };
        self.put_bytes(call.function)
            .put(status as usize)
            .put(result)
            .put(call.arguments.len());
        for argument in &call.arguments {
            self.put_bytes(argument.name).put(argument.raw);
            match &argument.contents {
                Contents::Unread => self.put(0).put(0),
                Contents::Numbers(numbers) => self.put(1).put(1).put_bytes(words(numbers)),
                Contents::Bytes(bytes) => self.put(2).put(1).put_bytes(bytes),
                Contents::Pieces(pieces) => pieces
                    .iter()
                    .fold(self.put(3).put(pieces.len()), Message::put_bytes),
            };
        }
    }
}

/// Lets what an earlier test left behind finish, and starts afresh.
fn reset() {
    let mut driver = lock();
    driver.script = Script::standard();
    driver.schedule.clear(None);
    settle(driver);
    fire_held();
    let mut driver = lock();
    driver.log.clear();
    driver.violations.clear();
    driver.objects.reset_serial = driver.objects.last_serial;
}

/// Changes how the driver behaves.
fn direct(script: &mut Script, verb: &str, request: &mut Message) {
    match verb {
        "logging" => script.logging = request.number() != 0,
        "reuseAddresses" => script.reuse_addresses = request.number() != 0,
        "execution" => {
            script.execution = [
                Execution::Immediate,
                Execution::OnFlush,
                Execution::OnWait,
                Execution::Held,
            ][request.number()]
        }
        "callbackTiming" => {
            script.timing = [Timing::Inline, Timing::DriverThread, Timing::Held][request.number()]
        }
        "callbackFault" => {
            script.fault = [
                Fault::None,
                Fault::Early,
                Fault::Missing,
                Fault::Doubled,
                Fault::SilentOnFailure,
            ][request.number()]
        }
        "argumentInfo" => {
            script.argument_info = [
                ArgumentInfo::WhenRequested,
                ArgumentInfo::Always,
                ArgumentInfo::Never,
            ][request.number()]
        }
        "callbackStatus" => script.callback_status = Some(request.number() as i32),
        "failNextCommand" => script.next_command_error = Some(request.number() as i32),
        "hideSymbol" => script.hidden_symbols.push(request.text()),
        "stopFailing" => script.failures.clear(),
        "fail" => script.failures.push(Failure {
            function: request.text(),
            skip: request.number(),
            times: request.number(),
            error: request.number() as i32,
        }),
        "override" => {
            let (function, name, error) = (
                request.text(),
                request.number() as u32,
                request.number() as i32,
            );
            script.overrides.push(Override {
                function,
                name,
                answer: require(error == CL_SUCCESS, error).and(Ok(request.data())),
            });
        }
        "version" => {
            let profile = &mut script.profiles[request.number()];
            profile.version = (request.number() as u32, request.number() as u32);
        }
        "extensions" => {
            let (profile, known) = (&mut script.profiles[request.number()], known_extensions());
            let revised = |name: &str| {
                known
                    .iter()
                    .find(|known| known.0 == name)
                    .cloned()
                    .unwrap_or((name.into(), version(1, 0, 0)))
            };
            profile.extensions = request.text().split_whitespace().map(revised).collect();
        }
        "withdraw" | "advertise" => {
            let (extensions, name) = (
                &mut script.profiles[request.number()].extensions,
                request.text(),
            );
            extensions.retain(|extension| extension.0 != name);
            if verb == "advertise" {
                extensions.push((
                    name,
                    version(
                        request.number() as u32,
                        request.number() as u32,
                        request.number() as u32,
                    ),
                ));
            }
        }
        _ => panic!("unknown request {verb}"),
    }
}

pub fn execute(mut request: Message) -> Message {
    let (verb, mut answer) = (request.text(), Message::default());
    match verb.as_str() {
        "reset" => reset(),
        "fireCallbacks" => fire_held(),
        _ => {
            let mut driver = lock();
            driver.call.begin("ScriptedDriver");
            driver.serve(&verb, &mut request, &mut answer);
            settle(driver);
        }
    }
    answer
}

impl Driver {
    fn serve(&mut self, verb: &str, request: &mut Message, answer: &mut Message) {
        match verb {
            "calls" => {
                let function = request.text();
                self.log
                    .calls
                    .iter()
                    .filter(|call| function.is_empty() || call.function == function)
                    .for_each(|call| answer.put_call(call));
            }
            "clearCalls" => self.log.clear(),
            "clearViolations" => self.violations.clear(),
            "violations" => _ = self.violations.iter().fold(answer, Message::put_bytes),
            "liveObjects" => {
                let kind = request.number();
                let count = match kind == Kind::CommandBuffer as usize + 1 {
                    true => self
                        .allocations
                        .values()
                        .filter(|allocation| allocation.serial > self.objects.reset_serial)
                        .count(),
                    false => self
                        .objects
                        .owned()
                        .filter(|owned| *owned as usize == kind)
                        .count(),
                };
                answer.put(count);
            }
            "referenceCount" => {
                _ = answer.put(
                    self.objects
                        .find(request.number())
                        .map_or(0, |object| object.references as usize),
                )
            }
            "pendingCommands" => _ = answer.put(self.schedule.pending()),
            "heldCallbacks" => _ = answer.put(self.callbacks.held.len()),
            "runCommands" => self.schedule.clear(None),
            "reportError" => {
                let context = request.number();
                if self.check(context, Kind::Context, "context").is_ok() {
                    self.report_error(context, &request.text(), request.data());
                }
            }
            _ => direct(&mut self.script, verb, request),
        }
    }
}

/// Returns null for a request that the driver does not understand.
///
/// # Safety
/// Only the JVM calls this, with a non-null array.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_dev_ferrocl_scripted_Control_exchange(
    env: *mut JNIEnv,
    _: jclass,
    request: jbyteArray,
) -> jbyteArray {
    // SAFETY: `env` is this thread's, and each region is exactly as long as its array.
    unsafe {
        let jni = &(**env).v1_1;
        let mut bytes = vec![0u8; (jni.GetArrayLength)(env, request) as usize];
        (jni.GetByteArrayRegion)(
            env,
            request,
            0,
            bytes.len() as i32,
            bytes.as_mut_ptr().cast(),
        );
        let answer =
            std::panic::catch_unwind(|| execute(Message { bytes, position: 0 }).bytes).ok();
        let Some((Ok(length), answer)) = answer.map(|answer| (i32::try_from(answer.len()), answer))
        else {
            return std::ptr::null_mut();
        };
        let array = (jni.NewByteArray)(env, length);
        if !array.is_null() {
            (jni.SetByteArrayRegion)(env, array, 0, length, answer.as_ptr().cast());
        }
        array
    }
}
