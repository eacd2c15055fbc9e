need_rust_linters
cargo run --quiet --package ferrocl-generator -- "$@"
