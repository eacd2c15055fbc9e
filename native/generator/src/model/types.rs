//! The spec's types, and their layout on a 64-bit machine.

use super::annotations::Annotations;
use crate::syntax::{CType, Content, Item};
use crate::{Place, Result};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Char,
    Byte,
    Short,
    Int,
    Uint,
    Long,
    Ulong,
    Float,
    Double,
    Size,
    IntPtr,
    Address,
}

impl Scalar {
    pub fn size_bytes(self) -> usize {
        match self {
            Self::Char | Self::Byte => 1,
            Self::Short => 2,
            Self::Int | Self::Uint | Self::Float => 4,
            _ => 8,
        }
    }
}

#[derive(Debug)]
pub struct Member {
    pub name: String,
    pub of: Type,
    pub array_length: Option<usize>,
    pub offset_bytes: usize,
}

#[derive(Debug)]
pub struct Struct {
    pub name: String,
    pub java: String,
    pub doc: String,
    pub members: Vec<Member>,
    pub size_bytes: usize,
    pub alignment_bytes: usize,
    /// Its Java class is hand-written, because LWJGL 2 has it.
    pub by_hand: bool,
}

#[derive(Clone, Debug)]
pub enum Type {
    Void,
    Opaque,
    Scalar(Scalar),
    Handle {
        java: String,
        kind: String,
    },
    Callback {
        java: String,
        class: Option<String>,
        parameters: Vec<CType>,
    },
    Struct(Rc<Struct>),
}

impl Type {
    pub fn size_bytes(&self) -> usize {
        match self {
            Self::Scalar(scalar) => scalar.size_bytes(),
            Self::Struct(inner) => inner.size_bytes,
            _ => 8,
        }
    }
}

pub struct Types(BTreeMap<String, Type>);

impl Types {
    pub fn build(items: &[&Item]) -> Result<Self> {
        use Scalar::*;
        let scalars = [
            ("char", Char),
            ("uchar", Byte),
            ("cl_char", Byte),
            ("cl_uchar", Byte),
            ("cl_short", Short),
            ("cl_ushort", Short),
            ("int", Int),
            ("cl_int", Int),
            ("cl_uint", Uint),
            ("cl_long", Long),
            ("cl_ulong", Ulong),
            ("cl_float", Float),
            ("cl_double", Double),
            ("size_t", Size),
            ("intptr_t", IntPtr),
        ];
        let mut types = Self(
            scalars
                .into_iter()
                .map(|(name, scalar)| (name.to_owned(), Type::Scalar(scalar)))
                .collect(),
        );
        types.0.insert("void".to_owned(), Type::Void);
        // Structs come last, so that the order of the files does not matter.
        let (structs, others): (Vec<&&Item>, _) = items
            .iter()
            .partition(|item| matches!(item.content, Content::Struct { .. }));
        for item in others.into_iter().chain(structs) {
            if let Some(declared) = types.declare(item)?
                && types.0.insert(item.name.clone(), declared).is_some()
            {
                return item
                    .place
                    .fail(format!("the type `{}` is declared twice", item.name));
            }
        }
        Ok(types)
    }

    fn declare(&self, item: &Item) -> Result<Option<Type>> {
        let mut annotations = Annotations::new(&item.place, &item.name, &item.annotations);
        let declared = match &item.content {
            Content::Typedef(base) => self.value(base, &item.place)?,
            Content::Opaque => Type::Opaque,
            Content::Handle { java, kind } => Type::Handle {
                java: java.clone(),
                kind: kind.clone(),
            },
            Content::Callback { java, parameters } => Type::Callback {
                java: java.clone(),
                class: annotations.one("class")?,
                parameters: parameters.clone(),
            },
            Content::Struct { java, members } => {
                let mut laid_out = Struct {
                    name: item.name.clone(),
                    java: java.clone(),
                    doc: item.doc.clone(),
                    members: Vec::new(),
                    size_bytes: 0,
                    alignment_bytes: 1,
                    by_hand: annotations.flag("by_hand")?,
                };
                for member in members {
                    Annotations::new(&member.place, &member.name, &member.annotations).finish()?;
                    let of = self.value(&member.c_type, &member.place)?;
                    if member.array_length.is_some() && !matches!(of, Type::Scalar(_)) {
                        return member
                            .place
                            .fail(format!("`{}`: only scalars can form an array", member.name));
                    }
                    let alignment = if let Type::Struct(inner) = &of {
                        inner.alignment_bytes
                    } else {
                        of.size_bytes()
                    };
                    let offset_bytes = laid_out.size_bytes.next_multiple_of(alignment);
                    laid_out.size_bytes =
                        offset_bytes + of.size_bytes() * member.array_length.unwrap_or(1);
                    laid_out.alignment_bytes = laid_out.alignment_bytes.max(alignment);
                    laid_out.members.push(Member {
                        name: member.name.clone(),
                        of,
                        array_length: member.array_length,
                        offset_bytes,
                    });
                }
                laid_out.size_bytes = laid_out
                    .size_bytes
                    .next_multiple_of(laid_out.alignment_bytes);
                Type::Struct(Rc::new(laid_out))
            }
            _ => return Ok(None),
        };
        annotations.finish()?;
        Ok(Some(declared))
    }

    pub fn named(&self, name: &str, place: &Place) -> Result<Type> {
        self.0
            .get(name)
            .cloned()
            .map_or_else(|| place.fail(format!("unknown type `{name}`")), Ok)
    }

    /// The type of a value that is stored, where any pointer is just an address.
    pub fn value(&self, c_type: &CType, place: &Place) -> Result<Type> {
        match self.named(&c_type.name, place)? {
            _ if c_type.pointers > 0 => Ok(Type::Scalar(Scalar::Address)),
            Type::Void | Type::Opaque => place.fail(format!("`{c_type}` has no values")),
            named => Ok(named),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &Type)> {
        self.0
            .iter()
            .map(|(name, declared)| (name.as_str(), declared))
    }

    pub fn structs(&self) -> impl Iterator<Item = &Struct> {
        self.0.values().filter_map(|declared| {
            if let Type::Struct(inner) = declared {
                Some(&**inner)
            } else {
                None
            }
        })
    }
}
