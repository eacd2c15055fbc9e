/// OpenCL 1.1: sub-buffers, rectangular copies, user events and callbacks.
class CL11 version 1.1;

constants cl_int {
    CL_VERSION_1_1 = 1;
}

errors {
    CL_MISALIGNED_SUB_BUFFER_OFFSET = -13;
    CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14;
    CL_INVALID_PROPERTY = -64;
}

constants cl_device_fp_config {
    CL_FP_SOFT_FLOAT = 1 << 6;
}

constants cl_channel_order {
    CL_Rx = 0x10BA;
    CL_RGx = 0x10BB;
    CL_RGBx = 0x10BC;
}

constants cl_addressing_mode {
    CL_ADDRESS_MIRRORED_REPEAT = 0x1134;
}

constants cl_command_type {
    CL_COMMAND_READ_BUFFER_RECT = 0x1201;
    CL_COMMAND_WRITE_BUFFER_RECT = 0x1202;
    CL_COMMAND_COPY_BUFFER_RECT = 0x1203;
    CL_COMMAND_USER = 0x1204;
}

constants cl_buffer_create_type {
    CL_BUFFER_CREATE_TYPE_REGION = 0x1220;
}

queries cl_device_info {
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF = 0x1034 -> cl_uint;
    CL_DEVICE_HOST_UNIFIED_MEMORY = 0x1035 -> cl_bool;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR = 0x1036 -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT = 0x1037 -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_INT = 0x1038 -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG = 0x1039 -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT = 0x103A -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE = 0x103B -> cl_uint;
    CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF = 0x103C -> cl_uint;
    CL_DEVICE_OPENCL_C_VERSION = 0x103D -> char[];
}

queries cl_context_info {
    CL_CONTEXT_NUM_DEVICES = 0x1083 -> cl_uint;
}

queries cl_mem_info {
    CL_MEM_ASSOCIATED_MEMOBJECT = 0x1107 -> cl_mem;
    CL_MEM_OFFSET = 0x1108 -> size_t;
}

queries cl_event_info {
    CL_EVENT_CONTEXT = 0x11D4 -> cl_context;
}

queries cl_kernel_work_group_info {
    CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x11B3 -> size_t;
    CL_KERNEL_PRIVATE_MEM_SIZE = 0x11B4 -> cl_ulong;
}

/// Creates a buffer that is a region of another, which lives for as long as it does.
cl_mem clCreateSubBuffer(
    cl_mem buffer [buffer], cl_mem_flags flags, cl_buffer_create_type buffer_create_type,
    const void *buffer_create_info [struct, elements cl_buffer_region, as usual typed], @errcode)
    [guard subBuffer buffer buffer_create_info];

/// Registers a callback that fires once, when the driver destroys the object.
cl_int clSetMemObjectDestructorCallback(cl_mem memobj, mem_destructor pfn_notify [given memobj], void *user_data [ticket pfn_notify])
    [by_hand];

/// Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
cl_int clEnqueueReadBufferRect(
    cl_command_queue command_queue, cl_mem buffer [buffer], cl_bool blocking_read [blocking], @host_rect,
    void *ptr [data any, out, rect host_offset region host_row_pitch host_slice_pitch, kept command],
    @wait_list_and_event) [device_rect buffer buffer_offset region buffer_row_pitch buffer_slice_pitch];

/// Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
cl_int clEnqueueWriteBufferRect(
    cl_command_queue command_queue, cl_mem buffer [buffer], cl_bool blocking_write [blocking], @host_rect,
    const void *ptr [data any, rect host_offset region host_row_pitch host_slice_pitch, kept command],
    @wait_list_and_event) [device_rect buffer buffer_offset region buffer_row_pitch buffer_slice_pitch];

/// Copies a rectangle or a box between buffers. The first dimension counts bytes.
cl_int clEnqueueCopyBufferRect(cl_command_queue command_queue, @copy_rect, @wait_list_and_event)
    [device_rect src_buffer src_origin region src_row_pitch src_slice_pitch,
     device_rect dst_buffer dst_origin region dst_row_pitch dst_slice_pitch];

/// Creates an event that the program completes, for commands to wait on.
cl_event clCreateUserEvent(cl_context context, @errcode) [creates_user_event];

/// Completes a user event or, with a negative status, fails it and the commands that wait for it.
cl_int clSetUserEventStatus(cl_event event, cl_int execution_status) [sets_user_event, calls_back];

/// Registers a callback that fires once, when the event reaches a status or fails.
cl_int clSetEventCallback(
    cl_event event, cl_int command_exec_callback_type,
    event_reached pfn_notify [given event command_exec_callback_type], void *user_data [ticket pfn_notify]) [calls_back];
