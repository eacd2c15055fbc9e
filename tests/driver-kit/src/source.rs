//! A crude reading of OpenCL C: finds `kernel void name(parameters)`, with no preprocessor.

use crate::names::*;
use crate::reply::Value::{self, Text, Uint, Word};
use std::ffi::{CStr, c_char};

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub type_name: String,
    pub address_space: u32,
    pub access: u32,
    pub qualifiers: usize,
}

impl Parameter {
    fn parse(tokens: &[&str]) -> Option<Parameter> {
        let (name, tokens) = tokens.split_last().filter(|(_, rest)| !rest.is_empty())?;
        let (mut address_space, mut access) =
            (CL_KERNEL_ARG_ADDRESS_PRIVATE, CL_KERNEL_ARG_ACCESS_NONE);
        let (mut qualifiers, mut type_name) = (0, String::new());
        for token in tokens {
            match token.trim_start_matches("__") {
                "global" => address_space = CL_KERNEL_ARG_ADDRESS_GLOBAL,
                "local" => address_space = CL_KERNEL_ARG_ADDRESS_LOCAL,
                "constant" => {
                    address_space = CL_KERNEL_ARG_ADDRESS_CONSTANT;
                    qualifiers |= CL_KERNEL_ARG_TYPE_CONST;
                }
                "read_only" => access = CL_KERNEL_ARG_ACCESS_READ_ONLY,
                "write_only" => access = CL_KERNEL_ARG_ACCESS_WRITE_ONLY,
                "read_write" => access = CL_KERNEL_ARG_ACCESS_READ_WRITE,
                "const" => qualifiers |= CL_KERNEL_ARG_TYPE_CONST,
                "restrict" => qualifiers |= CL_KERNEL_ARG_TYPE_RESTRICT,
                "volatile" => qualifiers |= CL_KERNEL_ARG_TYPE_VOLATILE,
                "pipe" => qualifiers |= CL_KERNEL_ARG_TYPE_PIPE,
                "private" | "signed" => {}
                "unsigned" => type_name.push('u'),
                "struct" | "union" | "enum" => type_name.extend([token, " "]),
                _ => type_name.push_str(token),
            }
        }
        if type_name == "u" || type_name == "u*" {
            type_name.insert_str(1, "int");
        }
        if type_name.starts_with("image") || qualifiers & CL_KERNEL_ARG_TYPE_PIPE != 0 {
            address_space = CL_KERNEL_ARG_ADDRESS_GLOBAL;
            if access == CL_KERNEL_ARG_ACCESS_NONE {
                access = CL_KERNEL_ARG_ACCESS_READ_ONLY;
            }
        } else if !type_name.ends_with('*') {
            qualifiers = 0;
        }
        Some(Parameter {
            name: name.to_string(),
            type_name,
            address_space,
            access,
            qualifiers,
        })
    }

    /// The size of a built-in scalar or vector.
    pub fn value_size(&self) -> Option<usize> {
        let scalar = self
            .type_name
            .trim_end_matches(|c: char| c.is_ascii_digit());
        let lanes: usize = self.type_name[scalar.len()..].parse().unwrap_or(1);
        let size: usize = match scalar {
            "char" | "uchar" => 1,
            "short" | "ushort" | "half" => 2,
            "int" | "uint" | "float" => 4,
            "long" | "ulong" | "double" => 8,
            _ => return None,
        };
        size.checked_mul(if lanes == 3 { 4 } else { lanes })
    }

    pub fn info(&self, name: u32) -> Option<Value<'_>> {
        Some(match name {
            CL_KERNEL_ARG_ADDRESS_QUALIFIER => Uint(self.address_space),
            CL_KERNEL_ARG_ACCESS_QUALIFIER => Uint(self.access),
            CL_KERNEL_ARG_TYPE_NAME => Text(&self.type_name),
            CL_KERNEL_ARG_TYPE_QUALIFIER => Word(self.qualifiers),
            CL_KERNEL_ARG_NAME => Text(&self.name),
            _ => return None,
        })
    }
}

