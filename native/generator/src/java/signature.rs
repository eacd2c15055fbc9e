//! How parameters and results look in Java.

use crate::model::{Extent, Form, Function, Kept, Parameter, Returns, Role, Scalar, Type};

pub fn primitive(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Char | Scalar::Byte => "byte",
        Scalar::Short => "short",
        Scalar::Int | Scalar::Uint => "int",
        Scalar::Float => "float",
        Scalar::Double => "double",
        _ => "long",
    }
}

fn buffer_of(element: &Type) -> &'static str {
    match element {
        Type::Scalar(Scalar::Int | Scalar::Uint) => "IntBuffer",
        Type::Scalar(Scalar::Long | Scalar::Ulong) => "LongBuffer",
        Type::Struct(_) => "ByteBuffer",
        _ => "PointerBuffer",
    }
}

/// The Java type of a parameter in one overload, or nothing if the binding supplies it.
pub fn java_type(function: &Function, parameter: &Parameter, overload: usize) -> Option<String> {
    let other = |name: &str| {
        function
            .parameter(name)
            .map(|it| (&it.role, it.form(overload)))
    };
    let java: &str = match (&parameter.role, parameter.form(overload)) {
        (Role::Size(of), _) if matches!(other(of), Some((_, Form::Absent))) => "long",
        (Role::Lengths(of), _) if matches!(other(of), Some((_, Form::Packed))) => "PointerBuffer",
        (
            Role::Count(_)
            | Role::Size(_)
            | Role::Lengths(_)
            | Role::Ticket(_)
            | Role::Null
            | Role::Derived,
            _,
        )
        | (_, Form::Absent) => return None,
        (Role::Scalar { .. } | Role::Blocking, _) => primitive(parameter.carrier),
        (Role::Address, Form::Usual) => "long",
        (Role::Errcode, _) => "IntBuffer",
        (Role::Handle { java, .. }, _) | (Role::Handles { java, .. }, Form::One) => java,
        (Role::Handles { java, .. }, Form::Array) => return Some(format!("{java}[]")),
        (Role::Address | Role::Event | Role::Handles { .. } | Role::HandlesOut { .. }, _) => {
            "PointerBuffer"
        }
        (Role::Array { .. }, Form::Array) => "long[]",
        (Role::Array { element, .. }, _) => buffer_of(element),
        (Role::Properties { .. }, Form::Longs) => "LongBuffer",
        (Role::Properties { element, .. }, _) => buffer_of(&Type::Scalar(*element)),
        (Role::Struct(layout), Form::Typed) => &layout.java,
        (Role::Shared { .. }, Form::Array) => "CLPointer[]",
        (Role::Shared { .. }, _) => "CLPointer",
        (Role::Callback { java, .. }, _) => java,
        (_, Form::Object) => "CLObject",
        (_, Form::String) => "CharSequence",
        (_, Form::Strings) => "CharSequence[]",
        (_, Form::Array) => "ByteBuffer[]",
        (Role::Data { elements, .. }, _) if !elements.is_empty() => "Buffer",
        _ => "ByteBuffer",
    };
    Some(java.to_owned())
}

/// The narrower types that get an overload of their own, as in LWJGL 2.
pub fn narrower_types(parameter: &Parameter, overload: usize) -> Vec<String> {
    match (&parameter.role, parameter.form(overload)) {
        (Role::Data { elements, .. }, Form::Usual) => elements
            .iter()
            .map(|it| format!("{}{}Buffer", it[..1].to_uppercase(), &it[1..]))
            .collect(),
        (Role::Callback { class, .. }, _) => class.iter().cloned().collect(),
        _ => Vec::new(),
    }
}

pub fn declaration(parameter: &Parameter, java: &str, overload: usize) -> String {
    let name = &parameter.name;
    let nullable = parameter.optional || parameter.form(overload) == Form::Object;
    if !nullable || matches!(java, "int" | "long") {
        format!("{java} {name}")
    } else if let Some(element) = java.strip_suffix("[]") {
        format!("{element} @Nullable [] {name}")
    } else {
        format!("@Nullable {java} {name}")
    }
}

