// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Blobs;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Extents;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Texts;
import dev.ferrocl.internal.Values;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 1.2: sub-devices, separate compiling and linking, fills, migration and more image types. */
public final class CL12 {
    private CL12() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_1_2 = 1;

    /** An error code. */
    public static final int CL_COMPILE_PROGRAM_FAILURE = -15;

    /** An error code. */
    public static final int CL_LINKER_NOT_AVAILABLE = -16;

    /** An error code. */
    public static final int CL_LINK_PROGRAM_FAILURE = -17;

    /** An error code. */
    public static final int CL_DEVICE_PARTITION_FAILED = -18;

    /** An error code. */
    public static final int CL_KERNEL_ARG_INFO_NOT_AVAILABLE = -19;

    /** An error code. */
    public static final int CL_INVALID_IMAGE_DESCRIPTOR = -65;

    /** An error code. */
    public static final int CL_INVALID_COMPILER_OPTIONS = -66;

    /** An error code. */
    public static final int CL_INVALID_LINKER_OPTIONS = -67;

    /** An error code. */
    public static final int CL_INVALID_DEVICE_PARTITION_COUNT = -68;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_BARRIER = 0x1205;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MIGRATE_MEM_OBJECTS = 0x1206;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_FILL_BUFFER = 0x1207;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_FILL_IMAGE = 0x1208;

    /** A {@code cl_bool}. */
    public static final int CL_BLOCKING = 1;

    /** A {@code cl_bool}. */
    public static final int CL_NON_BLOCKING = 0;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_CUSTOM = 1 << 4;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_INTEROP_USER_SYNC = 0x1085;

    /** A {@code cl_device_partition_property}. */
    public static final int CL_DEVICE_PARTITION_EQUALLY = 0x1086;

    /** A {@code cl_device_partition_property}. */
    public static final int CL_DEVICE_PARTITION_BY_COUNTS = 0x1087;

    /** A {@code cl_device_partition_property}. */
    public static final int CL_DEVICE_PARTITION_BY_COUNTS_LIST_END = 0x0;

    /** A {@code cl_device_partition_property}. */
    public static final int CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 0x1088;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_NUMA = 1 << 0;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE = 1 << 1;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE = 1 << 2;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE = 1 << 3;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE = 1 << 4;

    /** A {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = 1 << 5;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_HOST_WRITE_ONLY = 1 << 7;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_HOST_READ_ONLY = 1 << 8;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_HOST_NO_ACCESS = 1 << 9;

    /** A {@code cl_mem_migration_flags}. */
    public static final int CL_MIGRATE_MEM_OBJECT_HOST = 1 << 0;

    /** A {@code cl_mem_migration_flags}. */
    public static final int CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 1 << 1;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE2D_ARRAY = 0x10F3;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE1D = 0x10F4;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE1D_ARRAY = 0x10F5;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE1D_BUFFER = 0x10F6;

    /** A {@code cl_map_flags}. */
    public static final int CL_MAP_WRITE_INVALIDATE_REGION = 1 << 2;

    /** A {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE_NONE = 0x0;

    /** A {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 0x1;

    /** A {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE_LIBRARY = 0x2;

    /** A {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE_EXECUTABLE = 0x4;

    /** A {@code cl_kernel_arg_address_qualifier}. */
    public static final int CL_KERNEL_ARG_ADDRESS_GLOBAL = 0x119B;

    /** A {@code cl_kernel_arg_address_qualifier}. */
    public static final int CL_KERNEL_ARG_ADDRESS_LOCAL = 0x119C;

    /** A {@code cl_kernel_arg_address_qualifier}. */
    public static final int CL_KERNEL_ARG_ADDRESS_CONSTANT = 0x119D;

    /** A {@code cl_kernel_arg_address_qualifier}. */
    public static final int CL_KERNEL_ARG_ADDRESS_PRIVATE = 0x119E;

    /** A {@code cl_kernel_arg_access_qualifier}. */
    public static final int CL_KERNEL_ARG_ACCESS_READ_ONLY = 0x11A0;

    /** A {@code cl_kernel_arg_access_qualifier}. */
    public static final int CL_KERNEL_ARG_ACCESS_WRITE_ONLY = 0x11A1;

    /** A {@code cl_kernel_arg_access_qualifier}. */
    public static final int CL_KERNEL_ARG_ACCESS_READ_WRITE = 0x11A2;

    /** A {@code cl_kernel_arg_access_qualifier}. */
    public static final int CL_KERNEL_ARG_ACCESS_NONE = 0x11A3;

