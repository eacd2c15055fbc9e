// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Advertised;

/** A flag for each version and extension. */
public abstract class CLCapabilitySet extends CLVersioned {
    /** Whether it has OpenCL 1.0 or later. */
    public final boolean OpenCL10;

    /** Whether it has OpenCL 1.1 or later. */
    public final boolean OpenCL11;

    /** Whether it has OpenCL 1.2 or later. */
    public final boolean OpenCL12;

    /** Whether it has OpenCL 2.0 or later. */
    public final boolean OpenCL20;

    /** Whether it has OpenCL 2.1 or later. */
    public final boolean OpenCL21;

    /** Whether it has OpenCL 2.2 or later. */
    public final boolean OpenCL22;

    /** Whether it has OpenCL 3.0 or later. */
    public final boolean OpenCL30;

    /** Whether it has OpenCL 3.1 or later. */
    public final boolean OpenCL31;

    /** Whether it has {@code cl_APPLE_ContextLoggingFunctions}. */
    public final boolean CL_APPLE_ContextLoggingFunctions;

    /** Whether it has {@code cl_APPLE_SetMemObjectDestructor}. */
    public final boolean CL_APPLE_SetMemObjectDestructor;

    /** Whether it has {@code cl_APPLE_gl_sharing}. */
    public final boolean CL_APPLE_gl_sharing;

    /** Whether it has {@code cl_amd_bus_addressable_memory}. */
    public final boolean CL_AMD_bus_addressable_memory;

    /** Whether it has {@code cl_amd_device_attribute_query}. */
    public final boolean CL_AMD_device_attribute_query;

    /** Whether it has {@code cl_amd_device_memory_flags}. */
    public final boolean CL_AMD_device_memory_flags;

    /** Whether it has {@code cl_amd_fp64}. */
    public final boolean CL_AMD_fp64;

    /** Whether it has {@code cl_amd_media_ops}. */
    public final boolean CL_AMD_media_ops;

    /** Whether it has {@code cl_amd_media_ops2}. */
    public final boolean CL_AMD_media_ops2;

    /** Whether it has {@code cl_amd_offline_devices}. */
    public final boolean CL_AMD_offline_devices;

    /** Whether it has {@code cl_amd_popcnt}. */
    public final boolean CL_AMD_popcnt;

    /** Whether it has {@code cl_amd_printf}. */
    public final boolean CL_AMD_printf;

    /** Whether it has {@code cl_amd_vec3}. */
    public final boolean CL_AMD_vec3;

    /** Whether it has {@code cl_arm_controlled_kernel_termination}. */
    public final boolean CL_ARM_controlled_kernel_termination;

    /** Whether it has {@code cl_arm_core_id}. */
    public final boolean CL_ARM_core_id;

    /** Whether it has {@code cl_arm_import_memory}. */
    public final boolean CL_ARM_import_memory;

    /** Whether it has {@code cl_arm_import_memory_android_hardware_buffer}. */
    public final boolean CL_ARM_import_memory_android_hardware_buffer;

    /** Whether it has {@code cl_arm_import_memory_dma_buf}. */
    public final boolean CL_ARM_import_memory_dma_buf;

    /** Whether it has {@code cl_arm_import_memory_host}. */
    public final boolean CL_ARM_import_memory_host;

    /** Whether it has {@code cl_arm_import_memory_protected}. */
    public final boolean CL_ARM_import_memory_protected;

    /** Whether it has {@code cl_arm_integer_dot_product_accumulate_int16}. */
    public final boolean CL_ARM_integer_dot_product_accumulate_int16;

    /** Whether it has {@code cl_arm_integer_dot_product_accumulate_int8}. */
    public final boolean CL_ARM_integer_dot_product_accumulate_int8;

    /** Whether it has {@code cl_arm_integer_dot_product_accumulate_saturate_int8}. */
    public final boolean CL_ARM_integer_dot_product_accumulate_saturate_int8;

    /** Whether it has {@code cl_arm_integer_dot_product_int8}. */
    public final boolean CL_ARM_integer_dot_product_int8;

    /** Whether it has {@code cl_arm_job_slot_selection}. */
    public final boolean CL_ARM_job_slot_selection;

    /** Whether it has {@code cl_arm_non_uniform_work_group_size}. */
    public final boolean CL_ARM_non_uniform_work_group_size;

    /** Whether it has {@code cl_arm_printf}. */
    public final boolean CL_ARM_printf;

    /** Whether it has {@code cl_arm_protected_memory_allocation}. */
    public final boolean CL_ARM_protected_memory_allocation;

    /** Whether it has {@code cl_arm_scheduling_controls}. */
    public final boolean CL_ARM_scheduling_controls;

    /** Whether it has {@code cl_arm_shared_virtual_memory}. */
    public final boolean CL_ARM_shared_virtual_memory;

    /** Whether it has {@code cl_ext_atomic_counters_32}. */
    public final boolean CL_EXT_atomic_counters_32;

