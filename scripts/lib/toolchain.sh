# Compilers and Gradle. Each function uses what it finds, and installs only when that is missing or too old.

# at_least VERSION MINIMUM
at_least() { [[ -n $1 && $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]; }

jdk_version() { [[ -n $1 && -f $1/release && -x $1/bin/javac ]] && sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"; }

# find_jdk VERSION HOME...: prints the home of that JDK, from those given, the system's, or else conda-forge.
find_jdk() {
    local version=$1 home
    for home in "${@:2}" /usr/lib/jvm/*; do
        if [[ $(jdk_version "$home") == "$version" ]]; then
            printf '%s\n' "$home"
            return
        fi
    done
    conda_install "jdk$version" "openjdk=$version" && printf '%s\n' "$cache/jdk$version/lib/jvm"
}

need_jdk() {
    local on_path
    on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
    JAVA_HOME=$(find_jdk 25 "${JAVA_HOME:-}" "$on_path")
    export JAVA_HOME
}

# The oldest that the jar runs on.
need_jdk17() {
    FERROCL_JDK17=$(find_jdk 17 "${FERROCL_JDK17:-}")
    export FERROCL_JDK17
}

cargo_setting() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml; }

need_rust() {
    have cc || apt_install gcc libc6-dev
    have cargo || PATH=$HOME/.cargo/bin:$PATH
    local minimum
    minimum=$(cargo_setting rust-version)
    at_least "$(cargo --version 2>/dev/null | cut -d' ' -f2)" "$minimum" && return
    conda_install rust "rust>=$minimum"
    PATH=$cache/rust/bin:$PATH
}

need_rust_linters() {
    need_rust
    cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null && return
    have rustup || die "Install clippy and rustfmt for $(cargo --version)."
    say "Installing with rustup: clippy rustfmt"
    rustup component add clippy rustfmt
}

# The wrapper downloads Gradle by itself, but a machine that reaches only package registries cannot. So an
# installed Gradle of the right version, or conda-forge's, is linked into the wrapper's cache.
need_gradle() {
    need_jdk
    local url version dists home slot
    url=$(sed -n 's/\\//; s/^distributionUrl=//p' gradle/wrapper/gradle-wrapper.properties)
    version=${url##*/gradle-}
    version=${version%-bin.zip}
    dists=${GRADLE_USER_HOME:-$HOME/.gradle}/wrapper/dists/gradle-$version-bin
    for home in "$dists"/*/"gradle-$version"; do
        [[ -f $home/bin/gradle ]] && return
    done
    home=$(dirname "$(dirname "$(readlink -f "$(command -v gradle)")")") || true
    if [[ ! -f $home/lib/gradle-launcher-$version.jar ]]; then
        installed_conda >/dev/null || { say "The Gradle wrapper will download Gradle $version."; return; }
        conda_install gradle --no-deps "gradle=$version"
        home=$cache/gradle/share/gradle-$version
    fi
    slot=$dists/$("$JAVA_HOME/bin/java" scripts/lib/WrapperHash.java "$url")
    mkdir -p "$slot"
    ln -sfn "$home" "$slot/gradle-$version"
    touch "$slot/gradle-$version-bin.zip.ok"
}

run_gradle() { ./gradlew ${CI:+--no-daemon --console=plain} "$@"; }

# One argument a line, which is how the build takes lists.
lines() { (($# == 0)) || printf '%s\n' "$@"; }
