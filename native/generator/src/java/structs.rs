//! Emits a typed builder for each struct.

use super::signature::primitive;
use super::{indent, javadoc_text};
use crate::model::{Member, Scalar, Struct, Type};

fn capitalised(word: &str) -> String {
    word.chars()
        .take(1)
        .flat_map(char::to_uppercase)
        .chain(word.chars().skip(1))
        .collect()
}

fn camel_case(name: &str) -> String {
    name.split('_')
        .enumerate()
        .map(|(index, word)| {
            if index == 0 {
                word.to_owned()
            } else {
                capitalised(word)
            }
        })
        .collect()
}

fn accessors(owner: &str, member: &Member) -> String {
    let (offset, c_name) = (member.offset_bytes, &member.name);
    let (java, get, set) = match (&member.of, member.array_length) {
        (Type::Scalar(Scalar::Char), Some(length)) => (
            "String".to_owned(),
            format!("getText({offset}, {length})"),
            format!("putText({offset}, {length}, value, \"{c_name}\")"),
        ),
        (of, Some(length)) => {
            let size = length * of.size_bytes();
            (
                "byte[]".to_owned(),
                format!("getBytes({offset}, {size})"),
                format!("putBytes({offset}, {size}, value, \"{c_name}\")"),
            )
        }
        (Type::Struct(inner), _) => (
            inner.java.clone(),
            format!(
                "{}.read(bytes.slice({offset}, {}))",
                inner.java, inner.size_bytes
            ),
            format!(
                "bytes.put({offset}, value.toByteBuffer(), 0, {})",
                inner.size_bytes
            ),
        ),
        (Type::Handle { java, .. }, _) => (
            format!("@Nullable {java}"),
            format!("({java}) getHandle({offset})"),
            format!("putHandle({offset}, value)"),
        ),
        (other, _) => {
            let java = if let Type::Scalar(scalar) = other {
                primitive(*scalar)
            } else {
                "long"
            };
            let width = if java == "byte" {
                String::new()
            } else {
                capitalised(java)
            };
            (
                java.to_owned(),
                format!("bytes.get{width}({offset})"),
                format!("bytes.put{width}({offset}, value)"),
            )
        }
    };
    let name = camel_case(c_name);
    format!(
        "
/** Returns {{@code {c_name}}}. */
public {java} {name}() {{
    return {get};
}}

/** Sets {{@code {c_name}}}, and returns this struct. */
public {owner} {name}({java} value) {{
    {set};
    return this;
}}
"
    )
}

pub fn class(layout: &Struct) -> String {
    let Struct {
        java,
        name,
        size_bytes,
        ..
    } = layout;
    let accessors: String = layout
        .members
        .iter()
        .map(|member| accessors(java, member))
        .collect();
    let members = format!(
        "/** The size of one struct, in bytes. */
public static final int STRUCT_SIZE = {size_bytes};

/** Makes a struct whose members are all zero. */
public {java}() {{
    super(STRUCT_SIZE);
}}

/** Copies the struct at the buffer's position, which does not move. */
public static {java} read(ByteBuffer source) {{
    {java} struct = new {java}();
    struct.fill(source);
    return struct;
}}
{accessors}"
    );
    format!(
        "/** {} C's {{@code {name}}}. */\npublic final class {java} extends CLStruct {{\n{}}}\n",
        javadoc_text(&layout.doc),
        indent(&members)
    )
}
