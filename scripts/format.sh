need_rust_linters
need_gradle
if (($# == 0)); then
    cargo fmt --all
    run_gradle --quiet format
    exit
fi

java_files=()
for file in "$@"; do
    [[ $file == /* ]] || file=$FERROCL_CALLER_DIR/$file
    case $file in
    */src/generated/*) ;;
    *.java) java_files+=("$file") ;;
    *.rs) rustfmt --edition 2024 "$file" ;;
    *) say "Leaving $file alone: it is neither Java nor Rust." ;;
    esac
done
((${#java_files[@]} == 0)) || run_gradle --quiet format "-Pfiles=$(lines "${java_files[@]}")"
