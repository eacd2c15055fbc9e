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
import dev.ferrocl.internal.Mappings;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Texts;
import dev.ferrocl.internal.Values;
import dev.ferrocl.internal.Views;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 1.0: platforms, devices, contexts, queues, buffers, images, programs, kernels and events. */
public final class CL10 {
    private CL10() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_1_0 = 1;

    /** An error code. */
    public static final int CL_SUCCESS = 0;

    /** An error code. */
    public static final int CL_DEVICE_NOT_FOUND = -1;

    /** An error code. */
    public static final int CL_DEVICE_NOT_AVAILABLE = -2;

    /** An error code. */
    public static final int CL_COMPILER_NOT_AVAILABLE = -3;

    /** An error code. */
    public static final int CL_MEM_OBJECT_ALLOCATION_FAILURE = -4;

    /** An error code. */
    public static final int CL_OUT_OF_RESOURCES = -5;

    /** An error code. */
    public static final int CL_OUT_OF_HOST_MEMORY = -6;

    /** An error code. */
    public static final int CL_PROFILING_INFO_NOT_AVAILABLE = -7;

    /** An error code. */
    public static final int CL_MEM_COPY_OVERLAP = -8;

    /** An error code. */
    public static final int CL_IMAGE_FORMAT_MISMATCH = -9;

    /** An error code. */
    public static final int CL_IMAGE_FORMAT_NOT_SUPPORTED = -10;

    /** An error code. */
    public static final int CL_BUILD_PROGRAM_FAILURE = -11;

    /** An error code. */
    public static final int CL_MAP_FAILURE = -12;

    /** An error code. */
    public static final int CL_INVALID_VALUE = -30;

    /** An error code. */
    public static final int CL_INVALID_DEVICE_TYPE = -31;

    /** An error code. */
    public static final int CL_INVALID_PLATFORM = -32;

    /** An error code. */
    public static final int CL_INVALID_DEVICE = -33;

    /** An error code. */
    public static final int CL_INVALID_CONTEXT = -34;

    /** An error code. */
    public static final int CL_INVALID_QUEUE_PROPERTIES = -35;

    /** An error code. */
    public static final int CL_INVALID_COMMAND_QUEUE = -36;

    /** An error code. */
    public static final int CL_INVALID_HOST_PTR = -37;

    /** An error code. */
    public static final int CL_INVALID_MEM_OBJECT = -38;

    /** An error code. */
    public static final int CL_INVALID_IMAGE_FORMAT_DESCRIPTOR = -39;

    /** An error code. */
    public static final int CL_INVALID_IMAGE_SIZE = -40;

    /** An error code. */
    public static final int CL_INVALID_SAMPLER = -41;

    /** An error code. */
    public static final int CL_INVALID_BINARY = -42;

    /** An error code. */
    public static final int CL_INVALID_BUILD_OPTIONS = -43;

    /** An error code. */
    public static final int CL_INVALID_PROGRAM = -44;

    /** An error code. */
    public static final int CL_INVALID_PROGRAM_EXECUTABLE = -45;

    /** An error code. */
    public static final int CL_INVALID_KERNEL_NAME = -46;

    /** An error code. */
    public static final int CL_INVALID_KERNEL_DEFINITION = -47;

    /** An error code. */
    public static final int CL_INVALID_KERNEL = -48;

    /** An error code. */
    public static final int CL_INVALID_ARG_INDEX = -49;

    /** An error code. */
    public static final int CL_INVALID_ARG_VALUE = -50;

    /** An error code. */
    public static final int CL_INVALID_ARG_SIZE = -51;

    /** An error code. */
    public static final int CL_INVALID_KERNEL_ARGS = -52;

    /** An error code. */
    public static final int CL_INVALID_WORK_DIMENSION = -53;

    /** An error code. */
    public static final int CL_INVALID_WORK_GROUP_SIZE = -54;

    /** An error code. */
    public static final int CL_INVALID_WORK_ITEM_SIZE = -55;

    /** An error code. */
    public static final int CL_INVALID_GLOBAL_OFFSET = -56;

    /** An error code. */
    public static final int CL_INVALID_EVENT_WAIT_LIST = -57;

    /** An error code. */
    public static final int CL_INVALID_EVENT = -58;

    /** An error code. */
    public static final int CL_INVALID_OPERATION = -59;

    /** An error code. */
    public static final int CL_INVALID_GL_OBJECT = -60;

    /** An error code. */
    public static final int CL_INVALID_BUFFER_SIZE = -61;

    /** An error code. */
    public static final int CL_INVALID_MIP_LEVEL = -62;

    /** An error code. */
    public static final int CL_INVALID_GLOBAL_WORK_SIZE = -63;

    /** A {@code cl_bool}. */
    public static final int CL_FALSE = 0;

    /** A {@code cl_bool}. */
    public static final int CL_TRUE = 1;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_DEFAULT = 1 << 0;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_CPU = 1 << 1;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_GPU = 1 << 2;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_ACCELERATOR = 1 << 3;

    /** A {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE_ALL = 0xFFFFFFFF;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_DENORM = 1 << 0;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_INF_NAN = 1 << 1;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_ROUND_TO_NEAREST = 1 << 2;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_ROUND_TO_ZERO = 1 << 3;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_ROUND_TO_INF = 1 << 4;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_FMA = 1 << 5;

    /** A {@code cl_device_mem_cache_type}. */
    public static final int CL_NONE = 0x0;

    /** A {@code cl_device_mem_cache_type}. */
    public static final int CL_READ_ONLY_CACHE = 0x1;

    /** A {@code cl_device_mem_cache_type}. */
    public static final int CL_READ_WRITE_CACHE = 0x2;

    /** A {@code cl_device_local_mem_type}. */
    public static final int CL_LOCAL = 0x1;

    /** A {@code cl_device_local_mem_type}. */
    public static final int CL_GLOBAL = 0x2;

    /** A {@code cl_device_exec_capabilities}. */
    public static final int CL_EXEC_KERNEL = 1 << 0;

    /** A {@code cl_device_exec_capabilities}. */
    public static final int CL_EXEC_NATIVE_KERNEL = 1 << 1;

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1 << 0;

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_PROFILING_ENABLE = 1 << 1;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_PLATFORM = 0x1084;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_READ_WRITE = 1 << 0;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_WRITE_ONLY = 1 << 1;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_READ_ONLY = 1 << 2;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_USE_HOST_PTR = 1 << 3;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_ALLOC_HOST_PTR = 1 << 4;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_COPY_HOST_PTR = 1 << 5;

    /** A {@code cl_channel_order}. */
    public static final int CL_R = 0x10B0;

    /** A {@code cl_channel_order}. */
    public static final int CL_A = 0x10B1;

    /** A {@code cl_channel_order}. */
    public static final int CL_RG = 0x10B2;

    /** A {@code cl_channel_order}. */
    public static final int CL_RA = 0x10B3;

    /** A {@code cl_channel_order}. */
    public static final int CL_RGB = 0x10B4;

    /** A {@code cl_channel_order}. */
    public static final int CL_RGBA = 0x10B5;

    /** A {@code cl_channel_order}. */
    public static final int CL_BGRA = 0x10B6;

    /** A {@code cl_channel_order}. */
    public static final int CL_ARGB = 0x10B7;

    /** A {@code cl_channel_order}. */
    public static final int CL_INTENSITY = 0x10B8;

    /** A {@code cl_channel_order}. */
    public static final int CL_LUMINANCE = 0x10B9;

    /** A {@code cl_channel_type}. */
    public static final int CL_SNORM_INT8 = 0x10D0;

    /** A {@code cl_channel_type}. */
    public static final int CL_SNORM_INT16 = 0x10D1;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT8 = 0x10D2;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT16 = 0x10D3;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_SHORT_565 = 0x10D4;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_SHORT_555 = 0x10D5;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT_101010 = 0x10D6;

    /** A {@code cl_channel_type}. */
    public static final int CL_SIGNED_INT8 = 0x10D7;

    /** A {@code cl_channel_type}. */
    public static final int CL_SIGNED_INT16 = 0x10D8;

    /** A {@code cl_channel_type}. */
    public static final int CL_SIGNED_INT32 = 0x10D9;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT8 = 0x10DA;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT16 = 0x10DB;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT32 = 0x10DC;

    /** A {@code cl_channel_type}. */
    public static final int CL_HALF_FLOAT = 0x10DD;

    /** A {@code cl_channel_type}. */
    public static final int CL_FLOAT = 0x10DE;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_BUFFER = 0x10F0;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE2D = 0x10F1;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_IMAGE3D = 0x10F2;

    /** A {@code cl_addressing_mode}. */
    public static final int CL_ADDRESS_NONE = 0x1130;

    /** A {@code cl_addressing_mode}. */
    public static final int CL_ADDRESS_CLAMP_TO_EDGE = 0x1131;

    /** A {@code cl_addressing_mode}. */
    public static final int CL_ADDRESS_CLAMP = 0x1132;

    /** A {@code cl_addressing_mode}. */
    public static final int CL_ADDRESS_REPEAT = 0x1133;

    /** A {@code cl_filter_mode}. */
    public static final int CL_FILTER_NEAREST = 0x1140;

    /** A {@code cl_filter_mode}. */
    public static final int CL_FILTER_LINEAR = 0x1141;

    /** A {@code cl_map_flags}. */
    public static final int CL_MAP_READ = 1 << 0;

    /** A {@code cl_map_flags}. */
    public static final int CL_MAP_WRITE = 1 << 1;

    /** A {@code cl_build_status}. */
    public static final int CL_BUILD_SUCCESS = 0;

    /** A {@code cl_build_status}. */
    public static final int CL_BUILD_NONE = -1;

    /** A {@code cl_build_status}. */
    public static final int CL_BUILD_ERROR = -2;

