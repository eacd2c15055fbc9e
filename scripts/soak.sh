need_test_tools
fresh_results default
step run_gradle --continue -Pquick :tests:soak :tests:scriptedSoak "$@"
finish "$results"
