need_test_tools
at_least "$(mvn --version 2>/dev/null | sed -n 's/.*Apache Maven \([0-9.]*\).*/\1/p')" 3.10 || die "Put Maven 3.10 or later on the PATH."
have git || apt_install git
conda_install kotlin --no-deps kotlin=2.3.20
export FERROCL_KOTLIN=$cache/kotlin/libexec/kotlin/bin/kotlin
cross_build_only "${all_platforms[@]}"
use_driver pocl3

rm -rf build/repo
fresh_results consumers
step run_gradle --continue -Pcross -Pspark -Presults=consumers :tests:consumerTest "$@" :examples:spark:test
finish "$results"
