// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import org.jspecify.annotations.Nullable;

/** Fills the mip levels of an image on the device. Needs {@code cl_img_generate_mipmap}. */
public final class IMGGenerateMipmap {
    private IMGGenerateMipmap() {}

    /** A {@code cl_mipmap_filter_mode_img}. */
    public static final int CL_MIPMAP_FILTER_ANY_IMG = 0x0;

    /** A {@code cl_mipmap_filter_mode_img}. */
    public static final int CL_MIPMAP_FILTER_BOX_IMG = 0x1;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_GENERATE_MIPMAP_IMG = 0x40D6;

    /**
     * Computes an image's mipmap levels.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_image an open image
     * @param dst_image an open image
     * @param mipmap_filter_mode a {@code cl_mipmap_filter_mode_img}
     * @param array_region {@code 2} of {@code size_t}, or null
     * @param mip_region {@code 2} of {@code size_t}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_generate_mipmap in the Khronos registry</a>
     */
    public static int clEnqueueGenerateMipmapIMG(
            CLCommandQueue command_queue,
            CLMem src_image,
            CLMem dst_image,
            int mipmap_filter_mode,
            @Nullable PointerBuffer array_region,
            @Nullable PointerBuffer mip_region,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueGenerateMipmapIMG")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_image_ = call.pin(Unwrap.state(src_image), "src_image");
            Resource dst_image_ = call.pin(Unwrap.state(dst_image), "dst_image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueGenerateMipmapIMG);
            call.findQueue();
            ((MemState) src_image_).checkIsImage(call, "src_image");
            ((MemState) dst_image_).checkIsImage(call, "dst_image");
            long array_region_ = Values.sizes(call, Unwrap.longs(array_region), 2, "array_region");
            long mip_region_ = Values.sizes(call, Unwrap.longs(mip_region), 2, "mip_region");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueGenerateMipmapIMG(function, command_queue_.address, src_image_.address, dst_image_.address, mipmap_filter_mode, array_region_, mip_region_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
