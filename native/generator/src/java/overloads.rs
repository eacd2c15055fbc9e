//! Emits the table from which the tests give every overload each bad argument.
//!
//! A line of `key=value` words describes an overload, and an indented one each of its Java parameters.

use super::signature::{java_type, narrower_types};
use super::version_text;
use crate::model::{Class, Effect, Extent, Form, Function, Kept, Parameter, Returns};
use crate::model::{Role, Scalar, Spec, Type};
use crate::syntax::Group;

#[derive(Default)]
struct Line(Vec<String>);

impl Line {
    fn put(&mut self, key: &str, value: impl ToString) {
        self.0.push(format!("{key}={}", value.to_string()));
    }

    fn list<T: AsRef<str>>(&mut self, key: &str, values: impl IntoIterator<Item = T>) {
        let values: Vec<String> = values.into_iter().map(|it| it.as_ref().into()).collect();
        if !values.is_empty() {
            self.put(key, values.join(","));
        }
    }

    fn flag(&mut self, key: &str, set: bool) {
        self.0.extend(set.then(|| key.to_owned()));
    }
}

pub fn table(spec: &Spec) -> String {
    let mut text = "# Generated from native/spec. Do not edit.\n".to_owned();
    for (class, function) in spec.functions() {
        for overload in 0..function.overloads() {
            text += &format!("{}\n", heading(class, function, overload).0.join(" "));
            for parameter in &function.parameters {
                if let Some(line) = describe(spec, function, parameter, overload) {
                    text += &format!("  {}\n", line.0.join(" "));
                }
            }
        }
    }
    text
}

fn heading(class: &Class, function: &Function, overload: usize) -> Line {
    let mut line = Line::default();
    line.put("class", &class.name);
    line.put("name", &function.name);
    let alias = function.alias.iter().filter(|(at, _)| *at == overload);
    line.list("alias", alias.map(|(_, name)| name));
    line.put(
        "since",
        version_text(function.since.unwrap_or(class.version)),
    );
    line.list("until", function.until.map(version_text));
    line.list("extensions", &class.extensions);
    line.list("feature", &function.feature);
    line.list("successor", &function.successor);
    line.flag("of_loader", function.of_loader);
    line.flag("by_hand", function.effect == Some(Effect::ByHand));
    line
}

fn describe(
    spec: &Spec,
    function: &Function,
    parameter: &Parameter,
    overload: usize,
) -> Option<Line> {
    let mut line = Line::default();
    line.put("name", &parameter.name);
    line.put("type", java_type(function, parameter, overload)?);
    line.list("narrower", narrower_types(parameter, overload));
    line.put("c_type", &parameter.c_type.name);
    let c_index = function
        .c_parameters()
        .position(|it| it.name == parameter.name);
    line.list("c_index", c_index.map(|it| it.to_string()));
    let role = role(spec, function, parameter, &mut line);
    line.put("role", role);
    line.flag(
        "optional",
        parameter.optional || parameter.form(overload) == Form::Object,
    );
    line.list("needs_flag", parameter.needs_flag.iter().flatten());
    line.list("measures", measured(function, parameter));
    Some(line)
}

