//! For each role of a parameter: the statements that check it, and the expression that the driver gets.

use super::{Body, Phase, names};
use crate::model::{Extent, Form, Kept, Parameter, Returns, Role, Scalar, Struct, Type};

/// The bit fields that have an `int` constant with bit 31 set, which Java widens with its sign.
const SIGN_EXTENDED: [&str; 3] = [
    "cl_device_type",
    "cl_mem_flags",
    "cl_command_queue_properties",
];

impl Body<'_> {
    pub(super) fn argument(&mut self, parameter: &Parameter) -> String {
        let name = parameter.name.as_str();
        let optional = parameter.optional;
        let (given, present) = (self.unwrapped(parameter), self.present(parameter));
        if let Some([flags, flag]) = &parameter.needs_flag {
            self.step(
                Phase::Scalars,
                format!(
                    "Values.checkFlag(call, {flags}, Constants.{flag}, \"{flags}\", \"{flag}\");"
                ),
            );
        }
        match &parameter.role {
            Role::Scalar { .. } if parameter.c_type.name == "cl_command_queue_properties" => {
                format!("Values.queueProperties(call, Values.bitField({name}))")
            }
            Role::Scalar { .. } if SIGN_EXTENDED.contains(&parameter.c_type.name.as_str()) => {
                format!("Values.bitField({name})")
            }
            Role::Scalar { non_negative, .. } => {
                if *non_negative {
                    self.step(
                        Phase::Scalars,
                        format!("call.nonNegative({name}, \"{name}\");"),
                    );
                }
                name.to_owned()
            }
            Role::Blocking => self.local(
                Phase::Blocking,
                "int",
                name,
                format!("call.blocking({name})"),
            ),
            Role::Count(of) => self.count(name, self.parameter(of)),
            Role::Size(of) if self.java_type(parameter).is_none() => self.local(
                Phase::Scalars,
                "long",
                name,
                format!("HostMemory.sizeBytes({of})"),
            ),
            Role::Size(_) => self.local(
                Phase::Scalars,
                "long",
                name,
                format!("call.nonNegative({name}, \"{name}\")"),
            ),
            Role::Lengths(of) => format!("{of}_.lengths()"),
            Role::Ticket(of) => {
                self.local(Phase::Claims, "long", name, format!("call.register({of}_)"))
            }
            Role::Null | Role::Derived => "0".to_owned(),
            Role::Address if parameter.form(self.overload) == Form::Boxed => self.local(
                Phase::Values,
                "long",
                name,
                format!("call.longAt(Values.copy(call, {present}, 1, \"{name}\"))"),
            ),
            Role::Address => name.to_owned(),
            Role::Errcode => self.local(
                Phase::Values,
                "long",
                name,
                format!("Values.errcodeSlot(call, {name}, \"{name}\")"),
            ),
            Role::Event => self.local(
                Phase::Event,
                "long",
                name,
                format!("call.eventSlot({present}, \"{name}\")"),
            ),
            Role::Handle { .. } if optional => self.local(
                Phase::Lists,
                "long",
                name,
                format!("call.pinOptional({given}, \"{name}\")"),
            ),
            Role::Handle { must_be, .. } => {
                if let Some(kind) = must_be {
                    self.step(
                        Phase::Scalars,
                        format!("((MemState) {name}_).checkIs{kind}(call, \"{name}\");"),
                    );
                }
                self.local(
                    Phase::Handles,
                    "Resource",
                    name,
                    format!("call.pin({given}, \"{name}\")"),
                ) + ".address"
            }
            Role::Handles { kind, waits, .. } => {
                if *waits {
                    self.step(Phase::WaitList, format!("call.waitList({name}_);"));
                }
                let kind = if parameter.form(self.overload) == Form::Usual {
                    format!("Kind.{kind}, ")
                } else {
                    String::new()
                };
                self.local(
                    Phase::Lists,
                    "HandleList",
                    name,
                    format!("HandleList.of(call, {kind}{given}, \"{name}\", {optional})"),
                ) + ".address()"
            }
            Role::HandlesOut { kind, owned, count } => {
                let capacity = self.dependent(|role| matches!(role, Role::Count(of) if of == name));
                self.after.push(format!("status = Creation.listed(call, status, Kind.{kind}, {owned}, {name}_, {capacity}, {count}_);"));
                self.output(parameter, &capacity)
            }
            Role::Array {
                element,
                length,
                out,
            } => self.array(parameter, element, length, *out),
            Role::Struct(layout) => self.structure(parameter, layout),
            Role::Properties { pairs, .. } => {
                let shape = if *pairs { "pairs" } else { "terminated" };
                self.local(
                    Phase::Lists,
                    "long",
                    name,
                    format!("PropertyLists.{shape}(call, {present}, \"{name}\")"),
                )
            }
            Role::Text {
                build_options: true,
            } => self.local(
                Phase::Values,
                "long",
                name,
                format!("Texts.buildOptions(call, {name}, \"{name}\")"),
            ),
            Role::Text { .. } => self.local(
                Phase::Values,
                "long",
                name,
                format!("Texts.copy(call, {name}, \"{name}\", {optional})"),
            ),
            Role::Blobs { content, length } => self.blobs(parameter, content, length.as_deref()),
            Role::Data { .. } if parameter.form(self.overload) == Form::Absent => "0".to_owned(),
            Role::Data {
                extent,
                written,
                kept,
                ..
            } => self.data(parameter, extent, *written, kept),
            Role::Info(query) => {
                let size = self.size_of(name);
                self.local(
                    Phase::Memory,
                    "long",
                    name,
                    format!("Info.target(call, {query}, {name}, {size}, \"{name}\")"),
                )
            }
            Role::Color(image) => self.local(
                Phase::Values,
                "long",
                name,
                format!("Values.color(call, {present}, {image}_, \"{name}\")"),
            ),
            Role::Mapping(mem) => {
                self.after.push(format!("{name}_.settle(status);"));
                self.local(
                    Phase::Claims,
                    "Mappings.Unmapping",
                    name,
                    format!("Mappings.unmap(call, {mem}_, {present}, \"{name}\")"),
                )
            }
            Role::Shared {
                length,
                written,
                kept,
            } => {
                let length = length
                    .as_ref()
                    .map_or("0".to_owned(), |length| self.value(length));
                let lifetime = lifetime(kept);
                self.local(
                    Phase::Memory,
                    "long",
                    name,
                    format!(
                        "Location.{lifetime}(call, {present}, {length}, {written}, \"{name}\")"
                    ),
                )
            }
            Role::Callback { arguments, .. } => {
                let arguments: String = arguments
                    .iter()
                    .map(|argument| format!(", {}", self.value(argument)))
                    .collect();
                let made = format!("Registrations.of({present}{arguments})");
                self.local(
                    Phase::Values,
                    "Registration",
                    name,
                    if optional {
                        format!("{name} == null ? null : {made}")
                    } else {
                        made
                    },
                );
                let created = if matches!(self.function.returns, Returns::Handle { .. }) {
                    "result_"
                } else {
                    "null"
                };
                self.after.push(format!("call.settle(status, {created});"));
                format!("Registration.function({name}_)")
            }
        }
    }

    /// The value of the parameter that has this role towards another.
    fn dependent(&self, test: impl Fn(&Role) -> bool) -> String {
        let found = self
            .function
            .parameters
            .iter()
            .find(|parameter| test(&parameter.role));
        self.value(
            &found
                .expect("the model has checked that every pointer has a length")
                .name,
        )
    }

    fn size_of(&self, name: &str) -> String {
        self.dependent(|role| matches!(role, Role::Size(of) if of == name))
    }

    fn count(&mut self, name: &str, list: &Parameter) -> String {
        let per_element = match &list.role {
            Role::Handles { .. } | Role::Blobs { .. } => return self.value(name),
            Role::Array {
                element: Type::Struct(layout),
                ..
            } => format!(" / {}", layout.size_bytes),
            _ => String::new(),
        };
        self.local(
            Phase::Scalars,
            "int",
            name,
            format!("Values.remaining({}){per_element}", self.unwrapped(list)),
        )
    }

    fn output(&mut self, parameter: &Parameter, count: &str) -> String {
        let name = &parameter.name;
        self.after.push(format!(
            "Values.writeBack(call, {name}_, {}, {count});",
            self.unwrapped(parameter)
        ));
        let is_count =
            self.function.parameters.iter().any(
                |other| matches!(&other.role, Role::HandlesOut { count, .. } if count == name),
            );
        let is_pitch =
            matches!(&self.function.returns, Returns::ImageMapping(names) if names.contains(name));
        let present = self.present(parameter);
        let output = if is_count || is_pitch {
            format!("Values.outputSlot(call, {present}, \"{name}\")")
        } else {
            format!("Values.output(call, {present}, {count}, \"{name}\")")
        };
        self.local(Phase::Extents, "long", name, output)
    }

    fn array(&mut self, parameter: &Parameter, element: &Type, length: &str, out: bool) -> String {
        let name = &parameter.name;
        let mut count = self.value(length);
        if let Type::Struct(layout) = element {
            count = format!("{}L * {count}", layout.size_bytes);
            self.step(
                Phase::Values,
                format!("HostMemory.checkNativeOrder(call, {name}, \"{name}\");"),
            );
        }
        if out {
            return self.output(parameter, &count);
        }
        let copy = if matches!(element, Type::Scalar(Scalar::Size)) {
            "sizes"
        } else {
            "copy"
        };
        self.local(
            Phase::Values,
            "long",
            name,
            format!(
                "Values.{copy}(call, {}, {count}, \"{name}\")",
                self.present(parameter)
            ),
        )
    }

    fn structure(&mut self, parameter: &Parameter, layout: &Struct) -> String {
        let name = &parameter.name;
        let copy = format!(
            "Values.struct(call, {}, {}, \"{name}\")",
            self.present(parameter),
            layout.size_bytes
        );
        let local = self.local(Phase::Values, "long", name, copy);
        for member in &layout.members {
            let (offset, path) = (member.offset_bytes, format!("{name}.{}", member.name));
            match &member.of {
                Type::Handle { kind, .. } => self.step(
                    Phase::Values,
                    format!("Values.pinMember(call, {local}, {offset}, Kind.{kind}, \"{path}\");"),
                ),
                Type::Scalar(Scalar::Size) => self.step(
                    Phase::Values,
                    format!("Values.checkSizeMember(call, {local}, {offset}, \"{path}\");"),
                ),
                _ => {}
            }
        }
        local
    }

    fn blobs(&mut self, parameter: &Parameter, content: &str, length: Option<&str>) -> String {
        let name = &parameter.name;
        let common = format!(
            "call, Blobs.Content.{content}, {}, \"{name}\"",
            self.present(parameter)
        );
        let lengths = self
            .function
            .parameters
            .iter()
            .find(|other| matches!(&other.role, Role::Lengths(of) if of == name));
        let made = match (parameter.form(self.overload), lengths, length) {
            (Form::Packed, Some(lengths), _) => format!(
                "Blobs.packed({common}, {}, \"{}\")",
                self.present(lengths),
                lengths.name
            ),
            (Form::Packed, None, Some(length)) => {
                format!("Blobs.packed({common}, {})", self.value(length))
            }
            _ => format!("Blobs.of({common})"),
        };
        let local = self.local(Phase::Values, "Blobs", name, made);
        if let Some(length) = length {
            let other = if let Role::Count(of) = &self.parameter(length).role {
                of
            } else {
                length
            };
            self.step(
                Phase::Values,
                format!(
                    "Values.checkCount(call, {local}.count(), {}, \"{name}\", \"{other}\");",
                    self.value(length)
                ),
            );
        }
        local + ".address()"
    }

    fn data(
        &mut self,
        parameter: &Parameter,
        extent: &Extent,
        written: bool,
        kept: &Kept,
    ) -> String {
        let name = &parameter.name;
        let needed = match extent {
            Extent::Whole => self.size_of(name),
            Extent::Bytes(size) => self.value(size),
            Extent::Rect(rect) => self.rect(rect),
            Extent::Image([image, region, row, slice]) => {
                format!(
                    "Extents.image(call, {}, {})",
                    self.values(&[image, region, row, slice]),
                    names(["", region, row, slice])
                )
            }
            Extent::NewImage([format, width, height, row], deep) => {
                let [depth, slice] = deep.clone().unwrap_or(["1".to_owned(), "0".to_owned()]);
                let values = self.values(&[format, width, height, &depth, row, &slice]);
                format!(
                    "Extents.newImage(call, {values}, {})",
                    names([
                        "",
                        &match deep {
                            Some(_) => format!("{width}, {height}, {depth}"),
                            None => format!("{width}, {height}"),
                        },
                        row,
                        deep.as_ref().map_or(height, |_| &slice)
                    ])
                )
            }
            Extent::Described([format, description]) => format!(
                "Extents.describedImage(call, {format}_, {description}_, \"{description}\")"
            ),
        };
        let needed = if parameter.optional {
            format!("{name} == null ? 0 : {needed}")
        } else {
            needed
        };
        self.step(Phase::Extents, format!("long {name}_bytes = {needed};"));
        let mut direction = written.to_string();
        if let Kept::Object(flags) = kept {
            direction = flags
                .clone()
                .unwrap_or("Constants.CL_MEM_USE_HOST_PTR".to_owned());
            self.after.push(format!(
                "HostMemory.backs(result_, {name}, {name}_, {direction});"
            ));
        }
        let address = format!(
            "HostMemory.{}(call, {}, {name}_bytes, {direction}, \"{name}\")",
            lifetime(kept),
            self.present(parameter)
        );
        self.local(Phase::Memory, "long", name, address)
    }
}

fn lifetime(kept: &Kept) -> &'static str {
    match kept {
        Kept::Call => "forCall",
        Kept::Command => "forCommand",
        Kept::Object(_) => "forObject",
    }
}
