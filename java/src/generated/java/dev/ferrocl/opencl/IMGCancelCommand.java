// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;

/** Cancels commands that have not finished. Needs {@code cl_img_cancel_command}. */
public final class IMGCancelCommand {
    private IMGCancelCommand() {}

    /** An error code. */
    public static final int CL_CANCELLED_IMG = -1126;

    /**
     * Asks the driver to drop the commands of some events.
     *
     * @param event_list open objects of type {@code cl_event}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_cancel_command in the Khronos registry</a>
     */
    public static int clCancelCommandsIMG(PointerBuffer event_list) {
        try (Call call = new Call("clCancelCommandsIMG")) {
            HandleList event_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_list), "event_list", false);
            long function = call.function(Entries.clCancelCommandsIMG);
            int status = Native.clCancelCommandsIMG(function, event_list_.address(), event_list_.count());
            return status;
        }
    }
}