    /** A {@code cl_build_status}. */
    public static final int CL_BUILD_IN_PROGRESS = -3;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_NDRANGE_KERNEL = 0x11F0;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_TASK = 0x11F1;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_NATIVE_KERNEL = 0x11F2;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_READ_BUFFER = 0x11F3;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WRITE_BUFFER = 0x11F4;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COPY_BUFFER = 0x11F5;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_READ_IMAGE = 0x11F6;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WRITE_IMAGE = 0x11F7;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COPY_IMAGE = 0x11F8;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COPY_IMAGE_TO_BUFFER = 0x11F9;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COPY_BUFFER_TO_IMAGE = 0x11FA;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MAP_BUFFER = 0x11FB;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MAP_IMAGE = 0x11FC;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_UNMAP_MEM_OBJECT = 0x11FD;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MARKER = 0x11FE;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_GL_OBJECTS = 0x11FF;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_GL_OBJECTS = 0x1200;

    /** A {@code cl_int}. */
    public static final int CL_COMPLETE = 0x0;

    /** A {@code cl_int}. */
    public static final int CL_RUNNING = 0x1;

    /** A {@code cl_int}. */
    public static final int CL_SUBMITTED = 0x2;

    /** A {@code cl_int}. */
    public static final int CL_QUEUED = 0x3;

    /** A {@code cl_khronos_vendor_id}. */
    public static final int CL_KHRONOS_VENDOR_ID_CODEPLAY = 0x10004;

    /** A {@code cl_khronos_vendor_id}. */
    public static final int CL_KHRONOS_VENDOR_ID_POCL = 0x10006;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_PROFILE = 0x0900;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_VERSION = 0x0901;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_NAME = 0x0902;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_VENDOR = 0x0903;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_EXTENSIONS = 0x0904;

    /** A {@code cl_device_info} that gives {@code cl_device_type}. */
    public static final int CL_DEVICE_TYPE = 0x1000;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_VENDOR_ID = 0x1001;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS = 0x1003;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_MAX_WORK_GROUP_SIZE = 0x1004;

    /** A {@code cl_device_info} that gives {@code size_t[]}. */
    public static final int CL_DEVICE_MAX_WORK_ITEM_SIZES = 0x1005;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR = 0x1006;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT = 0x1007;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT = 0x1008;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_ = 0x1008;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG = 0x1009;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT = 0x100A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE = 0x100B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_CLOCK_FREQUENCY = 0x100C;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_ADDRESS_BITS = 0x100D;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_READ_IMAGE_ARGS = 0x100E;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_WRITE_IMAGE_ARGS = 0x100F;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE2D_MAX_WIDTH = 0x1011;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE2D_MAX_HEIGHT = 0x1012;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE3D_MAX_WIDTH = 0x1013;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE3D_MAX_HEIGHT = 0x1014;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_IMAGE3D_MAX_DEPTH = 0x1015;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_IMAGE_SUPPORT = 0x1016;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_MAX_PARAMETER_SIZE = 0x1017;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_SAMPLERS = 0x1018;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MEM_BASE_ADDR_ALIGN = 0x1019;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE = 0x101A;

    /** A {@code cl_device_info} that gives {@code cl_device_fp_config}. */
    public static final int CL_DEVICE_SINGLE_FP_CONFIG = 0x101B;

    /** A {@code cl_device_info} that gives {@code cl_device_mem_cache_type}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CACHE_TYPE = 0x101C;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE = 0x101D;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CACHE_SIZE = 0x101E;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_GLOBAL_MEM_SIZE = 0x101F;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE = 0x1020;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_CONSTANT_ARGS = 0x1021;

    /** A {@code cl_device_info} that gives {@code cl_device_local_mem_type}. */
    public static final int CL_DEVICE_LOCAL_MEM_TYPE = 0x1022;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_LOCAL_MEM_SIZE = 0x1023;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_ERROR_CORRECTION_SUPPORT = 0x1024;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PROFILING_TIMER_RESOLUTION = 0x1025;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_ENDIAN_LITTLE = 0x1026;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_AVAILABLE = 0x1027;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_COMPILER_AVAILABLE = 0x1028;

    /** A {@code cl_device_info} that gives {@code cl_device_exec_capabilities}. */
    public static final int CL_DEVICE_EXECUTION_CAPABILITIES = 0x1029;

    /** A {@code cl_device_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_DEVICE_QUEUE_PROPERTIES = 0x102A;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_NAME = 0x102B;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_VENDOR = 0x102C;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DRIVER_VERSION = 0x102D;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_PROFILE = 0x102E;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_VERSION = 0x102F;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_EXTENSIONS = 0x1030;

    /** A {@code cl_device_info} that gives {@code cl_platform_id}. */
    public static final int CL_DEVICE_PLATFORM = 0x1031;

    /** A {@code cl_context_info} that gives {@code cl_uint}. */
    public static final int CL_CONTEXT_REFERENCE_COUNT = 0x1080;

    /** A {@code cl_context_info} that gives {@code cl_device_id[]}. */
    public static final int CL_CONTEXT_DEVICES = 0x1081;

    /** A {@code cl_context_info} that gives {@code cl_context_properties[]}. */
    public static final int CL_CONTEXT_PROPERTIES = 0x1082;

    /** A {@code cl_command_queue_info} that gives {@code cl_context}. */
    public static final int CL_QUEUE_CONTEXT = 0x1090;

    /** A {@code cl_command_queue_info} that gives {@code cl_device_id}. */
    public static final int CL_QUEUE_DEVICE = 0x1091;

    /** A {@code cl_command_queue_info} that gives {@code cl_uint}. */
    public static final int CL_QUEUE_REFERENCE_COUNT = 0x1092;

    /** A {@code cl_command_queue_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_PROPERTIES = 0x1093;

    /** A {@code cl_profiling_info} that gives {@code cl_ulong}. */
    public static final int CL_PROFILING_COMMAND_QUEUED = 0x1280;

    /** A {@code cl_profiling_info} that gives {@code cl_ulong}. */
    public static final int CL_PROFILING_COMMAND_SUBMIT = 0x1281;

    /** A {@code cl_profiling_info} that gives {@code cl_ulong}. */
    public static final int CL_PROFILING_COMMAND_START = 0x1282;

    /** A {@code cl_profiling_info} that gives {@code cl_ulong}. */
    public static final int CL_PROFILING_COMMAND_END = 0x1283;

    /** A {@code cl_mem_info} that gives {@code cl_mem_object_type}. */
    public static final int CL_MEM_TYPE = 0x1100;

    /** A {@code cl_mem_info} that gives {@code cl_mem_flags}. */
    public static final int CL_MEM_FLAGS = 0x1101;

    /** A {@code cl_mem_info} that gives {@code size_t}. */
    public static final int CL_MEM_SIZE = 0x1102;

    /** A {@code cl_mem_info} that gives {@code void*}. */
    public static final int CL_MEM_HOST_PTR = 0x1103;

    /** A {@code cl_mem_info} that gives {@code cl_uint}. */
    public static final int CL_MEM_MAP_COUNT = 0x1104;

    /** A {@code cl_mem_info} that gives {@code cl_uint}. */
    public static final int CL_MEM_REFERENCE_COUNT = 0x1105;

    /** A {@code cl_mem_info} that gives {@code cl_context}. */
    public static final int CL_MEM_CONTEXT = 0x1106;

    /** A {@code cl_image_info} that gives {@code cl_image_format}. */
    public static final int CL_IMAGE_FORMAT = 0x1110;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_ELEMENT_SIZE = 0x1111;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_ROW_PITCH = 0x1112;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_SLICE_PITCH = 0x1113;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_WIDTH = 0x1114;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_HEIGHT = 0x1115;

    /** A {@code cl_image_info} that gives {@code size_t}. */
    public static final int CL_IMAGE_DEPTH = 0x1116;

    /** A {@code cl_sampler_info} that gives {@code cl_uint}. */
    public static final int CL_SAMPLER_REFERENCE_COUNT = 0x1150;

    /** A {@code cl_sampler_info} that gives {@code cl_context}. */
    public static final int CL_SAMPLER_CONTEXT = 0x1151;

    /** A {@code cl_sampler_info} that gives {@code cl_bool}. */
    public static final int CL_SAMPLER_NORMALIZED_COORDS = 0x1152;

    /** A {@code cl_sampler_info} that gives {@code cl_addressing_mode}. */
    public static final int CL_SAMPLER_ADDRESSING_MODE = 0x1153;

    /** A {@code cl_sampler_info} that gives {@code cl_filter_mode}. */
    public static final int CL_SAMPLER_FILTER_MODE = 0x1154;

    /** A {@code cl_program_info} that gives {@code cl_uint}. */
    public static final int CL_PROGRAM_REFERENCE_COUNT = 0x1160;

    /** A {@code cl_program_info} that gives {@code cl_context}. */
    public static final int CL_PROGRAM_CONTEXT = 0x1161;

    /** A {@code cl_program_info} that gives {@code cl_uint}. */
    public static final int CL_PROGRAM_NUM_DEVICES = 0x1162;

    /** A {@code cl_program_info} that gives {@code cl_device_id[]}. */
    public static final int CL_PROGRAM_DEVICES = 0x1163;

    /** A {@code cl_program_info} that gives {@code char[]}. */
    public static final int CL_PROGRAM_SOURCE = 0x1164;

    /** A {@code cl_program_info} that gives {@code size_t[]}. */
    public static final int CL_PROGRAM_BINARY_SIZES = 0x1165;

    /** A {@code cl_program_info} that gives {@code uchar*[]}. */
    public static final int CL_PROGRAM_BINARIES = 0x1166;

    /** A {@code cl_program_build_info} that gives {@code cl_build_status}. */
    public static final int CL_PROGRAM_BUILD_STATUS = 0x1181;

    /** A {@code cl_program_build_info} that gives {@code char[]}. */
    public static final int CL_PROGRAM_BUILD_OPTIONS = 0x1182;

    /** A {@code cl_program_build_info} that gives {@code char[]}. */
    public static final int CL_PROGRAM_BUILD_LOG = 0x1183;