/// Words and single marks, without comments and attributes.
fn tokens(mut rest: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut attribute_depth = None;
    while let Some(first) = rest.chars().next() {
        let comment = [("//", "\n"), ("/*", "*/")]
            .into_iter()
            .find(|(start, _)| rest.starts_with(start));
        if let Some((_, end)) = comment {
            rest = rest[2..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let length = if is_word(first) {
            rest.find(|c| !is_word(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let token;
        (token, rest) = rest.split_at(length);
        attribute_depth = match (token, attribute_depth) {
            ("__attribute__", None) => Some(0),
            ("(", Some(depth)) => Some(depth + 1),
            (")", Some(depth)) => (depth > 1).then(|| depth - 1),
            (_, None) if !first.is_whitespace() => {
                tokens.push(token);
                None
            }
            (_, depth) => depth,
        };
    }
    tokens
}

/// The kernels that `source` defines, in order.
pub fn signatures(source: &str) -> Vec<Signature> {
    let tokens = tokens(source);
    let mut found: Vec<Signature> = Vec::new();
    for start in 0..tokens.len() {
        if let ["kernel" | "__kernel", "void", name, "(", rest @ ..] = &tokens[start..] {
            let end = rest
                .iter()
                .position(|token| *token == ")")
                .unwrap_or(rest.len());
            if rest.get(end + 1) != Some(&";") {
                let parameters = rest[..end]
                    .split(|token| *token == ",")
                    .filter_map(Parameter::parse)
                    .collect();
                found.push(Signature {
                    name: name.to_string(),
                    parameters,
                });
            }
        }
    }
    found
}

/// The pieces given to `clCreateProgramWithSource`.
///
/// # Safety
/// `strings` holds `count` valid strings, and `lengths` is null or holds their lengths, with
/// zero for one that ends in a NUL.
pub unsafe fn pieces(
    count: usize,
    strings: *const *const c_char,
    lengths: *const usize,
) -> Vec<Vec<u8>> {
    // SAFETY: every read stays within what the caller vouches for.
    let piece = |index| unsafe {
        let start = strings.add(index).read_unaligned();
        match if lengths.is_null() {
            0
        } else {
            lengths.add(index).read_unaligned()
        } {
            _ if start.is_null() => Vec::new(),
            0 => CStr::from_ptr(start).to_bytes().to_vec(),
            length => std::slice::from_raw_parts(start.cast::<u8>(), length).to_vec(),
        }
    };
    (0..if strings.is_null() { 0 } else { count })
        .map(piece)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_kernels_past_comments_attributes_and_prototypes() {
        let kernels = signatures(
            "// kernel void no(int a) {}\n kernel void empty(void); kernel void empty(void) {}
             __kernel __attribute__((reqd_work_group_size(1, 1, 1))) void blur(
                 __global const unsigned char * restrict in, /* é, */ local float4* tile,
                 write_only image2d_t out, const float3 weight) {}",
        );
        let counts: Vec<_> = kernels
            .iter()
            .map(|k| (k.name.as_str(), k.parameters.len()))
            .collect();
        assert_eq!(counts, [("empty", 0), ("blur", 4)]);
        let parameters = &kernels[1].parameters;
        let read: Vec<_> = parameters
            .iter()
            .map(|p| (p.type_name.as_str(), p.address_space, p.value_size()))
            .collect();
        assert_eq!(
            read,
            [
                ("uchar*", CL_KERNEL_ARG_ADDRESS_GLOBAL, None),
                ("float4*", CL_KERNEL_ARG_ADDRESS_LOCAL, None),
                ("image2d_t", CL_KERNEL_ARG_ADDRESS_GLOBAL, None),
                ("float3", CL_KERNEL_ARG_ADDRESS_PRIVATE, Some(16)),
            ]
        );
    }

    #[test]
    fn survives_source_cut_anywhere() {
        let source =
            "/* é */ kernel __attribute__((a(1))) void k(global struct s* p, int n) {} // end";
        for (cut, _) in source.char_indices() {
            assert!(signatures(&source[..cut]).len() <= 1);
            assert!(signatures(&source[cut..]).len() <= 1);
        }
    }
}
