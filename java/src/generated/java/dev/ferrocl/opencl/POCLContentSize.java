// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;

/** Tells the driver how much of a buffer is in use, so that it moves no more. Needs {@code cl_pocl_content_size}. */
public final class POCLContentSize {
    private POCLContentSize() {}

    /**
     * Names a buffer that holds how many bytes of another are in use, so that PoCL moves only those.
     *
     * @param buffer an open buffer
     * @param content_size_buffer an open buffer
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_pocl_content_size in the Khronos registry</a>
     */
    public static int clSetContentSizeBufferPoCL(CLMem buffer, CLMem content_size_buffer) {
        try (Call call = new Call("clSetContentSizeBufferPoCL")) {
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            Resource content_size_buffer_ = call.pin(Unwrap.state(content_size_buffer), "content_size_buffer");
            long function = call.function(Entries.clSetContentSizeBufferPoCL);
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            ((MemState) content_size_buffer_).checkIsBuffer(call, "content_size_buffer");
            int status = Native.clSetContentSizeBufferPoCL(function, buffer_.address, content_size_buffer_.address);
            return status;
        }
    }
}
