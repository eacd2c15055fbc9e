//! The native call and what becomes of its result.

use super::{Body, Phase, names};
use crate::model::{Effect, Parameter, Returns, Role};

impl Body<'_> {
    pub(super) fn invocation(&mut self, arguments: &[String]) -> Vec<String> {
        let function = self.function;
        let entry = format!("Entries.{}", function.entry);
        match function.effect {
            Some(Effect::Retains) => {
                return vec![format!(
                    "return {}_.retain(call, {entry});",
                    function.parameters[0].name
                )];
            }
            Some(Effect::Finishes) => {
                return vec![format!(
                    "return ((QueueState) {}_).finish();",
                    function.parameters[0].name
                )];
            }
            Some(Effect::SetsUserEvent) => {
                return vec![format!(
                    "return ((EventState) {}_).setStatus(call, {});",
                    function.parameters[0].name,
                    arguments[1..].join(", ")
                )];
            }
            _ => self.step(
                Phase::Gate,
                format!("long function = call.function({entry});"),
            ),
        }
        if let Returns::Allocation { free, .. } = &function.returns {
            // Memory that the driver offers no way to free is not allocated.
            self.step(Phase::Gate, format!("call.function(Entries.{free});"));
        }
        if function.enqueues {
            self.step(Phase::Gate, "call.findQueue();".to_owned());
        }
        let native = self.native_call(arguments);
        let errcode = function
            .parameters
            .iter()
            .find(|it| matches!(it.role, Role::Errcode))
            .map(|it| it.name.as_str());
        let read_errcode =
            errcode.map_or("0".to_owned(), |errcode| format!("call.intAt({errcode}_)"));
        let (mut lines, result) = match &function.returns {
            Returns::Nothing => return vec![format!("{native};")],
            Returns::Address => return vec![format!("return {native};")],
            Returns::Status => (self.status(&native), "status".to_owned()),
            Returns::Handle { java, kind } => {
                let native = if function.guard.is_some() {
                    format!("call.refusal() != 0 ? 0 : {native}")
                } else {
                    native
                };
                let maker = if function.effect == Some(Effect::CreatesUserEvent) {
                    "userEvent(call".to_owned()
                } else {
                    format!("created(call, Kind.{kind}")
                };
                let create = format!(
                    "Resource result_ = Creation.{maker}, {native}, {}_);",
                    errcode.unwrap_or_default()
                );
                (
                    vec![create, format!("int status = {read_errcode};")],
                    format!("{java}.of(result_)"),
                )
            }
            Returns::Allocation {
                size,
                free,
                on_host,
            } => (
                vec![
                    format!("long address = {native};"),
                    format!("int status = {read_errcode};"),
                ],
                format!(
                    "CLPointer.of(Allocation.created(call, status, address, {size}, Entries.{free}, {on_host}))"
                ),
            ),
            Returns::Mapping([mem, size]) => {
                self.step(Phase::Memory, format!("call.maps({mem}_);"));
                self.step(
                    Phase::Extents,
                    format!("Views.checkSize(call, {size}, \"{size}\");"),
                );
                (
                    mapping(&native, &read_errcode),
                    format!("Mappings.map(call, status, {mem}_, address, {size}, \"{size}\")"),
                )
            }
            Returns::ImageMapping([image, region, row, slice]) => {
                self.step(Phase::Memory, format!("call.maps({image}_);"));
                let extent = |row: &str, slice: &str| {
                    format!(
                        "Extents.image(call, {image}_, {region}_, {row}, {slice}, {})",
                        names(["", region, "the row pitch", "the slice pitch"])
                    )
                };
                self.step(
                    Phase::Extents,
                    format!("Views.checkSize(call, {}, \"{region}\");", extent("0", "0")),
                );
                let size = format!(
                    "status == 0 ? {} : 0",
                    extent(
                        &format!("call.longAt({row}_)"),
                        &format!("call.longAt({slice}_)")
                    )
                );
                (
                    mapping(&native, &read_errcode),
                    format!("Mappings.map(call, status, {image}_, address, {size}, \"{region}\")"),
                )
            }
        };
        lines.append(&mut self.after);
        lines.extend(errcode.map(|errcode| format!("Values.report({errcode}, status);")));
        lines.push(format!("return {result};"));
        lines
    }

    fn native_call(&mut self, arguments: &[String]) -> String {
        let function = self.function;
        let call = |name: &str, address: &str, arguments: &[String]| {
            format!(
                "Native.{name}({})",
                [&[address.to_owned()], arguments].concat().join(", ")
            )
        };
        // A mapping makes the call itself, with the queue, and with the wait list and the event that follow it.
        let is_mapping = |it: &Parameter| matches!(it.role, Role::Mapping(_));
        if let Some(at) = function.parameters.iter().position(is_mapping) {
            let (queue, rest) = (&function.parameters[0].name, arguments[at + 1..].join(", "));
            return format!("{}.enqueue(function, {queue}_, {rest})", arguments[at]);
        }
        let own = call(&function.name, "function", arguments);
        let Some(successor) = function
            .successor
            .as_ref()
            .and_then(|name| self.spec.function(name))
        else {
            return if function.calls_back {
                format!("call.status({own})")
            } else {
                own
            };
        };
        // Its parameters are matched by type, in order. The event that the old function lacks may be needed by us.
        let mut unused: Vec<_> = function.parameters.iter().zip(arguments).collect();
        let mut passed = Vec::new();
        for wanted in &successor.parameters {
            passed.push(
                match unused.iter().position(|(it, _)| it.c_type == wanted.c_type) {
                    Some(at) => unused.remove(at).1.clone(),
                    None if matches!(wanted.role, Role::Event) => "superseded_event".to_owned(),
                    None => "0".to_owned(),
                },
            );
        }
        let entry = format!("Entries.{}", successor.entry);
        self.step(
            Phase::Gate,
            format!("boolean superseded = call.has({entry});"),
        );
        if passed.iter().any(|argument| argument == "superseded_event") {
            self.step(
                Phase::Event,
                "long superseded_event = superseded ? call.eventSlot(null, \"\") : 0;".to_owned(),
            );
        }
        format!(
            "superseded ? {} : {own}",
            call(&successor.name, &format!("call.function({entry})"), &passed)
        )
    }

    fn status(&self, native: &str) -> Vec<String> {
        let admit = match &self.function.effect {
            Some(Effect::Awaits(list)) => {
                return vec![format!("int status = {list}_.afterWait({native});")];
            }
            Some(Effect::Records) => {
                return vec![format!(
                    "int status = Recording.record(call, () -> {native});"
                )];
            }
            Some(Effect::Inspects(kernel)) => {
                return vec![format!(
                    "int status = ((KernelState) {kernel}_).inspect(call, () -> {native});"
                )];
            }
            Some(Effect::Launches(kernel)) => format!("call.admit({kernel}_)"),
            _ if self.function.enqueues => "call.admit()".to_owned(),
            _ => return vec![format!("int status = {native};")],
        };
        admitted(&admit, &format!("status = {native};"))
    }
}

fn admitted(admit: &str, statements: &str) -> Vec<String> {
    vec![format!(
        "int status = {admit};\nif (status == 0) {{\n{}}}\nstatus = call.enqueued(status);",
        crate::java::indent(statements)
    )]
}

fn mapping(native: &str, read_errcode: &str) -> Vec<String> {
    [
        vec!["long address = 0;".to_owned()],
        admitted(
            "call.admit()",
            &format!("address = {native};\nstatus = {read_errcode};"),
        ),
    ]
    .concat()
}
