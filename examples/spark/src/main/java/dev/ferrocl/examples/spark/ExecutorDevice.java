package dev.ferrocl.examples.spark;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.opencl.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.resource.ResourceInformation;

/**
 * The context and program that an executor's tasks share. OpenCL objects cannot be serialized, so each executor makes
 * its own on first use, one for each GPU that Spark assigns it, and keeps them for as long as it lives.
 */
record ExecutorDevice(CLDevice device, CLContext context, CLProgram program) {
    /** Set this to true in Spark's configuration to let GPU addresses name any kind of device, for trying things out. */
    static final String ANY_DEVICE = "spark.ferrocl.anyDevice";

    private static final Map<CLDevice, ExecutorDevice> OPEN = new ConcurrentHashMap<>();

    static ExecutorDevice forThisTask() {
        CL.create();
        return OPEN.computeIfAbsent(assignedDevice(), ExecutorDevice::open);
    }

    String description() {
        return device.getInfoString(CL_DEVICE_NAME) + ", context " + System.identityHashCode(context);
    }

    /** Spark's discovery scripts give a GPU's index as its address. */
    private static CLDevice assignedDevice() {
        ResourceInformation assigned = TaskContext.get().resourcesJMap().get("gpu");
        if (assigned == null) {
            List<CLDevice> gpusFirst = devices(CL_DEVICE_TYPE_GPU);
            gpusFirst.addAll(devices(CL_DEVICE_TYPE_ALL));
            return pick(gpusFirst, "0");
        }
        boolean anyDevice = SparkEnv.get().conf().getBoolean(ANY_DEVICE, false);
        return pick(devices(anyDevice ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_GPU), assigned.addresses()[0]);
    }

    private static CLDevice pick(List<CLDevice> devices, String address) {
        if (!address.matches("\\d{1,4}") || Integer.parseInt(address) >= devices.size()) {
            throw new IllegalStateException("This task was to use device \"" + address
                    + "\", which is not the index of one of the " + devices.size() + " that OpenCL offers here");
        }
        return devices.get(Integer.parseInt(address));
    }

    private static List<CLDevice> devices(int type) {
        List<CLDevice> devices = new ArrayList<>();
        for (CLPlatform platform : CLPlatform.getPlatforms()) {
            List<CLDevice> found = platform.getDevices(type);
            if (found != null) {
                devices.addAll(found);
            }
        }
        return devices;
    }

    private static ExecutorDevice open(CLDevice device) {
        CLContext context = CLContext.create(device.getPlatform(), List.of(device), null);
        try {
            CLProgram program = clCreateProgramWithSource(context, StepCounter.SOURCE, null);
            Util.checkCLError(clBuildProgram(program, device, "", null));
            return new ExecutorDevice(device, context, program);
        } catch (RuntimeException e) {
            clReleaseContext(context);
            throw e;
        }
    }
}
