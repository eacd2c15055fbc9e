need_rust
need_gradle
need_jdk17
need_any_driver
run_gradle -Pquick :bench:run "-Parguments=$(lines "$@")"
