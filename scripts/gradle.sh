need_test_tools
run_gradle "$@"
