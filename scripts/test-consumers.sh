need_test_tools
have mvn || apt_install maven
have git || apt_install git
conda_install kotlin --no-deps kotlin=2.3.20
export FERROCL_KOTLIN=$cache/kotlin/libexec/kotlin/bin/kotlin
cross_build_only "${all_platforms[@]}"
use_driver pocl3

rm -rf build/repo
fresh_results consumers
step run_gradle --continue -Pcross -Pspark -Presults=consumers :tests:consumerTest "$@" :examples:spark:test
finish "$results"
