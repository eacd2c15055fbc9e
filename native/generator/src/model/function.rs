//! A function: its result, what gates it, and what it does beyond calling the driver.

use super::annotations::Annotations;
use super::parameter::{Extent, Form, Kept, Parameter, Role};
use super::types::{Scalar, Type, Types};
use super::version;
use crate::syntax::{CType, Item};
use crate::{Place, Result};

#[derive(Clone, Debug)]
pub enum Returns {
    Nothing,
    Status,
    Address,
    Handle {
        java: String,
        kind: String,
    },
    /// A view of a buffer, with the parameter that gives its size.
    Mapping([String; 2]),
    /// A view of an image, with its region and the two pitches that come out.
    ImageMapping([String; 4]),
    /// Shared memory: its size, the function that frees it, and whether the host can touch it.
    Allocation {
        size: String,
        free: String,
        on_host: bool,
    },
}

/// What the binding does in place of, or around, the plain call. The strings name parameters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Retains,
    Releases,
    Finishes,
    CreatesUserEvent,
    SetsUserEvent,
    /// Waits for a list of events.
    Awaits(String),
    Launches(String),
    /// Lets the driver read a kernel's arguments.
    Inspects(String),
    /// Records a command in a command buffer, which keeps the command's objects.
    Records,
    /// Only the Java signature is generated; `ByHand` has the body.
    ByHand,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub place: Place,
    pub doc: String,
    pub name: String,
    /// The name of its field in `Entries`, which differs when several classes bind one function.
    pub entry: String,
    pub c_result: CType,
    pub returns: Returns,
    pub parameters: Vec<Parameter>,
    pub effect: Option<Effect>,
    pub since: Option<u32>,
    pub until: Option<u32>,
    pub feature: Option<String>,
    /// Belongs to the ICD loader, so no platform advertises it.
    pub of_loader: bool,
    pub enqueues: bool,
    /// A driver may install signal handlers inside it.
    pub initialises: bool,
    /// Callbacks that fire inside it are delivered as it returns.
    pub calls_back: bool,
    /// A later function with the same first parameters, which is called instead where it exists.
    pub successor: Option<String>,
    /// Another Java name for the overload of this index.
    pub alias: Option<(usize, String)>,
    /// A buffer, and the origin, region and pitches of a rectangle that must lie within it.
    pub device_rects: Vec<[String; 5]>,
    pub device_regions: Vec<[String; 2]>,
    /// A method of `Guards`, followed by the parameters that it checks.
    pub guard: Option<Vec<String>>,
}

const FEATURES: [&str; 8] = [
    "images",
    "native_kernels",
    "svm",
    "pipes",
    "il",
    "sub_groups",
    "device_queues",
    "host_timer",
];

const GUARDS: [&str; 8] = [
    "subBuffer",
    "imageDescription",
    "queueProperties",
    "linkInputs",
    "builtInKernels",
    "pipe",
    "localSize",
    "intermediateLanguage",
];

