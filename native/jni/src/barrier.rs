//! A memory fence on every thread of the process, which lets a lock's usual owner do without one.

use jni::sys::{JNIEnv, jclass};

#[cfg(target_os = "linux")]
mod system {
    const PRIVATE_EXPEDITED: libc::c_int = 1 << 3;
    const REGISTER_PRIVATE_EXPEDITED: libc::c_int = 1 << 4;

    fn membarrier(command: libc::c_int) -> bool {
        // SAFETY: the call takes no pointer, and a kernel without it answers ENOSYS.
        unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) == 0 }
    }

    pub fn prepare() -> bool {
        membarrier(REGISTER_PRIVATE_EXPEDITED) && fence()
    }

    pub fn fence() -> bool {
        membarrier(PRIVATE_EXPEDITED)
    }
}

// Windows has FlushProcessWriteBuffers, but older versions of Wine only pretend to.
#[cfg(not(target_os = "linux"))]
mod system {
    pub fn prepare() -> bool {
        false
    }

    pub fn fence() -> bool {
        false
    }
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrocl_internal_Bridge_prepareProcessFence(
    _: *mut JNIEnv,
    _: jclass,
) -> bool {
    system::prepare()
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_ferrocl_internal_Bridge_processFence(
    _: *mut JNIEnv,
    _: jclass,
) -> bool {
    system::fence()
}