pub fn result_type(function: &Function) -> &str {
    match &function.returns {
        Returns::Nothing => "void",
        Returns::Status => "int",
        Returns::Address => "long",
        Returns::Handle { java, .. } => java,
        Returns::Mapping(_) | Returns::ImageMapping(_) => "@Nullable ByteBuffer",
        Returns::Allocation { .. } => "@Nullable CLPointer",
    }
}

pub fn describe_result(function: &Function) -> Option<&'static str> {
    Some(match function.returns {
        Returns::Nothing => return None,
        Returns::Status => "{@code CL_SUCCESS} or an error code",
        Returns::Address => "the address, or 0",
        Returns::Handle { .. } => "the new object; after a failure, a handle that is not valid",
        Returns::Mapping(_) | Returns::ImageMapping(_) => {
            "a view in native byte order, valid until it is unmapped; null after a failure"
        }
        Returns::Allocation { .. } => "the start of the new memory, or null after a failure",
    })
}

/// What the spec knows of a parameter, for its Javadoc.
pub fn describe(parameter: &Parameter) -> String {
    let code = |text: &dyn std::fmt::Display| format!("{{@code {text}}}");
    let what = match &parameter.role {
        Role::Blocking => "{@code CL_TRUE} to return only when the command has ended".to_owned(),
        Role::Size(_) => "a size in bytes".to_owned(),
        Role::Lengths(of) => format!("the bytes of each piece of {}", code(of)),
        Role::Address => format!("a raw {}, which cannot be checked", code(&parameter.c_type)),
        Role::Errcode => "receives the error code".to_owned(),
        Role::Event => {
            "receives the address of the command's event, which the caller releases".to_owned()
        }
        Role::Handle {
            must_be: Some(kind),
            ..
        } => format!("an open {}", kind.to_lowercase()),
        Role::Handle { .. } => format!("an open {}", code(&parameter.c_type)),
        Role::Handles { waits: true, .. } => "the events to wait for".to_owned(),
        Role::Handles { .. } => format!("open objects of type {}", code(&parameter.c_type.name)),
        Role::HandlesOut { .. } => format!(
            "receives as many {} as it has room for",
            code(&parameter.c_type.name)
        ),
        Role::Array { length, out, .. } => format!(
            "{}{} of {}",
            if *out { "receives " } else { "" },
            code(length),
            code(&parameter.c_type.name)
        ),
        Role::Struct(layout) => format!("a {}", code(&layout.name)),
        Role::Properties { .. } => "a list of properties that ends with 0".to_owned(),
        Role::Text { .. } => "text; as bytes, UTF-8 that ends with a NUL".to_owned(),
        Role::Blobs { content, .. } => format!("the {}", content.to_lowercase()),
        Role::Info(_) => "a direct buffer that receives the result".to_owned(),
        Role::Color(_) => {
            "four components, of the kind that the image's channel type takes".to_owned()
        }
        Role::Mapping(_) => "the view that the map returned, which is empty afterwards".to_owned(),
        Role::Shared { .. } => "a place in shared or host memory".to_owned(),
        Role::Callback { .. } => "the callback".to_owned(),
        Role::Data {
            extent,
            written,
            kept,
            ..
        } => format!(
            "the data {} {}{}",
            if *written { "written" } else { "read" },
            if matches!(extent, Extent::Whole) {
                "from position to limit"
            } else {
                "from the position on, which must have room"
            },
            match kept {
                Kept::Call => "",
                Kept::Command => "; kept reachable until the command has ended",
                Kept::Object(_) => "; kept reachable for as long as the new object uses it",
            }
        ),
        _ => format!("a {}", code(&parameter.c_type)),
    };
    if parameter.optional {
        format!("{what}, or null")
    } else {
        what
    }
}
