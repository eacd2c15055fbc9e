// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Semaphores shared as Linux sync files or Android fences. Needs {@code cl_khr_external_semaphore_sync_fd}. */
public final class KHRExternalSemaphoreSyncFD {
    private KHRExternalSemaphoreSyncFD() {}

    /** A {@code cl_external_semaphore_handle_type_khr}. */
    public static final int CL_SEMAPHORE_HANDLE_SYNC_FD_KHR = 0x2058;

    /**
     * Gives a semaphore a new sync file descriptor.
     *
     * @param sema_object an open {@code cl_semaphore_khr}
     * @param reimport_props a list of properties that ends with 0, or null
     * @param fd a {@code int}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReImportSemaphoreSyncFdKHR.html">clReImportSemaphoreSyncFdKHR</a>
     */
    public static int clReImportSemaphoreSyncFdKHR(
            CLSemaphoreKHR sema_object,
            @Nullable LongBuffer reimport_props,
            int fd) {
        try (Call call = new Call("clReImportSemaphoreSyncFdKHR")) {
            Resource sema_object_ = call.pin(Unwrap.state(sema_object), "sema_object");
            long reimport_props_ = PropertyLists.pairs(call, reimport_props, "reimport_props");
            long function = call.function(Entries.clReImportSemaphoreSyncFdKHR);
            int status = Native.clReImportSemaphoreSyncFdKHR(function, sema_object_.address, reimport_props_, fd);
            return status;
        }
    }
}
