//! What a parameter is for, and the forms that it takes in Java.

use super::annotations::Annotations;
use super::types::{Scalar, Struct, Type, Types};
use crate::syntax::{CType, Declaration};
use crate::{Place, Result};
use std::rc::Rc;

/// How a parameter appears in one Java overload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The usual one for its role.
    Usual,
    /// Left out. The driver gets NULL, and the size is given instead.
    Absent,
    /// A single handle, for a list.
    One,
    /// A Java array.
    Array,
    /// A `LongBuffer` where a `PointerBuffer` is usual.
    Longs,
    /// An address at the position of a `PointerBuffer`.
    Boxed,
    /// Any handle.
    Object,
    String,
    Strings,
    /// Pieces one after the other in one `ByteBuffer`.
    Packed,
    /// A struct's own class.
    Typed,
}

const FORMS: [(&str, Form); 11] = [
    ("usual", Form::Usual),
    ("absent", Form::Absent),
    ("one", Form::One),
    ("array", Form::Array),
    ("longs", Form::Longs),
    ("boxed", Form::Boxed),
    ("object", Form::Object),
    ("string", Form::String),
    ("strings", Form::Strings),
    ("packed", Form::Packed),
    ("typed", Form::Typed),
];

/// How many bytes the driver touches. The strings name parameters.
#[derive(Clone, Debug)]
pub enum Extent {
    /// All that remains in the buffer; another parameter passes that size.
    Whole,
    Bytes(String),
    Rect([String; 4]),
    Image([String; 4]),
    /// Format, width, height and row pitch, and for three dimensions depth and slice pitch.
    NewImage([String; 4], Option<[String; 2]>),
    Described([String; 2]),
}

/// How long the driver keeps a pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kept {
    Call,
    Command,
    /// For the life of the new object: always, or if these flags have `CL_MEM_USE_HOST_PTR`.
    Object(Option<String>),
}

#[derive(Clone, Debug)]
pub enum Role {
    Scalar {
        scalar: Scalar,
        non_negative: bool,
    },
    Blocking,
    Count(String),
    Size(String),
    Lengths(String),
    Ticket(String),
    /// Always NULL.
    Null,
    /// Worked out by hand-written code.
    Derived,
    Address,
    Errcode,
    Event,
    Handle {
        java: String,
        must_be: Option<&'static str>,
    },
    Handles {
        java: String,
        kind: String,
        waits: bool,
    },
    HandlesOut {
        kind: String,
        owned: bool,
        count: String,
    },
    /// Numbers or structs that are copied in, or out.
    Array {
        element: Type,
        length: String,
        out: bool,
    },
    Struct(Rc<Struct>),
    Properties {
        pairs: bool,
        element: Scalar,
    },
    Text {
        build_options: bool,
    },
    Blobs {
        content: &'static str,
        length: Option<String>,
    },
    /// Memory whose own address the driver gets.
    Data {
        extent: Extent,
        written: bool,
        kept: Kept,
        elements: Vec<String>,
    },
    Info(String),
    Color(String),
    Mapping(String),
    /// Shared virtual memory, of the length that a parameter gives.
    Shared {
        length: Option<String>,
        written: bool,
        kept: Kept,
    },
    Callback {
        java: String,
        class: Option<String>,
        arguments: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub place: Place,
    pub name: String,
    pub c_type: CType,
    /// What crosses to the driver.
    pub carrier: Scalar,
    pub role: Role,
    pub optional: bool,
    /// Only in Java, not in C.
    pub extra: bool,
    /// One for all overloads, or one for each.
    pub forms: Vec<Form>,
    /// A parameter of flags, and the constant that must be among them for this one to make sense.
    pub needs_flag: Option<[String; 2]>,
}

impl Parameter {
    pub fn build(declaration: &Declaration, types: &Types) -> Result<Self> {
        let Declaration {
            place,
            c_type,
            name,
            ..
        } = declaration;
        let mut annotations = Annotations::new(place, name, &declaration.annotations);
        let named = types.named(&c_type.name, place)?;
        let carrier = match named {
            Type::Scalar(scalar) if c_type.pointers == 0 => scalar,
            _ => Scalar::Address,
        };
        if declaration.array_length.is_some()
            || carrier.size_bytes() < 4
            || matches!(carrier, Scalar::Float | Scalar::Double)
        {
            return annotations
                .fail("a parameter is an integer of 32 or 64 bits, a handle or a pointer");
        }
        let role = match hidden_role(&mut annotations)? {
            Some(role) => role,
            None if c_type.pointers == 0 => value_role(named, c_type, &mut annotations)?,
            None => {
                let element = annotations
                    .one("elements")?
                    .map_or(Ok(named), |element| types.named(&element, place))?;
                pointer_role(element, c_type, &mut annotations)?
            }
        };
        let forms = forms(&role, &mut annotations)?;
        let optional =
            annotations.flag("optional")? || matches!(role, Role::Errcode | Role::Info(_));
        let (extra, needs_flag) = (
            annotations.flag("extra")?,
            annotations.exactly("with_flag")?,
        );
        annotations.finish()?;
        Ok(Self {
            place: place.clone(),
            name: name.clone(),
            c_type: c_type.clone(),
            carrier,
            role,
            optional,
            extra,
            forms,
            needs_flag,
        })
    }

