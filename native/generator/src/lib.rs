//! Turns the annotated spec into the Java API and the Rust shims: text, then [`syntax`], then [`model`], then files.

mod error;
mod java;
mod lexer;
pub mod model;
mod parser;
mod rust;
pub mod syntax;
mod tree;

pub use error::{Place, Result, SpecError};
pub use tree::{OUTPUT_ROOTS, differences, read_spec};

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Generated text by path, relative to the repository.
pub type Files = BTreeMap<PathBuf, String>;

/// Checks spec files, given as names and texts, and builds their model.
pub fn analyse(sources: &[(String, String)]) -> Result<model::Spec> {
    let files = sources
        .iter()
        .map(|(name, text)| parser::parse(name, text))
        .collect::<Result<Vec<_>>>()?;
    model::Spec::build(files)
}

pub fn generate(spec: &model::Spec) -> Files {
    let mut files = java::emit(spec);
    files.insert(tree::RUST_OUTPUT.into(), rust::emit(spec));
    files
}