    /** A {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_NONE = 0;

    /** A {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_CONST = 1 << 0;

    /** A {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_RESTRICT = 1 << 1;

    /** A {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_VOLATILE = 1 << 2;

    /** A {@code cl_device_info} that gives {@code cl_device_fp_config}. */
    public static final int CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_LINKER_AVAILABLE = 0x103E;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_BUILT_IN_KERNELS = 0x103F;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE_MAX_BUFFER_SIZE = 0x1040;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE_MAX_ARRAY_SIZE = 0x1041;

    /** A {@code cl_device_info} that gives {@code cl_device_id}. */
    public static final int CL_DEVICE_PARENT_DEVICE = 0x1042;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PARTITION_MAX_SUB_DEVICES = 0x1043;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property[]}. */
    public static final int CL_DEVICE_PARTITION_PROPERTIES = 0x1044;

    /** A {@code cl_device_info} that gives {@code cl_device_affinity_domain}. */
    public static final int CL_DEVICE_PARTITION_AFFINITY_DOMAIN = 0x1045;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property[]}. */
    public static final int CL_DEVICE_PARTITION_TYPE = 0x1046;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_REFERENCE_COUNT = 0x1047;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_PREFERRED_INTEROP_USER_SYNC = 0x1048;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PRINTF_BUFFER_SIZE = 0x1049;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_ARRAY_SIZE = 0x1117;

    /** A {@code cl_image_info} that gives {@code cl_mem}. */
    public static final int CL_IMAGE_BUFFER = 0x1118;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_NUM_MIP_LEVELS = 0x1119;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_NUM_SAMPLES = 0x111A;

    /** A {@code cl_program_info} that gives {@code size_t}. */
    public static final int CL_PROGRAM_NUM_KERNELS = 0x1167;

    /** A {@code cl_program_info} that gives {@code char[]}. */
    public static final int CL_PROGRAM_KERNEL_NAMES = 0x1168;

    /** A {@code cl_program_build_info} that gives {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE = 0x1184;

    /** A {@code cl_kernel_info} that gives {@code char[]}. */
    public static final int CL_KERNEL_ATTRIBUTES = 0x1195;

    /** A {@code cl_kernel_arg_info} that gives {@code cl_kernel_arg_address_qualifier}. */
    public static final int CL_KERNEL_ARG_ADDRESS_QUALIFIER = 0x1196;

    /** A {@code cl_kernel_arg_info} that gives {@code cl_kernel_arg_access_qualifier}. */
    public static final int CL_KERNEL_ARG_ACCESS_QUALIFIER = 0x1197;

    /** A {@code cl_kernel_arg_info} that gives {@code char[]}. */
    public static final int CL_KERNEL_ARG_TYPE_NAME = 0x1198;

    /** A {@code cl_kernel_arg_info} that gives {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_QUALIFIER = 0x1199;

    /** A {@code cl_kernel_arg_info} that gives {@code char[]}. */
    public static final int CL_KERNEL_ARG_NAME = 0x119A;

    /** A {@code cl_kernel_work_group_info} that gives {@code size_t[]}. */
    public static final int CL_KERNEL_GLOBAL_WORK_SIZE = 0x11B5;

    /**
     * Partitions a device.
     *
     * @param in_device an open {@code cl_device_id}
     * @param properties a list of properties that ends with 0
     * @param out_devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices_ret receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubDevices.html">clCreateSubDevices</a>
     */
    public static int clCreateSubDevices(
            CLDevice in_device,
            LongBuffer properties,
            @Nullable PointerBuffer out_devices,
            @Nullable IntBuffer num_devices_ret) {
        try (Call call = new Call("clCreateSubDevices")) {
            Resource in_device_ = call.pin(Unwrap.state(in_device), "in_device");
            long properties_ = PropertyLists.terminated(call, call.required(properties, "properties"), "properties");
            long function = call.function(Entries.clCreateSubDevices);
            int num_devices_ = Values.remaining(Unwrap.longs(out_devices));
            long out_devices_ = Values.output(call, Unwrap.longs(out_devices), num_devices_, "out_devices");
            long num_devices_ret_ = Values.outputSlot(call, num_devices_ret, "num_devices_ret");
            int status = Native.clCreateSubDevices(function, in_device_.address, properties_, num_devices_, out_devices_, num_devices_ret_);
            status = Creation.listed(call, status, Kind.DEVICE, true, out_devices_, num_devices_, num_devices_ret_);
            Values.writeBack(call, out_devices_, Unwrap.longs(out_devices), num_devices_);
            Values.writeBack(call, num_devices_ret_, num_devices_ret, 1);
            return status;
        }
    }

    /**
     * Adds a reference to a sub-device.
     *
     * @param device an open {@code cl_device_id}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainDevice.html">clRetainDevice</a>
     */
    public static int clRetainDevice(CLDevice device) {
        try (Call call = new Call("clRetainDevice")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            return device_.retain(call, Entries.clRetainDevice);
        }
    }

    /**
     * Drops a reference to a sub-device. A whole device is not affected.
     *
     * @param device an open {@code cl_device_id}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseDevice.html">clReleaseDevice</a>
     */
    public static int clReleaseDevice(CLDevice device) {
        try (Call call = new Call("clReleaseDevice")) {
            return call.required(Unwrap.state(device), "device").release(call, Entries.clReleaseDevice, "device");
        }
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage);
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
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage(context, flags, image_format, image_desc, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates an image of any type.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage.html">clCreateImage</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage);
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
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a program from a semicolon-separated list of the devices' built-in kernels.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}
     * @param kernel_names text; as bytes, UTF-8 that ends with a NUL
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBuiltInKernels.html">clCreateProgramWithBuiltInKernels</a>
     */
    public static CLProgram clCreateProgramWithBuiltInKernels(
            CLContext context,
            PointerBuffer device_list,
            ByteBuffer kernel_names,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithBuiltInKernels")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", false);
            long function = call.function(Entries.clCreateProgramWithBuiltInKernels);
            long kernel_names_ = Texts.copy(call, kernel_names, "kernel_names", false);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.builtInKernels(call, device_list_, kernel_names_);
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clCreateProgramWithBuiltInKernels(function, context_.address, device_list_.count(), device_list_.address(), kernel_names_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from a semicolon-separated list of the devices' built-in kernels.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}
     * @param kernel_names text; as bytes, UTF-8 that ends with a NUL
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBuiltInKernels.html">clCreateProgramWithBuiltInKernels</a>
     */
    public static CLProgram clCreateProgramWithBuiltInKernels(
            CLContext context,
            PointerBuffer device_list,
            CharSequence kernel_names,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithBuiltInKernels")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", false);
            long function = call.function(Entries.clCreateProgramWithBuiltInKernels);
            long kernel_names_ = Texts.copy(call, kernel_names, "kernel_names", false);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.builtInKernels(call, device_list_, kernel_names_);
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clCreateProgramWithBuiltInKernels(function, context_.address, device_list_.count(), device_list_.address(), kernel_names_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            @Nullable ByteBuffer header_include_names,
            @Nullable CLCompileProgramCallback pfn_notify) {
        return clCompileProgram(program, device_list, options, input_headers, header_include_names, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            @Nullable ByteBuffer header_include_names,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clCompileProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_headers_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_headers), "input_headers", true);
            long function = call.function(Entries.clCompileProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Blobs header_include_names_ = Blobs.of(call, Blobs.Content.NAMES, header_include_names, "header_include_names");
            Values.checkCount(call, header_include_names_.count(), input_headers_.count(), "header_include_names", "input_headers");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clCompileProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, input_headers_.count(), input_headers_.address(), header_include_names_.address(), Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgramMulti(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            @Nullable ByteBuffer header_include_names,
            @Nullable CLCompileProgramCallback pfn_notify) {
        return clCompileProgramMulti(program, device_list, options, input_headers, header_include_names, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgramMulti(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            @Nullable ByteBuffer header_include_names,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clCompileProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_headers_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_headers), "input_headers", true);
            long function = call.function(Entries.clCompileProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Blobs header_include_names_ = Blobs.packed(call, Blobs.Content.NAMES, header_include_names, "header_include_names", input_headers_.count());
            Values.checkCount(call, header_include_names_.count(), input_headers_.count(), "header_include_names", "input_headers");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clCompileProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, input_headers_.count(), input_headers_.address(), header_include_names_.address(), Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            ByteBuffer @Nullable [] header_include_names,
            @Nullable CLCompileProgramCallback pfn_notify) {
        return clCompileProgram(program, device_list, options, input_headers, header_include_names, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable PointerBuffer input_headers,
            ByteBuffer @Nullable [] header_include_names,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clCompileProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_headers_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_headers), "input_headers", true);
            long function = call.function(Entries.clCompileProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Blobs header_include_names_ = Blobs.of(call, Blobs.Content.NAMES, header_include_names, "header_include_names");
            Values.checkCount(call, header_include_names_.count(), input_headers_.count(), "header_include_names", "input_headers");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clCompileProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, input_headers_.count(), input_headers_.address(), header_include_names_.address(), Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable PointerBuffer input_headers,
            @Nullable CharSequence header_include_names,
            @Nullable CLCompileProgramCallback pfn_notify) {
        return clCompileProgram(program, device_list, options, input_headers, header_include_names, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable PointerBuffer input_headers,
            @Nullable CharSequence header_include_names,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clCompileProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_headers_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_headers), "input_headers", true);
            long function = call.function(Entries.clCompileProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Blobs header_include_names_ = Blobs.of(call, Blobs.Content.NAMES, header_include_names, "header_include_names");
            Values.checkCount(call, header_include_names_.count(), input_headers_.count(), "header_include_names", "input_headers");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clCompileProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, input_headers_.count(), input_headers_.address(), header_include_names_.address(), Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable PointerBuffer input_headers,
            CharSequence @Nullable [] header_include_names,
            @Nullable CLCompileProgramCallback pfn_notify) {
        return clCompileProgram(program, device_list, options, input_headers, header_include_names, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles a program without linking it. Each header is a program, included under its name.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_headers open objects of type {@code cl_program}, or null
     * @param header_include_names the names, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCompileProgram.html">clCompileProgram</a>
     */
    public static int clCompileProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable PointerBuffer input_headers,
            CharSequence @Nullable [] header_include_names,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clCompileProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_headers_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_headers), "input_headers", true);
            long function = call.function(Entries.clCompileProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Blobs header_include_names_ = Blobs.of(call, Blobs.Content.NAMES, header_include_names, "header_include_names");
            Values.checkCount(call, header_include_names_.count(), input_headers_.count(), "header_include_names", "input_headers");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clCompileProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, input_headers_.count(), input_headers_.address(), header_include_names_.address(), Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Links compiled programs and libraries. A failed link may still give a program, which has the log.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_programs open objects of type {@code cl_program}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html">clLinkProgram</a>
     */
    public static CLProgram clLinkProgram(
            CLContext context,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            PointerBuffer input_programs,
            @Nullable CLLinkProgramCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return clLinkProgram(context, device_list, options, input_programs, (CLProgramHandler) pfn_notify, errcode_ret);
    }

    /**
     * Links compiled programs and libraries. A failed link may still give a program, which has the log.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_programs open objects of type {@code cl_program}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html">clLinkProgram</a>
     */
    public static CLProgram clLinkProgram(
            CLContext context,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            PointerBuffer input_programs,
            @Nullable CLProgramHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clLinkProgram")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_programs_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_programs), "input_programs", false);
            long function = call.function(Entries.clLinkProgram);
            long options_ = Texts.copy(call, options, "options", true);
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.linkInputs(call, input_programs_);
            long user_data_ = call.register(pfn_notify_);
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clLinkProgram(function, context_.address, device_list_.count(), device_list_.address(), options_, input_programs_.count(), input_programs_.address(), Registration.function(pfn_notify_), user_data_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            call.settle(status, result_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Links compiled programs and libraries. A failed link may still give a program, which has the log.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_programs open objects of type {@code cl_program}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html">clLinkProgram</a>
     */
    public static CLProgram clLinkProgram(
            CLContext context,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            PointerBuffer input_programs,
            @Nullable CLLinkProgramCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return clLinkProgram(context, device_list, options, input_programs, (CLProgramHandler) pfn_notify, errcode_ret);
    }

    /**
     * Links compiled programs and libraries. A failed link may still give a program, which has the log.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param input_programs open objects of type {@code cl_program}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clLinkProgram.html">clLinkProgram</a>
     */
    public static CLProgram clLinkProgram(
            CLContext context,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            PointerBuffer input_programs,
            @Nullable CLProgramHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clLinkProgram")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            HandleList input_programs_ = HandleList.of(call, Kind.PROGRAM, Unwrap.longs(input_programs), "input_programs", false);
            long function = call.function(Entries.clLinkProgram);
            long options_ = Texts.copy(call, options, "options", true);
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.linkInputs(call, input_programs_);
            long user_data_ = call.register(pfn_notify_);
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clLinkProgram(function, context_.address, device_list_.count(), device_list_.address(), options_, input_programs_.count(), input_programs_.address(), Registration.function(pfn_notify_), user_data_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            call.settle(status, result_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Hints that a platform's compiler resources may be freed.
     *
     * @param platform an open {@code cl_platform_id}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadPlatformCompiler.html">clUnloadPlatformCompiler</a>
     */
    public static int clUnloadPlatformCompiler(CLPlatform platform) {
        try (Call call = new Call("clUnloadPlatformCompiler")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clUnloadPlatformCompiler);
            int status = Native.clUnloadPlatformCompiler(function, platform_.address);
            return status;
        }
    }

    /**
     * Queries a kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param param_name a {@code cl_kernel_arg_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelArgInfo.html">clGetKernelArgInfo</a>
     */
    public static int clGetKernelArgInfo(
            CLKernel kernel,
            int arg_index,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetKernelArgInfo")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clGetKernelArgInfo);
            call.nonNegative(arg_index, "arg_index");
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetKernelArgInfo(function, kernel_.address, arg_index, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Fills part of a buffer with a pattern.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param pattern the data read from position to limit
     * @param offset a {@code size_t}
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillBuffer.html">clEnqueueFillBuffer</a>
     */
    public static int clEnqueueFillBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            ByteBuffer pattern,
            long offset,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueFillBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueFillBuffer);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            long pattern_size_ = HostMemory.sizeBytes(pattern);
            call.nonNegative(offset, "offset");
            call.nonNegative(size, "size");
            long pattern_bytes = pattern_size_;
            call.waitList(event_wait_list_);
            long pattern_ = HostMemory.forCall(call, call.required(pattern, "pattern"), pattern_bytes, false, "pattern");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueFillBuffer(function, command_queue_.address, buffer_.address, pattern_, pattern_size_, offset, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Fills a region of an image with a colour.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param fill_color four components, of the kind that the image's channel type takes
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueFillImage.html">clEnqueueFillImage</a>
     */
    public static int clEnqueueFillImage(
            CLCommandQueue command_queue,
            CLMem image,
            ByteBuffer fill_color,
            PointerBuffer origin,
            PointerBuffer region,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueFillImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource image_ = call.pin(Unwrap.state(image), "image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueFillImage);
            call.findQueue();
            ((MemState) image_).checkIsImage(call, "image");
            long fill_color_ = Values.color(call, call.required(fill_color, "fill_color"), image_, "fill_color");
            long origin_ = Values.sizes(call, call.required(Unwrap.longs(origin), "origin"), 3, "origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            Extents.checkImageRegion(call, origin_, region_, new Extents.Names("origin", "region", "", ""));
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueFillImage(function, command_queue_.address, image_.address, fill_color_, origin_, region_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Moves memory objects to the queue's device or to the host.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param flags a {@code cl_mem_migration_flags}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMigrateMemObjects.html">clEnqueueMigrateMemObjects</a>
     */
    public static int clEnqueueMigrateMemObjects(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            long flags,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMigrateMemObjects")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMigrateMemObjects);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMigrateMemObjects(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), flags, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Gives an event that ends with the listed events or, without a list, with all earlier commands.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarkerWithWaitList.html">clEnqueueMarkerWithWaitList</a>
     */
    public static int clEnqueueMarkerWithWaitList(
            CLCommandQueue command_queue,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMarkerWithWaitList")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMarkerWithWaitList);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMarkerWithWaitList(function, command_queue_.address, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Makes later commands wait for the listed events or, without a list, for all earlier commands.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrierWithWaitList.html">clEnqueueBarrierWithWaitList</a>
     */
    public static int clEnqueueBarrierWithWaitList(
            CLCommandQueue command_queue,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueBarrierWithWaitList")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueBarrierWithWaitList);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueBarrierWithWaitList(function, command_queue_.address, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Looks up an extension's function on one platform.
     *
     * @param platform an open {@code cl_platform_id}
     * @param func_name text; as bytes, UTF-8 that ends with a NUL
     * @return the address, or 0
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddressForPlatform.html">clGetExtensionFunctionAddressForPlatform</a>
     */
    public static long clGetExtensionFunctionAddressForPlatform(CLPlatform platform, ByteBuffer func_name) {
        try (Call call = new Call("clGetExtensionFunctionAddressForPlatform")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetExtensionFunctionAddressForPlatform);
            long func_name_ = Texts.copy(call, func_name, "func_name", false);
            return Native.clGetExtensionFunctionAddressForPlatform(function, platform_.address, func_name_);
        }
    }

    /**
     * Looks up an extension's function on one platform.
     *
     * @param platform an open {@code cl_platform_id}
     * @param func_name text; as bytes, UTF-8 that ends with a NUL
     * @return the address, or 0
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddressForPlatform.html">clGetExtensionFunctionAddressForPlatform</a>
     */
    public static long clGetExtensionFunctionAddressForPlatform(CLPlatform platform, CharSequence func_name) {
        try (Call call = new Call("clGetExtensionFunctionAddressForPlatform")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetExtensionFunctionAddressForPlatform);
            long func_name_ = Texts.copy(call, func_name, "func_name", false);
            return Native.clGetExtensionFunctionAddressForPlatform(function, platform_.address, func_name_);
        }
    }
}