    /** A {@code cl_kernel_info} that gives {@code char[]}. */
    public static final int CL_KERNEL_FUNCTION_NAME = 0x1190;

    /** A {@code cl_kernel_info} that gives {@code cl_uint}. */
    public static final int CL_KERNEL_NUM_ARGS = 0x1191;

    /** A {@code cl_kernel_info} that gives {@code cl_uint}. */
    public static final int CL_KERNEL_REFERENCE_COUNT = 0x1192;

    /** A {@code cl_kernel_info} that gives {@code cl_context}. */
    public static final int CL_KERNEL_CONTEXT = 0x1193;

    /** A {@code cl_kernel_info} that gives {@code cl_program}. */
    public static final int CL_KERNEL_PROGRAM = 0x1194;

    /** A {@code cl_kernel_work_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_WORK_GROUP_SIZE = 0x11B0;

    /** A {@code cl_kernel_work_group_info} that gives {@code size_t[]}. */
    public static final int CL_KERNEL_COMPILE_WORK_GROUP_SIZE = 0x11B1;

    /** A {@code cl_kernel_work_group_info} that gives {@code cl_ulong}. */
    public static final int CL_KERNEL_LOCAL_MEM_SIZE = 0x11B2;

    /** A {@code cl_event_info} that gives {@code cl_command_queue}. */
    public static final int CL_EVENT_COMMAND_QUEUE = 0x11D0;

    /** A {@code cl_event_info} that gives {@code cl_command_type}. */
    public static final int CL_EVENT_COMMAND_TYPE = 0x11D1;

    /** A {@code cl_event_info} that gives {@code cl_uint}. */
    public static final int CL_EVENT_REFERENCE_COUNT = 0x11D2;

    /** A {@code cl_event_info} that gives {@code cl_int}. */
    public static final int CL_EVENT_COMMAND_EXECUTION_STATUS = 0x11D3;

    /**
     * Lists the installed platforms.
     *
     * @param platforms receives as many {@code cl_platform_id} as it has room for, or null
     * @param num_platforms receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformIDs.html">clGetPlatformIDs</a>
     */
    public static int clGetPlatformIDs(@Nullable PointerBuffer platforms, @Nullable IntBuffer num_platforms) {
        try (Call call = new Call("clGetPlatformIDs")) {
            long function = call.function(Entries.clGetPlatformIDs);
            int num_entries_ = Values.remaining(Unwrap.longs(platforms));
            long platforms_ = Values.output(call, Unwrap.longs(platforms), num_entries_, "platforms");
            long num_platforms_ = Values.outputSlot(call, num_platforms, "num_platforms");
            int status = Native.clGetPlatformIDs(function, num_entries_, platforms_, num_platforms_);
            status = Creation.listed(call, status, Kind.PLATFORM, false, platforms_, num_entries_, num_platforms_);
            Values.writeBack(call, platforms_, Unwrap.longs(platforms), num_entries_);
            Values.writeBack(call, num_platforms_, num_platforms, 1);
            return status;
        }
    }

