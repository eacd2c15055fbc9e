need_rust
need_gradle
if [[ ${1:-} == --host-only ]]; then
    shift
else
    cross_build_only "${all_platforms[@]}"
    set -- -Pcross "$@"
fi
rm -rf build/repo
run_gradle publishAllPublicationsToBuildRepository "$@"
say "The Maven repository is $PWD/build/repo"