/// Adds the details of the parameter's role, and returns its name.
fn role(spec: &Spec, function: &Function, parameter: &Parameter, line: &mut Line) -> &'static str {
    match &parameter.role {
        Role::Scalar { non_negative, .. } => {
            line.flag("non_negative", *non_negative);
            line.list("query", numeric_query(spec, &parameter.c_type.name));
            "scalar"
        }
        Role::Size(_) => {
            line.flag("non_negative", true);
            "scalar"
        }
        Role::Blocking => "blocking",
        Role::Lengths(_) => "lengths",
        Role::Address => "address",
        Role::Errcode | Role::Event => {
            line.flag("written", true);
            line.put("length", 1);
            "array"
        }
        Role::Handle { java, must_be } => {
            line.put("of", java);
            line.list("must_be", must_be);
            "handle"
        }
        Role::Handles { java, .. } => {
            line.put("of", java);
            "handles"
        }
        Role::HandlesOut { .. } => {
            line.flag("written", true);
            "array"
        }
        Role::Array {
            element,
            length,
            out,
        } => {
            line.flag("written", *out);
            line.list("length", visible_length(function, parameter, length));
            line.flag(
                "non_negative",
                !out && matches!(element, Type::Scalar(Scalar::Size)),
            );
            if let Type::Struct(layout) = element {
                line.put("bytes", layout.size_bytes);
            }
            "array"
        }
        Role::Struct(layout) => {
            line.put("of", &layout.java);
            line.put("bytes", layout.size_bytes);
            for member in &layout.members {
                let key = match member.of {
                    Type::Scalar(Scalar::Size) => "size_at",
                    Type::Handle { .. } => "handle_at",
                    _ => continue,
                };
                line.put(key, member.offset_bytes);
            }
            "struct"
        }
        Role::Properties { .. } => "properties",
        Role::Text { .. } => "text",
        Role::Blobs { content, length } => {
            line.put("content", content.to_lowercase());
            let length = length
                .as_ref()
                .and_then(|it| visible_length(function, parameter, it));
            line.list("length", length);
            "blobs"
        }
        Role::Data {
            extent,
            written,
            kept,
            ..
        } => {
            line.flag("written", *written || *kept == Kept::Object(None));
            if let Kept::Object(flags) = kept {
                line.list("used_if", flags);
            }
            line.put("extent", extent_name(extent));
            "data"
        }
        Role::Info(_) => {
            line.flag("written", true);
            "info"
        }
        Role::Color(_) => "color",
        Role::Mapping(_) => "mapping",
        Role::Shared {
            length, written, ..
        } => {
            line.flag("written", *written);
            line.list("length", length);
            "shared"
        }
        Role::Callback { java, .. } => {
            line.put("of", java);
            "callback"
        }
        Role::Count(_) | Role::Ticket(_) | Role::Null | Role::Derived => "hidden",
    }
}

fn extent_name(extent: &Extent) -> &'static str {
    match extent {
        Extent::Whole => "whole",
        Extent::Bytes(_) => "bytes",
        Extent::Rect(_) => "rect",
        Extent::Image(_) => "image",
        Extent::NewImage(_, None) => "flat_image",
        Extent::NewImage(_, Some(_)) | Extent::Described(_) => "deep_image",
    }
}

/// A number, or the Java parameter that gives it. Nothing if the list gives its own length.
fn visible_length(function: &Function, list: &Parameter, length: &str) -> Option<String> {
    match function.parameter(length).map(|it| &it.role) {
        Some(Role::Count(of)) => (*of != list.name).then(|| of.clone()),
        _ => Some(length.to_owned()),
    }
}

/// A query of this type whose result is a number, so that byte order matters.
fn numeric_query(spec: &Spec, c_type: &str) -> Option<String> {
    let mut constants = spec.classes.iter().flat_map(|class| &class.constants);
    let found = constants.find(|constant| {
        constant.c_type == c_type
            && matches!(&constant.group, Group::Query { result, is_array: false } if result.pointers == 0)
    });
    found.map(|constant| constant.value.to_string())
}

/// The parameters whose extent depends on this one, itself included if it enters arithmetic that can overflow.
fn measured<'a>(function: &'a Function, parameter: &'a Parameter) -> Vec<&'a String> {
    let name = &parameter.name;
    let sized = |other: &&Parameter| match &other.role {
        Role::Data {
            kept: Kept::Object(Some(flags)),
            ..
        } if flags == name => false,
        Role::Data { .. } | Role::Array { .. } | Role::Shared { .. } => {
            other.references().contains(&name)
        }
        _ => false,
    };
    let mut names: Vec<&String> = function
        .parameters
        .iter()
        .filter(sized)
        .map(|other| &other.name)
        .collect();
    let on_device = function
        .device_rects
        .iter()
        .flatten()
        .chain(function.device_regions.iter().flatten())
        .any(|it| it == name);
    if on_device || matches!(&function.returns, Returns::Mapping([_, size]) if size == name) {
        names.push(name);
    }
    names
}
