# OpenCL drivers.

has_gpu_and_driver() {
    [[ -e /dev/nvidiactl || -e /dev/dxg || -e /dev/dri/renderD128 ]] && compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null
}

# Any driver will do for an example; PoCL stands in when there is no GPU to use.
need_any_driver() {
    [[ $(uname) == Linux ]] || return 0
    [[ -n ${OCL_ICD_VENDORS:-} ]] || has_gpu_and_driver || apt_install pocl-opencl-icd
    [[ $(PATH=$PATH:/sbin ldconfig -p) == *libOpenCL.so.1* ]] || apt_install ocl-icd-libopencl1
}

# only_driver NAME LIBRARY: hides every other driver from the ICD loader.
only_driver() {
    mkdir -p "build/vendors/$1"
    printf '%s\n' "$2" >"build/vendors/$1/$1.icd"
    export OCL_ICD_VENDORS=$PWD/build/vendors/$1/
}

# A conda-forge driver may need a newer C++ library than the system's, which the JVM would load first.
only_conda_driver() {
    conda_install "$@"
    only_driver "$1" "$(cat "$cache/$1"/etc/OpenCL/vendors/*.icd)"
    ln -sf "$cache/$1"/lib/lib{stdc++.so.6,gcc_s.so.1} "build/vendors/$1/"
    export LD_LIBRARY_PATH=$PWD/build/vendors/$1${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
}

use_driver() {
    case $1 in
    pocl3)
        apt_install pocl-opencl-icd
        only_driver pocl3 "$(cat /etc/OpenCL/vendors/pocl.icd)"
        ;;
    pocl7) only_conda_driver pocl7 pocl-cpu=7.1 ;;
    intel) only_conda_driver intel intel-opencl-rt=2026.2 ;;
    oclgrind)
        apt_install oclgrind
        only_driver oclgrind /usr/lib/oclgrind/liboclgrind-rt-icd.so
        ;;
    *) die "There is no driver \"$1\"; choose pocl3, pocl7, intel or oclgrind." ;;
    esac
}
