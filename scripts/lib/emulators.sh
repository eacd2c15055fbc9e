# JVMs of other platforms. Each use_* function sets `java`, the command that starts one, with a driver behind it.

# Wine's own OpenCL.dll refuses callbacks, so Intel's CPU runtime for Windows takes its place, loader and all.
use_windows() {
    apt_install wine wine64
    CONDA_SUBDIR=win-64 conda_install windows-jdk --no-deps openjdk=17
    once windows-opencl 2026.2.1 install_windows_driver intel-opencl-rt==2026.2.1
    export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=;opencl=n'
    once wine 2 make_wine_prefix
    local driver=Z:$cache/windows-opencl/Library/bin
    export WINEPATH=${driver//\//\\}
    wine reg add 'HKLM\SOFTWARE\Khronos\OpenCL\Vendors' /f /t REG_DWORD /d 0 /v "$WINEPATH\\intelocl64.dll" >/dev/null
    java=(wine "$cache/windows-jdk/Library/lib/jvm/bin/java.exe" -Dferrocl.test.driver=intel
        "-Dferrocl.opencl.library=$WINEPATH\\OpenCL.dll")
}

install_windows_driver() {
    say "Installing from PyPI into $cache/windows-opencl: $1"
    "$cache/cross/bin/pip" install --quiet --root-user-action=ignore --platform win_amd64 --only-binary :all: \
        --target "$cache/windows-opencl" "$1"
}

make_wine_prefix() {
    say "Making the Wine prefix $WINEPREFIX"
    wine wineboot --init
    wine winecfg -v win10
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $dll ]] || "$cache/cross/bin/zig" cc -std=c23 -target x86_64-windows-gnu -shared -O2 -o "$dll" \
        tests/platforms/bcryptprimitives.c -ladvapi32
}

use_aarch64() {
    apt_install qemu-user binutils-aarch64-linux-gnu
    local root=$cache/aarch64 libraries=$cache/aarch64/usr/lib/aarch64-linux-gnu
    once aarch64 1 unpack_arm64_packages "$root" default-jre-headless pocl-opencl-icd ocl-icd-libopencl1 libc6-dev libgcc-s1
    only_driver aarch64 "$libraries/$(basename "$(cat "$root/etc/OpenCL/vendors/pocl.icd")")"
    # PoCL links each kernel by running ld, and QEMU starts that as a program of the host.
    export COMPILER_PATH=$PWD/tests/platforms/aarch64 FERROCL_SYSROOT=$root
    # For the same reason, the JVM cannot use its helper for starting programs, and child JVMs need QEMU named.
    java=("$COMPILER_PATH/emulate" "$root/usr/lib/jvm/default-java/bin/java" -Dferrocl.test.driver=pocl3
        -Djdk.lang.Process.launchMechanism=fork "-Dferrocl.test.emulator=$COMPILER_PATH/emulate")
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