impl Function {
    pub fn build(
        item: &Item,
        c_result: &CType,
        parameters: Vec<Parameter>,
        types: &Types,
    ) -> Result<Self> {
        let mut annotations = Annotations::new(&item.place, &item.name, &item.annotations);
        if item.doc.is_empty() {
            return annotations.fail("a function needs a `///` summary");
        }
        let feature = annotations.one("needs")?;
        if feature
            .as_ref()
            .is_some_and(|feature| !FEATURES.contains(&feature.as_str()))
        {
            return annotations.fail(format!("`needs` takes one of {}", FEATURES.join(", ")));
        }
        let guard = annotations.list("guard");
        if guard
            .as_ref()
            .is_some_and(|words| words.len() < 2 || !GUARDS.contains(&words[0].as_str()))
        {
            return annotations.fail(format!(
                "`guard` takes one of {}, and parameters",
                GUARDS.join(", ")
            ));
        }
        let alias = match annotations.exactly("alias")? {
            Some([name, number]) => match number.parse::<usize>() {
                Ok(number @ 1..) => Some((number - 1, name)),
                _ => return annotations.fail("`alias` takes a name and the number of an overload"),
            },
            None => None,
        };
        let function = Self {
            place: item.place.clone(),
            doc: item.doc.clone(),
            name: item.name.clone(),
            entry: item.name.clone(),
            c_result: c_result.clone(),
            returns: returns(
                c_result,
                types.named(&c_result.name, &item.place)?,
                &mut annotations,
            )?,
            effect: effect(&mut annotations)?,
            since: annotations
                .one("since")?
                .map(|text| version(&text, &item.place))
                .transpose()?,
            until: annotations
                .one("until")?
                .map(|text| version(&text, &item.place))
                .transpose()?,
            feature,
            of_loader: annotations.flag("of_loader")?,
            enqueues: annotations.flag("enqueues")?
                || parameters
                    .iter()
                    .any(|parameter| matches!(parameter.role, Role::Event)),
            initialises: annotations.flag("initialises")?,
            calls_back: annotations.flag("calls_back")?,
            successor: annotations.one("successor")?,
            alias,
            guard,
            device_rects: std::iter::from_fn(|| annotations.exactly("device_rect").transpose())
                .collect::<Result<_>>()?,
            device_regions: std::iter::from_fn(|| annotations.exactly("device_region").transpose())
                .collect::<Result<_>>()?,
            parameters,
        };
        annotations.finish()?;
        function.check()?;
        Ok(function)
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    pub fn c_parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| !parameter.extra)
    }

    pub fn overloads(&self) -> usize {
        self.parameters
            .iter()
            .map(|parameter| parameter.forms.len())
            .max()
            .unwrap_or(1)
    }

    /// Retains and releases all share one native method.
    pub fn has_shim(&self) -> bool {
        !matches!(self.effect, Some(Effect::Retains | Effect::Releases))
    }

    pub fn result_carrier(&self) -> Option<Scalar> {
        match self.returns {
            Returns::Nothing => None,
            Returns::Status => Some(Scalar::Int),
            _ => Some(Scalar::Address),
        }
    }

    fn has(&self, test: impl Fn(&Role) -> bool) -> bool {
        self.parameters
            .iter()
            .any(|parameter| test(&parameter.role))
    }

    fn check(&self) -> Result<()> {
        let fail = |cause: String| self.place.fail(format!("`{}`: {cause}", self.name));
        let mut named: Vec<&String> = self
            .device_rects
            .iter()
            .flatten()
            .chain(self.device_regions.iter().flatten())
            .chain(self.guard.iter().flatten().skip(1))
            .collect();
        match &self.returns {
            Returns::Mapping(names) => named.extend(names),
            Returns::ImageMapping(names) => named.extend(names),
            Returns::Allocation { size, .. } => named.push(size),
            _ => {}
        }
        if let Some(Effect::Awaits(name) | Effect::Launches(name) | Effect::Inspects(name)) =
            &self.effect
        {
            named.push(name);
        }
        if let Some(unknown) = named
            .into_iter()
            .find(|name| self.parameter(name).is_none())
        {
            return fail(format!("there is no parameter `{unknown}`"));
        }
        let needs_errcode = matches!(
            self.returns,
            Returns::Handle { .. } | Returns::Mapping(_) | Returns::ImageMapping(_)
        );
        if needs_errcode && !self.has(|role| matches!(role, Role::Errcode)) {
            return fail("a function that returns an object needs `@errcode`".to_owned());
        }
        if self.calls_back && !matches!(self.returns, Returns::Status) {
            return fail("`calls_back` needs a function that returns a status".to_owned());
        }
        let takes_one_handle = matches!(
            self.parameters.as_slice(),
            [Parameter {
                role: Role::Handle { .. },
                ..
            }]
        );
        if matches!(
            self.effect,
            Some(Effect::Retains | Effect::Releases | Effect::Finishes)
        ) && !takes_one_handle
        {
            return fail(
                "`retains`, `releases` and `finishes` need one parameter, a handle".to_owned(),
            );
        }
        for (index, parameter) in self.parameters.iter().enumerate() {
            let repeated = self.parameters[..index]
                .iter()
                .any(|earlier| earlier.name == parameter.name);
            if let Some(cause) = if repeated {
                Some("two parameters have this name".to_owned())
            } else {
                self.fault(parameter)
            } {
                return parameter
                    .place
                    .fail(format!("`{}` of `{}`: {cause}", parameter.name, self.name));
            }
        }
        Ok(())
    }

    fn fault(&self, parameter: &Parameter) -> Option<String> {
        if let Some(unknown) = parameter
            .references()
            .into_iter()
            .find(|name| self.parameter(name).is_none())
        {
            return Some(format!("there is no parameter `{unknown}`"));
        }
        if ![1, self.overloads()].contains(&parameter.forms.len()) {
            return Some(format!(
                "`as` needs one form, or one for each of the {} overloads",
                self.overloads()
            ));
        }
        if self.effect == Some(Effect::ByHand) {
            return None;
        }
        let name = &parameter.name;
        let role_of = |name: &String| self.parameter(name).map(|other| &other.role);
        let special_form = parameter.forms.contains(&Form::Object)
            || parameter.forms.contains(&Form::Array)
                && !matches!(parameter.role, Role::Handles { .. } | Role::Blobs { .. });
        let cause = match &parameter.role {
            _ if parameter.extra || special_form => "this needs a function that is `by_hand`",
            Role::Derived => "this needs a function that is `by_hand`",
            Role::Data {
                extent: Extent::Whole,
                ..
            }
            | Role::Info(_)
                if !self.has(|role| matches!(role, Role::Size(of) if of == name)) =>
            {
                "nothing gives its length; give it an extent, or mark the parameter that is its `size`"
            }
            Role::Handles { .. } | Role::HandlesOut { .. }
                if !self.has(|role| matches!(role, Role::Count(of) if of == name)) =>
            {
                "nothing gives its length; mark the parameter that is its `count`"
            }
            Role::Callback { .. }
                if !self.has(|role| matches!(role, Role::Ticket(of) if of == name)) =>
            {
                "no parameter is its `ticket`"
            }
            Role::Data {
                kept: Kept::Command,
                ..
            }
            | Role::Shared {
                kept: Kept::Command,
                ..
            }
            | Role::Blocking
                if !self.enqueues =>
            {
                "this needs a function that enqueues a command"
            }
            Role::Size(of) if !matches!(role_of(of), Some(Role::Data { .. } | Role::Info(_))) => {
                "`size` must name `data` or `info`"
            }
            Role::Count(of)
                if !matches!(
                    role_of(of),
                    Some(
                        Role::Handles { .. }
                            | Role::HandlesOut { .. }
                            | Role::Array { .. }
                            | Role::Blobs { .. }
                    )
                ) =>
            {
                "`count` must name a list"
            }
            _ => return None,
        };
        Some(cause.to_owned())
    }
}

