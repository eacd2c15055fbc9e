//! Khronos's headers, as the C compiler sees them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Stands in for Direct3D's and VA-API's headers, which Khronos's include.
const FOREIGN_HEADERS: [&str; 4] = ["d3d9.h", "d3d10.h", "d3d11.h", "va/va.h"];

const PRELUDE: &str = include_str!("prelude.h");

pub struct Headers {
    scratch: PathBuf,
    /// After preprocessing, with the definitions of macros kept.
    text: String,
    words: BTreeSet<String>,
}

impl Headers {
    pub fn find(test: &str) -> Self {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("headers")
            .join(test);
        fs::create_dir_all(scratch.join("va")).unwrap();
        for header in FOREIGN_HEADERS {
            fs::write(scratch.join(header), "").unwrap();
        }
        let text = run(&scratch, "", &["-E", "-dD"]).unwrap_or_else(|errors| {
            panic!("install the OpenCL headers, or name their folder in FERROCL_OPENCL_HEADERS:\n{errors}")
        });
        let words = text
            .split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
            .map(str::to_owned)
            .collect();
        Self {
            scratch,
            text,
            words,
        }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.words.contains(name)
    }

    /// The revision of an extension that they declare, packed as a `cl_version`.
    pub fn revision(&self, extension: &str) -> Option<u32> {
        let definition = format!(
            "{}_EXTENSION_VERSION CL_MAKE_VERSION(",
            extension.to_uppercase()
        );
        let (numbers, _) = self.text.split_once(&definition)?.1.split_once(')')?;
        let parts = numbers
            .split(',')
            .map(|part| part.trim().parse::<u32>().unwrap());
        Some(
            parts
                .zip([22, 12, 0])
                .map(|(part, shift)| part << shift)
                .sum(),
        )
    }

    pub fn compile(&self, source: &str) -> Result<String, String> {
        run(&self.scratch, source, &["-fsyntax-only"])
    }
}

/// Returns the compiler's output, or its errors.
fn run(scratch: &Path, source: &str, flags: &[&str]) -> Result<String, String> {
    let file = scratch.join("check.c");
    fs::write(&file, format!("{PRELUDE}{source}")).unwrap();
    let host = Command::new("rustc")
        .args(["--print", "host-tuple"])
        .output()
        .unwrap();
    let host = String::from_utf8(host.stdout).unwrap();
    let output = cc::Build::new()
        .host(host.trim())
        .target(host.trim())
        .opt_level(0)
        .debug(false)
        .cargo_metadata(false)
        .warnings(false)
        // C23, under the name that GCC before 14 knows too.
        .std("gnu2x")
        .include(scratch)
        .includes(env::var_os("FERROCL_OPENCL_HEADERS"))
        .get_compiler()
        .to_command()
        .args(flags)
        .arg(file)
        .output()
        .expect("a C compiler");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(&output.stderr))
    }
}
