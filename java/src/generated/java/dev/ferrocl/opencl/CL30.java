// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Extents;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 3.0: queries for optional features, numeric versions, memory properties and context destructor callbacks. */
public final class CL30 {
    private CL30() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_3_0 = 1;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_ORDER_RELAXED = 1 << 0;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_ORDER_ACQ_REL = 1 << 1;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_ORDER_SEQ_CST = 1 << 2;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM = 1 << 3;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP = 1 << 4;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_SCOPE_DEVICE = 1 << 5;

    /** A {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 1 << 6;

    /** A {@code cl_device_device_enqueue_capabilities}. */
    public static final int CL_DEVICE_QUEUE_SUPPORTED = 1 << 0;

    /** A {@code cl_device_device_enqueue_capabilities}. */
    public static final int CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT = 1 << 1;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MIGRATE_MEM = 0x120E;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MAJOR_BITS = 10;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MINOR_BITS = 10;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_PATCH_BITS = 12;

    /** A {@code cl_uint}. */
    public static final int CL_NAME_VERSION_MAX_NAME_SIZE = 64;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MAJOR_MASK = 0x3FF;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MINOR_MASK = 0x3FF;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_PATCH_MASK = 0xFFF;

    /** A {@code cl_platform_info} that gives {@code cl_version}. */
    public static final int CL_PLATFORM_NUMERIC_VERSION = 0x0906;

    /** A {@code cl_platform_info} that gives {@code cl_name_version[]}. */
    public static final int CL_PLATFORM_EXTENSIONS_WITH_VERSION = 0x0907;

    /** A {@code cl_device_info} that gives {@code cl_version}. */
    public static final int CL_DEVICE_NUMERIC_VERSION = 0x105E;

    /** A {@code cl_device_info} that gives {@code cl_name_version[]}. */
    public static final int CL_DEVICE_EXTENSIONS_WITH_VERSION = 0x1060;

    /** A {@code cl_device_info} that gives {@code cl_name_version[]}. */
    public static final int CL_DEVICE_ILS_WITH_VERSION = 0x1061;

    /** A {@code cl_device_info} that gives {@code cl_name_version[]}. */
    public static final int CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION = 0x1062;

    /** A {@code cl_device_info} that gives {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES = 0x1063;

    /** A {@code cl_device_info} that gives {@code cl_device_atomic_capabilities}. */
    public static final int CL_DEVICE_ATOMIC_FENCE_CAPABILITIES = 0x1064;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = 0x1065;

    /** A {@code cl_device_info} that gives {@code cl_name_version[]}. */
    public static final int CL_DEVICE_OPENCL_C_ALL_VERSIONS = 0x1066;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x1067;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = 0x1068;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = 0x1069;

    /** A {@code cl_device_info} that gives {@code cl_name_version[]}. */
    public static final int CL_DEVICE_OPENCL_C_FEATURES = 0x106F;

    /** A {@code cl_device_info} that gives {@code cl_device_device_enqueue_capabilities}. */
    public static final int CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES = 0x1070;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_PIPE_SUPPORT = 0x1071;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED = 0x1072;

    /** A {@code cl_pipe_info} that gives {@code cl_pipe_properties[]}. */
    public static final int CL_PIPE_PROPERTIES = 0x1122;

    /** A {@code cl_sampler_info} that gives {@code cl_sampler_properties[]}. */
    public static final int CL_SAMPLER_PROPERTIES = 0x1158;

    /** A {@code cl_command_queue_info} that gives {@code cl_queue_properties[]}. */
    public static final int CL_QUEUE_PROPERTIES_ARRAY = 0x1098;

    /** A {@code cl_mem_info} that gives {@code cl_mem_properties[]}. */
    public static final int CL_MEM_PROPERTIES = 0x110A;

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param size a size in bytes
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            long size,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBufferWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateBufferWithProperties);
            long size_ = call.nonNegative(size, "size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBufferWithProperties(function, context_.address, properties_, Values.bitField(flags), size_, 0, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            LongBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            DoubleBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBufferWithProperties(context, properties, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBufferWithProperties.html">clCreateBufferWithProperties</a>
     */
    public static CLMem clCreateBufferWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBufferWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateBufferWithProperties);
            long size_ = HostMemory.sizeBytes(host_ptr);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = size_;
            long host_ptr_ = HostMemory.forObject(call, call.required(host_ptr, "host_ptr"), host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBufferWithProperties(function, context_.address, properties_, Values.bitField(flags), size_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImageWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateImageWithProperties);
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(image_desc, "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.describedImage(call, image_format_, image_desc_, "image_desc");
            Guards.imageDescription(call, image_format_, image_desc_);
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateImageWithProperties(function, context_.address, properties_, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImageWithProperties(context, properties, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image with a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImageWithProperties.html">clCreateImageWithProperties</a>
     */
    public static CLMem clCreateImageWithProperties(
            CLContext context,
            @Nullable LongBuffer properties,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImageWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateImageWithProperties);
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(Unwrap.bytes(image_desc), "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.describedImage(call, image_format_, image_desc_, "image_desc");
            Guards.imageDescription(call, image_format_, image_desc_);
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateImageWithProperties(function, context_.address, properties_, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Registers a callback that fires once, when the driver destroys the context.
     *
     * @param context an open {@code cl_context}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetContextDestructorCallback.html">clSetContextDestructorCallback</a>
     */
    public static int clSetContextDestructorCallback(CLContext context, CLDestructorHandler pfn_notify) {
        try (Call call = new Call("clSetContextDestructorCallback")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clSetContextDestructorCallback);
            Registration pfn_notify_ = Registrations.of(call.required(pfn_notify, "pfn_notify"), context_);
            long user_data_ = call.register(pfn_notify_);
            int status = Native.clSetContextDestructorCallback(function, context_.address, Registration.function(pfn_notify_), user_data_);
            call.settle(status, null);
            return status;
        }
    }
}