    /**
     * Queries a platform.
     *
     * @param platform an open {@code cl_platform_id}
     * @param param_name a {@code cl_platform_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPlatformInfo.html">clGetPlatformInfo</a>
     */
    public static int clGetPlatformInfo(
            CLPlatform platform,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetPlatformInfo")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetPlatformInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetPlatformInfo(function, platform_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Lists a platform's devices of some types.
     *
     * @param platform an open {@code cl_platform_id}
     * @param device_type a {@code cl_device_type}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDs.html">clGetDeviceIDs</a>
     */
    public static int clGetDeviceIDs(
            CLPlatform platform,
            long device_type,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDs")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDs);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDs(function, platform_.address, Values.bitField(device_type), num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Queries a device.
     *
     * @param device an open {@code cl_device_id}
     * @param param_name a {@code cl_device_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceInfo.html">clGetDeviceInfo</a>
     */
    public static int clGetDeviceInfo(
            CLDevice device,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetDeviceInfo")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetDeviceInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetDeviceInfo(function, device_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a context on the given devices.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param devices open objects of type {@code cl_device_id}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html">clCreateContext</a>
     */
    public static CLContext clCreateContext(
            @Nullable PointerBuffer properties,
            PointerBuffer devices,
            @Nullable CLContextCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return clCreateContext(properties, devices, (CLContextHandler) pfn_notify, errcode_ret);
    }

    /**
     * Creates a context on the given devices.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param devices open objects of type {@code cl_device_id}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html">clCreateContext</a>
     */
    public static CLContext clCreateContext(
            @Nullable PointerBuffer properties,
            PointerBuffer devices,
            @Nullable CLContextHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateContext")) {
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            HandleList devices_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(devices), "devices", false);
            long function = call.function(Entries.clCreateContext);
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long user_data_ = call.register(pfn_notify_);
            Resource result_ = Creation.created(call, Kind.CONTEXT, Native.clCreateContext(function, properties_, devices_.count(), devices_.address(), Registration.function(pfn_notify_), user_data_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            call.settle(status, result_);
            Values.report(errcode_ret, status);
            return CLContext.of(result_);
        }
    }

    /**
     * Creates a context on the given devices.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param devices open objects of type {@code cl_device_id}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html">clCreateContext</a>
     */
    public static CLContext clCreateContext(
            @Nullable PointerBuffer properties,
            CLDevice devices,
            @Nullable CLContextCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return clCreateContext(properties, devices, (CLContextHandler) pfn_notify, errcode_ret);
    }

    /**
     * Creates a context on the given devices.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param devices open objects of type {@code cl_device_id}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContext.html">clCreateContext</a>
     */
    public static CLContext clCreateContext(
            @Nullable PointerBuffer properties,
            CLDevice devices,
            @Nullable CLContextHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateContext")) {
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            HandleList devices_ = HandleList.of(call, Unwrap.state(devices), "devices", false);
            long function = call.function(Entries.clCreateContext);
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long user_data_ = call.register(pfn_notify_);
            Resource result_ = Creation.created(call, Kind.CONTEXT, Native.clCreateContext(function, properties_, devices_.count(), devices_.address(), Registration.function(pfn_notify_), user_data_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            call.settle(status, result_);
            Values.report(errcode_ret, status);
            return CLContext.of(result_);
        }
    }

    /**
     * Creates a context on all of a platform's devices of some types.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param device_type a {@code cl_device_type}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContextFromType.html">clCreateContextFromType</a>
     */
    public static CLContext clCreateContextFromType(
            @Nullable PointerBuffer properties,
            long device_type,
            @Nullable CLContextCallback pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        return clCreateContextFromType(properties, device_type, (CLContextHandler) pfn_notify, errcode_ret);
    }

    /**
     * Creates a context on all of a platform's devices of some types.
     *
     * @param properties a list of properties that ends with 0, or null
     * @param device_type a {@code cl_device_type}
     * @param pfn_notify the callback, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateContextFromType.html">clCreateContextFromType</a>
     */
    public static CLContext clCreateContextFromType(
            @Nullable PointerBuffer properties,
            long device_type,
            @Nullable CLContextHandler pfn_notify,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateContextFromType")) {
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            long function = call.function(Entries.clCreateContextFromType);
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long user_data_ = call.register(pfn_notify_);
            Resource result_ = Creation.created(call, Kind.CONTEXT, Native.clCreateContextFromType(function, properties_, Values.bitField(device_type), Registration.function(pfn_notify_), user_data_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            call.settle(status, result_);
            Values.report(errcode_ret, status);
            return CLContext.of(result_);
        }
    }

    /**
     * Adds a reference to a context.
     *
     * @param context an open {@code cl_context}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainContext.html">clRetainContext</a>
     */
    public static int clRetainContext(CLContext context) {
        try (Call call = new Call("clRetainContext")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            return context_.retain(call, Entries.clRetainContext);
        }
    }

    /**
     * Drops a reference to a context. The last one also closes whatever is still open in it.
     *
     * @param context an open {@code cl_context}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseContext.html">clReleaseContext</a>
     */
    public static int clReleaseContext(CLContext context) {
        try (Call call = new Call("clReleaseContext")) {
            return call.required(Unwrap.state(context), "context").release(call, Entries.clReleaseContext, "context");
        }
    }

    /**
     * Queries a context.
     *
     * @param context an open {@code cl_context}
     * @param param_name a {@code cl_context_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetContextInfo.html">clGetContextInfo</a>
     */
    public static int clGetContextInfo(
            CLContext context,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetContextInfo")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetContextInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetContextInfo(function, context_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a queue on one of a context's devices.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}
     * @param properties a {@code cl_command_queue_properties}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueue.html">clCreateCommandQueue</a>
     */
    public static CLCommandQueue clCreateCommandQueue(
            CLContext context,
            CLDevice device,
            long properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateCommandQueue")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clCreateCommandQueue);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.QUEUE, Native.clCreateCommandQueue(function, context_.address, device_.address, Values.queueProperties(call, Values.bitField(properties)), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLCommandQueue.of(result_);
        }
    }

    /**
     * Adds a reference to a queue.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainCommandQueue.html">clRetainCommandQueue</a>
     */
    public static int clRetainCommandQueue(CLCommandQueue command_queue) {
        try (Call call = new Call("clRetainCommandQueue")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            return command_queue_.retain(call, Entries.clRetainCommandQueue);
        }
    }

    /**
     * Drops a reference to a queue. Its commands still run.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseCommandQueue.html">clReleaseCommandQueue</a>
     */
    public static int clReleaseCommandQueue(CLCommandQueue command_queue) {
        try (Call call = new Call("clReleaseCommandQueue")) {
            return call.required(Unwrap.state(command_queue), "command_queue").release(call, Entries.clReleaseCommandQueue, "command_queue");
        }
    }

    /**
     * Queries a queue.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param param_name a {@code cl_command_queue_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandQueueInfo.html">clGetCommandQueueInfo</a>
     */
    public static int clGetCommandQueueInfo(
            CLCommandQueue command_queue,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetCommandQueueInfo")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clGetCommandQueueInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetCommandQueueInfo(function, command_queue_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Switches properties of a queue on or off. Only OpenCL 1.0 has it.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param properties a {@code cl_command_queue_properties}
     * @param enable a {@code cl_bool}
     * @param old_properties receives {@code 1} of {@code cl_command_queue_properties}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetCommandQueueProperty.html">clSetCommandQueueProperty</a>
     */
    public static int clSetCommandQueueProperty(
            CLCommandQueue command_queue,
            long properties,
            int enable,
            @Nullable LongBuffer old_properties) {
        try (Call call = new Call("clSetCommandQueueProperty")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clSetCommandQueueProperty);
            long old_properties_ = Values.output(call, old_properties, 1, "old_properties");
            int status = Native.clSetCommandQueueProperty(function, command_queue_.address, Values.queueProperties(call, Values.bitField(properties)), enable, old_properties_);
            Values.writeBack(call, old_properties_, old_properties, 1);
            return status;
        }
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param size a size in bytes
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            long size,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateBuffer);
            long size_ = call.nonNegative(size, "size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBuffer(function, context_.address, Values.bitField(flags), size_, 0, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            LongBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            DoubleBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateBuffer(context, flags, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a buffer of a given size, or from host memory.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param host_ptr the data read from position to limit; kept reachable for as long as the new object uses it
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateBuffer.html">clCreateBuffer</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateBuffer);
            long size_ = HostMemory.sizeBytes(host_ptr);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = size_;
            long host_ptr_ = HostMemory.forObject(call, call.required(host_ptr, "host_ptr"), host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBuffer(function, context_.address, Values.bitField(flags), size_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage2D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage2D);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            call.nonNegative(image_row_pitch, "image_row_pitch");
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.newImage(call, image_format_, image_width, image_height, 1, image_row_pitch, 0, new Extents.Names("", "image_width, image_height", "image_row_pitch", "image_height"));
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage2D(function, context_.address, Values.bitField(flags), image_format_, image_width, image_height, image_row_pitch, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage2D(context, flags, image_format, image_width, image_height, image_row_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a two-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage2D.html">clCreateImage2D</a>
     */
    public static CLMem clCreateImage2D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_row_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage2D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage2D);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            call.nonNegative(image_row_pitch, "image_row_pitch");
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.newImage(call, image_format_, image_width, image_height, 1, image_row_pitch, 0, new Extents.Names("", "image_width, image_height", "image_row_pitch", "image_height"));
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage2D(function, context_.address, Values.bitField(flags), image_format_, image_width, image_height, image_row_pitch, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage3D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage3D);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            call.nonNegative(image_depth, "image_depth");
            call.nonNegative(image_row_pitch, "image_row_pitch");
            call.nonNegative(image_slice_pitch, "image_slice_pitch");
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.newImage(call, image_format_, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, new Extents.Names("", "image_width, image_height, image_depth", "image_row_pitch", "image_slice_pitch"));
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage3D(function, context_.address, Values.bitField(flags), image_format_, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable ByteBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable ShortBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable IntBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable FloatBuffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        return clCreateImage3D(context, flags, image_format, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, (Buffer) host_ptr, errcode_ret);
    }

    /**
     * Creates a three-dimensional image.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_depth a {@code size_t}
     * @param image_row_pitch a {@code size_t}
     * @param image_slice_pitch a {@code size_t}
     * @param host_ptr the data read from the position on, which must have room; kept reachable for as long as the new object uses it, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateImage3D.html">clCreateImage3D</a>
     */
    public static CLMem clCreateImage3D(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            long image_width,
            long image_height,
            long image_depth,
            long image_row_pitch,
            long image_slice_pitch,
            @Nullable Buffer host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage3D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage3D);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            call.nonNegative(image_depth, "image_depth");
            call.nonNegative(image_row_pitch, "image_row_pitch");
            call.nonNegative(image_slice_pitch, "image_slice_pitch");
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long host_ptr_bytes = host_ptr == null ? 0 : Extents.newImage(call, image_format_, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, new Extents.Names("", "image_width, image_height, image_depth", "image_row_pitch", "image_slice_pitch"));
            long host_ptr_ = HostMemory.forObject(call, host_ptr, host_ptr_bytes, flags, "host_ptr");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage3D(function, context_.address, Values.bitField(flags), image_format_, image_width, image_height, image_depth, image_row_pitch, image_slice_pitch, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            HostMemory.backs(result_, host_ptr, host_ptr_, flags);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Adds a reference to a memory object.
     *
     * @param memobj an open {@code cl_mem}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainMemObject.html">clRetainMemObject</a>
     */
    public static int clRetainMemObject(CLMem memobj) {
        try (Call call = new Call("clRetainMemObject")) {
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            return memobj_.retain(call, Entries.clRetainMemObject);
        }
    }

    /**
     * Drops a reference to a memory object. Commands that use it still run.
     *
     * @param memobj an open {@code cl_mem}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseMemObject.html">clReleaseMemObject</a>
     */
    public static int clReleaseMemObject(CLMem memobj) {
        try (Call call = new Call("clReleaseMemObject")) {
            return call.required(Unwrap.state(memobj), "memobj").release(call, Entries.clReleaseMemObject, "memobj");
        }
    }

    /**
     * Lists the image formats that a context supports.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param image_formats receives {@code num_entries} of {@code cl_image_format}, or null
     * @param num_image_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSupportedImageFormats.html">clGetSupportedImageFormats</a>
     */
    public static int clGetSupportedImageFormats(
            CLContext context,
            long flags,
            int image_type,
            @Nullable ByteBuffer image_formats,
            @Nullable IntBuffer num_image_formats) {
        try (Call call = new Call("clGetSupportedImageFormats")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedImageFormats);
            int num_entries_ = Values.remaining(image_formats) / 8;
            HostMemory.checkNativeOrder(call, image_formats, "image_formats");
            long image_formats_ = Values.output(call, image_formats, 8L * num_entries_, "image_formats");
            long num_image_formats_ = Values.output(call, num_image_formats, 1, "num_image_formats");
            int status = Native.clGetSupportedImageFormats(function, context_.address, Values.bitField(flags), image_type, num_entries_, image_formats_, num_image_formats_);
            Values.writeBack(call, image_formats_, image_formats, 8L * num_entries_);
            Values.writeBack(call, num_image_formats_, num_image_formats, 1);
            return status;
        }
    }

    /**
     * Queries a buffer, an image or a pipe.
     *
     * @param memobj an open {@code cl_mem}
     * @param param_name a {@code cl_mem_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetMemObjectInfo.html">clGetMemObjectInfo</a>
     */
    public static int clGetMemObjectInfo(
            CLMem memobj,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetMemObjectInfo")) {
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            long function = call.function(Entries.clGetMemObjectInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetMemObjectInfo(function, memobj_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Queries what only an image has.
     *
     * @param image an open image
     * @param param_name a {@code cl_image_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetImageInfo.html">clGetImageInfo</a>
     */
    public static int clGetImageInfo(
            CLMem image,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetImageInfo")) {
            Resource image_ = call.pin(Unwrap.state(image), "image");
            long function = call.function(Entries.clGetImageInfo);
            ((MemState) image_).checkIsImage(call, "image");
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetImageInfo(function, image_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a sampler.
     *
     * @param context an open {@code cl_context}
     * @param normalized_coords a {@code cl_bool}
     * @param addressing_mode a {@code cl_addressing_mode}
     * @param filter_mode a {@code cl_filter_mode}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSampler.html">clCreateSampler</a>
     */
    public static CLSampler clCreateSampler(
            CLContext context,
            int normalized_coords,
            int addressing_mode,
            int filter_mode,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateSampler")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateSampler);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.SAMPLER, Native.clCreateSampler(function, context_.address, normalized_coords, addressing_mode, filter_mode, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLSampler.of(result_);
        }
    }

    /**
     * Adds a reference to a sampler.
     *
     * @param sampler an open {@code cl_sampler}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainSampler.html">clRetainSampler</a>
     */
    public static int clRetainSampler(CLSampler sampler) {
        try (Call call = new Call("clRetainSampler")) {
            Resource sampler_ = call.pin(Unwrap.state(sampler), "sampler");
            return sampler_.retain(call, Entries.clRetainSampler);
        }
    }

    /**
     * Drops a reference to a sampler.
     *
     * @param sampler an open {@code cl_sampler}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseSampler.html">clReleaseSampler</a>
     */
    public static int clReleaseSampler(CLSampler sampler) {
        try (Call call = new Call("clReleaseSampler")) {
            return call.required(Unwrap.state(sampler), "sampler").release(call, Entries.clReleaseSampler, "sampler");
        }
    }

    /**
     * Queries a sampler.
     *
     * @param sampler an open {@code cl_sampler}
     * @param param_name a {@code cl_sampler_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSamplerInfo.html">clGetSamplerInfo</a>
     */
    public static int clGetSamplerInfo(
            CLSampler sampler,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetSamplerInfo")) {
            Resource sampler_ = call.pin(Unwrap.state(sampler), "sampler");
            long function = call.function(Entries.clGetSamplerInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetSamplerInfo(function, sampler_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a program from OpenCL C, in one piece or several.
     *
     * @param context an open {@code cl_context}
     * @param strings the sources
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html">clCreateProgramWithSource</a>
     */
    public static CLProgram clCreateProgramWithSource(
            CLContext context,
            ByteBuffer strings,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithSource")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithSource);
            Blobs strings_ = Blobs.of(call, Blobs.Content.SOURCES, call.required(strings, "strings"), "strings");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithSource(function, context_.address, strings_.count(), strings_.address(), strings_.lengths(), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from OpenCL C, in one piece or several.
     *
     * @param context an open {@code cl_context}
     * @param strings the sources
     * @param lengths the bytes of each piece of {@code strings}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html">clCreateProgramWithSource</a>
     */
    public static CLProgram clCreateProgramWithSource(
            CLContext context,
            ByteBuffer strings,
            PointerBuffer lengths,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithSource")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithSource);
            Blobs strings_ = Blobs.packed(call, Blobs.Content.SOURCES, call.required(strings, "strings"), "strings", call.required(Unwrap.longs(lengths), "lengths"), "lengths");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithSource(function, context_.address, strings_.count(), strings_.address(), strings_.lengths(), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from OpenCL C, in one piece or several.
     *
     * @param context an open {@code cl_context}
     * @param strings the sources
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html">clCreateProgramWithSource</a>
     */
    public static CLProgram clCreateProgramWithSource(
            CLContext context,
            ByteBuffer[] strings,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithSource")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithSource);
            Blobs strings_ = Blobs.of(call, Blobs.Content.SOURCES, call.required(strings, "strings"), "strings");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithSource(function, context_.address, strings_.count(), strings_.address(), strings_.lengths(), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from OpenCL C, in one piece or several.
     *
     * @param context an open {@code cl_context}
     * @param strings the sources
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html">clCreateProgramWithSource</a>
     */
    public static CLProgram clCreateProgramWithSource(
            CLContext context,
            CharSequence strings,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithSource")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithSource);
            Blobs strings_ = Blobs.of(call, Blobs.Content.SOURCES, call.required(strings, "strings"), "strings");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithSource(function, context_.address, strings_.count(), strings_.address(), strings_.lengths(), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from OpenCL C, in one piece or several.
     *
     * @param context an open {@code cl_context}
     * @param strings the sources
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithSource.html">clCreateProgramWithSource</a>
     */
    public static CLProgram clCreateProgramWithSource(
            CLContext context,
            CharSequence[] strings,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithSource")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithSource);
            Blobs strings_ = Blobs.of(call, Blobs.Content.SOURCES, call.required(strings, "strings"), "strings");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithSource(function, context_.address, strings_.count(), strings_.address(), strings_.lengths(), errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from one binary for each device.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}
     * @param binaries the binaries
     * @param binary_status receives {@code num_devices} of {@code cl_int}, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBinary.html">clCreateProgramWithBinary</a>
     */
    public static CLProgram clCreateProgramWithBinary(
            CLContext context,
            CLDevice device_list,
            ByteBuffer binaries,
            @Nullable IntBuffer binary_status,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithBinary")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Unwrap.state(device_list), "device_list", false);
            long function = call.function(Entries.clCreateProgramWithBinary);
            Blobs binaries_ = Blobs.of(call, Blobs.Content.BINARIES, call.required(binaries, "binaries"), "binaries");
            Values.checkCount(call, binaries_.count(), device_list_.count(), "binaries", "device_list");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long binary_status_ = Values.output(call, binary_status, device_list_.count(), "binary_status");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithBinary(function, context_.address, device_list_.count(), device_list_.address(), binaries_.lengths(), binaries_.address(), binary_status_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.writeBack(call, binary_status_, binary_status, device_list_.count());
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from one binary for each device.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}
     * @param lengths the bytes of each piece of {@code binaries}
     * @param binaries the binaries
     * @param binary_status receives {@code num_devices} of {@code cl_int}, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBinary.html">clCreateProgramWithBinary</a>
     */
    public static CLProgram clCreateProgramWithBinary(
            CLContext context,
            PointerBuffer device_list,
            PointerBuffer lengths,
            ByteBuffer binaries,
            @Nullable IntBuffer binary_status,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithBinary")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", false);
            long function = call.function(Entries.clCreateProgramWithBinary);
            Blobs binaries_ = Blobs.packed(call, Blobs.Content.BINARIES, call.required(binaries, "binaries"), "binaries", call.required(Unwrap.longs(lengths), "lengths"), "lengths");
            Values.checkCount(call, binaries_.count(), device_list_.count(), "binaries", "device_list");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long binary_status_ = Values.output(call, binary_status, device_list_.count(), "binary_status");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithBinary(function, context_.address, device_list_.count(), device_list_.address(), binaries_.lengths(), binaries_.address(), binary_status_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.writeBack(call, binary_status_, binary_status, device_list_.count());
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Creates a program from one binary for each device.
     *
     * @param context an open {@code cl_context}
     * @param device_list open objects of type {@code cl_device_id}
     * @param binaries the binaries
     * @param binary_status receives {@code num_devices} of {@code cl_int}, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithBinary.html">clCreateProgramWithBinary</a>
     */
    public static CLProgram clCreateProgramWithBinary(
            CLContext context,
            PointerBuffer device_list,
            ByteBuffer[] binaries,
            @Nullable IntBuffer binary_status,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithBinary")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", false);
            long function = call.function(Entries.clCreateProgramWithBinary);
            Blobs binaries_ = Blobs.of(call, Blobs.Content.BINARIES, call.required(binaries, "binaries"), "binaries");
            Values.checkCount(call, binaries_.count(), device_list_.count(), "binaries", "device_list");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long binary_status_ = Values.output(call, binary_status, device_list_.count(), "binary_status");
            Resource result_ = Creation.created(call, Kind.PROGRAM, Native.clCreateProgramWithBinary(function, context_.address, device_list_.count(), device_list_.address(), binaries_.lengths(), binaries_.address(), binary_status_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.writeBack(call, binary_status_, binary_status, device_list_.count());
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Adds a reference to a program.
     *
     * @param program an open {@code cl_program}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainProgram.html">clRetainProgram</a>
     */
    public static int clRetainProgram(CLProgram program) {
        try (Call call = new Call("clRetainProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            return program_.retain(call, Entries.clRetainProgram);
        }
    }

    /**
     * Drops a reference to a program. Its kernels stay usable.
     *
     * @param program an open {@code cl_program}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseProgram.html">clReleaseProgram</a>
     */
    public static int clReleaseProgram(CLProgram program) {
        try (Call call = new Call("clReleaseProgram")) {
            return call.required(Unwrap.state(program), "program").release(call, Entries.clReleaseProgram, "program");
        }
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable CLBuildProgramCallback pfn_notify) {
        return clBuildProgram(program, device_list, options, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable ByteBuffer options,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clBuildProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            long function = call.function(Entries.clBuildProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clBuildProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable CLBuildProgramCallback pfn_notify) {
        return clBuildProgram(program, device_list, options, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable PointerBuffer device_list,
            @Nullable CharSequence options,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clBuildProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Kind.DEVICE, Unwrap.longs(device_list), "device_list", true);
            long function = call.function(Entries.clBuildProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clBuildProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable CLDevice device_list,
            @Nullable CharSequence options,
            @Nullable CLBuildProgramCallback pfn_notify) {
        return clBuildProgram(program, device_list, options, (CLProgramHandler) pfn_notify);
    }

    /**
     * Compiles and links a program. With a callback it may return before that is done.
     *
     * @param program an open {@code cl_program}
     * @param device_list open objects of type {@code cl_device_id}, or null
     * @param options text; as bytes, UTF-8 that ends with a NUL, or null
     * @param pfn_notify the callback, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clBuildProgram.html">clBuildProgram</a>
     */
    public static int clBuildProgram(
            CLProgram program,
            @Nullable CLDevice device_list,
            @Nullable CharSequence options,
            @Nullable CLProgramHandler pfn_notify) {
        try (Call call = new Call("clBuildProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            HandleList device_list_ = HandleList.of(call, Unwrap.state(device_list), "device_list", true);
            long function = call.function(Entries.clBuildProgram);
            long options_ = Texts.buildOptions(call, options, "options");
            Registration pfn_notify_ = pfn_notify == null ? null : Registrations.of(pfn_notify, program_);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clBuildProgram(function, program_.address, device_list_.count(), device_list_.address(), options_, Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Hints that the compiler's resources may be freed.
     *
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clUnloadCompiler.html">clUnloadCompiler</a>
     */
    public static int clUnloadCompiler() {
        try (Call call = new Call("clUnloadCompiler")) {
            long function = call.function(Entries.clUnloadCompiler);
            int status = Native.clUnloadCompiler(function);
            return status;
        }
    }

    /**
     * Queries a program.
     *
     * @param program an open {@code cl_program}
     * @param param_name a {@code cl_program_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html">clGetProgramInfo</a>
     */
    public static int clGetProgramInfo(
            CLProgram program,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetProgramInfo")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clGetProgramInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetProgramInfo(function, program_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Fetches a program's binaries into one buffer, each into as many bytes as <code>sizes</code> gives it.
     *
     * @param program an open {@code cl_program}
     * @param sizes {@code 1} of {@code size_t}
     * @param param_value the data written from position to limit
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html">clGetProgramInfo</a>
     */
    public static int clGetProgramInfo(
            CLProgram program,
            PointerBuffer sizes,
            ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        return ByHand.clGetProgramInfo(program, sizes, param_value, param_value_size_ret);
    }

    /**
     * Fetches a program's binaries, one buffer for each device.
     *
     * @param program an open {@code cl_program}
     * @param param_value the data written from position to limit
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramInfo.html">clGetProgramInfo</a>
     */
    public static int clGetProgramInfo(
            CLProgram program,
            ByteBuffer[] param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        return ByHand.clGetProgramInfo(program, param_value, param_value_size_ret);
    }

    /**
     * Queries the last build of a program for a device.
     *
     * @param program an open {@code cl_program}
     * @param device an open {@code cl_device_id}
     * @param param_name a {@code cl_program_build_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetProgramBuildInfo.html">clGetProgramBuildInfo</a>
     */
    public static int clGetProgramBuildInfo(
            CLProgram program,
            CLDevice device,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetProgramBuildInfo")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetProgramBuildInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetProgramBuildInfo(function, program_.address, device_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a kernel from a built program.
     *
     * @param program an open {@code cl_program}
     * @param kernel_name text; as bytes, UTF-8 that ends with a NUL
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernel.html">clCreateKernel</a>
     */
    public static CLKernel clCreateKernel(
            CLProgram program,
            ByteBuffer kernel_name,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateKernel")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clCreateKernel);
            long kernel_name_ = Texts.copy(call, kernel_name, "kernel_name", false);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.KERNEL, Native.clCreateKernel(function, program_.address, kernel_name_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLKernel.of(result_);
        }
    }

    /**
     * Creates a kernel from a built program.
     *
     * @param program an open {@code cl_program}
     * @param kernel_name text; as bytes, UTF-8 that ends with a NUL
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernel.html">clCreateKernel</a>
     */
    public static CLKernel clCreateKernel(
            CLProgram program,
            CharSequence kernel_name,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateKernel")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clCreateKernel);
            long kernel_name_ = Texts.copy(call, kernel_name, "kernel_name", false);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.KERNEL, Native.clCreateKernel(function, program_.address, kernel_name_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLKernel.of(result_);
        }
    }

    /**
     * Creates every kernel of a built program.
     *
     * @param program an open {@code cl_program}
     * @param kernels receives as many {@code cl_kernel} as it has room for, or null
     * @param num_kernels_ret receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateKernelsInProgram.html">clCreateKernelsInProgram</a>
     */
    public static int clCreateKernelsInProgram(
            CLProgram program,
            @Nullable PointerBuffer kernels,
            @Nullable IntBuffer num_kernels_ret) {
        try (Call call = new Call("clCreateKernelsInProgram")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clCreateKernelsInProgram);
            int num_kernels_ = Values.remaining(Unwrap.longs(kernels));
            long kernels_ = Values.output(call, Unwrap.longs(kernels), num_kernels_, "kernels");
            long num_kernels_ret_ = Values.outputSlot(call, num_kernels_ret, "num_kernels_ret");
            int status = Native.clCreateKernelsInProgram(function, program_.address, num_kernels_, kernels_, num_kernels_ret_);
            status = Creation.listed(call, status, Kind.KERNEL, true, kernels_, num_kernels_, num_kernels_ret_);
            Values.writeBack(call, kernels_, Unwrap.longs(kernels), num_kernels_);
            Values.writeBack(call, num_kernels_ret_, num_kernels_ret, 1);
            return status;
        }
    }

    /**
     * Adds a reference to a kernel.
     *
     * @param kernel an open {@code cl_kernel}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainKernel.html">clRetainKernel</a>
     */
    public static int clRetainKernel(CLKernel kernel) {
        try (Call call = new Call("clRetainKernel")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            return kernel_.retain(call, Entries.clRetainKernel);
        }
    }

    /**
     * Drops a reference to a kernel.
     *
     * @param kernel an open {@code cl_kernel}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseKernel.html">clReleaseKernel</a>
     */
    public static int clReleaseKernel(CLKernel kernel) {
        try (Call call = new Call("clReleaseKernel")) {
            return call.required(Unwrap.state(kernel), "kernel").release(call, Entries.clReleaseKernel, "kernel");
        }
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_size a size in bytes
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            long arg_size) {
        return ByHand.clSetKernelArg(kernel, arg_index, arg_size);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            ByteBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            ShortBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            IntBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            LongBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            FloatBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            DoubleBuffer arg_value) {
        return clSetKernelArg(kernel, arg_index, (Buffer) arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            Buffer arg_value) {
        return ByHand.clSetKernelArg(kernel, arg_index, arg_value);
    }

    /**
     * Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArg.html">clSetKernelArg</a>
     */
    public static int clSetKernelArg(
            CLKernel kernel,
            int arg_index,
            @Nullable CLObject arg_value) {
        return ByHand.clSetKernelArg(kernel, arg_index, arg_value);
    }

    /**
     * Queries a kernel.
     *
     * @param kernel an open {@code cl_kernel}
     * @param param_name a {@code cl_kernel_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelInfo.html">clGetKernelInfo</a>
     */
    public static int clGetKernelInfo(
            CLKernel kernel,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetKernelInfo")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clGetKernelInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetKernelInfo(function, kernel_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Queries how a kernel runs on a device.
     *
     * @param kernel an open {@code cl_kernel}
     * @param device an open {@code cl_device_id}, or null
     * @param param_name a {@code cl_kernel_work_group_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelWorkGroupInfo.html">clGetKernelWorkGroupInfo</a>
     */
    public static int clGetKernelWorkGroupInfo(
            CLKernel kernel,
            @Nullable CLDevice device,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetKernelWorkGroupInfo")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long device_ = call.pinOptional(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetKernelWorkGroupInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetKernelWorkGroupInfo(function, kernel_.address, device_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Waits until the events have ended.
     *
     * @param event_list open objects of type {@code cl_event}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clWaitForEvents.html">clWaitForEvents</a>
     */
    public static int clWaitForEvents(PointerBuffer event_list) {
        try (Call call = new Call("clWaitForEvents")) {
            HandleList event_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_list), "event_list", false);
            long function = call.function(Entries.clWaitForEvents);
            int status = event_list_.afterWait(Native.clWaitForEvents(function, event_list_.count(), event_list_.address()));
            return status;
        }
    }

    /**
     * Waits until the events have ended.
     *
     * @param event_list open objects of type {@code cl_event}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clWaitForEvents.html">clWaitForEvents</a>
     */
    public static int clWaitForEvents(CLEvent event_list) {
        try (Call call = new Call("clWaitForEvents")) {
            HandleList event_list_ = HandleList.of(call, Unwrap.state(event_list), "event_list", false);
            long function = call.function(Entries.clWaitForEvents);
            int status = event_list_.afterWait(Native.clWaitForEvents(function, event_list_.count(), event_list_.address()));
            return status;
        }
    }

    /**
     * Queries an event.
     *
     * @param event an open {@code cl_event}
     * @param param_name a {@code cl_event_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventInfo.html">clGetEventInfo</a>
     */
    public static int clGetEventInfo(
            CLEvent event,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetEventInfo")) {
            Resource event_ = call.pin(Unwrap.state(event), "event");
            long function = call.function(Entries.clGetEventInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetEventInfo(function, event_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Adds a reference to an event.
     *
     * @param event an open {@code cl_event}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainEvent.html">clRetainEvent</a>
     */
    public static int clRetainEvent(CLEvent event) {
        try (Call call = new Call("clRetainEvent")) {
            Resource event_ = call.pin(Unwrap.state(event), "event");
            return event_.retain(call, Entries.clRetainEvent);
        }
    }

    /**
     * Drops a reference to an event. A user event that is still unset fails the commands that wait for it.
     *
     * @param event an open {@code cl_event}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseEvent.html">clReleaseEvent</a>
     */
    public static int clReleaseEvent(CLEvent event) {
        try (Call call = new Call("clReleaseEvent")) {
            return call.required(Unwrap.state(event), "event").release(call, Entries.clReleaseEvent, "event");
        }
    }

    /**
     * Queries when a command was queued, started or ended.
     *
     * @param event an open {@code cl_event}
     * @param param_name a {@code cl_profiling_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetEventProfilingInfo.html">clGetEventProfilingInfo</a>
     */
    public static int clGetEventProfilingInfo(
            CLEvent event,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetEventProfilingInfo")) {
            Resource event_ = call.pin(Unwrap.state(event), "event");
            long function = call.function(Entries.clGetEventProfilingInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetEventProfilingInfo(function, event_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Submits a queue's commands to the device.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFlush.html">clFlush</a>
     */
    public static int clFlush(CLCommandQueue command_queue) {
        try (Call call = new Call("clFlush")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clFlush);
            int status = Native.clFlush(function, command_queue_.address);
            return status;
        }
    }

    /**
     * Waits until a queue's commands have ended.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinish.html">clFinish</a>
     */
    public static int clFinish(CLCommandQueue command_queue) {
        try (Call call = new Call("clFinish")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            return ((QueueState) command_queue_).finish();
        }
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBuffer(command_queue, buffer, blocking_read, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data written from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBuffer.html">clEnqueueReadBuffer</a>
     */
    public static int clEnqueueReadBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            long offset,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReadBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReadBuffer);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            call.nonNegative(offset, "offset");
            long size_ = HostMemory.sizeBytes(ptr);
            long ptr_bytes = size_;
            call.waitList(event_wait_list_);
            int blocking_read_ = call.blocking(blocking_read);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, true, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReadBuffer(function, command_queue_.address, buffer_.address, blocking_read_, offset, size_, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBuffer(command_queue, buffer, blocking_write, offset, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into part of a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param offset a {@code size_t}
     * @param ptr the data read from position to limit; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBuffer.html">clEnqueueWriteBuffer</a>
     */
    public static int clEnqueueWriteBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            long offset,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWriteBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWriteBuffer);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            call.nonNegative(offset, "offset");
            long size_ = HostMemory.sizeBytes(ptr);
            long ptr_bytes = size_;
            call.waitList(event_wait_list_);
            int blocking_write_ = call.blocking(blocking_write);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWriteBuffer(function, command_queue_.address, buffer_.address, blocking_write_, offset, size_, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies between buffers.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_buffer an open buffer
     * @param dst_buffer an open buffer
     * @param src_offset a {@code size_t}
     * @param dst_offset a {@code size_t}
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBuffer.html">clEnqueueCopyBuffer</a>
     */
    public static int clEnqueueCopyBuffer(
            CLCommandQueue command_queue,
            CLMem src_buffer,
            CLMem dst_buffer,
            long src_offset,
            long dst_offset,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCopyBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCopyBuffer);
            call.findQueue();
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(src_offset, "src_offset");
            call.nonNegative(dst_offset, "dst_offset");
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCopyBuffer(function, command_queue_.address, src_buffer_.address, dst_buffer_.address, src_offset, dst_offset, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Reads a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param row_pitch a {@code size_t}
     * @param slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html">clEnqueueReadImage</a>
     */
    public static int clEnqueueReadImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_read,
            PointerBuffer origin,
            PointerBuffer region,
            long row_pitch,
            long slice_pitch,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param row_pitch a {@code size_t}
     * @param slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html">clEnqueueReadImage</a>
     */
    public static int clEnqueueReadImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_read,
            PointerBuffer origin,
            PointerBuffer region,
            long row_pitch,
            long slice_pitch,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param row_pitch a {@code size_t}
     * @param slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html">clEnqueueReadImage</a>
     */
    public static int clEnqueueReadImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_read,
            PointerBuffer origin,
            PointerBuffer region,
            long row_pitch,
            long slice_pitch,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param row_pitch a {@code size_t}
     * @param slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html">clEnqueueReadImage</a>
     */
    public static int clEnqueueReadImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_read,
            PointerBuffer origin,
            PointerBuffer region,
            long row_pitch,
            long slice_pitch,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadImage(command_queue, image, blocking_read, origin, region, row_pitch, slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param row_pitch a {@code size_t}
     * @param slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadImage.html">clEnqueueReadImage</a>
     */
    public static int clEnqueueReadImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_read,
            PointerBuffer origin,
            PointerBuffer region,
            long row_pitch,
            long slice_pitch,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReadImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource image_ = call.pin(Unwrap.state(image), "image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReadImage);
            call.findQueue();
            ((MemState) image_).checkIsImage(call, "image");
            call.nonNegative(row_pitch, "row_pitch");
            call.nonNegative(slice_pitch, "slice_pitch");
            long origin_ = Values.sizes(call, call.required(Unwrap.longs(origin), "origin"), 3, "origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long ptr_bytes = Extents.image(call, image_, region_, row_pitch, slice_pitch, new Extents.Names("", "region", "row_pitch", "slice_pitch"));
            Extents.checkImageRegion(call, origin_, region_, new Extents.Names("origin", "region", "", ""));
            row_pitch = Guards.rowPitch(image_, row_pitch, slice_pitch);
            call.waitList(event_wait_list_);
            int blocking_read_ = call.blocking(blocking_read);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, true, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReadImage(function, command_queue_.address, image_.address, blocking_read_, origin_, region_, row_pitch, slice_pitch, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Writes host memory into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param input_row_pitch a {@code size_t}
     * @param input_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html">clEnqueueWriteImage</a>
     */
    public static int clEnqueueWriteImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_write,
            PointerBuffer origin,
            PointerBuffer region,
            long input_row_pitch,
            long input_slice_pitch,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param input_row_pitch a {@code size_t}
     * @param input_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html">clEnqueueWriteImage</a>
     */
    public static int clEnqueueWriteImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_write,
            PointerBuffer origin,
            PointerBuffer region,
            long input_row_pitch,
            long input_slice_pitch,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param input_row_pitch a {@code size_t}
     * @param input_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html">clEnqueueWriteImage</a>
     */
    public static int clEnqueueWriteImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_write,
            PointerBuffer origin,
            PointerBuffer region,
            long input_row_pitch,
            long input_slice_pitch,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param input_row_pitch a {@code size_t}
     * @param input_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html">clEnqueueWriteImage</a>
     */
    public static int clEnqueueWriteImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_write,
            PointerBuffer origin,
            PointerBuffer region,
            long input_row_pitch,
            long input_slice_pitch,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteImage(command_queue, image, blocking_write, origin, region, input_row_pitch, input_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes host memory into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param input_row_pitch a {@code size_t}
     * @param input_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteImage.html">clEnqueueWriteImage</a>
     */
    public static int clEnqueueWriteImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_write,
            PointerBuffer origin,
            PointerBuffer region,
            long input_row_pitch,
            long input_slice_pitch,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWriteImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource image_ = call.pin(Unwrap.state(image), "image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWriteImage);
            call.findQueue();
            ((MemState) image_).checkIsImage(call, "image");
            call.nonNegative(input_row_pitch, "input_row_pitch");
            call.nonNegative(input_slice_pitch, "input_slice_pitch");
            long origin_ = Values.sizes(call, call.required(Unwrap.longs(origin), "origin"), 3, "origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long ptr_bytes = Extents.image(call, image_, region_, input_row_pitch, input_slice_pitch, new Extents.Names("", "region", "input_row_pitch", "input_slice_pitch"));
            Extents.checkImageRegion(call, origin_, region_, new Extents.Names("origin", "region", "", ""));
            input_row_pitch = Guards.rowPitch(image_, input_row_pitch, input_slice_pitch);
            call.waitList(event_wait_list_);
            int blocking_write_ = call.blocking(blocking_write);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWriteImage(function, command_queue_.address, image_.address, blocking_write_, origin_, region_, input_row_pitch, input_slice_pitch, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies a region between images of one format.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_image an open image
     * @param dst_image an open image
     * @param src_origin {@code 3} of {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImage.html">clEnqueueCopyImage</a>
     */
    public static int clEnqueueCopyImage(
            CLCommandQueue command_queue,
            CLMem src_image,
            CLMem dst_image,
            PointerBuffer src_origin,
            PointerBuffer dst_origin,
            PointerBuffer region,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCopyImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_image_ = call.pin(Unwrap.state(src_image), "src_image");
            Resource dst_image_ = call.pin(Unwrap.state(dst_image), "dst_image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCopyImage);
            call.findQueue();
            ((MemState) src_image_).checkIsImage(call, "src_image");
            ((MemState) dst_image_).checkIsImage(call, "dst_image");
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            Extents.checkImageRegion(call, src_origin_, region_, new Extents.Names("src_origin", "region", "", ""));
            Extents.checkImageRegion(call, dst_origin_, region_, new Extents.Names("dst_origin", "region", "", ""));
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCopyImage(function, command_queue_.address, src_image_.address, dst_image_.address, src_origin_, dst_origin_, region_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies a region of an image into a buffer.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_image an open image
     * @param dst_buffer an open buffer
     * @param src_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param dst_offset a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyImageToBuffer.html">clEnqueueCopyImageToBuffer</a>
     */
    public static int clEnqueueCopyImageToBuffer(
            CLCommandQueue command_queue,
            CLMem src_image,
            CLMem dst_buffer,
            PointerBuffer src_origin,
            PointerBuffer region,
            long dst_offset,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCopyImageToBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_image_ = call.pin(Unwrap.state(src_image), "src_image");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCopyImageToBuffer);
            call.findQueue();
            ((MemState) src_image_).checkIsImage(call, "src_image");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(dst_offset, "dst_offset");
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            Extents.checkImageRegion(call, src_origin_, region_, new Extents.Names("src_origin", "region", "", ""));
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCopyImageToBuffer(function, command_queue_.address, src_image_.address, dst_buffer_.address, src_origin_, region_, dst_offset, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies from a buffer into a region of an image.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_buffer an open buffer
     * @param dst_image an open image
     * @param src_offset a {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferToImage.html">clEnqueueCopyBufferToImage</a>
     */
    public static int clEnqueueCopyBufferToImage(
            CLCommandQueue command_queue,
            CLMem src_buffer,
            CLMem dst_image,
            long src_offset,
            PointerBuffer dst_origin,
            PointerBuffer region,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCopyBufferToImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_image_ = call.pin(Unwrap.state(dst_image), "dst_image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCopyBufferToImage);
            call.findQueue();
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_image_).checkIsImage(call, "dst_image");
            call.nonNegative(src_offset, "src_offset");
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            Extents.checkImageRegion(call, dst_origin_, region_, new Extents.Names("dst_origin", "region", "", ""));
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCopyBufferToImage(function, command_queue_.address, src_buffer_.address, dst_image_.address, src_offset, dst_origin_, region_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Maps part of a buffer into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_map {@code CL_TRUE} to return only when the command has ended
     * @param map_flags a {@code cl_map_flags}
     * @param offset a {@code size_t}
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @param errcode_ret receives the error code, or null
     * @return a view in native byte order, valid until it is unmapped; null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapBuffer.html">clEnqueueMapBuffer</a>
     */
    public static @Nullable ByteBuffer clEnqueueMapBuffer(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_map,
            long map_flags,
            long offset,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event,
            @Nullable IntBuffer errcode_ret) {
        try (Command call = new Command("clEnqueueMapBuffer")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMapBuffer);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            call.nonNegative(offset, "offset");
            call.nonNegative(size, "size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Views.checkSize(call, size, "size");
            call.waitList(event_wait_list_);
            int blocking_map_ = call.blocking(blocking_map);
            call.maps(buffer_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            long address = 0;
            int status = call.admit();
            if (status == 0) {
                address = Native.clEnqueueMapBuffer(function, command_queue_.address, buffer_.address, blocking_map_, map_flags, offset, size, event_wait_list_.count(), event_wait_list_.address(), event_, errcode_ret_);
                status = call.intAt(errcode_ret_);
            }
            status = call.enqueued(status);
            Values.report(errcode_ret, status);
            return Mappings.map(call, status, buffer_, address, size, "size");
        }
    }

    /**
     * Maps a region of an image into host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param image an open image
     * @param blocking_map {@code CL_TRUE} to return only when the command has ended
     * @param map_flags a {@code cl_map_flags}
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param image_row_pitch receives {@code 1} of {@code size_t}
     * @param image_slice_pitch receives {@code 1} of {@code size_t}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @param errcode_ret receives the error code, or null
     * @return a view in native byte order, valid until it is unmapped; null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMapImage.html">clEnqueueMapImage</a>
     */
    public static @Nullable ByteBuffer clEnqueueMapImage(
            CLCommandQueue command_queue,
            CLMem image,
            int blocking_map,
            long map_flags,
            PointerBuffer origin,
            PointerBuffer region,
            PointerBuffer image_row_pitch,
            @Nullable PointerBuffer image_slice_pitch,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event,
            @Nullable IntBuffer errcode_ret) {
        try (Command call = new Command("clEnqueueMapImage")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource image_ = call.pin(Unwrap.state(image), "image");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMapImage);
            call.findQueue();
            ((MemState) image_).checkIsImage(call, "image");
            long origin_ = Values.sizes(call, call.required(Unwrap.longs(origin), "origin"), 3, "origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long image_row_pitch_ = Values.outputSlot(call, call.required(Unwrap.longs(image_row_pitch), "image_row_pitch"), "image_row_pitch");
            long image_slice_pitch_ = Values.outputSlot(call, Unwrap.longs(image_slice_pitch), "image_slice_pitch");
            Extents.checkImageRegion(call, origin_, region_, new Extents.Names("origin", "region", "", ""));
            Views.checkSize(call, Extents.image(call, image_, region_, 0, 0, new Extents.Names("", "region", "the row pitch", "the slice pitch")), "region");
            call.waitList(event_wait_list_);
            int blocking_map_ = call.blocking(blocking_map);
            call.maps(image_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            long address = 0;
            int status = call.admit();
            if (status == 0) {
                address = Native.clEnqueueMapImage(function, command_queue_.address, image_.address, blocking_map_, map_flags, origin_, region_, image_row_pitch_, image_slice_pitch_, event_wait_list_.count(), event_wait_list_.address(), event_, errcode_ret_);
                status = call.intAt(errcode_ret_);
            }
            status = call.enqueued(status);
            Values.writeBack(call, image_row_pitch_, Unwrap.longs(image_row_pitch), 1);
            Values.writeBack(call, image_slice_pitch_, Unwrap.longs(image_slice_pitch), 1);
            Values.report(errcode_ret, status);
            return Mappings.map(call, status, image_, address, status == 0 ? Extents.image(call, image_, region_, call.longAt(image_row_pitch_), call.longAt(image_slice_pitch_), new Extents.Names("", "region", "the row pitch", "the slice pitch")) : 0, "region");
        }
    }

    /**
     * Ends a mapping.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param memobj an open {@code cl_mem}
     * @param mapped_ptr the view that the map returned, which is empty afterwards
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueUnmapMemObject.html">clEnqueueUnmapMemObject</a>
     */
    public static int clEnqueueUnmapMemObject(
            CLCommandQueue command_queue,
            CLMem memobj,
            ByteBuffer mapped_ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueUnmapMemObject")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueUnmapMemObject);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            Mappings.Unmapping mapped_ptr_ = Mappings.unmap(call, memobj_, call.required(mapped_ptr, "mapped_ptr"), "mapped_ptr");
            int status = call.admit();
            if (status == 0) {
                status = mapped_ptr_.enqueue(function, command_queue_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            mapped_ptr_.settle(status);
            return status;
        }
    }

    /**
     * Launches a kernel over a range of work-items.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param kernel an open {@code cl_kernel}
     * @param work_dim a {@code cl_uint}
     * @param global_work_offset {@code work_dim} of {@code size_t}, or null
     * @param global_work_size {@code work_dim} of {@code size_t}
     * @param local_work_size {@code work_dim} of {@code size_t}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNDRangeKernel.html">clEnqueueNDRangeKernel</a>
     */
    public static int clEnqueueNDRangeKernel(
            CLCommandQueue command_queue,
            CLKernel kernel,
            int work_dim,
            @Nullable PointerBuffer global_work_offset,
            PointerBuffer global_work_size,
            @Nullable PointerBuffer local_work_size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueNDRangeKernel")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueNDRangeKernel);
            call.findQueue();
            call.nonNegative(work_dim, "work_dim");
            long global_work_offset_ = Values.sizes(call, Unwrap.longs(global_work_offset), work_dim, "global_work_offset");
            long global_work_size_ = Values.sizes(call, call.required(Unwrap.longs(global_work_size), "global_work_size"), work_dim, "global_work_size");
            long local_work_size_ = Values.sizes(call, Unwrap.longs(local_work_size), work_dim, "local_work_size");
            Guards.localSize(call, work_dim, local_work_size_);
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit(kernel_);
            if (status == 0) {
                status = Native.clEnqueueNDRangeKernel(function, command_queue_.address, kernel_.address, work_dim, global_work_offset_, global_work_size_, local_work_size_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Launches a kernel as a single work-item.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param kernel an open {@code cl_kernel}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueTask.html">clEnqueueTask</a>
     */
    public static int clEnqueueTask(
            CLCommandQueue command_queue,
            CLKernel kernel,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueTask")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueTask);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit(kernel_);
            if (status == 0) {
                status = Native.clEnqueueTask(function, command_queue_.address, kernel_.address, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Runs Java code as a command, on views of the first <code>sizes</code> bytes of some buffers.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param user_func the callback
     * @param mem_list open objects of type {@code cl_mem}, or null
     * @param sizes {@code num_mem_objects} of {@code size_t}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNativeKernel.html">clEnqueueNativeKernel</a>
     */
    public static int clEnqueueNativeKernel(
            CLCommandQueue command_queue,
            CLNativeKernel user_func,
            CLMem @Nullable [] mem_list,
            long @Nullable [] sizes,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueNativeKernel(command_queue, (CLNativeKernelHandler) user_func, mem_list, sizes, event_wait_list, event);
    }

    /**
     * Runs Java code as a command, on views of the first <code>sizes</code> bytes of some buffers.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param user_func the callback
     * @param mem_list open objects of type {@code cl_mem}, or null
     * @param sizes {@code num_mem_objects} of {@code size_t}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueNativeKernel.html">clEnqueueNativeKernel</a>
     */
    public static int clEnqueueNativeKernel(
            CLCommandQueue command_queue,
            CLNativeKernelHandler user_func,
            CLMem @Nullable [] mem_list,
            long @Nullable [] sizes,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return ByHand.clEnqueueNativeKernel(command_queue, user_func, mem_list, sizes, event_wait_list, event);
    }

    /**
     * Gives an event that ends with all earlier commands.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param event receives the address of the command's event, which the caller releases
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueMarker.html">clEnqueueMarker</a>
     */
    public static int clEnqueueMarker(CLCommandQueue command_queue, PointerBuffer event) {
        try (Command call = new Command("clEnqueueMarker")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clEnqueueMarker);
            call.findQueue();
            long event_ = call.eventSlot(call.required(Unwrap.longs(event), "event"), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMarker(function, command_queue_.address, event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Makes later commands wait for the events.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param event_list the events to wait for
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitForEvents.html">clEnqueueWaitForEvents</a>
     */
    public static int clEnqueueWaitForEvents(CLCommandQueue command_queue, PointerBuffer event_list) {
        try (Command call = new Command("clEnqueueWaitForEvents")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_list), "event_list", false);
            long function = call.function(Entries.clEnqueueWaitForEvents);
            call.findQueue();
            boolean superseded = call.has(Entries.clEnqueueBarrierWithWaitList);
            call.waitList(event_list_);
            long superseded_event = superseded ? call.eventSlot(null, "") : 0;
            int status = call.admit();
            if (status == 0) {
                status = superseded ? Native.clEnqueueBarrierWithWaitList(call.function(Entries.clEnqueueBarrierWithWaitList), command_queue_.address, event_list_.count(), event_list_.address(), superseded_event) : Native.clEnqueueWaitForEvents(function, command_queue_.address, event_list_.count(), event_list_.address());
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Makes later commands wait for the events.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param event_list the events to wait for
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitForEvents.html">clEnqueueWaitForEvents</a>
     */
    public static int clEnqueueWaitForEvents(CLCommandQueue command_queue, CLEvent event_list) {
        try (Command call = new Command("clEnqueueWaitForEvents")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_list_ = HandleList.of(call, Unwrap.state(event_list), "event_list", false);
            long function = call.function(Entries.clEnqueueWaitForEvents);
            call.findQueue();
            boolean superseded = call.has(Entries.clEnqueueBarrierWithWaitList);
            call.waitList(event_list_);
            long superseded_event = superseded ? call.eventSlot(null, "") : 0;
            int status = call.admit();
            if (status == 0) {
                status = superseded ? Native.clEnqueueBarrierWithWaitList(call.function(Entries.clEnqueueBarrierWithWaitList), command_queue_.address, event_list_.count(), event_list_.address(), superseded_event) : Native.clEnqueueWaitForEvents(function, command_queue_.address, event_list_.count(), event_list_.address());
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Makes later commands wait for all earlier ones.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueBarrier.html">clEnqueueBarrier</a>
     */
    public static int clEnqueueBarrier(CLCommandQueue command_queue) {
        try (Command call = new Command("clEnqueueBarrier")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clEnqueueBarrier);
            call.findQueue();
            boolean superseded = call.has(Entries.clEnqueueBarrierWithWaitList);
            long superseded_event = superseded ? call.eventSlot(null, "") : 0;
            int status = call.admit();
            if (status == 0) {
                status = superseded ? Native.clEnqueueBarrierWithWaitList(call.function(Entries.clEnqueueBarrierWithWaitList), command_queue_.address, 0, 0, superseded_event) : Native.clEnqueueBarrier(function, command_queue_.address);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Looks up an extension's function by name.
     *
     * @param func_name text; as bytes, UTF-8 that ends with a NUL
     * @return the address, or 0
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddress.html">clGetExtensionFunctionAddress</a>
     */
    public static long clGetExtensionFunctionAddress(ByteBuffer func_name) {
        try (Call call = new Call("clGetExtensionFunctionAddress")) {
            long function = call.function(Entries.clGetExtensionFunctionAddress);
            long func_name_ = Texts.copy(call, func_name, "func_name", false);
            return Native.clGetExtensionFunctionAddress(function, func_name_);
        }
    }

    /**
     * Looks up an extension's function by name.
     *
     * @param func_name text; as bytes, UTF-8 that ends with a NUL
     * @return the address, or 0
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetExtensionFunctionAddress.html">clGetExtensionFunctionAddress</a>
     */
    public static long clGetExtensionFunctionAddress(CharSequence func_name) {
        try (Call call = new Call("clGetExtensionFunctionAddress")) {
            long function = call.function(Entries.clGetExtensionFunctionAddress);
            long func_name_ = Texts.copy(call, func_name, "func_name", false);
            return Native.clGetExtensionFunctionAddress(function, func_name_);
        }
    }
}
