# Arguments from the first option on go to Gradle: ./dev test-drivers intel --tests '*Svm*'
drivers=()
while [[ ${1:--} != -* ]]; do
    drivers+=("$1")
    shift
done
((${#drivers[@]})) || drivers=(pocl3 pocl7 intel oclgrind)

test_on() (
    use_driver "$1"
    run_gradle -Pquick "-Pdriver=$1" :tests:test "${@:2}"
)

need_test_tools
for driver in "${drivers[@]}"; do
    (use_driver "$driver") # Outside a step, so that a failed install ends the job.
    fresh_results "$driver"
    step test_on "$driver" "$@"
done
for driver in "${drivers[@]}"; do
    say "$driver: $(count_tests "build/test-results/$driver")"
done
finish "${drivers[@]/#/build/test-results/}"