    /** Whether it has {@code cl_ext_atomic_counters_64}. */
    public final boolean CL_EXT_atomic_counters_64;

    /** Whether it has {@code cl_ext_buffer_device_address}. */
    public final boolean CL_EXT_buffer_device_address;

    /** Whether it has {@code cl_ext_cxx_for_opencl}. */
    public final boolean CL_EXT_cxx_for_opencl;

    /** Whether it has {@code cl_ext_device_fission}. */
    public final boolean CL_EXT_device_fission;

    /** Whether it has {@code cl_ext_float_atomics}. */
    public final boolean CL_EXT_float_atomics;

    /** Whether it has {@code cl_ext_image_from_buffer}. */
    public final boolean CL_EXT_image_from_buffer;

    /** Whether it has {@code cl_ext_image_raw10_raw12}. */
    public final boolean CL_EXT_image_raw10_raw12;

    /** Whether it has {@code cl_ext_image_requirements_info}. */
    public final boolean CL_EXT_image_requirements_info;

    /** Whether it has {@code cl_ext_image_unorm_int_2_101010}. */
    public final boolean CL_EXT_image_unorm_int_2_101010;

    /** Whether it has {@code cl_ext_image_unsigned_10x6_12x4_14x2}. */
    public final boolean CL_EXT_image_unsigned_10x6_12x4_14x2;

    /** Whether it has {@code cl_ext_immutable_memory_objects}. */
    public final boolean CL_EXT_immutable_memory_objects;

    /** Whether it has {@code cl_ext_migrate_memobject}. */
    public final boolean CL_EXT_migrate_memobject;

    /** Whether it has {@code cl_img_cached_allocations}. */
    public final boolean CL_IMG_cached_allocations;

    /** Whether it has {@code cl_img_cancel_command}. */
    public final boolean CL_IMG_cancel_command;

    /** Whether it has {@code cl_img_generate_mipmap}. */
    public final boolean CL_IMG_generate_mipmap;

    /** Whether it has {@code cl_img_mem_properties}. */
    public final boolean CL_IMG_mem_properties;

    /** Whether it has {@code cl_img_safety_mechanisms}. */
    public final boolean CL_IMG_safety_mechanisms;

    /** Whether it has {@code cl_img_scheduling_controls}. */
    public final boolean CL_IMG_scheduling_controls;

    /** Whether it has {@code cl_img_use_gralloc_ptr}. */
    public final boolean CL_IMG_use_gralloc_ptr;

    /** Whether it has {@code cl_img_yuv_image}. */
    public final boolean CL_IMG_yuv_image;

    /** Whether it has {@code cl_intel_accelerator}. */
    public final boolean CL_INTEL_accelerator;

    /** Whether it has {@code cl_intel_advanced_motion_estimation}. */
    public final boolean CL_INTEL_advanced_motion_estimation;

    /** Whether it has {@code cl_intel_command_queue_families}. */
    public final boolean CL_INTEL_command_queue_families;

    /** Whether it has {@code cl_intel_create_buffer_with_properties}. */
    public final boolean CL_INTEL_create_buffer_with_properties;

    /** Whether it has {@code cl_intel_create_mem_object_properties}. */
    public final boolean CL_INTEL_create_mem_object_properties;

    /** Whether it has {@code cl_intel_device_attribute_query}. */
    public final boolean CL_INTEL_device_attribute_query;

    /** Whether it has {@code cl_intel_device_partition_by_names}. */
    public final boolean CL_INTEL_device_partition_by_names;

    /** Whether it has {@code cl_intel_device_side_avc_motion_estimation}. */
    public final boolean CL_INTEL_device_side_avc_motion_estimation;

    /** Whether it has {@code cl_intel_driver_diagnostics}. */
    public final boolean CL_INTEL_driver_diagnostics;

    /** Whether it has {@code cl_intel_dx9_media_sharing}. */
    public final boolean CL_INTEL_dx9_media_sharing;

    /** Whether it has {@code cl_intel_egl_image_yuv}. */
    public final boolean CL_INTEL_egl_image_yuv;

    /** Whether it has {@code cl_intel_exec_by_local_thread}. */
    public final boolean CL_INTEL_exec_by_local_thread;

    /** Whether it has {@code cl_intel_immediate_execution}. */
    public final boolean CL_INTEL_immediate_execution;

    /** Whether it has {@code cl_intel_kernel_allocations_info}. */
    public final boolean CL_INTEL_kernel_allocations_info;

    /** Whether it has {@code cl_intel_mem_alloc_buffer_location}. */
    public final boolean CL_INTEL_mem_alloc_buffer_location;

    /** Whether it has {@code cl_intel_mem_channel_property}. */
    public final boolean CL_INTEL_mem_channel_property;

    /** Whether it has {@code cl_intel_mem_force_host_memory}. */
    public final boolean CL_INTEL_mem_force_host_memory;

    /** Whether it has {@code cl_intel_motion_estimation}. */
    public final boolean CL_INTEL_motion_estimation;

