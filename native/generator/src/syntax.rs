//! A spec file as written, before names are resolved.

use crate::Place;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CType {
    pub is_const: bool,
    pub name: String,
    pub pointers: usize,
}

impl fmt::Display for CType {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}{}{}",
            if self.is_const { "const " } else { "" },
            self.name,
            "*".repeat(self.pointers)
        )
    }
}

/// One clause in square brackets: a keyword and its arguments.
#[derive(Clone, Debug)]
pub struct Annotation {
    pub keyword: String,
    pub arguments: Vec<String>,
}

/// A parameter or a struct's member.
#[derive(Clone, Debug)]
pub struct Declaration {
    pub place: Place,
    pub c_type: CType,
    pub name: String,
    pub array_length: Option<usize>,
    pub annotations: Vec<Annotation>,
}

#[derive(Clone, Debug)]
pub enum Parameter {
    Declared(Declaration),
    Pattern(Place, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Group {
    Error,
    Value,
    Query { result: CType, is_array: bool },
}

#[derive(Clone, Debug)]
pub struct Constant {
    pub place: Place,
    pub doc: String,
    pub name: String,
    pub c_type: String,
    pub group: Group,
    pub value: i64,
    pub is_long: bool,
    /// The value as a Java expression.
    pub literal: String,
    /// Khronos's headers lack it, or give it another value.
    pub unlisted: bool,
}

#[derive(Clone, Debug)]
pub enum Gate {
    Version(String),
    Extensions(Vec<String>),
}

#[derive(Debug)]
pub enum Content {
    Typedef(CType),
    /// A foreign type that is only ever pointed to.
    Opaque,
    Handle {
        java: String,
        kind: String,
    },
    Callback {
        java: String,
        parameters: Vec<CType>,
    },
    Struct {
        java: String,
        members: Vec<Declaration>,
    },
    Pattern(Vec<Parameter>),
    Class(Gate),
    Flag,
    Constants(Vec<Constant>),
    Function {
        result: CType,
        parameters: Vec<Parameter>,
    },
}

#[derive(Debug)]
pub struct Item {
    pub place: Place,
    pub doc: String,
    pub name: String,
    pub content: Content,
    pub annotations: Vec<Annotation>,
}
