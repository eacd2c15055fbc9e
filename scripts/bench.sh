need_rust
need_gradle
need_jdk25
need_any_driver
run_gradle -Pquick :bench:run "-Parguments=$(lines "$@")"