    /** Whether it has {@code cl_intel_packed_yuv}. */
    public final boolean CL_INTEL_packed_yuv;

    /** Whether it has {@code cl_intel_planar_yuv}. */
    public final boolean CL_INTEL_planar_yuv;

    /** Whether it has {@code cl_intel_printf}. */
    public final boolean CL_INTEL_printf;

    /** Whether it has {@code cl_intel_program_scope_host_pipe}. */
    public final boolean CL_INTEL_program_scope_host_pipe;

    /** Whether it has {@code cl_intel_queue_no_sync_operations}. */
    public final boolean CL_INTEL_queue_no_sync_operations;

    /** Whether it has {@code cl_intel_required_subgroup_size}. */
    public final boolean CL_INTEL_required_subgroup_size;

    /** Whether it has {@code cl_intel_sharing_format_query}. */
    public final boolean CL_INTEL_sharing_format_query;

    /** Whether it has {@code cl_intel_simultaneous_sharing}. */
    public final boolean CL_INTEL_simultaneous_sharing;

    /** Whether it has {@code cl_intel_thread_local_exec}. */
    public final boolean CL_INTEL_thread_local_exec;

    /** Whether it has {@code cl_intel_unified_shared_memory}. */
    public final boolean CL_INTEL_unified_shared_memory;

    /** Whether it has {@code cl_intel_va_api_media_sharing}. */
    public final boolean CL_INTEL_va_api_media_sharing;

    /** Whether it has {@code cl_khr_3d_image_writes}. */
    public final boolean CL_KHR_3d_image_writes;

    /** Whether it has {@code cl_khr_async_work_group_copy_fence}. */
    public final boolean CL_KHR_async_work_group_copy_fence;

    /** Whether it has {@code cl_khr_byte_addressable_store}. */
    public final boolean CL_KHR_byte_addressable_store;

    /** Whether it has {@code cl_khr_command_buffer}. */
    public final boolean CL_KHR_command_buffer;

    /** Whether it has {@code cl_khr_create_command_queue}. */
    public final boolean CL_KHR_create_command_queue;

    /** Whether it has {@code cl_khr_d3d10_sharing}. */
    public final boolean CL_KHR_d3d10_sharing;

    /** Whether it has {@code cl_khr_d3d11_sharing}. */
    public final boolean CL_KHR_d3d11_sharing;

    /** Whether it has {@code cl_khr_depth_images}. */
    public final boolean CL_KHR_depth_images;

    /** Whether it has {@code cl_khr_device_enqueue_local_arg_types}. */
    public final boolean CL_KHR_device_enqueue_local_arg_types;

    /** Whether it has {@code cl_khr_device_uuid}. */
    public final boolean CL_KHR_device_uuid;

    /** Whether it has {@code cl_khr_dx9_media_sharing}. */
    public final boolean CL_KHR_dx9_media_sharing;

    /** Whether it has {@code cl_khr_egl_event}. */
    public final boolean CL_KHR_egl_event;

    /** Whether it has {@code cl_khr_egl_image}. */
    public final boolean CL_KHR_egl_image;

    /** Whether it has {@code cl_khr_expect_assume}. */
    public final boolean CL_KHR_expect_assume;

    /** Whether it has {@code cl_khr_extended_async_copies}. */
    public final boolean CL_KHR_extended_async_copies;

    /** Whether it has {@code cl_khr_extended_bit_ops}. */
    public final boolean CL_KHR_extended_bit_ops;

    /** Whether it has {@code cl_khr_extended_versioning}. */
    public final boolean CL_KHR_extended_versioning;

    /** Whether it has {@code cl_khr_external_memory}. */
    public final boolean CL_KHR_external_memory;

    /** Whether it has {@code cl_khr_external_memory_dma_buf}. */
    public final boolean CL_KHR_external_memory_dma_buf;

    /** Whether it has {@code cl_khr_external_memory_opaque_fd}. */
    public final boolean CL_KHR_external_memory_opaque_fd;

    /** Whether it has {@code cl_khr_external_memory_win32}. */
    public final boolean CL_KHR_external_memory_win32;

    /** Whether it has {@code cl_khr_external_semaphore}. */
    public final boolean CL_KHR_external_semaphore;

    /** Whether it has {@code cl_khr_external_semaphore_opaque_fd}. */
    public final boolean CL_KHR_external_semaphore_opaque_fd;

    /** Whether it has {@code cl_khr_external_semaphore_sync_fd}. */
    public final boolean CL_KHR_external_semaphore_sync_fd;

    /** Whether it has {@code cl_khr_fp16}. */
    public final boolean CL_KHR_fp16;

    /** Whether it has {@code cl_khr_fp64}. */
    public final boolean CL_KHR_fp64;

    /** Whether it has {@code cl_khr_gl_depth_images}. */
    public final boolean CL_KHR_gl_depth_images;

    /** Whether it has {@code cl_khr_gl_event}. */
    public final boolean CL_KHR_gl_event;

    /** Whether it has {@code cl_khr_gl_msaa_sharing}. */
    public final boolean CL_KHR_gl_msaa_sharing;