fn returns(c_result: &CType, named: Type, annotations: &mut Annotations) -> Result<Returns> {
    if c_result.pointers == 0 {
        return match named {
            Type::Void => Ok(Returns::Nothing),
            Type::Scalar(Scalar::Int) => Ok(Returns::Status),
            Type::Handle { java, kind } => Ok(Returns::Handle { java, kind }),
            _ => annotations.fail(format!("a function cannot return `{c_result}`")),
        };
    }
    if let Some(names) = annotations.exactly("maps")? {
        Ok(Returns::Mapping(names))
    } else if let Some(names) = annotations.exactly("maps_image")? {
        Ok(Returns::ImageMapping(names))
    } else if let Some([size, free]) = annotations.exactly("allocates")? {
        Ok(Returns::Allocation {
            size,
            free,
            on_host: !annotations.flag("device_only")?,
        })
    } else if annotations.flag("address")? {
        Ok(Returns::Address)
    } else {
        annotations.fail("the pointer that it returns has no classification")
    }
}

fn effect(annotations: &mut Annotations) -> Result<Option<Effect>> {
    type Make = fn(String) -> Effect;
    for (keyword, effect) in [
        ("awaits", Effect::Awaits as Make),
        ("launches", Effect::Launches),
        ("inspects", Effect::Inspects),
    ] {
        if let Some(name) = annotations.one(keyword)? {
            return Ok(Some(effect(name)));
        }
    }
    let plain = [
        ("retains", &Effect::Retains),
        ("releases", &Effect::Releases),
        ("finishes", &Effect::Finishes),
        ("records", &Effect::Records),
        ("creates_user_event", &Effect::CreatesUserEvent),
        ("sets_user_event", &Effect::SetsUserEvent),
        ("by_hand", &Effect::ByHand),
    ];
    Ok(annotations.choice(&plain)?.cloned())
}