    pub fn form(&self, overload: usize) -> Form {
        self.forms[overload.min(self.forms.len() - 1)]
    }

    /// The names of the other parameters that it depends on.
    pub fn references(&self) -> Vec<&String> {
        let mut names: Vec<&String> = match &self.role {
            Role::Count(of) | Role::Size(of) | Role::Lengths(of) | Role::Ticket(of) => vec![of],
            Role::Info(of)
            | Role::Color(of)
            | Role::Mapping(of)
            | Role::HandlesOut { count: of, .. } => vec![of],
            Role::Array { length, .. } if length.parse::<u16>().is_err() => vec![length],
            Role::Blobs { length, .. } | Role::Shared { length, .. } => length.iter().collect(),
            Role::Callback { arguments, .. } => arguments.iter().collect(),
            Role::Data { extent, .. } => match extent {
                Extent::Whole => Vec::new(),
                Extent::Bytes(size) => vec![size],
                Extent::Rect(names) | Extent::Image(names) => names.iter().collect(),
                Extent::NewImage(names, deep) => {
                    names.iter().chain(deep.iter().flatten()).collect()
                }
                Extent::Described(names) => names.iter().collect(),
            },
            _ => Vec::new(),
        };
        if let Role::Data {
            kept: Kept::Object(Some(flags)),
            ..
        } = &self.role
        {
            names.push(flags);
        }
        names.extend(self.needs_flag.iter().map(|[flags, _]| flags));
        names
    }
}

fn hidden_role(annotations: &mut Annotations) -> Result<Option<Role>> {
    type Make = fn(String) -> Role;
    let derived: [(&str, Make); 4] = [
        ("count", Role::Count),
        ("size", Role::Size),
        ("lengths", Role::Lengths),
        ("ticket", Role::Ticket),
    ];
    for (keyword, role) in derived {
        if let Some(of) = annotations.one(keyword)? {
            return Ok(Some(role(of)));
        }
    }
    Ok(annotations
        .choice(&[
            ("null", &Role::Null),
            ("derived", &Role::Derived),
            ("address", &Role::Address),
        ])?
        .cloned())
}

fn value_role(named: Type, c_type: &CType, annotations: &mut Annotations) -> Result<Role> {
    Ok(match named {
        Type::Scalar(Scalar::Address) => Role::Address,
        Type::Scalar(_) if annotations.flag("blocking")? => Role::Blocking,
        Type::Scalar(scalar) => {
            let is_quantity = matches!(c_type.name.as_str(), "size_t" | "cl_uint");
            Role::Scalar {
                scalar,
                non_negative: is_quantity && !annotations.flag("any")?,
            }
        }
        Type::Handle { java, .. } => Role::Handle {
            java,
            must_be: annotations.choice(&[("buffer", "Buffer"), ("image", "Image")])?,
        },
        Type::Callback { java, class, .. } => Role::Callback {
            java,
            class,
            arguments: annotations.list("given").unwrap_or_default(),
        },
        _ => return annotations.fail(format!("`{c_type}` cannot be passed by value")),
    })
}

fn pointer_role(element: Type, c_type: &CType, annotations: &mut Annotations) -> Result<Role> {
    if let Some(role) =
        annotations.choice(&[("errcode", &Role::Errcode), ("event", &Role::Event)])?
    {
        return Ok(role.clone());
    }
    type Make = fn(String) -> Role;
    for (keyword, role) in [
        ("info", Role::Info as Make),
        ("color", Role::Color),
        ("mapping", Role::Mapping),
    ] {
        if let Some(of) = annotations.one(keyword)? {
            return Ok(role(of));
        }
    }
    if let Some(build_options) = annotations.choice(&[("text", false), ("build_options", true)])? {
        return Ok(Role::Text { build_options });
    }
    if let Some(content) = annotations.choice(&[
        ("sources", "SOURCES"),
        ("names", "NAMES"),
        ("binaries", "BINARIES"),
    ])? {
        return Ok(Role::Blobs {
            content,
            length: annotations.one("length")?,
        });
    }
    let out = annotations.flag("out")?;
    if out && c_type.is_const {
        return annotations.fail("a const pointer cannot be `out`");
    }
    if let Some(elements) = annotations.list("data") {
        const ELEMENTS: [&str; 6] = ["byte", "short", "int", "long", "float", "double"];
        let elements = if elements == ["any"] {
            ELEMENTS.map(String::from).to_vec()
        } else {
            elements
        };
        if let Some(unknown) = elements
            .iter()
            .find(|element| !ELEMENTS.contains(&element.as_str()))
        {
            return annotations.fail(format!("`{unknown}` is no element type of a buffer"));
        }
        return Ok(Role::Data {
            extent: extent(annotations)?,
            written: out,
            kept: kept(annotations)?,
            elements,
        });
    }
    if annotations.flag("shared")? {
        return Ok(Role::Shared {
            length: annotations.one("length")?,
            written: out,
            kept: kept(annotations)?,
        });
    }
    if let Type::Scalar(scalar) = element
        && scalar.size_bytes() == 8
        && let Some(pairs) = annotations.choice(&[("pairs", true), ("terminated", false)])?
    {
        return Ok(Role::Properties {
            pairs,
            element: scalar,
        });
    }
    match element {
        Type::Handle { kind, .. } if out => match (
            annotations.choice(&[("created", true), ("listed", false)])?,
            annotations.one("filled")?,
        ) {
            (Some(owned), Some(count)) => Ok(Role::HandlesOut { kind, owned, count }),
            _ => annotations.fail(
                "handles that come out are `created` or `listed`, and `filled` names their count",
            ),
        },
        Type::Handle { java, kind } => {
            match annotations.choice(&[("list", false), ("waits", true)])? {
                Some(waits) => Ok(Role::Handles { java, kind, waits }),
                None => unclassified(annotations),
            }
        }
        Type::Struct(inner) if annotations.flag("struct")? => Ok(Role::Struct(inner)),
        Type::Scalar(_) | Type::Struct(_) if element.size_bytes() >= 4 => {
            match annotations.one("length")? {
                Some(length) => Ok(Role::Array {
                    element,
                    length,
                    out,
                }),
                None if out => Ok(Role::Array {
                    element,
                    length: "1".to_owned(),
                    out,
                }),
                None => unclassified(annotations),
            }
        }
        _ => unclassified(annotations),
    }
}

fn unclassified<T>(annotations: &Annotations) -> Result<T> {
    annotations
        .fail("this pointer has no classification; say what it points to and how long that is")
}

fn extent(annotations: &mut Annotations) -> Result<Extent> {
    Ok(if let Some(size) = annotations.one("length")? {
        Extent::Bytes(size)
    } else if let Some(names) = annotations.exactly("rect")? {
        Extent::Rect(names)
    } else if let Some(names) = annotations.exactly("image_region")? {
        Extent::Image(names)
    } else if let Some(names) = annotations.exactly("new_image")? {
        Extent::NewImage(names, annotations.exactly("deep")?)
    } else if let Some(names) = annotations.exactly("described_image")? {
        Extent::Described(names)
    } else {
        Extent::Whole
    })
}

fn kept(annotations: &mut Annotations) -> Result<Kept> {
    let words = annotations.list("kept").unwrap_or_default();
    match words
        .iter()
        .map(String::as_str)
        .collect::<Vec<_>>()
        .as_slice()
    {
        ["call"] => Ok(Kept::Call),
        ["command"] => Ok(Kept::Command),
        ["object"] => Ok(Kept::Object(None)),
        ["object", flags] => Ok(Kept::Object(Some((*flags).to_owned()))),
        _ => annotations
            .fail("say how long the driver keeps it: `kept call`, `kept command` or `kept object`"),
    }
}

fn forms(role: &Role, annotations: &mut Annotations) -> Result<Vec<Form>> {
    let allowed: &[Form] = match role {
        Role::Handles { .. } => &[Form::One, Form::Array],
        Role::Properties { .. } => &[Form::Longs],
        Role::Address => &[Form::Boxed],
        Role::Text { .. } => &[Form::String],
        Role::Blobs { .. } => &[Form::Packed, Form::Array, Form::String, Form::Strings],
        Role::Data { .. } => &[Form::Absent, Form::Object, Form::Array],
        Role::Array { .. } | Role::Shared { .. } => &[Form::Array],
        Role::Struct(_) => &[Form::Typed],
        _ => &[],
    };
    let form = |word: &String| match FORMS.iter().find(|(name, _)| name == word) {
        Some((_, form)) if *form == Form::Usual || allowed.contains(form) => Ok(*form),
        _ => Err(format!("`{word}` is no form that this parameter can take")),
    };
    let words = annotations
        .list("as")
        .filter(|words| !words.is_empty())
        .unwrap_or_else(|| vec!["usual".to_owned()]);
    words
        .iter()
        .map(form)
        .collect::<std::result::Result<_, _>>()
        .or_else(|cause| annotations.fail(cause))
}
