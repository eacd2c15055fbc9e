need_test_tools
need_rust_linters
fresh_results default

rust_tests() { cargo test --locked --workspace --no-fail-fast | tee "$results/cargo.log"; }

step cargo fmt --all --check
step cargo clippy --locked --workspace --all-targets -- --deny warnings
step cargo run --locked --quiet --package ferrocl-generator -- --check
step rust_tests
step run_gradle --continue check "$@"
finish "$results"
