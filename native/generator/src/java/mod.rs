//! Emits the Java sources.

mod api;
mod body;
mod capabilities;
mod overloads;
mod signature;
mod structs;
mod tables;

use crate::Files;
use crate::lexer::is_word_character;
use crate::model::Spec;
use crate::tree::{JAVA_OUTPUT, OVERLOADS_OUTPUT};
use std::collections::BTreeSet;

const API: &str = "dev.ferrocl.opencl";
const INTERNAL: &str = "dev.ferrocl.internal";

/// What generated code may use from other packages.
const IMPORTS: [(&str, &str); 4] = [
    (
        INTERNAL,
        "Allocation Blobs Call Command Constants Creation Entries Extents Guards HandleList HostMemory Info Kind Location Mappings MemState \
                EventState KernelState QueueState Native PropertyLists Recording Registration Resource Texts Values Version Views Advertised",
    ),
    (
        "java.nio",
        "Buffer ByteBuffer DoubleBuffer FloatBuffer IntBuffer LongBuffer ShortBuffer",
    ),
    ("java.util", "List"),
    ("org.jspecify.annotations", "Nullable"),
];

pub fn emit(spec: &Spec) -> Files {
    let mut files = Files::new();
    let mut add = |package: &str, name: &str, body: String| {
        files.insert(
            format!("{JAVA_OUTPUT}/{}/{name}.java", package.replace('.', "/")).into(),
            source_file(package, &body),
        );
    };
    for class in &spec.classes {
        add(API, &class.name, api::class(spec, class));
    }
    for layout in spec.types.structs().filter(|layout| !layout.by_hand) {
        add(API, &layout.java, structs::class(layout));
    }
    add(API, "CLCapabilitySet", capabilities::class(spec));
    add(INTERNAL, "Native", tables::natives(spec));
    add(INTERNAL, "Entries", tables::entries(spec));
    add(INTERNAL, "Constants", tables::constants(spec));
    add(INTERNAL, "Catalog", tables::catalog(spec));
    files.insert(OVERLOADS_OUTPUT.into(), overloads::table(spec));
    files
}

fn source_file(package: &str, body: &str) -> String {
    let code = body
        .lines()
        .filter(|line| !line.trim_start().starts_with(['*', '/']));
    let words: BTreeSet<&str> = code
        .flat_map(|line| line.split(|character| !is_word_character(character)))
        .filter_map(|path| path.split('.').next())
        .collect();
    let imports: BTreeSet<String> = IMPORTS
        .iter()
        .filter(|(from, _)| *from != package)
        .flat_map(|(from, names)| {
            names
                .split(' ')
                .filter(|name| words.contains(name))
                .map(move |name| format!("import {from}.{name};\n"))
        })
        .collect();
    let gap = if imports.is_empty() { "" } else { "\n" };
    format!(
        "// Generated from native/spec. Do not edit.\npackage {package};\n\n{}{gap}{body}",
        String::from_iter(imports)
    )
}

/// A spec's sentence as Javadoc: backticks mark code, and the rest is plain text.
fn javadoc_text(doc: &str) -> String {
    let escaped = doc
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('@', "&#64;")
        .replace('\\', "&#92;")
        .replace("*/", "*&#47;");
    escaped
        .split('`')
        .enumerate()
        .map(|(index, part)| {
            if index % 2 == 1 {
                format!("<code>{part}</code>")
            } else {
                part.to_owned()
            }
        })
        .collect()
}

fn indent(text: &str) -> String {
    text.lines()
        .map(|line| {
            if line.is_empty() {
                "\n".to_owned()
            } else {
                format!("    {line}\n")
            }
        })
        .collect()
}

/// A class that only holds static members.
fn holder(doc: &str, name: &str, members: &str) -> String {
    format!(
        "/** {doc} */\npublic final class {name} {{\n    private {name}() {{}}\n{}}}\n",
        indent(members)
    )
}

fn version_text(version: u32) -> String {
    format!("{}.{}", version >> 22, version >> 12 & 0x3FF)
}
