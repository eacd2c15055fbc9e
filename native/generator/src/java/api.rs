//! Emits the public class of a version or an extension.

use super::signature::{
    declaration, describe, describe_result, java_type, narrower_types, result_type,
};
use super::{body, holder, indent, javadoc_text};
use crate::model::{Class, Function, Parameter, Returns, Spec};
use crate::syntax::{Constant, Group};

const REGISTRY: &str = "https://registry.khronos.org/OpenCL";

pub fn class(spec: &Spec, class: &Class) -> String {
    let constants = class
        .constants
        .iter()
        .map(|constant| format!("\n/** {} */\n{}", constant_doc(constant), field(constant)));
    let methods = class.functions.iter().flat_map(|function| {
        (0..function.overloads()).map(move |overload| methods(spec, class, function, overload))
    });
    let needs = if class.extensions.is_empty() {
        String::new()
    } else {
        format!(
            " Needs {{@code {}}}.",
            class.extensions.join("} or {@code ")
        )
    };
    holder(
        &(javadoc_text(&class.doc) + &needs),
        &class.name,
        &constants.chain(methods).collect::<String>(),
    )
}

pub fn field(constant: &Constant) -> String {
    format!(
        "public static final {} {} = {};\n",
        if constant.is_long { "long" } else { "int" },
        constant.name,
        constant.literal
    )
}

fn constant_doc(constant: &Constant) -> String {
    let kind = match &constant.group {
        Group::Error => "An error code.".to_owned(),
        Group::Value => format!("A {{@code {}}}.", constant.c_type),
        Group::Query { result, is_array } => format!(
            "A {{@code {}}} that gives {{@code {result}{}}}.",
            constant.c_type,
            if *is_array { "[]" } else { "" }
        ),
    };
    format!("{} {kind}", javadoc_text(&constant.doc))
        .trim_start()
        .to_owned()
}

type Visible<'a> = Vec<(&'a Parameter, String)>;

/// One overload with a body, and before it those with narrower types, which call it.
fn methods(spec: &Spec, class: &Class, function: &Function, overload: usize) -> String {
    let visible: Visible = function
        .parameters
        .iter()
        .filter_map(|it| Some((it, java_type(function, it, overload)?)))
        .collect();
    let name = function
        .alias
        .as_ref()
        .filter(|(index, _)| *index == overload)
        .map_or(&function.name, |(_, alias)| alias);
    let method = |visible: &Visible, body: &str| {
        let declarations: Vec<String> = visible
            .iter()
            .map(|(it, java)| declaration(it, java, overload))
            .collect();
        let line_break = if declarations.len() > 2 {
            "\n        "
        } else {
            ""
        };
        let parameters = declarations.join(&format!(
            ",{}",
            if line_break.is_empty() {
                " "
            } else {
                line_break
            }
        ));
        format!(
            "\n{}public static {} {name}({line_break}{parameters}) {{\n{}}}\n",
            javadoc(class, function, visible),
            result_type(function),
            indent(body)
        )
    };
    let mut text = String::new();
    for (index, (parameter, wide)) in visible.iter().enumerate() {
        for narrow in narrower_types(parameter, overload) {
            let mut arguments: Vec<String> =
                visible.iter().map(|(it, _)| it.name.clone()).collect();
            arguments[index] = format!("({wide}) {}", parameter.name);
            let mut narrowed = visible.clone();
            narrowed[index].1 = narrow;
            text += &method(&narrowed, &forward(function, name, &arguments));
        }
    }
    let body = body::generated(spec, function, overload).unwrap_or_else(|| {
        forward(
            function,
            &format!("ByHand.{name}"),
            &visible
                .iter()
                .map(|(it, _)| it.name.clone())
                .collect::<Vec<_>>(),
        )
    });
    text + &method(&visible, &body)
}

fn forward(function: &Function, target: &str, arguments: &[String]) -> String {
    let keyword = if matches!(function.returns, Returns::Nothing) {
        ""
    } else {
        "return "
    };
    format!("{keyword}{target}({});", arguments.join(", "))
}

fn javadoc(class: &Class, function: &Function, visible: &Visible) -> String {
    let mut lines = vec![javadoc_text(&function.doc), String::new()];
    lines.extend(
        visible
            .iter()
            .map(|(it, _)| format!("@param {} {}", it.name, describe(it))),
    );
    lines.extend(describe_result(function).map(|result| format!("@return {result}")));
    lines.push(
        match class
            .extensions
            .first()
            .filter(|extension| !extension.starts_with("cl_khr_"))
        {
            Some(extension) => {
                format!("@see <a href=\"{REGISTRY}/\">{extension} in the Khronos registry</a>")
            }
            None => format!(
                "@see <a href=\"{REGISTRY}/sdk/3.0/docs/man/html/{0}.html\">{0}</a>",
                function.name
            ),
        },
    );
    let lines: String = lines
        .iter()
        .map(|line| format!(" * {line}").trim_end().to_owned() + "\n")
        .collect();
    format!("/**\n{lines} */\n")
}