    /** Whether it has {@code cl_khr_gl_sharing}. */
    public final boolean CL_KHR_gl_sharing;

    /** Whether it has {@code cl_khr_global_int32_base_atomics}. */
    public final boolean CL_KHR_global_int32_base_atomics;

    /** Whether it has {@code cl_khr_global_int32_extended_atomics}. */
    public final boolean CL_KHR_global_int32_extended_atomics;

    /** Whether it has {@code cl_khr_icd}. */
    public final boolean CL_KHR_icd;

    /** Whether it has {@code cl_khr_icd_unloadable}. */
    public final boolean CL_KHR_icd_unloadable;

    /** Whether it has {@code cl_khr_il_program}. */
    public final boolean CL_KHR_il_program;

    /** Whether it has {@code cl_khr_image2d_from_buffer}. */
    public final boolean CL_KHR_image2d_from_buffer;

    /** Whether it has {@code cl_khr_initialize_memory}. */
    public final boolean CL_KHR_initialize_memory;

    /** Whether it has {@code cl_khr_int64_base_atomics}. */
    public final boolean CL_KHR_int64_base_atomics;

    /** Whether it has {@code cl_khr_int64_extended_atomics}. */
    public final boolean CL_KHR_int64_extended_atomics;

    /** Whether it has {@code cl_khr_integer_dot_product}. */
    public final boolean CL_KHR_integer_dot_product;

    /** Whether it has {@code cl_khr_kernel_clock}. */
    public final boolean CL_KHR_kernel_clock;

    /** Whether it has {@code cl_khr_local_int32_base_atomics}. */
    public final boolean CL_KHR_local_int32_base_atomics;

    /** Whether it has {@code cl_khr_local_int32_extended_atomics}. */
    public final boolean CL_KHR_local_int32_extended_atomics;

    /** Whether it has {@code cl_khr_mipmap_image}. */
    public final boolean CL_KHR_mipmap_image;

    /** Whether it has {@code cl_khr_mipmap_image_writes}. */
    public final boolean CL_KHR_mipmap_image_writes;

    /** Whether it has {@code cl_khr_pci_bus_info}. */
    public final boolean CL_KHR_pci_bus_info;

    /** Whether it has {@code cl_khr_priority_hints}. */
    public final boolean CL_KHR_priority_hints;

    /** Whether it has {@code cl_khr_select_fprounding_mode}. */
    public final boolean CL_KHR_select_fprounding_mode;

    /** Whether it has {@code cl_khr_semaphore}. */
    public final boolean CL_KHR_semaphore;

    /** Whether it has {@code cl_khr_spir}. */
    public final boolean CL_KHR_spir;

    /** Whether it has {@code cl_khr_spirv_extended_debug_info}. */
    public final boolean CL_KHR_spirv_extended_debug_info;

    /** Whether it has {@code cl_khr_spirv_linkonce_odr}. */
    public final boolean CL_KHR_spirv_linkonce_odr;

    /** Whether it has {@code cl_khr_spirv_no_integer_wrap_decoration}. */
    public final boolean CL_KHR_spirv_no_integer_wrap_decoration;

    /** Whether it has {@code cl_khr_spirv_queries}. */
    public final boolean CL_KHR_spirv_queries;

    /** Whether it has {@code cl_khr_srgb_image_writes}. */
    public final boolean CL_KHR_srgb_image_writes;

    /** Whether it has {@code cl_khr_subgroup_ballot}. */
    public final boolean CL_KHR_subgroup_ballot;

    /** Whether it has {@code cl_khr_subgroup_clustered_reduce}. */
    public final boolean CL_KHR_subgroup_clustered_reduce;

    /** Whether it has {@code cl_khr_subgroup_extended_types}. */
    public final boolean CL_KHR_subgroup_extended_types;

    /** Whether it has {@code cl_khr_subgroup_named_barrier}. */
    public final boolean CL_KHR_subgroup_named_barrier;

    /** Whether it has {@code cl_khr_subgroup_non_uniform_arithmetic}. */
    public final boolean CL_KHR_subgroup_non_uniform_arithmetic;

    /** Whether it has {@code cl_khr_subgroup_non_uniform_vote}. */
    public final boolean CL_KHR_subgroup_non_uniform_vote;

    /** Whether it has {@code cl_khr_subgroup_rotate}. */
    public final boolean CL_KHR_subgroup_rotate;

    /** Whether it has {@code cl_khr_subgroup_shuffle}. */
    public final boolean CL_KHR_subgroup_shuffle;

    /** Whether it has {@code cl_khr_subgroup_shuffle_relative}. */
    public final boolean CL_KHR_subgroup_shuffle_relative;

    /** Whether it has {@code cl_khr_subgroups}. */
    public final boolean CL_KHR_subgroups;

    /** Whether it has {@code cl_khr_suggested_local_work_size}. */
    public final boolean CL_KHR_suggested_local_work_size;

