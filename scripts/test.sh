need_test_tools
need_rust_linters
conda_install linters actionlint shellcheck
fresh_results default

rust_tests() { cargo test --locked --workspace --no-fail-fast | tee "$results/cargo.log"; }

shell_scripts=(dev .ci/run scripts/*.sh scripts/lib/*.sh scripts/lib/windows-linker)
lint_scripts() { "$cache/linters/bin/shellcheck" "${shell_scripts[@]}"; }
lint_workflows() { PATH=$cache/linters/bin:$PATH actionlint .github/workflows/*.yml; }

step lint_scripts
step lint_workflows
step cargo fmt --all --check
step cargo clippy --locked --workspace --all-targets -- --deny warnings
step cargo run --locked --quiet --package ferrocl-generator -- --check
step rust_tests
step run_gradle --continue check "$@"
step run_gradle --continue "-PtestJdk=$FERROCL_JDK17" -Presults=default/jdk17 :tests:test :tests:scriptedTest "$@"
finish "$results"
