/// Memory objects that use an allocation made outside OpenCL.
class QCOMExtHostPtr extension cl_qcom_ext_host_ptr;

constants cl_mem_flags {
    CL_MEM_EXT_HOST_PTR_QCOM = 1 << 29;
}

constants cl_uint {
    CL_MEM_HOST_UNCACHED_QCOM = 0x40A4;
    CL_MEM_HOST_WRITEBACK_QCOM = 0x40A5;
    CL_MEM_HOST_WRITETHROUGH_QCOM = 0x40A6;
    CL_MEM_HOST_WRITE_COMBINING_QCOM = 0x40A7;
}

queries cl_device_info {
    CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM = 0x40A0 -> size_t;
    CL_DEVICE_PAGE_SIZE_QCOM = 0x40A1 -> size_t;
}

queries cl_image_pitch_info_qcom {
    CL_IMAGE_ROW_ALIGNMENT_QCOM = 0x40A2 -> cl_uint;
    CL_IMAGE_SLICE_ALIGNMENT_QCOM = 0x40A3 -> cl_uint;
}

/// The kind and cache policy of an outside allocation; the first member of the struct that describes one.
struct cl_mem_ext_host_ptr as CLMemExtHostPtr {
    cl_uint allocation_type;
    cl_uint host_cache_policy;
}

/// Queries the pitch that an image over external memory needs.
cl_int clGetDeviceImageInfoQCOM(
    cl_device_id device, size_t image_width, size_t image_height, @image_format, cl_image_pitch_info_qcom param_name, @info);

/// Outside allocations that stay coherent with the host's caches.
class QCOMExtHostPtrIOCoherent extension cl_qcom_ext_host_ptr_iocoherent;

constants cl_uint {
    CL_MEM_HOST_IOCOHERENT_QCOM = 0x40A9;
}

/// Memory objects that use an ION allocation.
class QCOMIONHostPtr extension cl_qcom_ion_host_ptr;

constants cl_uint {
    CL_MEM_ION_HOST_PTR_QCOM = 0x40A8;
}

/// An ION allocation, by file descriptor and host address.
struct cl_mem_ion_host_ptr as CLMemIonHostPtr {
    cl_mem_ext_host_ptr ext_host_ptr;
    int ion_filedesc;
    void* ion_hostptr;
}

/// Creates a buffer over ION memory.
cl_mem clCreateBuffer(
    cl_context context, cl_mem_flags flags, size_t size,
    void *host_ptr [struct, elements cl_mem_ion_host_ptr, as typed, with_flag flags CL_MEM_EXT_HOST_PTR_QCOM], @errcode);

/// Creates an image over ION memory.
cl_mem clCreateImage(
    cl_context context, cl_mem_flags flags, @image_format, const cl_image_desc *image_desc [struct, as usual typed],
    void *host_ptr [struct, elements cl_mem_ion_host_ptr, as typed, with_flag flags CL_MEM_EXT_HOST_PTR_QCOM], @errcode) [since 1.2];

/// Memory objects that use an Android native buffer.
class QCOMAndroidNativeBufferHostPtr extension cl_qcom_android_native_buffer_host_ptr;

constants cl_uint {
    CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM = 0x40C6;
}

/// An Android native buffer, by address.
struct cl_mem_android_native_buffer_host_ptr as CLMemAndroidNativeBufferHostPtr {
    cl_mem_ext_host_ptr ext_host_ptr;
    void* anb_ptr;
}

/// Creates a buffer over an Android native buffer.
cl_mem clCreateBuffer(
    cl_context context, cl_mem_flags flags, size_t size,
    void *host_ptr [struct, elements cl_mem_android_native_buffer_host_ptr, as typed, with_flag flags CL_MEM_EXT_HOST_PTR_QCOM], @errcode);

/// Creates an image over an Android native buffer.
cl_mem clCreateImage(
    cl_context context, cl_mem_flags flags, @image_format, const cl_image_desc *image_desc [struct, as usual typed],
    void *host_ptr [struct, elements cl_mem_android_native_buffer_host_ptr, as typed, with_flag flags CL_MEM_EXT_HOST_PTR_QCOM], @errcode) [since 1.2];

/// Asks for a context to favour speed or low power.
class QCOMPerfHint extension cl_qcom_perf_hint;

constants cl_perf_hint_qcom {
    CL_PERF_HINT_HIGH_QCOM = 0x40C3;
    CL_PERF_HINT_NORMAL_QCOM = 0x40C4;
    CL_PERF_HINT_LOW_QCOM = 0x40C5;
}

constants cl_context_properties {
    CL_CONTEXT_PERF_HINT_QCOM = 0x40C2;
}

/// Asks for a level of performance for a context.
cl_int clSetPerfHintQCOM(cl_context context, cl_perf_hint_qcom perf_hint);
