//! The checked spec. Whatever reaches an emitter is known to make sense.

mod annotations;
mod function;
mod parameter;
mod types;

pub use function::{Effect, Function, Returns};
pub use parameter::{Extent, Form, Kept, Parameter, Role};
pub use types::{Member, Scalar, Struct, Type, Types};

use crate::syntax::{self, Constant, Content, Gate, Group, Item};
use crate::{Place, Result};
use annotations::Annotations;
use std::collections::{BTreeMap, BTreeSet};

/// A core version or an extension, which is one Java class.
pub struct Class {
    pub name: String,
    pub doc: String,
    /// Packed as a `cl_version`; 1.0 for an extension.
    pub version: u32,
    /// Any one of these provides it.
    pub extensions: Vec<String>,
    /// The first and last revision of the extension whose signatures these are.
    pub revisions: Option<[u32; 2]>,
    pub constants: Vec<Constant>,
    pub functions: Vec<Function>,
}

pub struct Spec {
    pub types: Types,
    pub classes: Vec<Class>,
    /// Every extension, those that are only a flag included.
    pub extensions: BTreeSet<String>,
}

fn version(text: &str, place: &Place) -> Result<u32> {
    match text
        .split('.')
        .map(str::parse::<u8>)
        .collect::<Vec<_>>()
        .as_slice()
    {
        [Ok(major), Ok(minor)] => Ok(u32::from(*major) << 22 | u32::from(*minor) << 12),
        [Ok(major), Ok(minor), Ok(patch)] => {
            Ok(u32::from(*major) << 22 | u32::from(*minor) << 12 | u32::from(*patch))
        }
        _ => place.fail(format!("`{text}` is not a version")),
    }
}

type Patterns<'a> = BTreeMap<&'a str, &'a [syntax::Parameter]>;

impl Spec {
    pub(crate) fn build(files: Vec<Vec<Item>>) -> Result<Self> {
        let items: Vec<&Item> = files.iter().flatten().collect();
        let mut patterns = Patterns::new();
        for item in &items {
            if let Content::Pattern(parameters) = &item.content
                && patterns.insert(&item.name, parameters).is_some()
            {
                return item
                    .place
                    .fail(format!("the pattern `{}` is declared twice", item.name));
            }
        }
        let mut spec = Self {
            types: Types::build(&items)?,
            classes: Vec::new(),
            extensions: BTreeSet::new(),
        };
        for file in &files {
            let first_class = spec.classes.len();
            for item in file {
                spec.add(item, first_class, &patterns)?;
            }
        }
        spec.check_names()?;
        Ok(spec)
    }

    fn add(&mut self, item: &Item, first_class: usize, patterns: &Patterns) -> Result<()> {
        let mut annotations = Annotations::new(&item.place, &item.name, &item.annotations);
        let has_class = self.classes.len() > first_class;
        match &item.content {
            Content::Flag => drop(self.extensions.insert(item.name.clone())),
            Content::Class(_) if self.classes.iter().any(|class| class.name == item.name) => {
                return annotations.fail("declared twice");
            }
            Content::Class(gate) => {
                let (since, extensions) = match gate {
                    Gate::Version(since) => (since.as_str(), Vec::new()),
                    Gate::Extensions(extensions) => ("1.0", extensions.clone()),
                };
                let revisions = match annotations.exactly("revisions")? {
                    Some([first, last]) => {
                        Some([version(&first, &item.place)?, version(&last, &item.place)?])
                    }
                    None => None,
                };
                self.extensions.extend(extensions.iter().cloned());
                self.classes.push(Class {
                    name: item.name.clone(),
                    doc: item.doc.clone(),
                    version: version(since, &item.place)?,
                    extensions,
                    revisions,
                    constants: Vec::new(),
                    functions: Vec::new(),
                });
            }
            Content::Constants(_) | Content::Function { .. } if !has_class => {
                return annotations.fail("a `class` must come first in its file");
            }
            Content::Constants(constants) => {
                for constant in constants {
                    self.types.named(&constant.c_type, &constant.place)?;
                    if let Group::Query { result, .. } = &constant.group {
                        self.types.value(result, &constant.place)?;
                    }
                }
                self.classes
                    .last_mut()
                    .into_iter()
                    .for_each(|class| class.constants.extend_from_slice(constants));
            }
            Content::Function { result, parameters } => {
                let function = Function::build(
                    item,
                    result,
                    self.expand(parameters, patterns, 0)?,
                    &self.types,
                )?;
                return self.add_function(function);
            }
            _ => return Ok(()),
        }
        annotations.finish()
    }

