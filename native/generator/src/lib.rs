//! Turns the annotated spec into the Java API and the Rust shims.
