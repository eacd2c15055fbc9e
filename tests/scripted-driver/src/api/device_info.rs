//! What platforms and devices say about themselves.

use crate::entry::Gate;
use crate::prelude::*;
use crate::profile::Profile;
use ferrocl_driver_kit::device::{
    COMPUTE_UNITS, MAX_WORK_GROUP_SIZE, SUB_GROUP_SIZE, device_info, version,
};

pub const BUILT_IN_KERNEL: &str = "scripted_copy";
const NAME_SIZE: usize = 64;

/// An array of `cl_name_version`.
fn name_versions<'a>(items: impl IntoIterator<Item = (&'a str, u32)>) -> Vec<u8> {
    let item = |(name, version): (&str, u32)| {
        let name = name
            .bytes()
            .take(NAME_SIZE - 1)
            .chain(std::iter::repeat(0))
            .take(NAME_SIZE);
        uint(version).into_iter().chain(name).collect::<Vec<_>>()
    };
    items.into_iter().flat_map(item).collect()
}

fn version_text(profile: &Profile) -> Vec<u8> {
    text(&format!(
        "OpenCL {}.{} scripted",
        profile.version.0, profile.version.1
    ))
}

fn has_versioning(profile: &Profile) -> bool {
    profile.offers(Core(3, 0)) || profile.offers(Extension("cl_khr_extended_versioning"))
}

pub fn platform_value(profile: &Profile, name: u32) -> Outcome<Vec<u8>> {
    let extensions = profile
        .extensions
        .iter()
        .map(|(name, revision)| (name.as_str(), *revision));
    Ok(match name {
        CL_PLATFORM_PROFILE => text("FULL_PROFILE"),
        CL_PLATFORM_VERSION => version_text(profile),
        CL_PLATFORM_NAME => text(profile.name),
        CL_PLATFORM_VENDOR => text("Ferrocl"),
        CL_PLATFORM_ICD_SUFFIX_KHR => text("SCRIPTED"),
        CL_PLATFORM_EXTENSIONS => text(
            &extensions
                .map(|extension| extension.0)
                .collect::<Vec<_>>()
                .join(" "),
        ),
        CL_PLATFORM_HOST_TIMER_RESOLUTION if profile.offers(Core(2, 1)) => {
            word(profile.optional_features.into())
        }
        CL_PLATFORM_NUMERIC_VERSION if has_versioning(profile) => {
            uint(version(profile.version.0, profile.version.1, 0))
        }
        CL_PLATFORM_EXTENSIONS_WITH_VERSION if has_versioning(profile) => name_versions(extensions),
        _ => return extension_value(profile, name),
    })
}

/// The version that brought a core device query.
fn since(name: u32) -> Gate {
    match name {
        CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF..=CL_DEVICE_OPENCL_C_VERSION => Core(1, 1),
        CL_DEVICE_LINKER_AVAILABLE..=CL_DEVICE_PRINTF_BUFFER_SIZE => Core(1, 2),
        CL_DEVICE_IMAGE_PITCH_ALIGNMENT..=CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT => Core(2, 0),
        CL_DEVICE_IL_VERSION..=CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS => Core(2, 1),
        CL_DEVICE_NUMERIC_VERSION..=CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED => Core(3, 0),
        _ => Core(1, 0),
    }
}

pub fn device_value(d: &Driver, device: usize, name: u32) -> Outcome<Vec<u8>> {
    let profile = d.profile();
    let fission = profile.offers(Extension("cl_ext_device_fission"));
    let name = match name {
        CL_DEVICE_EXTENSIONS => return platform_value(profile, CL_PLATFORM_EXTENSIONS),
        CL_DEVICE_NUMERIC_VERSION => return platform_value(profile, CL_PLATFORM_NUMERIC_VERSION),
        CL_DEVICE_EXTENSIONS_WITH_VERSION => {
            return platform_value(profile, CL_PLATFORM_EXTENSIONS_WITH_VERSION);
        }
        CL_DEVICE_PARENT_DEVICE_EXT if fission => CL_DEVICE_PARENT_DEVICE,
        CL_DEVICE_REFERENCE_COUNT_EXT if fission => CL_DEVICE_REFERENCE_COUNT,
        CL_DEVICE_PARTITION_STYLE_EXT if fission => CL_DEVICE_PARTITION_TYPE,
        _ if profile.offers(since(name)) => name,
        _ => return extension_value(profile, name),
    };
    Ok(match name {
        CL_DEVICE_NAME => match d.devices().iter().position(|root| *root == device) {
            Some(index) => text(&format!("{} device {index}", profile.name)),
            None => text(&format!("{} sub-device", profile.name)),
        },
        CL_DEVICE_VERSION => version_text(profile),
        CL_DEVICE_OPENCL_C_VERSION if !profile.offers(Core(1, 2)) => {
            text(&format!("OpenCL C 1.{} ", profile.version.1))
        }
        CL_DEVICE_OPENCL_C_ALL_VERSIONS => name_versions(
            [(1, 0), (1, 1), (1, 2), (3, 0)].map(|(a, b)| ("OpenCL C", version(a, b, 0))),
        ),
        CL_DEVICE_PLATFORM => word(d.platforms[d.objects[device].platform].0),
        CL_DEVICE_IMAGE_SUPPORT => uint(profile.optional_features.into()),
        _ => {
            let own = d
                .fact(device, name)
                .ok()
                .or_else(|| optional_value(name).filter(|_| profile.optional_features));
            return own
                .or_else(|| Some(device_info(name)?.to_vec()))
                .map_or_else(|| extension_value(profile, name), Ok);
        }
    })
}

