//! Emits the flags that platforms' and devices' capabilities share.

use super::{indent, version_text};
use crate::model::Spec;
use std::collections::BTreeSet;

/// LWJGL 2's spelling: `cl_khr_fp64` is `CL_KHR_fp64`.
fn flag_name(extension: &str) -> String {
    let vendor_end = extension
        .match_indices('_')
        .nth(1)
        .map_or(extension.len(), |(at, _)| at);
    extension[..vendor_end].to_uppercase() + &extension[vendor_end..]
}

pub fn class(spec: &Spec) -> String {
    let versions: BTreeSet<u32> = spec.classes.iter().map(|class| class.version).collect();
    let versions = versions.into_iter().map(|version| {
        let text = version_text(version);
        (
            format!("OpenCL{}", text.replace('.', "")),
            format!("OpenCL {text} or later"),
            format!("advertised.version() >= {version:#X}"),
        )
    });
    let extensions = spec.extensions.iter().map(|it| {
        (
            flag_name(it),
            format!("{{@code {it}}}"),
            format!("advertised.extensions().contains(\"{it}\")"),
        )
    });
    let flags: Vec<_> = versions.chain(extensions).collect();
    let fields: String = flags
        .iter()
        .map(|(name, what, _)| {
            format!("/** Whether it has {what}. */\npublic final boolean {name};\n\n")
        })
        .collect();
    let assignments: String = flags
        .iter()
        .map(|(name, _, test)| format!("{name} = {test};\n"))
        .collect();
    let members = format!(
        "{fields}CLCapabilitySet(Advertised advertised) {{\n    super(advertised);\n{}}}",
        indent(&assignments)
    );
    format!(
        "/** A flag for each version and extension. */\npublic abstract class CLCapabilitySet extends CLVersioned {{\n{}}}\n",
        indent(&members)
    )
}