    fn expand(
        &self,
        parameters: &[syntax::Parameter],
        patterns: &Patterns,
        depth: usize,
    ) -> Result<Vec<Parameter>> {
        let mut expanded = Vec::new();
        for parameter in parameters {
            match parameter {
                syntax::Parameter::Declared(declaration) => {
                    expanded.push(Parameter::build(declaration, &self.types)?)
                }
                syntax::Parameter::Pattern(place, name) => match patterns.get(name.as_str()) {
                    Some(_) if depth > patterns.len() => {
                        return place.fail(format!("the pattern `{name}` contains itself"));
                    }
                    Some(inner) => expanded.extend(self.expand(inner, patterns, depth + 1)?),
                    None => return place.fail(format!("unknown pattern `{name}`")),
                },
            }
        }
        Ok(expanded)
    }

    /// A function may be declared again with other annotations, but it keeps one prototype and one native method.
    fn add_function(&mut self, mut function: Function) -> Result<()> {
        if let Some((class, first)) = self
            .functions()
            .find(|(_, other)| other.name == function.name)
        {
            let prototype = |it: &Function| {
                it.c_parameters()
                    .map(|parameter| parameter.c_type.clone())
                    .collect::<Vec<_>>()
            };
            if prototype(first) != prototype(&function) || first.c_result != function.c_result {
                let Place { file, line } = &first.place;
                return function.place.fail(format!(
                    "`{}` has another prototype at {file}:{line}",
                    function.name
                ));
            }
            (function.initialises, function.calls_back) = (first.initialises, first.calls_back);
            if let Some(current) = self
                .classes
                .last()
                .filter(|current| current.name != class.name)
            {
                function.entry = format!("{}_{}", function.name, current.name);
            }
        }
        self.classes
            .last_mut()
            .into_iter()
            .for_each(|class| class.functions.push(function.clone()));
        Ok(())
    }

    fn check_names(&self) -> Result<()> {
        let mut values = BTreeMap::new();
        for class in &self.classes {
            let mut own = BTreeSet::new();
            for Constant {
                name, value, place, ..
            } in &class.constants
            {
                if !own.insert(name)
                    || values
                        .insert(name, value)
                        .is_some_and(|earlier| earlier != value)
                {
                    return place.fail(format!(
                        "`{name}` is declared twice in its class, or elsewhere with another value"
                    ));
                }
            }
        }
        for (_, function) in self.functions() {
            let free = if let Returns::Allocation { free, .. } = &function.returns {
                Some(free)
            } else {
                None
            };
            if let Some(unknown) = function
                .successor
                .iter()
                .chain(free)
                .find(|name| self.function(name).is_none())
            {
                return function.place.fail(format!(
                    "`{}`: there is no function `{unknown}`",
                    function.name
                ));
            }
            for parameter in &function.parameters {
                if let Some([_, flag]) = parameter
                    .needs_flag
                    .as_ref()
                    .filter(|[_, flag]| !values.contains_key(flag))
                {
                    return parameter.place.fail(format!(
                        "`{}`: there is no constant `{flag}`",
                        parameter.name
                    ));
                }
            }
        }
        Ok(())
    }

    /// Every declaration, repeated ones included.
    pub fn functions(&self) -> impl Iterator<Item = (&Class, &Function)> {
        self.classes.iter().flat_map(|class| {
            class
                .functions
                .iter()
                .map(move |function| (class, function))
        })
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions()
            .map(|(_, function)| function)
            .find(|function| function.name == name)
    }

    /// The first declaration of each C function.
    pub fn distinct_functions(&self) -> Vec<&Function> {
        let mut seen = BTreeSet::new();
        self.functions()
            .map(|(_, function)| function)
            .filter(|function| seen.insert(&function.name))
            .collect()
    }

    /// Each constant once, those of the core first.
    pub fn distinct_constants(&self) -> Vec<&Constant> {
        let mut classes: Vec<&Class> = self.classes.iter().collect();
        classes.sort_by_key(|class| (!class.extensions.is_empty(), !class.name.starts_with("KHR")));
        let mut seen = BTreeSet::new();
        classes
            .into_iter()
            .flat_map(|class| &class.constants)
            .filter(|constant| seen.insert(&constant.name))
            .collect()
    }
}
