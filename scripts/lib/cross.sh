# Cross-building the native library. The tools are pinned, so that a release can be rebuilt bit for bit.

all_platforms=(linux-x86_64 linux-aarch64 windows-x86_64 macos-aarch64 macos-x86_64)

install_cross_tools() {
    local rust=1.94.0 # The newest for which conda-forge has the other targets' standard libraries.
    conda_create "$cache/cross" "rust=$rust" "rust-src=$rust" "rust-std-aarch64-unknown-linux-gnu=$rust" \
        "rust-std-aarch64-apple-darwin=$rust" "rust-std-x86_64-apple-darwin=$rust" zig=0.15.2 llvm-tools python pip
    say "Installing from PyPI into $cache/cross: cargo-zigbuild"
    "$cache/cross/bin/pip" install --quiet --root-user-action=ignore --no-deps cargo-zigbuild==0.25.1
}

need_cross_tools() {
    [[ $(uname -sm) == 'Linux x86_64' ]] || die "Cross-building needs Linux on x86-64; try ./dev publish --host-only."
    need_rust
    once cross 'rust 1.94.0, zig 0.15.2, cargo-zigbuild 0.25.1' install_cross_tools
    export FERROCL_LLVM_BIN=$cache/cross/bin
}

# The library needs only libSystem, and zig ships a description of it, so Apple's SDK is not needed.
use_macos_stubs() {
    export SDKROOT=$PWD/build/MacOSX.sdk MACOSX_DEPLOYMENT_TARGET=11.0
    mkdir -p "$SDKROOT/usr/lib"
    local name
    for name in System c m iconv; do
        cp "$cache/cross/lib/zig/libc/darwin/libSystem.tbd" "$SDKROOT/usr/lib/lib$name.tbd"
    done
}

# cross_build PLATFORM: writes the library to build/natives/PLATFORM.
cross_build() (
    local arch=${1#*-} triple library build
    local flags=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "--remap-path-prefix=$cache/cross=rust")
    case $1 in
    linux-*)
        triple=$arch-unknown-linux-gnu library=libferrocl.so
        build=(zigbuild --target "$triple.2.17")
        ;;
    windows-*)
        # conda-forge has no standard library for this target, so it is built from source.
        export RUSTC_BOOTSTRAP=1
        triple=$arch-pc-windows-gnu library=ferrocl.dll
        build=(zigbuild --target "$triple" '-Zbuild-std=std,panic_unwind')
        flags+=(-Clinker=windows-linker)
        ;;
    macos-*)
        use_macos_stubs
        triple=$arch-apple-darwin library=libferrocl.dylib
        build=(build --target "$triple")
        # Without -S, the paths of the object files go into the library's UUID.
        flags+=(-Clinker=rust-lld -Clink-arg=-S -Clink-arg=-install_name "-Clink-arg=@rpath/$library")
        ;;
    esac
    say "Building the native library for $1"
    PATH=$cache/cross/bin:$PWD/scripts/lib:$PATH CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo "${build[@]}" --quiet --locked --release --package ferrocl-jni --target-dir target/cross
    install -D -m 644 "target/cross/$triple/release/$library" "build/natives/$1/$library"
)

# cross_build_only PLATFORM...: leaves exactly these in build/natives, where Gradle's -Pcross takes them from.
cross_build_only() {
    need_cross_tools
    rm -rf build/natives
    local platform
    for platform in "$@"; do cross_build "$platform"; done
}
