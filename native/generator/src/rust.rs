//! Emits the Rust shims: one `shim!` for each function.

use crate::model::{Function, Scalar, Spec};

fn rust_type(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Int => "i32",
        Scalar::Uint => "u32",
        Scalar::Long => "i64",
        Scalar::Ulong => "u64",
        Scalar::Size => "usize",
        Scalar::IntPtr => "isize",
        _ => "Pointer",
    }
}

fn shim(function: &Function) -> String {
    let parameters: Vec<String> = function
        .c_parameters()
        .map(|it| format!("{}: {}", it.name, rust_type(it.carrier)))
        .collect();
    format!(
        "shim!(Java_dev_ferrocl_internal_Native_{}({}) -> {}{}{});\n",
        function.name.replace('_', "_1"),
        parameters.join(", "),
        function.result_carrier().map_or("()", rust_type),
        if function.initialises {
            ", in crate::signals::guarded"
        } else {
            ""
        },
        if function.calls_back {
            ", in crate::callbacks::collecting => i64"
        } else {
            ""
        },
    )
}

pub fn emit(spec: &Spec) -> String {
    let shims: String = spec
        .distinct_functions()
        .into_iter()
        .filter(|function| function.has_shim())
        .map(shim)
        .collect();
    format!(
        "// Generated from native/spec. Do not edit.\n\nuse crate::shim::{{Pointer, shim}};\n\n{shims}"
    )
}
