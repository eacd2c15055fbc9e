package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES;
import static dev.ferrocl.internal.Constants.CL_DEVICE_EXECUTION_CAPABILITIES;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IL_VERSION;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE_SUPPORT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_NUM_SUB_GROUPS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_PIPE_SUPPORT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_SVM_CAPABILITIES;
import static dev.ferrocl.internal.Constants.CL_EXEC_NATIVE_KERNEL;
import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_HOST_TIMER_RESOLUTION;

import dev.ferrocl.opencl.OpenCLException;
import java.util.Locale;

/** An optional part of core OpenCL, and the device query that is non-zero where it exists. */
public enum Feature {
    IMAGES(CL_DEVICE_IMAGE_SUPPORT, false),
    NATIVE_KERNELS(CL_DEVICE_EXECUTION_CAPABILITIES, false),
    SVM(CL_DEVICE_SVM_CAPABILITIES, false),
    PIPES(CL_DEVICE_PIPE_SUPPORT, true),
    IL(CL_DEVICE_IL_VERSION, true),
    SUB_GROUPS(CL_DEVICE_MAX_NUM_SUB_GROUPS, true),
    DEVICE_QUEUES(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, true),
    HOST_TIMER(CL_PLATFORM_HOST_TIMER_RESOLUTION, true);

    private final int query;
    private final boolean mandatoryBefore30;

    Feature(int query, boolean mandatoryBefore30) {
        this.query = query;
        this.mandatoryBefore30 = mandatoryBefore30;
    }

    boolean isOn(DeviceState device) {
        if (mandatoryBefore30 && device.advertised().version() < Version.V3_0) {
            return device.advertised().version() >= Version.V2_0;
        }
        try {
            return switch (this) {
                case IL -> !Info.of(device, query).text().isBlank();
                case HOST_TIMER -> Info.of(device.platform(), query).number() != 0;
                case NATIVE_KERNELS -> (Info.of(device, query).number() & CL_EXEC_NATIVE_KERNEL) != 0;
                default -> Info.of(device, query).number() != 0;
            };
        } catch (OpenCLException failure) {
            if (failure.errorCode() != CL_INVALID_VALUE) {
                throw failure;
            }
            return false;
        }
    }

    String describe() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ') + " (" + Info.nameOf(query) + ")";
    }
}
