// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** The size and alignment that an image would need, before it is made. Needs {@code cl_ext_image_requirements_info}. */
public final class EXTImageRequirementsInfo {
    private EXTImageRequirementsInfo() {}

    /** A {@code cl_image_requirements_info_ext} that gives {@code size_t}. */
    public static final int CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT = 0x1290;

    /** A {@code cl_image_requirements_info_ext} that gives {@code size_t}. */
    public static final int CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT = 0x1292;

    /** A {@code cl_image_requirements_info_ext} that gives {@code size_t}. */
    public static final int CL_IMAGE_REQUIREMENTS_SIZE_EXT = 0x12B2;

    /** A {@code cl_image_requirements_info_ext} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT = 0x12B3;

    /** A {@code cl_image_requirements_info_ext} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT = 0x12B4;

    /** A {@code cl_image_requirements_info_ext} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT = 0x12B5;

    /** A {@code cl_image_requirements_info_ext} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT = 0x12B6;

    /**
     * Queries the size, alignment and limits that an image would have.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}, or null
     * @param image_desc a {@code cl_image_desc}, or null
     * @param param_name a {@code cl_image_requirements_info_ext}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_image_requirements_info in the Khronos registry</a>
     */
    public static int clGetImageRequirementsInfoEXT(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            @Nullable CLImageFormat image_format,
            @Nullable CLImageDesc image_desc,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetImageRequirementsInfoEXT")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clGetImageRequirementsInfoEXT);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long image_format_ = Values.struct(call, Unwrap.bytes(image_format), 8, "image_format");
            long image_desc_ = Values.struct(call, Unwrap.bytes(image_desc), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetImageRequirementsInfoEXT(function, context_.address, properties_, Values.bitField(flags), image_format_, image_desc_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
