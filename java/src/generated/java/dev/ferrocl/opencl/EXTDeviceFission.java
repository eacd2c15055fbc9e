// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Sub-devices before OpenCL 1.2. Needs {@code cl_ext_device_fission}. */
public final class EXTDeviceFission {
    private EXTDeviceFission() {}

    /** An error code. */
    public static final int CL_DEVICE_PARTITION_FAILED_EXT = -1057;

    /** An error code. */
    public static final int CL_INVALID_PARTITION_COUNT_EXT = -1058;

    /** An error code. */
    public static final int CL_INVALID_PARTITION_NAME_EXT = -1059;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_DEVICE_PARTITION_EQUALLY_EXT = 0x4050;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_DEVICE_PARTITION_BY_COUNTS_EXT = 0x4051;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_DEVICE_PARTITION_BY_NAMES_EXT = 0x4052;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT = 0x4053;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_L1_CACHE_EXT = 0x1;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_L2_CACHE_EXT = 0x2;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_L3_CACHE_EXT = 0x3;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_L4_CACHE_EXT = 0x4;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_NUMA_EXT = 0x10;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT = 0x100;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_PROPERTIES_LIST_END_EXT = 0;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_PARTITION_BY_COUNTS_LIST_END_EXT = 0;

    /** A {@code cl_device_partition_property_ext}. */
    public static final int CL_PARTITION_BY_NAMES_LIST_END_EXT = -1;

    /** A {@code cl_device_info} that gives {@code cl_device_id}. */
    public static final int CL_DEVICE_PARENT_DEVICE_EXT = 0x4054;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property_ext[]}. */
    public static final int CL_DEVICE_PARTITION_TYPES_EXT = 0x4055;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property_ext[]}. */
    public static final int CL_DEVICE_PARITION_TYPES_EXT = 0x4055;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property_ext[]}. */
    public static final int CL_DEVICE_AFFINITY_DOMAINS_EXT = 0x4056;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_REFERENCE_COUNT_EXT = 0x4057;

    /** A {@code cl_device_info} that gives {@code cl_device_partition_property_ext[]}. */
    public static final int CL_DEVICE_PARTITION_STYLE_EXT = 0x4058;

    /**
     * Partitions a device.
     *
     * @param in_device an open {@code cl_device_id}
     * @param properties a list of properties that ends with 0
     * @param out_devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_device_fission in the Khronos registry</a>
     */
    public static int clCreateSubDevicesEXT(
            CLDevice in_device,
            LongBuffer properties,
            @Nullable PointerBuffer out_devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clCreateSubDevicesEXT")) {
            Resource in_device_ = call.pin(Unwrap.state(in_device), "in_device");
            long properties_ = PropertyLists.terminated(call, call.required(properties, "properties"), "properties");
            long function = call.function(Entries.clCreateSubDevicesEXT);
            int num_entries_ = Values.remaining(Unwrap.longs(out_devices));
            long out_devices_ = Values.output(call, Unwrap.longs(out_devices), num_entries_, "out_devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clCreateSubDevicesEXT(function, in_device_.address, properties_, num_entries_, out_devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, true, out_devices_, num_entries_, num_devices_);
            Values.writeBack(call, out_devices_, Unwrap.longs(out_devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Adds a reference to a sub-device.
     *
     * @param device an open {@code cl_device_id}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_device_fission in the Khronos registry</a>
     */
    public static int clRetainDeviceEXT(CLDevice device) {
        try (Call call = new Call("clRetainDeviceEXT")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            return device_.retain(call, Entries.clRetainDeviceEXT);
        }
    }

    /**
     * Drops a reference to a sub-device. A whole device is not affected.
     *
     * @param device an open {@code cl_device_id}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_device_fission in the Khronos registry</a>
     */
    public static int clReleaseDeviceEXT(CLDevice device) {
        try (Call call = new Call("clReleaseDeviceEXT")) {
            return call.required(Unwrap.state(device), "device").release(call, Entries.clReleaseDeviceEXT, "device");
        }
    }
}
