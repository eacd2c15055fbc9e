//! Emits the internal layer's tables.

use super::api::field;
use super::holder;
use super::signature::primitive;
use crate::model::{Scalar, Spec, Type};
use crate::syntax::{Constant, Group};
use std::collections::BTreeSet;

pub fn natives(spec: &Spec) -> String {
    let methods = spec
        .distinct_functions()
        .into_iter()
        .filter(|function| function.has_shim())
        .map(|function| {
            let result = if function.calls_back {
                "long"
            } else {
                function.result_carrier().map_or("void", primitive)
            };
            let parameters: String = function
                .c_parameters()
                .map(|it| format!(", {} {}", primitive(it.carrier), it.name))
                .collect();
            format!(
                "\npublic static native {result} {}(long function{parameters});\n",
                function.name
            )
        });
    holder(
        "One unchecked native method for each function. The first argument is the function's address.",
        "Native",
        &methods.collect::<String>(),
    )
}

pub fn entries(spec: &Spec) -> String {
    let mut seen = BTreeSet::new();
    let mut fields = String::new();
    for (class, function) in spec.functions() {
        let index = seen.len();
        if seen.insert(&function.entry) {
            let extensions: Vec<String> = class
                .extensions
                .iter()
                .filter(|_| !function.of_loader)
                .map(|it| format!("\"{it}\""))
                .collect();
            let [first, last] = class.revisions.unwrap_or_default();
            fields += &format!(
                "public static final Entry {} = new Entry({index}, \"{}\", {:#X}, {}, List.of({}), {}, {first:#X}, {last:#X});\n",
                function.entry,
                function.name,
                function.since.unwrap_or(class.version),
                function
                    .until
                    .map_or("Integer.MAX_VALUE".to_owned(), |until| format!(
                        "{until:#X}"
                    )),
                extensions.join(", "),
                function
                    .feature
                    .as_ref()
                    .map_or("null".to_owned(), |feature| format!(
                        "Feature.{}",
                        feature.to_uppercase()
                    )),
            );
        }
    }
    holder(
        "Every function, and what gates it.",
        "Entries",
        &format!("\nstatic final int COUNT = {};\n\n{fields}", seen.len()),
    )
}

pub fn constants(spec: &Spec) -> String {
    let fields: String = spec.distinct_constants().into_iter().map(field).collect();
    holder(
        "Every constant, for the layer below the public classes.",
        "Constants",
        &format!("\n{fields}"),
    )
}

fn shape(spec: &Spec, constant: &Constant) -> Option<String> {
    let Group::Query { result, is_array } = &constant.group else {
        return None;
    };
    let shape = match (spec.types.value(result, &constant.place).ok()?, is_array) {
        (Type::Scalar(Scalar::Address), true) if result.name == "uchar" => "POINTERS",
        (Type::Scalar(Scalar::Char), true) => "TEXT",
        (Type::Scalar(Scalar::Byte), true) => "BYTES",
        (Type::Struct(_), _) | (_, true) => "NUMBERS",
        (Type::Scalar(Scalar::Int), false) => "SIGNED",
        _ => "UNSIGNED",
    };
    Some(format!("Query.Shape.{shape}"))
}

pub fn catalog(spec: &Spec) -> String {
    let errors = switch(spec, |constant| {
        (constant.group == Group::Error || constant.name == "CL_SUCCESS")
            .then(|| format!("\"{}\"", constant.name))
    });
    let queries = switch(spec, |constant| {
        let Group::Query { result, is_array } = &constant.group else {
            return None;
        };
        Some(format!(
            "new Query(\"{}\", \"{result}{}\")",
            constant.name,
            if *is_array { "[]" } else { "" }
        ))
    });
    // Apart from the names, whose method is too big for the JIT.
    let shapes = switch(spec, |constant| shape(spec, constant));
    let methods = [
        ("@Nullable String errorName", errors),
        ("@Nullable Query query", queries),
        ("Query.@Nullable Shape shape", shapes),
    ];
    let members = methods
        .map(|(method, body)| format!("\npublic static {method}(int value) {{\n{body}}}\n"))
        .concat();
    holder(
        "Error codes and info queries by value. Where names share a value, the core's or Khronos's wins.",
        "Catalog",
        &members,
    )
}

fn switch(spec: &Spec, result: impl Fn(&Constant) -> Option<String>) -> String {
    let mut seen = BTreeSet::new();
    let case = |constant: &Constant| {
        result(constant)
            .filter(|_| seen.insert(constant.value))
            .map(|it| format!("        case {} -> {it};\n", constant.literal))
    };
    let cases: String = spec
        .distinct_constants()
        .into_iter()
        .filter_map(case)
        .collect();
    format!("    return switch (value) {{\n{cases}        default -> null;\n    }};\n")
}
