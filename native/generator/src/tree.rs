//! Where the spec and the generated files lie in the repository.

use crate::Files;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const JAVA_OUTPUT: &str = "java/src/generated/java";
pub const RUST_OUTPUT: &str = "native/jni/src/generated.rs";
pub const OVERLOADS_OUTPUT: &str = "tests/src/test/resources/dev/ferrocl/safety/overloads.txt";

/// Everything under these is generated, and is deleted when the spec no longer yields it.
pub const OUTPUT_ROOTS: [&str; 3] = [JAVA_OUTPUT, RUST_OUTPUT, OVERLOADS_OUTPUT];

fn files_under(root: &Path, relative: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    let path = root.join(relative);
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            files_under(root, &relative.join(entry?.file_name()), found)?;
        }
    } else if path.exists() {
        found.push(relative.to_owned());
    }
    Ok(())
}

/// The spec's files as names and texts, in a fixed order.
pub fn read_spec(root: &Path) -> io::Result<Vec<(String, String)>> {
    let mut paths = Vec::new();
    files_under(root, Path::new("native/spec"), &mut paths)?;
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "spec")
    });
    paths.sort();
    let read = |path: &PathBuf| match fs::read_to_string(root.join(path)) {
        Ok(text) => Ok((path.display().to_string(), text)),
        Err(error) => Err(io::Error::new(
            error.kind(),
            format!("{}: {error}", path.display()),
        )),
    };
    paths.iter().map(read).collect()
}

/// The paths that are missing, changed, or on disk but no longer generated.
pub fn differences(root: &Path, files: &Files) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for output in OUTPUT_ROOTS {
        files_under(root, Path::new(output), &mut paths)?;
    }
    paths.retain(|path| !files.contains_key(path));
    let is_current = |path: &Path, text: &str| {
        fs::read_to_string(root.join(path)).is_ok_and(|old| old.lines().eq(text.lines()))
    };
    paths.extend(
        files
            .iter()
            .filter(|(path, text)| !is_current(path, text))
            .map(|(path, _)| path.clone()),
    );
    Ok(paths)
}
