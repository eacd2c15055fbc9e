need_rust
need_gradle
need_any_driver
run_gradle --quiet -Pquick :examples:run "-Pexample=${1:-TiledFilter}" "-Parguments=$(lines "${@:2}")"
