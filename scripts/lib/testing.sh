# What the test jobs share.

need_test_tools() {
    need_rust
    need_gradle
    need_jdk17
    apt_install pocl-opencl-icd liblwjgl-java libclblast1 libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0 libgl1
    need_any_driver
    if [[ -z ${FERROCL_OPENCL_HEADERS:-} ]]; then
        conda_install headers opencl-headers=2025.06.13
        export FERROCL_OPENCL_HEADERS=$cache/headers/include
    fi
}

failed_steps=()

# Runs one step of a job. A failure is remembered rather than fatal, so that one run shows every problem.
step() {
    say "$*"
    "$@" || failed_steps+=("$*")
}

# count_tests FOLDER...: adds up the JUnit reports and cargo logs there.
count_tests() {
    find "$@" \( -name 'TEST-*.xml' -o -name cargo.log \) -exec cat {} + | awk '
        function count(name) { match($0, " " name "=\"[0-9]+"); return substr($0, RSTART + length(name) + 3) + 0 }
        /^<testsuite / {
            bad = count("failures") + count("errors")
            passed += count("tests") - count("skipped") - bad; failed += bad; skipped += count("skipped")
        }
        /^test result: / { passed += $4; failed += $6; skipped += $8 }
        END { printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped }'
}

# fresh_results NAME: empties the folder that the tests on driver NAME report to, and names it $results.
fresh_results() {
    results=build/test-results/$1
    rm -rf "$results"
    mkdir -p "$results"
}

# finish FOLDER...: ends the job with the failed steps and the totals.
finish() {
    local failed
    for failed in ${failed_steps[@]+"${failed_steps[@]}"}; do say "FAILED: $failed"; done
    count_tests "$@"
    ((${#failed_steps[@]} == 0))
}

# run_portable_tests JAVA_COMMAND...: runs tests/platforms/selection from what :tests:portableTests has gathered.
run_portable_tests() {
    local separator=: gathered=tests/build/portable
    [[ $1 == wine || $OSTYPE =~ msys|cygwin ]] && separator=';'
    "$@" -Xcheck:jni -ea -Dferrocl.test.root=. "-Dferrocl.test.version=$(cargo_setting version)" \
        -cp "$gathered/classes$separator$gathered/jars/*" org.junit.platform.console.ConsoleLauncher execute \
        @tests/platforms/selection --disable-banner --details=summary --fail-if-no-tests "--reports-dir=$results" \
        </dev/null 2>&1 | tee "$results/log" && ! grep 'in native method' "$results/log"
}
