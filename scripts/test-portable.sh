# For the workflow's Windows and macOS machines, which build nothing. Arguments are flags for the JVM.
fresh_results portable
step run_portable_tests java -Dferrocl.test.driver=default "$@"
finish "$results"