    /** Whether it has {@code cl_khr_terminate_context}. */
    public final boolean CL_KHR_terminate_context;

    /** Whether it has {@code cl_khr_throttle_hints}. */
    public final boolean CL_KHR_throttle_hints;

    /** Whether it has {@code cl_khr_work_group_uniform_arithmetic}. */
    public final boolean CL_KHR_work_group_uniform_arithmetic;

    /** Whether it has {@code cl_loader_info}. */
    public final boolean CL_LOADER_info;

    /** Whether it has {@code cl_nv_compiler_options}. */
    public final boolean CL_NV_compiler_options;

    /** Whether it has {@code cl_nv_d3d11_sharing}. */
    public final boolean CL_NV_d3d11_sharing;

    /** Whether it has {@code cl_nv_device_attribute_query}. */
    public final boolean CL_NV_device_attribute_query;

    /** Whether it has {@code cl_nv_pragma_unroll}. */
    public final boolean CL_NV_pragma_unroll;

    /** Whether it has {@code cl_pocl_content_size}. */
    public final boolean CL_POCL_content_size;

    /** Whether it has {@code cl_qcom_android_native_buffer_host_ptr}. */
    public final boolean CL_QCOM_android_native_buffer_host_ptr;

    /** Whether it has {@code cl_qcom_ext_host_ptr}. */
    public final boolean CL_QCOM_ext_host_ptr;

    /** Whether it has {@code cl_qcom_ext_host_ptr_iocoherent}. */
    public final boolean CL_QCOM_ext_host_ptr_iocoherent;

    /** Whether it has {@code cl_qcom_ion_host_ptr}. */
    public final boolean CL_QCOM_ion_host_ptr;

    /** Whether it has {@code cl_qcom_perf_hint}. */
    public final boolean CL_QCOM_perf_hint;

