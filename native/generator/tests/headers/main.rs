//! Has the C compiler hold the spec against Khronos's headers: those in `FERROCL_OPENCL_HEADERS`, or the system's.

mod assertions;
mod compiler;

use assertions::Assertions;
use compiler::Headers;
use ferrocl_generator::{analyse, read_spec};
use std::collections::BTreeSet;
use std::path::Path;

/// A name that came with the release that `./dev` installs, for which `absent.txt` is written.
const RELEASE_MARK: &str = "CL_EXT_IMMUTABLE_MEMORY_OBJECTS_EXTENSION_NAME";

fn sources() -> Vec<(String, String)> {
    read_spec(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

#[test]
fn the_spec_agrees_with_the_headers() {
    let headers = Headers::find("agrees");
    let assertions = Assertions::about(&analyse(&sources()).unwrap(), &headers);
    if let Err(errors) = headers.compile(&assertions.source) {
        panic!("the headers disagree with the spec:\n{errors}");
    }
    let (checked, absent) = (&assertions.checked, &assertions.absent);
    println!(
        "checked {checked:?}; the headers lack {}: {absent:?}",
        absent.len()
    );
    if headers.declares(RELEASE_MARK) {
        let expected: BTreeSet<&str> = include_str!("absent.txt").lines().collect();
        let unexpected: Vec<_> = absent
            .iter()
            .filter(|name| !expected.contains(name.as_str()))
            .collect();
        assert!(
            unexpected.is_empty(),
            "neither the headers nor absent.txt have {unexpected:?}"
        );
    } else {
        assert!(
            absent.len() * 5 < checked.values().sum(),
            "these headers are too old to check the spec"
        );
    }
}

#[test]
fn the_limits_of_number_types_agree_with_the_headers() {
    let java = include_str!("../../../../java/src/main/java/dev/ferrocl/opencl/CLLimits.java");
    let assertions: Vec<String> = java
        .lines()
        .filter_map(|line| line.strip_suffix(';')?.split_once(" = "))
        .filter_map(|(declaration, value)| Some((declaration.rsplit(' ').next()?, value)))
        .filter(|(_, value)| !value.starts_with("Float.") && !value.starts_with("Double."))
        .map(|(name, value)| {
            format!("_Static_assert(({name}) == ({value}), \"{name} differs\");\n")
        })
        .collect();
    assert_eq!(assertions.len(), 73);
    if let Err(errors) = Headers::find("limits").compile(&assertions.concat()) {
        panic!("the headers disagree with CLLimits:\n{errors}");
    }
}

#[test]
fn every_kind_of_mistake_fails_the_check() {
    // The text of the spec, what it is changed to, and the assertion that must then fail.
    let mistakes = [
        (
            "CL_COMMAND_USER = 0x1204",
            "CL_COMMAND_USER = 0x1205",
            "constant CL_COMMAND_USER",
        ),
        (
            "_ARM = 1L << 36",
            "_ARM = 1L << 35",
            "constant CL_MEM_PROTECTED_ALLOC_ARM",
        ),
        (
            "typedef cl_int cl_build_status",
            "typedef cl_uint cl_build_status",
            "type cl_build_status",
        ),
        (
            "typedef cl_uint cl_filter_mode",
            "typedef cl_ulong cl_filter_mode",
            "type cl_filter_mode",
        ),
        (
            "cl_int execution_status",
            "cl_long execution_status",
            "function clSetUserEventStatus",
        ),
        (
            "event_reached(cl_event, cl_int,",
            "event_reached(cl_event, cl_long,",
            "function clSetEventCallback",
        ),
        (
            "cl_uint num_samples",
            "cl_ulong num_samples",
            "member cl_image_desc.num_samples",
        ),
        (
            "size_t origin;\n    size_t size;",
            "size_t size;\n    size_t origin;",
            "member cl_buffer_region.origin",
        ),
        (
            "    cl_uint search_path_type;\n",
            "",
            "struct cl_motion_estimation_desc_intel",
        ),
    ];
    let mut sources = sources();
    for (right, wrong, _) in mistakes {
        let (_, text) = sources
            .iter_mut()
            .find(|(_, text)| text.contains(right))
            .expect(right);
        *text = text.replace(right, wrong);
    }
    let headers = Headers::find("mistakes");
    let assertions = Assertions::about(&analyse(&sources).unwrap(), &headers);
    let errors = headers.compile(&assertions.source).unwrap_err();
    for (_, wrong, assertion) in mistakes {
        assert!(
            errors.contains(&format!("{assertion} differs")),
            "`{wrong}` went unnoticed:\n{errors}"
        );
    }
}
