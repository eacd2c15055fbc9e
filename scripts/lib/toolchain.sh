# Compilers and Gradle. Each function uses what it finds, and installs only when that is missing or too old.

# at_least VERSION MINIMUM
at_least() { [[ -n $1 && $(printf '%s\n' "$1" "$2" | sort -V | sed -n 1p) == "$2" ]]; }

jdk_version() { [[ -n $1 && -f $1/release && -x $1/bin/javac ]] && sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release"; }

need_jdk25() {
    local home
    for home in "${FERROCL_JDK25:-}" "${JAVA_HOME:-}" /usr/lib/jvm/*; do
        if [[ $(jdk_version "$home") == 25 ]]; then
            export FERROCL_JDK25=$home
            return
        fi
    done
    conda_install jdk25 openjdk=25
    export FERROCL_JDK25=$cache/jdk25/lib/jvm
}

find_jdk() {
    local home on_path
    on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
    for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/*; do
        if [[ $(jdk_version "$home") =~ ^(1[7-9]|2[0-5])$ ]]; then
            export JAVA_HOME=$home
            return
        fi
    done
    return 1
}

need_jdk() {
    find_jdk && return
    apt_install default-jdk-headless
    find_jdk && return
    need_jdk25
    export JAVA_HOME=$FERROCL_JDK25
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
