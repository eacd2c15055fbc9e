# JVMs of other platforms. Each use_* function sets `java`, the command that starts one, with PoCL behind it.

use_windows() {
    apt_install wine wine64
    CONDA_SUBDIR=win-64 conda_install windows-jdk --no-deps openjdk=17
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    once wine 1 make_wine_prefix
    use_driver pocl3
    java=(wine "$cache/windows-jdk/Library/lib/jvm/bin/java.exe")
}

make_wine_prefix() {
    say "Making the Wine prefix $WINEPREFIX"
    wine wineboot --init
    wine winecfg -v win10
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $dll ]] || "$cache/cross/bin/zig" cc -target x86_64-windows-gnu -shared -O2 -o "$dll" \
        tests/platforms/bcryptprimitives.c -ladvapi32
}

use_aarch64() {
    apt_install qemu-user binutils-aarch64-linux-gnu
    local root=$cache/aarch64 libraries=$cache/aarch64/usr/lib/aarch64-linux-gnu
    once aarch64 1 unpack_arm64_packages "$root" default-jre-headless pocl-opencl-icd ocl-icd-libopencl1 libc6-dev libgcc-s1
    only_driver aarch64 "$libraries/$(basename "$(cat "$root/etc/OpenCL/vendors/pocl.icd")")"
    # PoCL links each kernel by running ld, and QEMU starts that as a program of the host.
    export COMPILER_PATH=$PWD/tests/platforms/aarch64 FERROCL_SYSROOT=$root
    java=(qemu-aarch64 -cpu cortex-a72 -L "$root" -E "LD_LIBRARY_PATH=$libraries:$root/lib/aarch64-linux-gnu"
        "$root/usr/lib/jvm/default-java/bin/java" -Djdk.lang.Process.launchMechanism=vfork)
}

# unpack_arm64_packages FOLDER PACKAGE...: apt keeps its state in FOLDER too, so the system is left as it is.
unpack_arm64_packages() {
    local root=$1 package link
    shift
    say "Unpacking Debian's arm64 packages into $root: $*"
    mkdir -p "$root"/apt/{lists,archives}/partial
    touch "$root/apt/status"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "Dir::State=$root/apt"
        -o "Dir::State::status=$root/apt/status" -o "Dir::Cache=$root/apt" -o Debug::NoLocking=1
        -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update
    "${apt[@]}" install --yes --download-only --no-install-recommends "$@"
    for package in "$root"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
    rm -r "$root/apt"
    [[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
    find "$root" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
        ln -sfn "$root$(readlink "$link")" "$link"
    done
}
