//! Emits the body of one overload: the checks of each parameter, the native call, and what follows it.

mod arguments;
mod invocation;

use super::indent;
use super::signature::java_type;
use crate::model::{Effect, Extent, Function, Parameter, Role, Spec};

/// The order of the statements before the call. Each phase may use the locals of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Handles,
    Lists,
    /// What the objects' platform does not advertise is refused before the driver is asked anything.
    Gate,
    Scalars,
    Values,
    Extents,
    /// From here on, a command knows whether it may wait on a user event.
    WaitList,
    Blocking,
    Memory,
    Event,
    /// Last, because these take something that must be given back.
    Claims,
}

struct Body<'a> {
    spec: &'a Spec,
    function: &'a Function,
    overload: usize,
    before: Vec<(Phase, String)>,
    /// These see `status`, and `result_` if the function creates an object.
    after: Vec<String>,
}

/// Nothing, if the body is written by hand.
pub fn generated(spec: &Spec, function: &Function, overload: usize) -> Option<String> {
    if function.effect == Some(Effect::ByHand) {
        return None;
    }
    let mut body = Body {
        spec,
        function,
        overload,
        before: Vec::new(),
        after: Vec::new(),
    };
    let statements = body.statements();
    let class = if function.enqueues { "Command" } else { "Call" };
    Some(format!(
        "try ({class} call = new {class}(\"{}\")) {{\n{}}}",
        function.name,
        indent(&statements.join("\n"))
    ))
}

impl<'a> Body<'a> {
    fn statements(&mut self) -> Vec<String> {
        let function = self.function;
        if function.effect == Some(Effect::Releases) {
            let name = &function.parameters[0].name;
            return vec![format!(
                "return call.required(Unwrap.state({name}), \"{name}\").release(call, Entries.{}, \"{name}\");",
                function.entry
            )];
        }
        let arguments: Vec<String> = function
            .parameters
            .iter()
            .map(|parameter| self.argument(parameter))
            .collect();
        self.check_device_side();
        self.guard();
        let invocation = self.invocation(&arguments);
        self.before.sort_by_key(|(phase, _)| *phase);
        self.before
            .drain(..)
            .map(|(_, statement)| statement)
            .chain(invocation)
            .collect()
    }

    fn step(&mut self, phase: Phase, statement: String) {
        self.before.push((phase, statement));
    }

    /// Declares the local that holds a parameter's checked form, and returns its name.
    fn local(&mut self, phase: Phase, java: &str, name: &str, value: String) -> String {
        self.step(phase, format!("{java} {name}_ = {value};"));
        format!("{name}_")
    }

    fn parameter(&self, name: &str) -> &'a Parameter {
        self.function
            .parameter(name)
            .expect("the model has checked every name")
    }

    fn java_type(&self, parameter: &Parameter) -> Option<String> {
        java_type(self.function, parameter, self.overload)
    }

    /// A parameter as the internal layer takes it.
    fn unwrapped(&self, parameter: &Parameter) -> String {
        let name = &parameter.name;
        match (self.java_type(parameter).as_deref(), &parameter.role) {
            (Some("PointerBuffer"), _) => format!("Unwrap.longs({name})"),
            (Some(java), Role::Handles { .. }) if java.ends_with("[]") => {
                format!("Unwrap.states({name})")
            }
            (_, Role::Handle { .. } | Role::Handles { .. }) => format!("Unwrap.state({name})"),
            (_, Role::Shared { .. }) => format!("Unwrap.location({name})"),
            (Some(java), Role::Struct(_)) if java != "ByteBuffer" => {
                format!("Unwrap.bytes({name})")
            }
            _ => name.clone(),
        }
    }

    /// As `unwrapped`, refusing null unless the parameter is optional.
    fn present(&self, parameter: &Parameter) -> String {
        let value = self.unwrapped(parameter);
        if parameter.optional {
            value
        } else {
            format!("call.required({value}, \"{}\")", parameter.name)
        }
    }

    /// The checked value of another parameter, or a literal number.
    fn value(&self, name: &str) -> String {
        let Some(parameter) = self.function.parameter(name) else {
            return name.to_owned();
        };
        match &parameter.role {
            Role::Scalar { .. } => name.to_owned(),
            Role::Count(of)
                if matches!(
                    self.parameter(of).role,
                    Role::Handles { .. } | Role::Blobs { .. }
                ) =>
            {
                format!("{of}_.count()")
            }
            _ => format!("{name}_"),
        }
    }

    fn values(&self, names: &[&String]) -> String {
        names
            .iter()
            .map(|name| self.value(name))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn rect(&self, [origin, region, row, slice]: &[String; 4]) -> String {
        format!(
            "Extents.rect(call, {}, {})",
            self.values(&[origin, region, row, slice]),
            names([origin, region, row, slice])
        )
    }

    fn guard(&mut self) {
        if let Some([guard, checked @ ..]) = self.function.guard.as_deref() {
            let values = checked
                .iter()
                .map(|name| match self.parameter(name).role {
                    Role::Data { .. } => name.clone(),
                    _ => self.value(name),
                })
                .collect::<Vec<_>>()
                .join(", ");
            self.step(Phase::Extents, format!("Guards.{guard}(call, {values});"));
        }
        for parameter in &self.function.parameters {
            if let Role::Data {
                extent: Extent::Image([image, _, row, slice]),
                ..
            } = &parameter.role
            {
                self.step(
                    Phase::Extents,
                    format!("{row} = Guards.rowPitch({image}_, {row}, {slice});"),
                );
            }
        }
    }

    fn check_device_side(&mut self) {
        for [buffer, rect @ ..] in &self.function.device_rects {
            self.step(
                Phase::Extents,
                format!("Extents.checkWithin(call, {buffer}_, {});", self.rect(rect)),
            );
        }
        for [origin, region] in &self.function.device_regions {
            let check = format!(
                "Extents.checkImageRegion(call, {}, {});",
                self.values(&[origin, region]),
                names([origin, region, "", ""])
            );
            self.step(Phase::Extents, check);
        }
    }
}

fn names([origin, region, row_pitch, slice_pitch]: [&str; 4]) -> String {
    format!("new Extents.Names(\"{origin}\", \"{region}\", \"{row_pitch}\", \"{slice_pitch}\")")
}
