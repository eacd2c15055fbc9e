package dev.ferrocl.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kinds of OpenCL object. */
@SuppressWarnings("ImmutableEnumChecker") // an Entry is immutable
public enum Kind {
    PLATFORM("platform", Entries.clGetPlatformInfo, null, null),
    DEVICE("device", Entries.clGetDeviceInfo, Entries.clRetainDevice, Entries.clReleaseDevice),
    CONTEXT("context", Entries.clGetContextInfo, Entries.clRetainContext, Entries.clReleaseContext),
    QUEUE("command queue", Entries.clGetCommandQueueInfo, Entries.clRetainCommandQueue, Entries.clReleaseCommandQueue),
    MEM("memory object", Entries.clGetMemObjectInfo, Entries.clRetainMemObject, Entries.clReleaseMemObject),
    SAMPLER("sampler", Entries.clGetSamplerInfo, Entries.clRetainSampler, Entries.clReleaseSampler),
    PROGRAM("program", Entries.clGetProgramInfo, Entries.clRetainProgram, Entries.clReleaseProgram),
    KERNEL("kernel", Entries.clGetKernelInfo, Entries.clRetainKernel, Entries.clReleaseKernel),
    EVENT("event", Entries.clGetEventInfo, Entries.clRetainEvent, Entries.clReleaseEvent),
    SEMAPHORE("semaphore", Entries.clGetSemaphoreInfoKHR, Entries.clRetainSemaphoreKHR, Entries.clReleaseSemaphoreKHR),
    COMMAND_BUFFER(
            "command buffer",
            Entries.clGetCommandBufferInfoKHR,
            Entries.clRetainCommandBufferKHR,
            Entries.clReleaseCommandBufferKHR),
    ACCELERATOR(
            "accelerator",
            Entries.clGetAcceleratorInfoINTEL,
            Entries.clRetainAcceleratorINTEL,
            Entries.clReleaseAcceleratorINTEL),
    ALLOCATION("shared allocation", null, null, null);

    private final String noun;
    private final @Nullable Entry info;
    private final @Nullable Entry retain;
    private final @Nullable Entry release;

    Kind(String noun, @Nullable Entry info, @Nullable Entry retain, @Nullable Entry release) {
        this.noun = noun;
        this.info = info;
        this.retain = retain;
        this.release = release;
    }

    public String noun() {
        return noun;
    }

    public Entry info() {
        return Objects.requireNonNull(info);
    }

    public Entry retain() {
        return Objects.requireNonNull(retain);
    }

    public Entry release() {
        return Objects.requireNonNull(release);
    }

    boolean livesInContext() {
        return this != PLATFORM && this != DEVICE && this != CONTEXT;
    }
}
