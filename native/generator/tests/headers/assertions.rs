//! What the spec says, as static assertions in C.

use crate::compiler::Headers;
use ferrocl_generator::model::{Function, Scalar, Spec, Struct, Type};
use ferrocl_generator::syntax::{CType, Constant};
use std::collections::{BTreeMap, BTreeSet};

/// Declared by other projects' headers, so the prelude's stand-ins prove nothing about them.
const FOREIGN_TYPES: [&str; 6] = [
    "UINT",
    "HANDLE",
    "D3DFORMAT",
    "DXGI_FORMAT",
    "VASurfaceID",
    "VAImageFormat",
];

#[derive(Default)]
pub struct Assertions {
    pub source: String,
    /// How many assertions there are of each kind.
    pub checked: BTreeMap<&'static str, usize>,
    /// The names that could not be checked.
    pub absent: BTreeSet<String>,
}

impl Assertions {
    pub fn about(spec: &Spec, headers: &Headers) -> Self {
        let mut all = Self::default();
        for (name, declared) in spec.types.all() {
            let is_listed = headers.declares(name) && !FOREIGN_TYPES.contains(&name);
            match declared {
                Type::Void | Type::Opaque | Type::Callback { .. } => {}
                _ if !is_listed => drop(all.absent.insert(name.to_owned())),
                Type::Struct(layout) => all.layout(layout),
                _ => all.assert("type", name, &has_type(&format!("({name})0"), declared)),
            }
        }
        let other_revisions = spec.classes.iter().filter(|class| {
            class.revisions.is_some_and(|[first, last]| {
                !headers
                    .revision(&class.extensions[0])
                    .is_some_and(|it| (first..=last).contains(&it))
            })
        });
        for class in other_revisions {
            all.absent
                .extend(class.functions.iter().map(|it| it.name.clone()));
            all.absent
                .extend(class.constants.iter().map(|it| it.name.clone()));
        }
        for constant in spec.distinct_constants() {
            if all.is_listed(&constant.name, headers) {
                all.assert("constant", &constant.name, &has_value(constant));
            }
        }
        for function in spec.distinct_functions() {
            if all.is_listed(&function.name, headers) {
                all.assert("function", &function.name, &has_prototype(function, spec));
            }
        }
        all
    }

    fn is_listed(&mut self, name: &str, headers: &Headers) -> bool {
        if !headers.declares(name) {
            self.absent.insert(name.to_owned());
        }
        !self.absent.contains(name)
    }

    fn assert(&mut self, kind: &'static str, name: &str, condition: &str) {
        self.source += &format!("_Static_assert({condition}, \"{kind} {name} differs\");\n");
        *self.checked.entry(kind).or_default() += 1;
    }

    fn layout(&mut self, layout: &Struct) {
        let Struct {
            name,
            size_bytes,
            alignment_bytes,
            ..
        } = layout;
        self.assert(
            "struct",
            name,
            &format!("sizeof({name}) == {size_bytes} && _Alignof({name}) == {alignment_bytes}"),
        );
        // In C this one is a union, of which the spec has the only useful arm.
        let arm = if name == "cl_device_topology_amd" {
            "pcie."
        } else {
            ""
        };
        for member in &layout.members {
            let value = format!("(({name} *)0)->{arm}{}", member.name);
            let shape = match member.array_length {
                Some(length) => format!("sizeof({value}) == {}", length * member.of.size_bytes()),
                None => has_type(&value, &member.of),
            };
            self.assert(
                "member",
                &format!("{name}.{}", member.name),
                &format!(
                    "offsetof({name}, {arm}{}) == {} && {shape}",
                    member.name, member.offset_bytes
                ),
            );
        }
    }
}

fn has_type(value: &str, expected: &Type) -> String {
    let same_class = |example: &str| {
        format!("__builtin_classify_type({value}) == __builtin_classify_type({example})")
    };
    let nature = match expected {
        Type::Struct(inner) => format!(
            "__builtin_types_compatible_p(__typeof__({value}), {})",
            inner.name
        ),
        Type::Scalar(Scalar::Float | Scalar::Double) => same_class("0.0"),
        Type::Scalar(Scalar::Char | Scalar::Byte | Scalar::Short) => same_class("0"),
        Type::Scalar(Scalar::Int | Scalar::Long | Scalar::IntPtr) => {
            format!("{} && (__typeof__({value}))-1 < 0", same_class("0"))
        }
        Type::Scalar(Scalar::Uint | Scalar::Ulong | Scalar::Size) => {
            format!("{} && (__typeof__({value}))-1 > 0", same_class("0"))
        }
        _ => same_class("(void *)0"),
    };
    format!("sizeof({value}) == {} && {nature}", expected.size_bytes())
}

/// A Java `int` has the same 32 bits whether C takes them as signed or not.
fn has_value(constant: &Constant) -> String {
    let Constant {
        name,
        value,
        is_long,
        ..
    } = constant;
    let equals = |bits: u64| format!("(cl_ulong)({name}) == {bits}ULL");
    if *is_long || *value < 0 {
        equals(*value as u64)
    } else {
        format!(
            "{} || {}",
            equals(*value as u64),
            equals(*value as i32 as u64)
        )
    }
}

fn has_prototype(function: &Function, spec: &Spec) -> String {
    let spell = |c_type: &CType| match spec.types.named(&c_type.name, &function.place).unwrap() {
        Type::Callback { parameters, .. } => format!(
            "void (*)({})",
            list(parameters.iter().map(CType::to_string))
        ),
        _ => c_type.to_string(),
    };
    format!(
        "__builtin_types_compatible_p(__typeof__({}), {} ({}))",
        function.name,
        function.c_result,
        list(
            function
                .c_parameters()
                .map(|parameter| spell(&parameter.c_type))
        )
    )
}

/// In C an empty list would match any parameters.
fn list(parameters: impl Iterator<Item = String>) -> String {
    parameters
        .reduce(|all, next| format!("{all}, {next}"))
        .unwrap_or_else(|| "void".to_owned())
}
