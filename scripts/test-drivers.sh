# Arguments from the first option on go to Gradle: ./dev test-drivers intel --tests '*Svm*'
drivers=()
while [[ ${1:--} != -* ]]; do
    drivers+=("$1")
    shift
done
((${#drivers[@]})) || drivers=(pocl3 pocl7 intel oclgrind scripted)

select_driver() { [[ $1 == scripted ]] || use_driver "$1"; }

# A driver's record is replaced only by a whole run that passed.
test_on() (
    task=:tests:test record=build/test-results/$1/functions.txt
    [[ $1 != scripted ]] || task=:tests:scriptedTest
    select_driver "$1"
    run_gradle -Pquick "-Pdriver=$1" "-Precord=$record" "$task" "${@:2}" || exit
    (($# > 1)) || cp "$record" "tests/coverage/$1.txt"
)

need_test_tools
for driver in "${drivers[@]}"; do
    (select_driver "$driver") # Outside a step, so that a failed install ends the job.
    fresh_results "$driver"
    step test_on "$driver" "$@"
done
(($# > 0)) || step run_gradle -Pquick --quiet :tests:coveragePage
for driver in "${drivers[@]}"; do
    say "$driver: $(count_tests "build/test-results/$driver")"
done
finish "${drivers[@]/#/build/test-results/}"
