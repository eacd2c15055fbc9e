# Runs the tests that tests/platforms/selection names on the JVMs of other platforms, with the cross-built natives.
(($#)) || set -- windows aarch64
natives=()
for platform in "$@"; do
    case $platform in
    windows) natives+=(windows-x86_64) ;;
    aarch64) natives+=(linux-aarch64) ;;
    *) die "There is no platform \"$platform\"; choose windows or aarch64." ;;
    esac
done

test_on() (
    "use_$1"
    run_portable_tests "${java[@]}"
)

need_gradle
cross_build_only "${natives[@]}"
run_gradle --quiet -Pquick -Pcross :tests:portableTests
for platform in "$@"; do
    ("use_$platform") # Outside a step, so that a failed install ends the job.
    fresh_results "$platform"
    step test_on "$platform"
done
finish "${@/#/build/test-results/}"
