package dev.ferrocl.extensions;

import static dev.ferrocl.internal.Constants.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;

/** An info query about the objects that {@link Samples} makes, and the scripted driver's answer. */
record Query(int name, int sizeBytes, long value) {
    private static final int ROOM_WORDS = 6;

    /** Null for a function that takes no query. */
    static Query of(String function, Scene scene) {
        long context = scene.context.getPointer();
        long device = scene.device.getPointer();
        return switch (function) {
            case "clGetPlatformInfo" -> new Query(CL_PLATFORM_NUMERIC_VERSION, 4, 3 << 22 | 1 << 12);
            case "clGetDeviceInfo" -> new Query(CL_DEVICE_PLATFORM, 8, scene.platform.getPointer());
            case "clGetContextInfo" -> new Query(CL_CONTEXT_DEVICES, 8, device);
            case "clGetCommandQueueInfo" -> new Query(CL_QUEUE_DEVICE, 8, device);
            case "clGetMemObjectInfo" -> new Query(CL_MEM_SIZE, 8, 4096);
            case "clGetImageInfo" -> new Query(CL_IMAGE_WIDTH, 8, 16);
            case "clGetPipeInfo" -> new Query(CL_PIPE_PACKET_SIZE, 4, 12);
            case "clGetSamplerInfo" -> new Query(CL_SAMPLER_FILTER_MODE, 4, CL_FILTER_LINEAR);
            case "clGetProgramInfo" -> new Query(CL_PROGRAM_CONTEXT, 8, context);
            case "clGetProgramBuildInfo" -> new Query(CL_PROGRAM_BINARY_TYPE, 4, CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
            case "clGetKernelInfo" -> new Query(CL_KERNEL_NUM_ARGS, 4, 3);
            case "clGetKernelArgInfo" -> new Query(CL_KERNEL_ARG_ADDRESS_QUALIFIER, 4, CL_KERNEL_ARG_ADDRESS_PRIVATE);
            case "clGetKernelWorkGroupInfo" ->
                new Query(CL_KERNEL_WORK_GROUP_SIZE, 8, scene.device.getInfoSize(CL_DEVICE_MAX_WORK_GROUP_SIZE));
            case "clGetKernelSubGroupInfo", "clGetKernelSubGroupInfoKHR" ->
                new Query(CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 8, 1);
            case "clGetEventInfo" -> new Query(CL_EVENT_CONTEXT, 8, context);
            case "clGetEventProfilingInfo" -> new Query(CL_PROFILING_COMMAND_END, 8, Samples.FOREIGN);
            case "clGetGLTextureInfo" -> new Query(CL_GL_MIPMAP_LEVEL, 4, 2);
            case "clGetGLContextInfoKHR" -> new Query(CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, 8, device);
            case "clGetGLContextInfoAPPLE" -> new Query(CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE, 8, device);
            case "clGetImageRequirementsInfoEXT" -> new Query(CL_IMAGE_REQUIREMENTS_SIZE_EXT, 8, 8 * 4 * 2 * 4);
            case "clGetDeviceImageInfoQCOM" -> new Query(CL_IMAGE_ROW_PITCH, 8, 8 * 4);
            case "clGetAcceleratorInfoINTEL" -> new Query(CL_ACCELERATOR_TYPE_INTEL, 4, 7);
            case "clGetMemAllocInfoINTEL" -> new Query(CL_MEM_ALLOC_SIZE_INTEL, 8, 512);
            case "clGetCommandBufferInfoKHR" -> new Query(CL_COMMAND_BUFFER_QUEUES_KHR, 8, scene.queue.getPointer());
            case "clGetSemaphoreInfoKHR" -> new Query(CL_SEMAPHORE_TYPE_KHR, 4, CL_SEMAPHORE_TYPE_BINARY_KHR);
            case "clGetSemaphoreHandleForTypeKHR" -> new Query(CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, 4, 0x5E3A);
            case "clSetKernelExecInfo" -> new Query(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, 0, 0);
            case "clSetKernelExecInfoARM" -> new Query(CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, 0, 0);
            default -> null;
        };
    }

    /** More room than the answer needs, of which the rest must stay as it was. */
    Argument answer() {
        return Argument.output(ByteBuffer.class, ROOM_WORDS, words -> {
                    assertEquals(value, sizeBytes == 4 ? words[0] : words[1] << 32 | (words[0] & 0xFFFF_FFFFL));
                    assertEquals(Argument.UNWRITTEN, words[sizeBytes / 4]);
                })
                .withLength(ROOM_WORDS * 4);
    }
}