const SVM_CAPABILITIES: usize =
    CL_DEVICE_SVM_COARSE_GRAIN_BUFFER | CL_DEVICE_SVM_FINE_GRAIN_BUFFER | CL_DEVICE_SVM_ATOMICS;
const QUEUE_PROPERTIES: usize = CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;

fn keys(keys: &[u32]) -> Vec<u8> {
    keys.iter().flat_map(|key| word(*key as usize)).collect()
}

/// The values that announce optional features.
fn optional_value(name: u32) -> Option<Vec<u8>> {
    Some(match name {
        CL_DEVICE_EXECUTION_CAPABILITIES => word(CL_EXEC_KERNEL | CL_EXEC_NATIVE_KERNEL),
        CL_DEVICE_QUEUE_PROPERTIES | CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES => word(QUEUE_PROPERTIES),
        CL_DEVICE_SVM_CAPABILITIES => word(SVM_CAPABILITIES),
        CL_DEVICE_IL_VERSION => text("SPIR-V_1.2"),
        CL_DEVICE_ILS_WITH_VERSION => name_versions([("SPIR-V", version(1, 2, 0))]),
        CL_DEVICE_BUILT_IN_KERNELS => text(BUILT_IN_KERNEL),
        CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION => {
            name_versions([(BUILT_IN_KERNEL, version(1, 0, 0))])
        }
        CL_DEVICE_PARTITION_MAX_SUB_DEVICES => uint(COMPUTE_UNITS),
        CL_DEVICE_PARTITION_PROPERTIES => keys(&[
            CL_DEVICE_PARTITION_EQUALLY,
            CL_DEVICE_PARTITION_BY_COUNTS,
            CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
        ]),
        CL_DEVICE_PARTITION_AFFINITY_DOMAIN => word(CL_DEVICE_AFFINITY_DOMAIN_NUMA),
        CL_DEVICE_MAX_NUM_SUB_GROUPS => uint((MAX_WORK_GROUP_SIZE / SUB_GROUP_SIZE) as u32),
        CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES => {
            word(CL_DEVICE_QUEUE_SUPPORTED | CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT)
        }
        CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE | CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE => {
            uint(1 << 18)
        }
        CL_DEVICE_MAX_ON_DEVICE_EVENTS | CL_DEVICE_PIPE_MAX_PACKET_SIZE => uint(1024),
        CL_DEVICE_MAX_PIPE_ARGS
        | CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
        | CL_DEVICE_MAX_ON_DEVICE_QUEUES => uint(64),
        CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE | CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE => {
            word(1 << 16)
        }
        CL_DEVICE_PIPE_SUPPORT
        | CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS
        | CL_DEVICE_IMAGE_PITCH_ALIGNMENT
        | CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT
        | CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT
        | CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS => uint(1),
        _ => return None,
    })
}

/// The queries of the extensions that have functions. A test overrides any other that it needs.
fn extension_value(profile: &Profile, name: u32) -> Outcome<Vec<u8>> {
    let (extension, value) = match name {
        CL_PLATFORM_SEMAPHORE_TYPES_KHR | CL_DEVICE_SEMAPHORE_TYPES_KHR => {
            ("cl_khr_semaphore", uint(CL_SEMAPHORE_TYPE_BINARY_KHR))
        }
        CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR
        | CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR
        | CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR
        | CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR => (
            "cl_khr_external_semaphore",
            [
                CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR,
                CL_SEMAPHORE_HANDLE_SYNC_FD_KHR,
            ]
            .map(uint)
            .concat(),
        ),
        CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR
        | CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR => (
            "cl_khr_external_memory",
            uint(CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR),
        ),
        CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR
        | CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR => {
            ("cl_khr_command_buffer", word(0))
        }
        CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR => {
            ("cl_khr_command_buffer", word(QUEUE_PROPERTIES))
        }
        CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL
            ..=CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL => (
            "cl_intel_unified_shared_memory",
            word(CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL),
        ),
        CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL => {
            ("cl_intel_unified_shared_memory", word(0))
        }
        CL_DEVICE_SVM_CAPABILITIES_ARM => ("cl_arm_shared_virtual_memory", word(SVM_CAPABILITIES)),
        CL_DEVICE_PARTITION_TYPES_EXT => (
            "cl_ext_device_fission",
            keys(&[
                CL_DEVICE_PARTITION_EQUALLY_EXT,
                CL_DEVICE_PARTITION_BY_COUNTS_EXT,
                CL_DEVICE_PARTITION_BY_NAMES_EXT,
            ]),
        ),
        CL_DEVICE_AFFINITY_DOMAINS_EXT => (
            "cl_ext_device_fission",
            keys(&[CL_AFFINITY_DOMAIN_NUMA_EXT]),
        ),
        CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM => ("cl_qcom_ext_host_ptr", word(0)),
        CL_DEVICE_PAGE_SIZE_QCOM => ("cl_qcom_ext_host_ptr", word(4096)),
        CL_DEVICE_IL_VERSION => ("cl_khr_il_program", text("SPIR-V_1.2")),
        CL_DEVICE_UUID | CL_DRIVER_UUID => ("cl_khr_device_uuid", (1..=16).collect()),
        CL_DEVICE_LUID => ("cl_khr_device_uuid", word(0)),
        CL_DEVICE_LUID_VALID | CL_DEVICE_NODE_MASK => ("cl_khr_device_uuid", uint(0)),
        _ => return Err(CL_INVALID_VALUE),
    };
    require(profile.offers(Extension(extension)), CL_INVALID_VALUE).and(Ok(value))
}
