// Scalar types. Each is declared before any type that is built on it.

// Core
typedef cl_uint cl_bool;
typedef cl_ulong cl_bitfield;
typedef cl_ulong cl_properties;
typedef cl_bitfield cl_device_type;
typedef cl_uint cl_platform_info;
typedef cl_uint cl_device_info;
typedef cl_bitfield cl_device_fp_config;
typedef cl_uint cl_device_mem_cache_type;
typedef cl_uint cl_device_local_mem_type;
typedef cl_bitfield cl_device_exec_capabilities;
typedef cl_bitfield cl_device_svm_capabilities;
typedef cl_bitfield cl_command_queue_properties;
typedef intptr_t cl_device_partition_property;
typedef cl_bitfield cl_device_affinity_domain;
typedef intptr_t cl_context_properties;
typedef cl_uint cl_context_info;
typedef cl_properties cl_queue_properties;
typedef cl_uint cl_command_queue_info;
typedef cl_uint cl_channel_order;
typedef cl_uint cl_channel_type;
typedef cl_bitfield cl_mem_flags;
typedef cl_bitfield cl_svm_mem_flags;
typedef cl_uint cl_mem_object_type;
typedef cl_uint cl_mem_info;
typedef cl_bitfield cl_mem_migration_flags;
typedef cl_properties cl_mem_properties;
typedef cl_uint cl_image_info;
typedef cl_uint cl_buffer_create_type;
typedef cl_uint cl_addressing_mode;
typedef cl_uint cl_filter_mode;
typedef cl_uint cl_sampler_info;
typedef cl_bitfield cl_map_flags;
typedef intptr_t cl_pipe_properties;
typedef cl_uint cl_pipe_info;
typedef cl_uint cl_program_info;
typedef cl_uint cl_program_build_info;
typedef cl_uint cl_program_binary_type;
typedef cl_int cl_build_status;
typedef cl_uint cl_kernel_info;
typedef cl_uint cl_kernel_arg_info;
typedef cl_uint cl_kernel_arg_address_qualifier;
typedef cl_uint cl_kernel_arg_access_qualifier;
typedef cl_bitfield cl_kernel_arg_type_qualifier;
typedef cl_uint cl_kernel_work_group_info;
typedef cl_uint cl_kernel_sub_group_info;
typedef cl_uint cl_event_info;
typedef cl_uint cl_command_type;
typedef cl_uint cl_profiling_info;
typedef cl_properties cl_sampler_properties;
typedef cl_uint cl_kernel_exec_info;
typedef cl_bitfield cl_device_atomic_capabilities;
typedef cl_uint cl_khronos_vendor_id;
typedef cl_uint cl_version;
typedef cl_bitfield cl_device_device_enqueue_capabilities;
typedef cl_bitfield cl_device_integer_dot_product_capabilities;

// Khronos extensions
typedef cl_uint cl_d3d11_device_source_khr;
typedef cl_uint cl_d3d11_device_set_khr;
typedef cl_uint cl_dx9_media_adapter_type_khr;
typedef cl_uint cl_dx9_media_adapter_set_khr;
typedef cl_uint cl_d3d10_device_source_khr;
typedef cl_uint cl_d3d10_device_set_khr;
typedef intptr_t cl_egl_image_properties_khr;
typedef cl_uint cl_queue_priority_khr;
typedef cl_uint cl_queue_throttle_khr;
typedef cl_uint cl_gl_context_info;
typedef cl_uint cl_gl_object_type;
typedef cl_uint cl_gl_texture_info;
typedef cl_uint cl_gl_platform_info;
typedef cl_properties cl_queue_properties_khr;
typedef cl_bitfield cl_context_memory_initialize_khr;
typedef cl_bitfield cl_device_terminate_capability_khr;
typedef cl_uint cl_version_khr;
typedef cl_uint cl_icdl_info;
typedef cl_bitfield cl_device_integer_dot_product_capabilities_khr;
typedef cl_properties cl_semaphore_properties_khr;
typedef cl_properties cl_semaphore_reimport_properties_khr;
typedef cl_uint cl_semaphore_info_khr;
typedef cl_uint cl_semaphore_type_khr;
typedef cl_ulong cl_semaphore_payload_khr;
typedef cl_uint cl_external_semaphore_handle_type_khr;
typedef cl_uint cl_external_memory_handle_type_khr;
typedef cl_bitfield cl_device_command_buffer_capabilities_khr;
typedef cl_uint cl_sync_point_khr;
typedef cl_uint cl_command_buffer_info_khr;
typedef cl_uint cl_command_buffer_state_khr;
typedef cl_properties cl_command_buffer_properties_khr;
typedef cl_bitfield cl_command_buffer_flags_khr;
typedef cl_properties cl_command_properties_khr;
typedef cl_bitfield cl_device_kernel_clock_capabilities_khr;

// Multi-vendor extensions
typedef cl_ulong cl_device_partition_property_ext;
typedef cl_bitfield cl_mem_migration_flags_ext;
typedef cl_bitfield cl_device_fp_atomic_capabilities_ext;
typedef cl_uint cl_image_requirements_info_ext;
typedef cl_ulong cl_mem_device_address_ext;

// Arm
typedef intptr_t cl_import_properties_arm;
typedef cl_bitfield cl_svm_mem_flags_arm;
typedef cl_uint cl_kernel_exec_info_arm;
typedef cl_bitfield cl_device_svm_capabilities_arm;
typedef cl_bitfield cl_device_scheduling_controls_capabilities_arm;
typedef cl_bitfield cl_device_controlled_termination_capabilities_arm;
typedef cl_uint cl_command_termination_reason_arm;

// Imagination
typedef cl_uint cl_mipmap_filter_mode_img;
typedef cl_bitfield cl_mem_alloc_flags_img;
typedef cl_bitfield cl_context_safety_properties_img;
typedef cl_bitfield cl_device_scheduling_controls_capabilities_img;

// Intel
typedef cl_uint cl_dx9_device_source_intel;
typedef cl_uint cl_dx9_device_set_intel;
typedef cl_uint cl_accelerator_type_intel;
typedef cl_uint cl_accelerator_info_intel;
typedef cl_bitfield cl_diagnostic_verbose_level_intel;
typedef cl_uint cl_va_api_device_source_intel;
typedef cl_uint cl_va_api_device_set_intel;
typedef cl_bitfield cl_device_unified_shared_memory_capabilities_intel;
typedef cl_properties cl_mem_properties_intel;
typedef cl_bitfield cl_mem_alloc_flags_intel;
typedef cl_uint cl_mem_info_intel;
typedef cl_uint cl_unified_shared_memory_type_intel;
typedef cl_uint cl_mem_advice_intel;
typedef cl_bitfield cl_command_queue_capabilities_intel;
typedef cl_bitfield cl_device_feature_capabilities_intel;

// NVIDIA
typedef cl_uint cl_d3d11_device_source_nv;
typedef cl_uint cl_d3d11_device_set_nv;

// Qualcomm
typedef cl_uint cl_image_pitch_info_qcom;
typedef cl_uint cl_perf_hint_qcom;

// Windows, Direct3D, VA-API, OpenGL and EGL
typedef cl_uint UINT;
typedef void* HANDLE;
typedef cl_uint D3DFORMAT;
typedef cl_uint DXGI_FORMAT;
typedef cl_uint VASurfaceID;
typedef cl_int cl_GLint;
typedef cl_uint cl_GLenum;
typedef cl_uint cl_GLuint;
typedef void* cl_GLsync;
typedef void* CLeglImageKHR;
typedef void* CLeglDisplayKHR;
typedef void* CLeglSyncKHR;