    CLCapabilitySet(Advertised advertised) {
        super(advertised);
        OpenCL10 = advertised.version() >= 0x400000;
        OpenCL11 = advertised.version() >= 0x401000;
        OpenCL12 = advertised.version() >= 0x402000;
        OpenCL20 = advertised.version() >= 0x800000;
        OpenCL21 = advertised.version() >= 0x801000;
        OpenCL22 = advertised.version() >= 0x802000;
        OpenCL30 = advertised.version() >= 0xC00000;
        OpenCL31 = advertised.version() >= 0xC01000;
        CL_APPLE_ContextLoggingFunctions = advertised.extensions().contains("cl_APPLE_ContextLoggingFunctions");
        CL_APPLE_SetMemObjectDestructor = advertised.extensions().contains("cl_APPLE_SetMemObjectDestructor");
        CL_APPLE_gl_sharing = advertised.extensions().contains("cl_APPLE_gl_sharing");
        CL_AMD_bus_addressable_memory = advertised.extensions().contains("cl_amd_bus_addressable_memory");
        CL_AMD_device_attribute_query = advertised.extensions().contains("cl_amd_device_attribute_query");
        CL_AMD_device_memory_flags = advertised.extensions().contains("cl_amd_device_memory_flags");
        CL_AMD_fp64 = advertised.extensions().contains("cl_amd_fp64");
        CL_AMD_media_ops = advertised.extensions().contains("cl_amd_media_ops");
        CL_AMD_media_ops2 = advertised.extensions().contains("cl_amd_media_ops2");
        CL_AMD_offline_devices = advertised.extensions().contains("cl_amd_offline_devices");
        CL_AMD_popcnt = advertised.extensions().contains("cl_amd_popcnt");
        CL_AMD_printf = advertised.extensions().contains("cl_amd_printf");
        CL_AMD_vec3 = advertised.extensions().contains("cl_amd_vec3");
        CL_ARM_controlled_kernel_termination = advertised.extensions().contains("cl_arm_controlled_kernel_termination");
        CL_ARM_core_id = advertised.extensions().contains("cl_arm_core_id");
        CL_ARM_import_memory = advertised.extensions().contains("cl_arm_import_memory");
        CL_ARM_import_memory_android_hardware_buffer = advertised.extensions().contains("cl_arm_import_memory_android_hardware_buffer");
        CL_ARM_import_memory_dma_buf = advertised.extensions().contains("cl_arm_import_memory_dma_buf");
        CL_ARM_import_memory_host = advertised.extensions().contains("cl_arm_import_memory_host");
        CL_ARM_import_memory_protected = advertised.extensions().contains("cl_arm_import_memory_protected");
        CL_ARM_integer_dot_product_accumulate_int16 = advertised.extensions().contains("cl_arm_integer_dot_product_accumulate_int16");
        CL_ARM_integer_dot_product_accumulate_int8 = advertised.extensions().contains("cl_arm_integer_dot_product_accumulate_int8");
        CL_ARM_integer_dot_product_accumulate_saturate_int8 = advertised.extensions().contains("cl_arm_integer_dot_product_accumulate_saturate_int8");
        CL_ARM_integer_dot_product_int8 = advertised.extensions().contains("cl_arm_integer_dot_product_int8");
        CL_ARM_job_slot_selection = advertised.extensions().contains("cl_arm_job_slot_selection");
        CL_ARM_non_uniform_work_group_size = advertised.extensions().contains("cl_arm_non_uniform_work_group_size");
        CL_ARM_printf = advertised.extensions().contains("cl_arm_printf");
        CL_ARM_protected_memory_allocation = advertised.extensions().contains("cl_arm_protected_memory_allocation");
        CL_ARM_scheduling_controls = advertised.extensions().contains("cl_arm_scheduling_controls");
        CL_ARM_shared_virtual_memory = advertised.extensions().contains("cl_arm_shared_virtual_memory");
        CL_EXT_atomic_counters_32 = advertised.extensions().contains("cl_ext_atomic_counters_32");
        CL_EXT_atomic_counters_64 = advertised.extensions().contains("cl_ext_atomic_counters_64");
        CL_EXT_buffer_device_address = advertised.extensions().contains("cl_ext_buffer_device_address");
        CL_EXT_cxx_for_opencl = advertised.extensions().contains("cl_ext_cxx_for_opencl");
        CL_EXT_device_fission = advertised.extensions().contains("cl_ext_device_fission");
        CL_EXT_float_atomics = advertised.extensions().contains("cl_ext_float_atomics");
        CL_EXT_image_from_buffer = advertised.extensions().contains("cl_ext_image_from_buffer");
        CL_EXT_image_raw10_raw12 = advertised.extensions().contains("cl_ext_image_raw10_raw12");
        CL_EXT_image_requirements_info = advertised.extensions().contains("cl_ext_image_requirements_info");
        CL_EXT_image_unorm_int_2_101010 = advertised.extensions().contains("cl_ext_image_unorm_int_2_101010");
        CL_EXT_image_unsigned_10x6_12x4_14x2 = advertised.extensions().contains("cl_ext_image_unsigned_10x6_12x4_14x2");
        CL_EXT_immutable_memory_objects = advertised.extensions().contains("cl_ext_immutable_memory_objects");
        CL_EXT_migrate_memobject = advertised.extensions().contains("cl_ext_migrate_memobject");
        CL_IMG_cached_allocations = advertised.extensions().contains("cl_img_cached_allocations");
        CL_IMG_cancel_command = advertised.extensions().contains("cl_img_cancel_command");
        CL_IMG_generate_mipmap = advertised.extensions().contains("cl_img_generate_mipmap");
        CL_IMG_mem_properties = advertised.extensions().contains("cl_img_mem_properties");
        CL_IMG_safety_mechanisms = advertised.extensions().contains("cl_img_safety_mechanisms");
        CL_IMG_scheduling_controls = advertised.extensions().contains("cl_img_scheduling_controls");
        CL_IMG_use_gralloc_ptr = advertised.extensions().contains("cl_img_use_gralloc_ptr");
        CL_IMG_yuv_image = advertised.extensions().contains("cl_img_yuv_image");
        CL_INTEL_accelerator = advertised.extensions().contains("cl_intel_accelerator");
        CL_INTEL_advanced_motion_estimation = advertised.extensions().contains("cl_intel_advanced_motion_estimation");
        CL_INTEL_command_queue_families = advertised.extensions().contains("cl_intel_command_queue_families");
        CL_INTEL_create_buffer_with_properties = advertised.extensions().contains("cl_intel_create_buffer_with_properties");
        CL_INTEL_create_mem_object_properties = advertised.extensions().contains("cl_intel_create_mem_object_properties");
        CL_INTEL_device_attribute_query = advertised.extensions().contains("cl_intel_device_attribute_query");
        CL_INTEL_device_partition_by_names = advertised.extensions().contains("cl_intel_device_partition_by_names");
        CL_INTEL_device_side_avc_motion_estimation = advertised.extensions().contains("cl_intel_device_side_avc_motion_estimation");
        CL_INTEL_driver_diagnostics = advertised.extensions().contains("cl_intel_driver_diagnostics");
        CL_INTEL_dx9_media_sharing = advertised.extensions().contains("cl_intel_dx9_media_sharing");
        CL_INTEL_egl_image_yuv = advertised.extensions().contains("cl_intel_egl_image_yuv");
        CL_INTEL_exec_by_local_thread = advertised.extensions().contains("cl_intel_exec_by_local_thread");
        CL_INTEL_immediate_execution = advertised.extensions().contains("cl_intel_immediate_execution");
        CL_INTEL_kernel_allocations_info = advertised.extensions().contains("cl_intel_kernel_allocations_info");
        CL_INTEL_mem_alloc_buffer_location = advertised.extensions().contains("cl_intel_mem_alloc_buffer_location");
        CL_INTEL_mem_channel_property = advertised.extensions().contains("cl_intel_mem_channel_property");
        CL_INTEL_mem_force_host_memory = advertised.extensions().contains("cl_intel_mem_force_host_memory");
        CL_INTEL_motion_estimation = advertised.extensions().contains("cl_intel_motion_estimation");
        CL_INTEL_packed_yuv = advertised.extensions().contains("cl_intel_packed_yuv");
        CL_INTEL_planar_yuv = advertised.extensions().contains("cl_intel_planar_yuv");
        CL_INTEL_printf = advertised.extensions().contains("cl_intel_printf");
        CL_INTEL_program_scope_host_pipe = advertised.extensions().contains("cl_intel_program_scope_host_pipe");
        CL_INTEL_queue_no_sync_operations = advertised.extensions().contains("cl_intel_queue_no_sync_operations");
        CL_INTEL_required_subgroup_size = advertised.extensions().contains("cl_intel_required_subgroup_size");
        CL_INTEL_sharing_format_query = advertised.extensions().contains("cl_intel_sharing_format_query");
        CL_INTEL_simultaneous_sharing = advertised.extensions().contains("cl_intel_simultaneous_sharing");
        CL_INTEL_thread_local_exec = advertised.extensions().contains("cl_intel_thread_local_exec");
        CL_INTEL_unified_shared_memory = advertised.extensions().contains("cl_intel_unified_shared_memory");
        CL_INTEL_va_api_media_sharing = advertised.extensions().contains("cl_intel_va_api_media_sharing");
        CL_KHR_3d_image_writes = advertised.extensions().contains("cl_khr_3d_image_writes");
        CL_KHR_async_work_group_copy_fence = advertised.extensions().contains("cl_khr_async_work_group_copy_fence");
        CL_KHR_byte_addressable_store = advertised.extensions().contains("cl_khr_byte_addressable_store");
        CL_KHR_command_buffer = advertised.extensions().contains("cl_khr_command_buffer");
        CL_KHR_create_command_queue = advertised.extensions().contains("cl_khr_create_command_queue");
        CL_KHR_d3d10_sharing = advertised.extensions().contains("cl_khr_d3d10_sharing");
        CL_KHR_d3d11_sharing = advertised.extensions().contains("cl_khr_d3d11_sharing");
        CL_KHR_depth_images = advertised.extensions().contains("cl_khr_depth_images");
        CL_KHR_device_enqueue_local_arg_types = advertised.extensions().contains("cl_khr_device_enqueue_local_arg_types");
        CL_KHR_device_uuid = advertised.extensions().contains("cl_khr_device_uuid");
        CL_KHR_dx9_media_sharing = advertised.extensions().contains("cl_khr_dx9_media_sharing");
        CL_KHR_egl_event = advertised.extensions().contains("cl_khr_egl_event");
        CL_KHR_egl_image = advertised.extensions().contains("cl_khr_egl_image");
        CL_KHR_expect_assume = advertised.extensions().contains("cl_khr_expect_assume");
        CL_KHR_extended_async_copies = advertised.extensions().contains("cl_khr_extended_async_copies");
        CL_KHR_extended_bit_ops = advertised.extensions().contains("cl_khr_extended_bit_ops");
        CL_KHR_extended_versioning = advertised.extensions().contains("cl_khr_extended_versioning");
        CL_KHR_external_memory = advertised.extensions().contains("cl_khr_external_memory");
        CL_KHR_external_memory_dma_buf = advertised.extensions().contains("cl_khr_external_memory_dma_buf");
        CL_KHR_external_memory_opaque_fd = advertised.extensions().contains("cl_khr_external_memory_opaque_fd");
        CL_KHR_external_memory_win32 = advertised.extensions().contains("cl_khr_external_memory_win32");
        CL_KHR_external_semaphore = advertised.extensions().contains("cl_khr_external_semaphore");
        CL_KHR_external_semaphore_opaque_fd = advertised.extensions().contains("cl_khr_external_semaphore_opaque_fd");
        CL_KHR_external_semaphore_sync_fd = advertised.extensions().contains("cl_khr_external_semaphore_sync_fd");
        CL_KHR_fp16 = advertised.extensions().contains("cl_khr_fp16");
        CL_KHR_fp64 = advertised.extensions().contains("cl_khr_fp64");
        CL_KHR_gl_depth_images = advertised.extensions().contains("cl_khr_gl_depth_images");
        CL_KHR_gl_event = advertised.extensions().contains("cl_khr_gl_event");
        CL_KHR_gl_msaa_sharing = advertised.extensions().contains("cl_khr_gl_msaa_sharing");
        CL_KHR_gl_sharing = advertised.extensions().contains("cl_khr_gl_sharing");
        CL_KHR_global_int32_base_atomics = advertised.extensions().contains("cl_khr_global_int32_base_atomics");
        CL_KHR_global_int32_extended_atomics = advertised.extensions().contains("cl_khr_global_int32_extended_atomics");
        CL_KHR_icd = advertised.extensions().contains("cl_khr_icd");
        CL_KHR_icd_unloadable = advertised.extensions().contains("cl_khr_icd_unloadable");
        CL_KHR_il_program = advertised.extensions().contains("cl_khr_il_program");
        CL_KHR_image2d_from_buffer = advertised.extensions().contains("cl_khr_image2d_from_buffer");
        CL_KHR_initialize_memory = advertised.extensions().contains("cl_khr_initialize_memory");
        CL_KHR_int64_base_atomics = advertised.extensions().contains("cl_khr_int64_base_atomics");
        CL_KHR_int64_extended_atomics = advertised.extensions().contains("cl_khr_int64_extended_atomics");
        CL_KHR_integer_dot_product = advertised.extensions().contains("cl_khr_integer_dot_product");
        CL_KHR_kernel_clock = advertised.extensions().contains("cl_khr_kernel_clock");
        CL_KHR_local_int32_base_atomics = advertised.extensions().contains("cl_khr_local_int32_base_atomics");
        CL_KHR_local_int32_extended_atomics = advertised.extensions().contains("cl_khr_local_int32_extended_atomics");
        CL_KHR_mipmap_image = advertised.extensions().contains("cl_khr_mipmap_image");
        CL_KHR_mipmap_image_writes = advertised.extensions().contains("cl_khr_mipmap_image_writes");
        CL_KHR_pci_bus_info = advertised.extensions().contains("cl_khr_pci_bus_info");
        CL_KHR_priority_hints = advertised.extensions().contains("cl_khr_priority_hints");
        CL_KHR_select_fprounding_mode = advertised.extensions().contains("cl_khr_select_fprounding_mode");
        CL_KHR_semaphore = advertised.extensions().contains("cl_khr_semaphore");
        CL_KHR_spir = advertised.extensions().contains("cl_khr_spir");
        CL_KHR_spirv_extended_debug_info = advertised.extensions().contains("cl_khr_spirv_extended_debug_info");
        CL_KHR_spirv_linkonce_odr = advertised.extensions().contains("cl_khr_spirv_linkonce_odr");
        CL_KHR_spirv_no_integer_wrap_decoration = advertised.extensions().contains("cl_khr_spirv_no_integer_wrap_decoration");
        CL_KHR_spirv_queries = advertised.extensions().contains("cl_khr_spirv_queries");
        CL_KHR_srgb_image_writes = advertised.extensions().contains("cl_khr_srgb_image_writes");
        CL_KHR_subgroup_ballot = advertised.extensions().contains("cl_khr_subgroup_ballot");
        CL_KHR_subgroup_clustered_reduce = advertised.extensions().contains("cl_khr_subgroup_clustered_reduce");
        CL_KHR_subgroup_extended_types = advertised.extensions().contains("cl_khr_subgroup_extended_types");
        CL_KHR_subgroup_named_barrier = advertised.extensions().contains("cl_khr_subgroup_named_barrier");
        CL_KHR_subgroup_non_uniform_arithmetic = advertised.extensions().contains("cl_khr_subgroup_non_uniform_arithmetic");
        CL_KHR_subgroup_non_uniform_vote = advertised.extensions().contains("cl_khr_subgroup_non_uniform_vote");
        CL_KHR_subgroup_rotate = advertised.extensions().contains("cl_khr_subgroup_rotate");
        CL_KHR_subgroup_shuffle = advertised.extensions().contains("cl_khr_subgroup_shuffle");
        CL_KHR_subgroup_shuffle_relative = advertised.extensions().contains("cl_khr_subgroup_shuffle_relative");
        CL_KHR_subgroups = advertised.extensions().contains("cl_khr_subgroups");
        CL_KHR_suggested_local_work_size = advertised.extensions().contains("cl_khr_suggested_local_work_size");
        CL_KHR_terminate_context = advertised.extensions().contains("cl_khr_terminate_context");
        CL_KHR_throttle_hints = advertised.extensions().contains("cl_khr_throttle_hints");
        CL_KHR_work_group_uniform_arithmetic = advertised.extensions().contains("cl_khr_work_group_uniform_arithmetic");
        CL_LOADER_info = advertised.extensions().contains("cl_loader_info");
        CL_NV_compiler_options = advertised.extensions().contains("cl_nv_compiler_options");
        CL_NV_d3d11_sharing = advertised.extensions().contains("cl_nv_d3d11_sharing");
        CL_NV_device_attribute_query = advertised.extensions().contains("cl_nv_device_attribute_query");
        CL_NV_pragma_unroll = advertised.extensions().contains("cl_nv_pragma_unroll");
        CL_POCL_content_size = advertised.extensions().contains("cl_pocl_content_size");
        CL_QCOM_android_native_buffer_host_ptr = advertised.extensions().contains("cl_qcom_android_native_buffer_host_ptr");
        CL_QCOM_ext_host_ptr = advertised.extensions().contains("cl_qcom_ext_host_ptr");
        CL_QCOM_ext_host_ptr_iocoherent = advertised.extensions().contains("cl_qcom_ext_host_ptr_iocoherent");
        CL_QCOM_ion_host_ptr = advertised.extensions().contains("cl_qcom_ion_host_ptr");
        CL_QCOM_perf_hint = advertised.extensions().contains("cl_qcom_perf_hint");
    }
}
